import type { Order, OrderKind } from '#shared/orders';

/** Takes back the standing orders of a kind, or only the one about this enemy, room, stance or theme. */
export interface OrderEnd {
  kind: OrderKind;
  about?: string;
}

export interface OrderChanges {
  orders: Order[];
  ends: OrderEnd[];
}

function subjectOf(order: Order): string | undefined {
  if ('enemy' in order) return order.enemy;
  if ('room' in order) return order.room;
  if ('stance' in order) return order.stance;
  if ('theme' in order) return order.theme;
  return 'who' in order ? order.who : undefined;
}

export const endingOf = (order: Order): OrderEnd => ({ kind: order.kind, about: subjectOf(order) });

export const isEndedBy = (order: Order, { kind, about }: OrderEnd): boolean =>
  order.kind === kind && (about === undefined || about === subjectOf(order));

const OPPOSITES: Partial<Record<OrderKind, OrderKind>> = {
  target: 'spare',
  spare: 'target',
  route: 'avoid',
  avoid: 'route',
};

/** What an order leaves no room for. Several enemies can be spared and several rooms avoided; other kinds stand alone. */
export function displacedBy(order: Order): OrderEnd[] {
  const opposite = OPPOSITES[order.kind];
  const sameKind = order.kind === 'spare' || order.kind === 'avoid' ? endingOf(order) : { kind: order.kind };
  if (order.kind === 'killOrder')
    return [sameKind, ...order.enemies.map(({ enemy }): OrderEnd => ({ kind: 'spare', about: enemy }))];
  return opposite ? [sameKind, { kind: opposite, about: subjectOf(order) }] : [sameKind];
}

function without(standing: readonly Order[], ends: OrderEnd[]): Order[] {
  return standing.flatMap((order): Order[] => {
    if (ends.some((ending) => isEndedBy(order, ending))) return [];
    if (order.kind !== 'killOrder') return [order];
    // An enemy that is no longer a target leaves the kill order too.
    const enemies = order.enemies.filter(
      ({ enemy }) => !ends.some(({ kind, about }) => kind === 'target' && about === enemy),
    );
    return enemies.length > 0 ? [{ ...order, enemies }] : [];
  });
}

/** The standing orders after a reading. To undo it, put back the list from before. */
export function mergeOrders(standing: readonly Order[], { orders, ends }: OrderChanges): Order[] {
  return orders.reduce(
    (kept, order) => [...without(kept, displacedBy(order)), order],
    without(standing, ends),
  );
}
