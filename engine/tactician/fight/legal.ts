import { type Action, type Board, findMove } from '#shared/move';
import { actionOf, cardSteps, potionSteps, stepOf } from '../../rules';
import { movesOf, uniqueBy } from '../board';
import type { Play } from './opening';
import type { Rules } from './search';
import type { Situation } from './situation';

const identify = ({ card, potion, target, forAlly }: Play): string =>
  `${card?.key} ${potion?.id} ${target} ${forAlly}`;

/** Holds the search to the game's Moves: what the engine would allow now, but the game doesn't, is never planned. */
export function rulesOf(board: Board, { root, ally }: Situation, withPotions: boolean): Rules {
  const moves = [...movesOf(board, 'playCard'), ...(withPotions ? movesOf(board, 'usePotion') : [])];
  const offered = moves.flatMap(({ action }): Play[] => {
    const step = stepOf(root, action);
    if (!step) return [];
    if (!step.potion || !board.snapshot.partners?.some(({ key }) => key === action.target)) return [step];
    return action.target === ally?.key && step.potion.effects[0]?.op === 'block'
      ? [{ ...step, forAlly: true }]
      : [];
  });
  const first = uniqueBy(offered, identify);
  const legal = new Set(first.map(identify));
  const barred = [...cardSteps(root), ...potionSteps(root)].filter((step) => !legal.has(identify(step)));
  return {
    first,
    allows: ({ card, potion, target }) =>
      !barred.some(
        (step) => step.target === target && step.card?.key === card?.key && step.potion?.id === potion?.id,
      ),
  };
}

/** The engine knows no players as targets, so those come from the Moves. */
export function actionFor(play: Play, board: Board, { root, ally }: Situation): Action {
  const action = actionOf(root, play);
  if (play.target !== undefined) return action;
  const aimed = [...movesOf(board, 'playCard'), ...movesOf(board, 'usePotion')]
    .map((move) => move.action)
    .filter((other) =>
      other.kind === 'playCard' ? other.card === play.card?.key : other.potion === play.potion?.id,
    );
  const atPartner = ({ target }: { target?: string }): boolean =>
    board.snapshot.partners?.some(({ key }) => key === target) ?? false;
  if (play.forAlly) return aimed.find(({ target }) => target === ally?.key) ?? action;
  if (findMove(board.moves, action)) return action;
  const preferred = aimed.find((other) => (play.potion ? !atPartner(other) : other.target === ally?.key));
  return preferred ?? aimed[0] ?? action;
}
