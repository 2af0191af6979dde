// Teaches the run's model by self-play: what potions are worth, the numbers that win most, and honest odds.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { writeFileSync } from 'atomically';
import { clamp, sumBy } from 'es-toolkit';
import { Random } from '#engine/game/random';
import { logistic, logitOf } from '#engine/tactician/run/odds';
import { type Calibration, type RunLessons, shippedLessons, type Tuning } from '#engine/tactician/run/tuning';
import type { TrainingOptions } from './fights';
import { potionWorths } from './potion-trials';
import { type RunSeed, runSeeds } from './run-seeds';
import type { TrialRun, RunTask } from './run-worker';
import { Workers } from './workers';

const LESSONS_FILE = resolve(import.meta.dirname, '../../engine/tactician/run/tuning.json');
const POTION_RUNS = 42;
const PAIRS = 350;
const FOUGHT_RUNS = 350;
const RUNS_A_TASK = 14;

/** How far a number is tried to either side, in logarithms. Those that act on all else are tried less far. */
const REACH = 0.4;
const SHORT_REACHES: Partial<Tuning> = { lasting: 0.12, spread: 0.25, bossScale: 0.2, findCredit: 0.25 };
/** A number moves by its whole reach in a first round where that gains this much score, and less later. */
const CLEAR_GAIN = 0.015;

interface Progress {
  version: 1;
  round: number;
  lessons: RunLessons;
}

/** Each play has workers of its own, which so start from the lessons that were last written. */
async function play(kind: RunTask['kind'], runs: RunTask['runs'], threads?: number): Promise<TrialRun[]> {
  const workers = await Workers.start<RunTask, TrialRun[]>(
    resolve(import.meta.dirname, 'run-worker.ts'),
    threads,
  );
  const tasks = Array.from({ length: Math.ceil(runs.length / RUNS_A_TASK) }, (_, at) => ({
    kind,
    runs: runs.slice(at * RUNS_A_TASK, (at + 1) * RUNS_A_TASK),
  }));
  const results = await workers.run(tasks);
  await workers.close();
  return results.flat();
}

/** Each seed is played twice, with every number pushed one way or the other by chance, and then the opposite way. */
async function improved(
  numbers: Tuning,
  seeds: RunSeed[],
  round: number,
  threads?: number,
): Promise<{ numbers: Tuning; won: number }> {
  const names = Object.keys(numbers) as (keyof Tuning)[];
  const pushed = (pushes: readonly number[], way = 1): Tuning => {
    const moved = { ...numbers };
    for (const [at, name] of names.entries())
      moved[name] = Number(
        (numbers[name] * Math.exp(way * pushes[at]! * (SHORT_REACHES[name] ?? REACH))).toPrecision(3),
      );
    return moved;
  };
  const signs = seeds.map(({ seed }) => {
    const random = Random.from(`${seed} signs`);
    return names.map(() => (random.chance(0.5) ? 1 : -1));
  });
  const runs = seeds.flatMap((seed, pair) =>
    [1, -1].map((way) => ({ seed, tuning: pushed(signs[pair]!, way) })),
  );
  const results = await play('standIn', runs, threads);
  // On this scale a gain counts about alike whether most runs are won or few.
  const scores = results.map(({ won }) => Math.asin(Math.sqrt(won)));
  const gainOf = (at: number): number =>
    sumBy([...seeds.keys()], (pair) => signs[pair]![at]! * (scores[2 * pair]! - scores[2 * pair + 1]!)) /
    runs.length;
  return {
    numbers: pushed(names.map((_, at) => clamp(gainOf(at) / CLEAR_GAIN, -1, 1) / Math.sqrt(round))),
    won: sumBy(results, ({ won }) => won) / runs.length,
  };
}

/** Logistic regression of the outcomes on the model's own log odds. */
function calibrated(used: Calibration, results: readonly TrialRun[]): Calibration {
  const points = results.flatMap(({ won, forecasts = [] }) =>
    forecasts.map(({ act, chance }) => ({
      won,
      act,
      logit: (logitOf(chance) - used.shifts[act - 1]!) / used.slope,
    })),
  );
  let slope = 1;
  const shifts = used.shifts.map(() => 0);
  for (let step = 0; step < 600; step++) {
    const rate = 1 / points.length;
    let slopeStep = 0;
    const before = [...shifts];
    for (const { won, act, logit } of points) {
      const miss = won - logistic(slope * logit + before[act - 1]!);
      slopeStep += 0.5 * rate * miss * logit;
      shifts[act - 1]! += 6 * rate * miss;
    }
    slope += slopeStep;
  }
  const rounded = (value: number): number => Number(value.toFixed(2));
  return { slope: rounded(slope), shifts: shifts.map(rounded) };
}

/** It starts from the shipped numbers, and goes on from where it stopped. */
export async function trainRuns({ seed, rounds, folder, threads }: TrainingOptions): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const file = join(folder, 'runs.json');
  const saved = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Progress) : undefined;
  let { round = 0, lessons = shippedLessons } = saved ?? {};
  const keep = (learned: Partial<RunLessons>): void => {
    lessons = { ...lessons, ...learned };
    writeFileSync(LESSONS_FILE, `${JSON.stringify(lessons, undefined, 2)}\n`);
    writeFileSync(file, JSON.stringify({ version: 1, round, lessons } satisfies Progress));
  };
  const playWith = (kind: RunTask['kind'], count: number): Promise<TrialRun[]> =>
    play(
      kind,
      runSeeds(`${seed} ${kind}`, count).map((one) => ({ seed: one, tuning: lessons.numbers })),
      threads,
    );

  if (saved || rounds === 0) keep({});
  else
    keep({
      potions: potionWorths((await playWith('potions', POTION_RUNS)).flatMap(({ trials = [] }) => trials)),
    });
  while (round < rounds) {
    const { numbers, won } = await improved(
      lessons.numbers,
      runSeeds(`${seed} runs ${++round}`, PAIRS),
      round,
      threads,
    );
    keep({ numbers });
    console.log(`Round ${round} of runs: ${(100 * won).toFixed(1)}% would be won`);
  }
  const results = await playWith('fought', FOUGHT_RUNS);
  keep({ calibration: calibrated(lessons.calibration, results) });
  console.log(`With fights played, ${sumBy(results, ({ won }) => won)} of ${results.length} runs are won`);
}
