// Turns in which the best play shows only in what the enemy does later.
import { expect, test } from 'vitest';
import { decisionOn, withMoves } from '../../../testing/boards';
import { snapshotOf } from '../../../testing/shown-fight';
import { cardOf, stage, type Staging } from '../../../testing/simulated-fight';
import { addAmount, type Fight, forceMove } from '../../game/fight';

const DECK =
  'STRIKE_IRONCLAD DEFEND_IRONCLAD BASH+ POMMEL_STRIKE+ SHRUG_IT_OFF+ UPPERCUT+ TWIN_STRIKE+ FLAME_BARRIER+ INFLAME+';
const draw = `${DECK} ${DECK}`.split(' ');

function decisionIn(staging: Staging, prepare: (fight: Fight) => void) {
  const fight = stage({ draw, ...staging });
  fight.heroes[0]!.deck = [...draw, ...staging.hand!].map(cardOf);
  prepare(fight);
  return decisionOn(withMoves(snapshotOf(fight)), { effort: 'normal' });
}

const favouriteOf = (...args: Parameters<typeof decisionIn>) => decisionIn(...args).options[0]!;

test('stacks Intangible for the heavy blow of the next turn', () => {
  const { label } = favouriteOf(
    { encounter: 'MECHA_KNIGHT_ELITE', hand: ['APPARITION', 'APPARITION', 'UPPERCUT'], energy: 2 },
    ({ foes }) => forceMove(foes[0]!, 'WINDUP_MOVE'),
  );
  expect(label).toMatch(/^Apparition ×2/);
});

test('feeds no spare Skill to an enemy that grows with each', () => {
  const { label } = favouriteOf(
    { encounter: 'TEST_SUBJECT_BOSS', hand: ['DEFEND_IRONCLAD', 'STRIKE_IRONCLAD'], energy: 2 },
    ({ heroes }) => void (heroes[0]!.block = 18),
  );
  expect(label).toMatch(/^Strike:/);
});

test('blocks a heavy blow while one escape keeps the Sandpit away', () => {
  const { outcome } = favouriteOf(
    {
      encounter: 'THE_INSATIABLE_BOSS',
      hand: ['FRANTIC_ESCAPE', 'FRANTIC_ESCAPE', 'IMPERVIOUS', 'STRIKE_IRONCLAD'],
      discard: ['FRANTIC_ESCAPE', 'FRANTIC_ESCAPE', 'FRANTIC_ESCAPE'],
      energy: 3,
      hp: 45,
    },
    ({ foes }) => {
      addAmount(foes[0]!, 'SANDPIT', 3);
      forceMove(foes[0]!, 'LUNGING_BITE_MOVE');
    },
  );
  expect(outcome!.hpLost).toBe(0);
});

test('offers the costly Power beside a safer line with a cheap one', () => {
  const { options } = decisionIn(
    { encounter: 'THE_INSATIABLE_BOSS', hand: ['DEMON_FORM', 'INFLAME', 'IMPERVIOUS'], energy: 3, hp: 40 },
    ({ foes }) => forceMove(foes[0]!, 'LUNGING_BITE_MOVE'),
  );
  expect(options.find(({ aim }) => aim === 'setup')?.label).toMatch(/^Demon Form/);
});
