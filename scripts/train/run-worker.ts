// A worker: plays the runs that it is asked for, with the numbers that it is given.
import { parentPort } from 'node:worker_threads';
import { Random } from '#engine/game/random';
import { newRun } from '#engine/game/run/index';
import { playRun } from '#engine/tactician/run/self-play';
import type { Tuning } from '#engine/tactician/run/tuning';
import { playFight } from '#engine/tactician/search/play-fight';
import { type PotionTrial, tryPotions } from './potion-trials';
import type { RunSeed } from './run-seeds';
import { standInRun } from './stand-in';

export interface RunTask {
  kind: 'standIn' | 'fought' | 'potions';
  runs: { seed: RunSeed; tuning: Tuning }[];
}

export interface TrialRun {
  /** 1 or 0, or the chance of it in a stand-in run. */
  won: number;
  /** What the model gave on each floor. */
  forecasts?: { act: number; chance: number }[];
  trials?: PotionTrial[];
}

function fought({ seed, character, ascension }: RunSeed, tuning: Tuning): TrialRun {
  const run = newRun({ seed, characters: [character], ascension });
  const random = Random.from(seed);
  const forecasts: TrialRun['forecasts'] = [];
  playRun(run, {
    tuning,
    samples: 2,
    fights: (fight, stakes) => playFight(fight, stakes(), random),
    onMap: ({ act }, chance) => forecasts.push({ act, chance }),
  });
  return { won: Number(run.result === 'victory'), forecasts };
}

const PLAYS: Record<RunTask['kind'], (seed: RunSeed, tuning: Tuning) => TrialRun> = {
  fought,
  standIn: (seed, tuning) => ({ won: standInRun(seed, tuning) }),
  potions: (seed, tuning) => ({ won: 0, trials: tryPotions(seed, tuning) }),
};

parentPort!.on('message', ({ kind, runs }: RunTask) => {
  parentPort!.postMessage(runs.map(({ seed, tuning }) => PLAYS[kind](seed, tuning)));
});
