import type { Board } from '#shared/move';
import { sampleBoard } from '../electron/play/prompt/sample';
import { decide } from '#engine/tactician/decide';
import { newMemory } from '#engine/tactician/memory';
import { hasRecordings } from '../testing/recordings';
import type { Row } from './main';
import { recordedBoards } from './recorded-boards';
import { median, ms } from './timing';

function timeToPlan(board: Board): number {
  const start = performance.now();
  decide(board, { memory: newMemory(), orders: [] });
  return performance.now() - start;
}

export default async function planning(): Promise<Row[]> {
  const crowded = Array.from({ length: 9 }, () => timeToPlan(sampleBoard()));
  const rows: Row[] = [
    ['Planning a turn with 10 cards and 5 enemies, median', ms(median(crowded)), '250 ms'],
    ['The same, first call', ms(crowded[0]!)],
  ];
  if (!hasRecordings) return rows;
  const turns = recordedBoards().filter(({ moves }) =>
    moves.some(({ action }) => action.kind === 'playCard'),
  );
  const times = turns.map(timeToPlan);
  return [
    [`Planning a turn, median of ${times.length} recorded states`, ms(median(times)), '20 ms'],
    ['The same, slowest', ms(Math.max(...times))],
    ...rows,
  ];
}
