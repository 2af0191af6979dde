import { resolve } from 'node:path';
import { sum } from 'es-toolkit';
import type { Board } from '#shared/move';
import { characterIds } from '#engine/game/player';
import { newMemory } from '#engine/tactician/memory';
import { playPracticeRun } from '../electron/arena/practice-run';
import { atEffort, type Planner, workerPlanner } from '../electron/play/planner';
import { sampleBoard } from '../electron/play/prompt/sample';
import { hasRecordings } from '../testing/recordings';
import type { Row } from './main';
import { recordedBoards } from './recorded-boards';
import { median, ms, percentile } from './timing';

/** Every tenth is planned. */
const RECORDED_STEP = 10;

/** Adds the time of each decision to `times`. */
function timing(planner: Planner, times: number[]): Planner {
  return {
    ...planner,
    async decide(...request) {
      const start = performance.now();
      const decision = await planner.decide(...request);
      times.push(performance.now() - start);
      return decision;
    },
  };
}

async function timesOn(planner: Planner, boards: Board[]): Promise<number[]> {
  const times: number[] = [];
  for (const board of boards) await timing(planner, times).decide(board, { memory: newMemory(), orders: [] });
  return times;
}

async function wholeRuns(planner: Planner): Promise<Row[]> {
  const runs: number[][] = [];
  for (const character of characterIds) {
    const times: number[] = [];
    const { floor } = await playPracticeRun(`PLANNING${character}`, {
      setup: { character },
      planner: timing(planner, times),
    });
    // A run that ended early is scaled to the 48 floors of a whole one.
    runs.push([(sum(times) * 48) / Math.min(48, floor), ...times]);
  }
  const times = runs.flatMap((run) => run.slice(1));
  const seconds = runs.map(([total]) => (total! / 1000).toFixed(1));
  return [
    [`A decision, median of ${times.length} in a practice run of each character`, ms(median(times)), '50 ms'],
    ['The same, 99th percentile', ms(percentile(times, 0.99)), '1 s'],
    ['All decisions of a run, for each character', `${seconds.join(', ')} s`, '20 s'],
  ];
}

/** At normal effort, in the worker that the panel uses. */
export default async function planning(): Promise<Row[]> {
  const planner = atEffort(workerPlanner(resolve(import.meta.dirname, '../dist')), 'normal');
  const crowded = await timesOn(planner, Array.from({ length: 5 }, sampleBoard));
  const rows: Row[] = [
    ...(await wholeRuns(planner)),
    ['A turn with 10 cards and 5 enemies, median', ms(median(crowded))],
    ['The same as the first decision, with the start of the worker', ms(crowded[0]!)],
  ];
  if (hasRecordings) {
    const turns = recordedBoards().filter(({ moves }) =>
      moves.some(({ action }) => action.kind === 'playCard'),
    );
    const times = await timesOn(
      planner,
      turns.filter((_, at) => at % RECORDED_STEP === 0),
    );
    rows.push([
      `A recorded turn, median and slowest of ${times.length}`,
      `${ms(median(times))}; ${ms(Math.max(...times))}`,
    ]);
  }
  planner.close();
  return rows;
}
