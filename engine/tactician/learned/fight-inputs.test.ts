import { expect, test } from 'vitest';
import { snapshotOf } from '../../../testing/shown-fight';
import { stage } from '../../../testing/simulated-fight';
import { forceMove } from '../../game/fight';
import { Random } from '../../game/random';
import { observeFight } from '../../observe';
import { fightNames, writeBoard, writeDeck } from './fight-inputs';
import { Inputs } from './net';

test.each([0, 3])('knows an enemy whose blow a patch has changed by %i', (change) => {
  const staged = stage({ encounter: 'THE_INSATIABLE_BOSS' });
  forceMove(staged.foes[0]!, 'LUNGING_BITE_MOVE');
  const snapshot = snapshotOf(staged);
  snapshot.combat!.enemies[0]!.intents[0]!.damage! += change;
  const hero = observeFight(snapshot)!.sample(Random.from('patch')).heroes[0]!;
  const inputs = new Inputs();
  writeBoard(inputs, hero, writeDeck(inputs, hero));
  const names = inputs.rows.map((row) => fightNames.names[row]);
  expect(names).toContain('foe:THE_INSATIABLE');
});
