import type { Decision } from '#shared/decision';
import { type Action, actionKey, type Board } from '#shared/move';
import { asOption, firstMove, movesOf, uniqueBy } from './board';
import type { PlanContext } from './context';
import { rewardOptions } from './rewards';

const choices: Partial<Record<Board['snapshot']['screen'], Action['kind'][]>> = {
  combat: ['playCard', 'endTurn'],
  map: ['travel'],
  event: ['eventOption', 'proceed'],
  shop: ['buy'],
  rest: ['restOption'],
  cardReward: ['takeCard', 'skip'],
  chest: ['takeRelic'],
  relicSelect: ['takeRelic'],
  selection: ['selectCard', 'confirm'],
  bundle: ['takeBundle'],
  crystalSphere: ['divine'],
};

/** Nothing where there is nothing worth doing, so the pilot waits. */
export function decide(board: Board, _context: PlanContext): Decision | undefined {
  const { screen } = board.snapshot;
  const moves = (choices[screen] ?? []).flatMap((kind) => movesOf(board, kind));
  const leave = screen === 'shop' && firstMove(board, 'close', 'proceed');
  const options =
    screen === 'rewards'
      ? rewardOptions(board)
      : uniqueBy([...moves, ...(leave ? [leave] : [])], ({ action }) => actionKey(action)).map((move) =>
          asOption(move),
        );
  return options.length > 0 ? { options, plain: options.length === 1 } : undefined;
}
