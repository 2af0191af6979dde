// Tests that tell cards apart.
import { BLADE, type Card, costOf, type Hero, is, Keyword, keywordsOf } from '../../fight';

type Typed = Pick<Card, 'type'> | undefined;
export type CardTest = (card: Card, hero: Hero) => boolean;

export const isAttack = (card: Typed): boolean => card?.type === 'attack';
export const isSkill = (card: Typed): boolean => card?.type === 'skill';
export const isPower = (card: Typed): boolean => card?.type === 'power';
export const isStatus = (card: Typed): boolean => card?.type === 'status';
/** No status, curse or quest. */
export const isOrdinary = (card: Typed): boolean => isAttack(card) || isSkill(card) || isPower(card);
export const isShiv = (card: Card | undefined): boolean => is(card, Keyword.shiv);
export const isSoul = (card: Card | undefined): boolean => card?.def.id === 'SOUL';
export const isBlade = (card: Card | undefined): boolean => card?.def.id === BLADE;
export const isPlayable = (card: Card): boolean => !is(card, Keyword.unplayable);
export const isEthereal = (hero: Hero, card: Card): boolean =>
  (keywordsOf(hero, card) & Keyword.ethereal) !== 0;

export function costsNothing(hero: Hero, card: Card): boolean {
  return !is(card, Keyword.costsX | Keyword.unplayable) && costOf(hero, card) === 0;
}

/** The cards played in this turn, with the one that is now playing another. */
export const cardsStarted = ({ tally, playing }: Hero): number => tally.cards + Number(playing !== undefined);

export function countCards(cards: readonly Card[], test: (card: Card) => boolean): number {
  let count = 0;
  for (let at = 0; at < cards.length; at++) if (test(cards[at]!)) count++;
  return count;
}
