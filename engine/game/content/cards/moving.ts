// Parts that move or play cards without asking.
import {
  type Amount,
  autoPlay,
  type Card,
  type Destination,
  discardCards,
  exhaustCards,
  type Hero,
  moveCard,
  type Part,
  type PileName,
  pileNames,
  takeFrom,
  takeTop,
} from '../../fight';
import { special } from '../parts';
import { isPlayable } from './kinds';

export const unspentPiles: readonly PileName[] = ['hand', 'draw', 'discard'];
const outOfHand: readonly PileName[] = ['draw', 'discard', 'exhaust'];

/** Counts the cards in `moved`. */
export function exhaustHand(test: (card: Card) => boolean = () => true): Part {
  return special((play) => void (play.moved = exhaustCards(play.hero, play.hero.hand.filter(test))));
}

/** Counts the cards in `moved`. */
export const discardHand = special((play) => void (play.moved = discardCards(play.hero, play.hero.hand)));

export const exhaustRandom = special(
  ({ hero }) => void exhaustCards(hero, hero.fight.random.sample(hero.hand, 1)),
);

/** Brings every card that passes the test into the hand. */
export function recall(
  hero: Hero,
  test: (card: Card) => boolean,
  piles: readonly PileName[] = outOfHand,
): void {
  for (const pile of piles)
    if (hero[pile].some(test)) for (const card of hero[pile].filter(test)) moveCard(hero, card, pile, 'hand');
}

export function takeFromAnyPile(hero: Hero, card: Card): boolean {
  return pileNames.some((pile) => takeFrom(hero, pile, card));
}

/** All are taken off the draw pile before the first is played. */
export function playTopCards(hero: Hero, count: number, destination?: Destination): void {
  const cards: Card[] = [];
  for (let left = count; left > 0; left--) {
    const card = takeTop(hero);
    if (card) cards.push(card);
  }
  for (const card of cards) autoPlay(hero, card, undefined, destination);
}

export function playTop(amount: Amount, destination?: Destination): Part {
  return special(({ hero }, count) => playTopCards(hero, count, destination), amount);
}

/** An unplayable card is picked only if there is no other. */
export function playRandomFromDraw(amount: Amount, test: (card: Card) => boolean = () => true): Part {
  return special(({ hero }, count) => {
    for (let left = count; left > 0; left--) {
      const cards = hero.draw.filter(test);
      const card = hero.fight.random.pick(cards.some(isPlayable) ? cards.filter(isPlayable) : cards);
      if (card && takeFrom(hero, 'draw', card)) autoPlay(hero, card);
    }
  }, amount);
}

/** A watcher's hook. */
export function playsFromExhaust(id: string): (hero: Hero) => void {
  return (hero) => {
    for (const card of hero.exhaust)
      if (card.def.id === id && takeFrom(hero, 'exhaust', card)) autoPlay(hero, card);
  };
}
