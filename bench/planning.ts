import type { Board } from '#shared/move';
import { sampleBoard } from '../electron/agent/prompt-sample';
import { decide } from '../electron/tactician/decide';
import { newMemory } from '../electron/tactician/memory';
import { hasRecordings } from '../testing/recordings';
import { quantile, recordedBoards } from './recorded-boards';

function timeToPlan(board: Board): number {
  const start = performance.now();
  decide(board, { memory: newMemory(), orders: [] });
  return performance.now() - start;
}

const ms = (times: number[], share: number): string => `${quantile(times, share).toFixed(1)} ms`;

export default async function planning(): Promise<[string, string, string?][]> {
  const crowded = Array.from({ length: 9 }, () => timeToPlan(sampleBoard()));
  const rows: [string, string, string?][] = [
    ['Planning a turn with 10 cards and 5 enemies, median', ms(crowded, 0.5), '250 ms'],
    ['The same, first call', ms(crowded.slice(0, 1), 0)],
  ];
  if (!hasRecordings) return rows;
  const turns = recordedBoards().filter(({ moves }) =>
    moves.some(({ action }) => action.kind === 'playCard'),
  );
  const times = turns.map(timeToPlan);
  return [
    [`Planning a turn, median of ${times.length} recorded states`, ms(times, 0.5), '20 ms'],
    ['The same, slowest', ms(times, 1)],
    ...rows,
  ];
}
