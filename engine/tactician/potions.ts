import type { Decision } from '#shared/decision';
import type { Board } from '#shared/move';
import { asOption, movesOf } from './board';
import { orderOf, type PlanContext } from './context';
import { potionToUse } from './run/policy';
import { appraiserOn, verdictOn } from './run/verdict';

/** On the map or in a shop, a potion that does more good now than in the belt. */
export function decidePotion(board: Board, context: PlanContext): Decision | undefined {
  const { snapshot } = board;
  const { screen, combat, game, map } = snapshot;
  const moves = movesOf(board, 'usePotion').filter(({ action }) => action.target === undefined);
  const isFree = (screen === 'shop' || screen === 'map') && !combat && !map?.vote && game === 'sts2';
  if (!isFree || moves.length === 0 || orderOf(context, 'holdPotions')) return undefined;
  const appraiser = appraiserOn(snapshot, context);
  const use = potionToUse(appraiser, screen === 'shop' ? { kind: 'shop', wares: [] } : { kind: 'map' });
  const move = use && moves.find(({ action }) => action.potion === appraiser.player.potions[use.slot]?.id);
  return move && verdictOn(appraiser, [{ option: asOption(move), appraisal: use.appraisal }]);
}
