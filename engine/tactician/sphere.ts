import type { Decision } from '#shared/decision';
import type { Board } from '#shared/move';
import { asOption, firstMove, type MoveOf, movesOf, ranked, sum } from './board';

/** Uncovers as much as it can, finishing good items and keeping off bad ones. */
export function decideSphere(board: Board): Decision | undefined {
  const { hidden = [], items = [] } = board.snapshot.sphere ?? {};
  const cells = hidden.map(({ x, y }) => {
    const item = items.find((it) => x >= it.x && x < it.x + it.width && y >= it.y && y < it.y + it.height);
    // An item of unknown quality may be one that the player can't see yet.
    return { x, y, worth: item?.good === undefined ? 1 : item.good ? 4 : -8 };
  });
  const uncovered = ({ action }: MoveOf<'divine'>): number => {
    const reach = action.tool === 'big' ? 1 : 0;
    return sum(cells, ({ x, y, worth }) =>
      Math.abs(x - action.x) <= reach && Math.abs(y - action.y) <= reach ? worth : 0,
    );
  };
  const [best = firstMove(board, 'other')] = ranked(movesOf(board, 'divine'), uncovered);
  return best && { options: [asOption(best)], plain: true };
}
