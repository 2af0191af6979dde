import { sumBy } from 'es-toolkit';
import type { Decision } from '#shared/decision';
import type { Board } from '#shared/move';
import type { CrystalSphere } from '#shared/snapshot';
import { asOption, firstMove, movesOf, ranked } from './board';

type SphereItem = CrystalSphere['items'][number];
type Cell = CrystalSphere['hidden'][number];

/** A cell that may hide anything, in the units of `worthOf`. */
const cellWorth = 0.1;
/** An item that a later try can finish, as a share of its worth. */
const promise = 0.5;

/** The relic is the largest item. The curse is 2×2, as are several good things. */
function worthOf({ width, height, good }: SphereItem): number {
  const size = width * height;
  if (good === false) return -10;
  if (size > 4) return 12;
  return good === undefined && width === 2 && height === 2 ? 1.5 : 1 + size / 2;
}

const covers = (item: SphereItem, { x, y }: Cell): boolean =>
  x >= item.x && x < item.x + item.width && y >= item.y && y < item.y + item.height;

/** The fewest 3×3 tries that uncover the rectangle around these cells. */
function triesFor(cells: Cell[]): number {
  const span = (values: number[]): number => Math.ceil((Math.max(...values) - Math.min(...values) + 1) / 3);
  return cells.length === 0 ? 0 : span(cells.map(({ x }) => x)) * span(cells.map(({ y }) => y));
}

/** Only a whole item is won, so it finishes what it can, and otherwise uncovers as much as it can. */
export function bestTry<Try extends Cell & { tool: 'big' | 'small' }>(
  { hidden = [], items = [], triesLeft = Infinity }: Partial<CrystalSphere>,
  tries: readonly Try[],
): Try | undefined {
  const unfinished = items
    .map((item) => ({ worth: worthOf(item), cells: hidden.filter((cell) => covers(item, cell)) }))
    .filter(({ cells }) => cells.length > 0);
  return ranked(tries, (action) => {
    const reach = action.tool === 'big' ? 1 : 0;
    const opens = ({ x, y }: Cell): boolean =>
      Math.abs(x - action.x) <= reach && Math.abs(y - action.y) <= reach;
    const won = sumBy(unfinished, ({ worth, cells }) => {
      const needed = triesFor(cells.filter((cell) => !opens(cell)));
      if (needed === 0) return worth;
      // Putting an item off earns nothing, so the last try is not left with two to finish.
      return worth > 0 && needed < Math.min(triesLeft, triesFor(cells)) ? promise * worth : 0;
    });
    return won + cellWorth * hidden.filter(opens).length;
  })[0];
}

export function decideSphere(board: Board): Decision | undefined {
  const tries = movesOf(board, 'divine').map((move) => ({ ...move.action, move }));
  const best = bestTry(board.snapshot.sphere ?? {}, tries)?.move ?? firstMove(board, 'other');
  return best && { options: [asOption(best)], plain: true };
}
