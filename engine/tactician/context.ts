import type { Effort } from '#shared/decision';
import type { Order } from '#shared/orders';
import type { Snapshot } from '#shared/snapshot';
import type { RunMemory } from './memory';

/** What the tactician knows beyond the board. Plain data, so that it can cross to a worker. */
export interface PlanContext {
  memory: RunMemory;
  orders: Order[];
  /** The co-op partner's own view of the game, with their hand. */
  partner?: Snapshot;
  /** Offer single Moves in a fight instead of whole turns. */
  cardByCard?: boolean;
  /** Also works out what the game doesn't show, for a reader. It never changes the ranking. */
  insight?: boolean;
  /** `normal` unless given. */
  effort?: Effort;
}

/** The latest order of a kind. */
export function orderOf<Kind extends Order['kind']>(
  { orders }: PlanContext,
  kind: Kind,
): Extract<Order, { kind: Kind }> | undefined {
  return orders.findLast((order): order is Extract<Order, { kind: Kind }> => order.kind === kind);
}
