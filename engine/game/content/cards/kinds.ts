// Tests that tell cards apart.
import { BLADE, type Card, type CardPlay, costOf, type Hero, is, Keyword, keywordsOf } from '../../fight';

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

/** The plays that have begun but aren't in the tally yet. */
export function begun({ playing }: Hero, test: (play: CardPlay) => boolean): number {
  let count = 0;
  for (let play = playing; play !== undefined; play = play.outer) if (play.uncounted && test(play)) count++;
  return count;
}

/** In this turn, finished or not. */
export const cardsStarted = (hero: Hero): number => hero.tally.cards + begun(hero, () => true);
export const attacksStarted = (hero: Hero): number =>
  hero.tally.attacks + begun(hero, ({ card }) => isAttack(card));

export function countCards(cards: readonly Card[], test: (card: Card) => boolean): number {
  let count = 0;
  for (let at = 0; at < cards.length; at++) if (test(cards[at]!)) count++;
  return count;
}
