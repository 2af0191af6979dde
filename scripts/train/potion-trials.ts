// What each potion saves: a run's boss fights are played on the same luck, with it and without.
import { meanBy, sumBy } from 'es-toolkit';
import type { PotionDef } from '#engine/game/fight/index';
import { newFight, rulebook } from '#engine/game/index';
import { Random } from '#engine/game/random';
import { potionOutcome } from '#engine/game/run/index';
import type { Tuning } from '#engine/tactician/run/tuning';
import { playFight } from '#engine/tactician/search/play-fight';
import type { RunSeed } from './run-seeds';
import { standInRun } from './stand-in';

/** `saved` is a difference of logarithms of the HP lost. */
export interface PotionTrial {
  id: string;
  saved: number;
}

const HP = 400;
const SLACK = 15;
const STAKES = { hp: 1, death: 0, potion: 0, lasting: 0 };
/** Each potion starts with this many trials as an ordinary one. */
const PRIOR_TRIALS = 25;
const LEAST_WORTH = 0.3;

export function tryPotions(seed: RunSeed, tuning: Tuning): PotionTrial[] {
  // Those that give HP are worth a share of a real player's.
  const tried = rulebook.potions.all.filter(
    ({ id, revives, pool = seed.character }) =>
      pool === seed.character && !revives && !potionOutcome(id, { kind: 'map' }),
  );
  const trials: PotionTrial[] = [];
  standInRun(seed, tuning, ({ setting: { kind, encounter, act, ascension } }, player) => {
    if (kind !== 'boss') return;
    const cost = (potion?: PotionDef): number => {
      const random = Random.from(`${seed.seed} ${act}`);
      const players = [{ ...player, hp: HP, maxHp: HP, potions: [potion] }];
      const fight = newFight({ players, encounter: encounter!, act, ascension, random });
      playFight(fight, STAKES, random);
      return Math.log(Math.max(0, HP - fight.hero.hp) + SLACK);
    };
    const without = cost();
    for (const potion of tried) trials.push({ id: potion.id, saved: without - cost(potion) });
  });
  return trials;
}

/** In ordinary potions, by id. */
export function potionWorths(trials: readonly PotionTrial[]): Record<string, number> {
  const ordinary = meanBy(trials, ({ saved }) => saved);
  const ids = [...new Set(trials.map(({ id }) => id))].sort();
  return Object.fromEntries(
    ids.map((id) => {
      const own = trials.filter((trial) => trial.id === id);
      const worth =
        (sumBy(own, ({ saved }) => saved) / ordinary + PRIOR_TRIALS) / (own.length + PRIOR_TRIALS);
      return [id, Number(Math.max(LEAST_WORTH, worth).toFixed(2))];
    }),
  );
}
