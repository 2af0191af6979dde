import { expect, test } from 'vitest';
import { savedFights } from '../../../testing/saved-fights';
import { newFight } from '../../game';
import { Random } from '../../game/random';
import { playFight } from './play-fight';
import { thinking } from './weigh-turn';

const HP = 150;
const SEEDS = 8;
/** A little above what the shipped weights lose. Lower it when play gets better. */
const MOST_MEAN_LOSS = 28;

test('every boss and elite, fought with decks from self-play, costs no more than it used to', () => {
  const losses = savedFights.flatMap(({ encounter, act, player }) =>
    Array.from({ length: SEEDS }, (_, seed) => {
      const random = Random.from(`${encounter.id} ${seed}`);
      const fight = newFight({
        players: [{ ...player, hp: HP, maxHp: HP }],
        encounter,
        act,
        ascension: 0,
        random,
      });
      playFight(fight, { hp: 1, death: 100, potion: 10, lasting: 1 }, random, thinking.quick);
      return fight.outcome === 'won' ? HP - fight.heroes[0]!.hp : HP;
    }),
  );
  expect(losses.reduce((total, loss) => total + loss) / losses.length).toBeLessThan(MOST_MEAN_LOSS);
});
