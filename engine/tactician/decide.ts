import type { Decision } from '#shared/decision';
import type { Board } from '#shared/move';
import type { Screen } from '#shared/snapshot';
import type { PlanContext } from './context';
import { decideEvent } from './event';
import { decideTurn } from './fight/turn';
import { insightOn } from './insight';
import { decideReward } from './loot';
import { decidePotion } from './potions';
import { decideRest } from './rest';
import { decideBundle, decideCardReward, decideRelic } from './rewards';
import { decideRoute } from './route';
import { decideSelection } from './selection';
import { decideShop } from './shop';
import { decideSphere } from './sphere';

const deciders: Partial<Record<Screen, (board: Board, context: PlanContext) => Decision | undefined>> = {
  combat: decideTurn,
  // A vote during a fight would freeze both players.
  map: (board, context) => (board.snapshot.combat ? decideTurn : decideRoute)(board, context),
  event: decideEvent,
  shop: decideShop,
  rest: decideRest,
  rewards: decideReward,
  cardReward: decideCardReward,
  chest: decideRelic,
  relicSelect: decideRelic,
  selection: decideSelection,
  bundle: decideBundle,
  crystalSphere: decideSphere,
};

/** Nothing where there is nothing worth doing, so the driver waits. */
export function decide(board: Board, context: PlanContext): Decision | undefined {
  const decision = decidePotion(board, context) ?? deciders[board.snapshot.screen]?.(board, context);
  if (!decision || !context.insight) return decision;
  return { ...decision, insight: insightOn(board.snapshot, decision.options[0]!, context) };
}
