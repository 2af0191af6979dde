// Parts that change cards which exist.
import {
  type Card,
  type CardPlay,
  changeCards,
  changed,
  changeInDeck,
  forTurn,
  type Hero,
  is,
  Keyword,
  type Part,
  token,
  transformCard,
  upgrade,
} from '../../fight';
import { special } from '../parts';

export type CardChange = (card: Card, play: CardPlay) => Card;

export const freeThisTurn: CardChange = (card, { hero }) => forTurn(card, hero.turn, 0, Keyword.free);
/** Upgrades it if the card being played is upgraded. */
export const matchUpgrade: CardChange = (card, play) => (play.card?.upgraded ? upgrade(card) : card);

export const sharpened = (card: Card, more: number): Card =>
  changed(card, { extraDamage: card.extraDamage + more });
export const cheaperUntilPlayed = (card: Card): Card =>
  changed(card, { costUntilPlayed: card.costUntilPlayed - 1 });

/** For the rest of the fight. X stays X. */
export function withCost(card: Card, cost: number): Card {
  return is(card, Keyword.costsX | Keyword.unplayable) ? card : changed(card, { cost: Math.max(0, cost) });
}

/** Changes every card with this id, in any pile. */
export function changeEach(hero: Hero, id: string, change: (card: Card) => Card): void {
  changeCards(hero, (card) => (card.def.id === id ? change(card) : card));
}

export function changeHand(change: CardChange): Part {
  return special((play) => changeCards(play.hero, (card) => change(card, play), ['hand']));
}

export function changeOwnCost(change: number): Part {
  return special((play, n) => void (play.card = withCost(play.card!, play.card!.cost + n)), change);
}

export const sharpen = special((play, more) => void (play.card = sharpened(play.card!, more)), 'Increase');

export const sharpenCopies = special((play, more) => {
  play.card = sharpened(play.card!, more);
  changeEach(play.hero, play.card.def.id, (card) => sharpened(card, more));
}, 'Increase');

/** The card grows in the deck too. */
export function growForGood(grow: (card: Card, more: number) => Card): Part {
  return special((play, more) => {
    changeInDeck(play.hero, play.card!, (card) => grow(card, more));
    play.card = grow(play.card!, more);
  }, 'Increase');
}

/** Keeps the turn in which the card was last played in its `memo`. */
export const noteTurn = special((play) => void (play.card = changed(play.card!, { memo: play.hero.turn })));

/** Turns the cards that pass the test into a token, upgraded if the played card is. */
export function transformHand(test: (card: Card) => boolean, id: string): Part {
  return special((play) => {
    const { hero } = play;
    const into = matchUpgrade(token(hero, id), play);
    for (const card of hero.hand.filter(test)) transformCard(hero, 'hand', card, into);
  });
}
