import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inlinePlanner, type Planner } from '../electron/play/planner';
import { playPracticeRun } from '../electron/arena/practice-run';
import { createCore } from '../electron/core/core';
import { nodeHost } from '../electron/wiring/node-host';
import { RunStore } from '../electron/runs/run-store';
import type { Row } from './main';
import { median, ms, percentile } from './timing';

const RUNS = 6;

/**
 * From one Move to the next, less planning. The practice game runs in this process, so its time and
 * the HTTP calls are still inside the figure, which is thus an upper bound on the panel's own.
 */
export default async function loop(): Promise<Row[]> {
  const home = mkdtempSync(join(tmpdir(), 'spiremate-bench-'));
  const journals = new RunStore(createCore(nodeHost('', home)));
  const gaps: number[] = [];
  const runs: number[] = [];
  let planning = 0;
  const planner: Planner = {
    ...inlinePlanner,
    async decide(board, context) {
      const started = performance.now();
      const decision = await inlinePlanner.decide(board, context);
      planning += performance.now() - started;
      return decision;
    },
  };
  for (let index = 0; index < RUNS; index++) {
    const started = performance.now();
    let last: number | undefined;
    await playPracticeRun(`LOOP${index}`, {
      setup: { character: index % 2 === 0 ? 'IRONCLAD' : 'SILENT', acts: 1 },
      planner,
      journals,
      prepare: (seat) =>
        seat.link.on('sent', () => {
          const now = performance.now();
          if (last !== undefined) gaps.push(now - last - planning);
          [last, planning] = [now, 0];
        }),
    });
    runs.push(performance.now() - started);
  }
  rmSync(home, { recursive: true });
  return [
    [`Between two Moves, planning aside: median of ${gaps.length}`, ms(median(gaps)), 'under 10 ms'],
    ['The same, 99th percentile', ms(percentile(gaps, 0.99))],
    ['A whole practice run by the tactician, journalled', ms(median(runs))],
  ];
}
