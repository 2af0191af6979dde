import { type Order, orderLabel, orderText } from '#shared/orders';
import { currentLanguage, t } from '#shared/text';
import type { Direction } from '#engine/orders/senses';
import { caveatOn, obstacleTo } from '#engine/orders/obstacles';
import { mergeOrders, type OrderChanges } from '#engine/orders/standing-orders';
import { sameOrder, stillApplies } from '../orders';
import type { Seat } from '../seat';

/** The seat that is being talked to. */
export interface Listener {
  seat: Seat;
  /** Ends a teammate's present wait for the player. */
  goAhead?(): void;
}

/** What a line did to the standing orders. */
export interface OrderChange {
  added: Order[];
  removed: Order[];
}

export const sentences = (parts: (string | false | undefined)[]): string =>
  [...new Set(parts)].filter(Boolean).join(currentLanguage() === 'zh' ? '' : ' ');

const lacking = (orders: Order[], among: Order[]): Order[] =>
  orders.filter((order) => !among.some((other) => sameOrder(order, other)));

/** Gives the orders that can be followed, and says exactly what came of each. */
export function giveOrders(
  seat: Seat,
  { orders, ends }: OrderChanges,
  leadsBySetting: boolean,
): OrderChange & { given: Order[]; said: string } {
  const snapshot = seat.board?.snapshot;
  const coop = seat.options.coop !== undefined;
  const given = orders.filter((order) => !obstacleTo(order, snapshot, coop));
  const before = seat.orders;
  const after = mergeOrders(before, { orders: given, ends });
  const change = { added: lacking(after, before), removed: lacking(before, after) };
  if (change.added.length + change.removed.length > 0) seat.setOrders(after);
  const lead = after.find((order) => order.kind === 'lead');
  const leads = !coop || (lead ? lead.who === 'teammate' : leadsBySetting);
  const takenBack = lacking(before, mergeOrders(before, { orders: [], ends }));
  const said = sentences([
    takenBack.length > 0 && t('talk.ended', { list: takenBack.map(orderLabel).join(t('talk.comma')) }),
    ...orders.flatMap((order) => {
      const obstacle = obstacleTo(order, snapshot, coop);
      if (obstacle) return t(`talk.cannot.${obstacle}`, { order: orderLabel(order) });
      const caveat = caveatOn(order, snapshot, leads);
      return [t('talk.sentence', { text: orderText(order) }), caveat && t(`talk.but.${caveat}`)];
    }),
    given.length > 0 && seat.paused && t('talk.whenResumed'),
    given.length > 0 && seat.driver === 'advice' && t('talk.asAdvice'),
  ]);
  return { ...change, given, said };
}

/** Orders that were given since, by a button, stay. */
export function undoChange(seat: Seat, { added, removed }: OrderChange): void {
  const now = seat.board?.snapshot;
  const restored = removed.filter((order) => !now || stillApplies(order, now, now));
  seat.setOrders(mergeOrders(restored, { orders: lacking(seat.orders, added), ends: [] }));
}

/** Does it, and says what was done. */
export function direct(listener: Listener, direction: Exclude<Direction, 'undo'>): string {
  const { seat } = listener;
  const { coop } = seat.options;
  const plays = coop !== undefined || seat.driver === 'autoplay' || seat.driver === 'agent';
  if (direction === 'pause') {
    if (seat.paused) return t('talk.alreadyPaused');
    if (plays) seat.pause();
    return t(plays ? 'talk.paused' : 'talk.notPlaying');
  }
  if (!seat.paused) {
    listener.goAhead?.();
    return t(plays ? 'talk.goingOn' : 'talk.notPlaying');
  }
  if (direction === 'goAhead') return t('talk.stillPaused');
  seat.resume();
  return t('talk.goingOn');
}
