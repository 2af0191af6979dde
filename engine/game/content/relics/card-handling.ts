// What both relics and potions do.
import {
  type Card,
  type CardDef,
  choose,
  costOf,
  createCard,
  discardCards,
  drawCards,
  forTurn,
  gainPotion,
  type Hero,
  is,
  Keyword,
  randomCards,
  randomPotion,
  starCostOf,
} from '../../fight';

export function hasPrice(card: Card, me: Hero): boolean {
  return !is(card, Keyword.costsX) && costOf(me, card) + starCostOf(me, card) > 0;
}

/** Adds a random one of these cards to the hand, free for this turn. */
export function gainFree(me: Hero, defs: readonly CardDef[]): void {
  for (const card of randomCards(me, 1, defs)) createCard(me, forTurn(card, me.turn, 0, Keyword.free));
}

/** Discards the cards that the player picks, and draws as many. */
export function redraw(me: Hero): void {
  discardCards(me, choose(me, 'discard', me.hand, 0, me.hand.length), (count) => drawCards(me, count));
}

export function fillBelt(me: Hero): void {
  while (me.potions.includes(undefined) && gainPotion(me, randomPotion(me, 'all')));
}
