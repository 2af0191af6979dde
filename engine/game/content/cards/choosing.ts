// Parts that have the player pick cards.
import {
  type Amount,
  type Card,
  type CardPurpose,
  choose,
  createCard,
  type Destination,
  exhaustCards,
  HAND_LIMIT,
  type Hero,
  is,
  moveCard,
  type Part,
  type PileName,
  replaceCard,
  token,
  transformCard,
  withKeywords,
} from '../../fight';
import { special } from '../parts';
import { type CardChange, matchUpgrade } from './changing';
import type { CardTest } from './kinds';

/** A pile as a selection shows it, which gives away nothing of the draw pile's order. */
function shownPile(hero: Hero, pile: PileName): readonly Card[] {
  if (pile !== 'draw') return hero[pile];
  return hero.draw.toSorted((a, b) =>
    a.def === b.def ? Number(a.upgraded) - Number(b.upgraded) : a.def.id < b.def.id ? -1 : 1,
  );
}

interface Fetching {
  test?: (card: Card) => boolean;
  /** The fewest to take, where it isn't the whole amount. */
  least?: number;
}

/** Into the hand, as many as fit there. */
export function fetchCards(hero: Hero, pile: PileName, count: number, { test, least }: Fetching = {}): void {
  const most = Math.min(count, Math.max(1, HAND_LIMIT - hero.hand.length));
  const cards = shownPile(hero, pile);
  for (const card of choose(hero, 'gain', test ? cards.filter(test) : cards, least ?? most, most))
    moveCard(hero, card, pile, 'hand');
}

export function fetchFrom(pile: PileName, amount: Amount = 1, fetching?: Fetching): Part {
  return special(({ hero }, count) => fetchCards(hero, pile, count, fetching), amount);
}

export function moveChosen(purpose: CardPurpose, from: PileName, to: Destination, amount: Amount = 1): Part {
  return special(({ hero }, count) => {
    for (const card of choose(hero, purpose, shownPile(hero, from), count)) moveCard(hero, card, from, to);
  }, amount);
}

export const putOnTop = moveChosen('putOnTop', 'discard', 'drawTop');
export const putBack = (amount: Amount): Part => moveChosen('putBack', 'hand', 'drawTop', amount);

export function exhaustUpTo(amount: Amount): Part {
  return special(
    ({ hero }, most) => void exhaustCards(hero, choose(hero, 'exhaust', hero.hand, 0, most)),
    amount,
  );
}

/** One card in the hand. */
export function changeChosen(purpose: CardPurpose, test: CardTest, change: CardChange): Part {
  return special((play) => {
    const { hero } = play;
    for (const card of choose(
      hero,
      purpose,
      hero.hand.filter((one) => test(one, hero)),
    ))
      replaceCard(hero, 'hand', card, change(card, play));
  });
}

export function giveKeyword(keyword: number, purpose: CardPurpose): Part {
  return changeChosen(
    purpose,
    (card) => !is(card, keyword),
    (card) => withKeywords(card, keyword),
  );
}

export function copyChosen(test: (card: Card) => boolean, copies: Amount): Part {
  return special(({ hero }, count) => {
    for (const card of choose(hero, 'copy', hero.hand.filter(test))) createCard(hero, card, 'hand', count);
  }, copies);
}

/** Into a token, which by default is upgraded if the played card is. */
export function transformChosen(
  pile: PileName,
  amount: Amount,
  id: string,
  least?: number,
  change: CardChange = matchUpgrade,
): Part {
  return special((play, most) => {
    const { hero } = play;
    const into = change(token(hero, id), play);
    for (const card of choose(hero, 'transform', shownPile(hero, pile), least ?? most, most))
      transformCard(hero, pile, card, into);
  }, amount);
}
