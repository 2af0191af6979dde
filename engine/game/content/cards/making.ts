// Parts that make random cards.
import {
  type Amount,
  type Card,
  type CardDef,
  choose,
  createCard,
  generable,
  type Hero,
  type Part,
  randomCards,
} from '../../fight';
import { special } from '../parts';
import type { CardChange } from './changing';

/** The cards that a random one is taken from. */
export type CardRange = (hero: Hero) => readonly CardDef[];

const unchanged: CardChange = (card) => card;

export const colorlessCards: CardRange = (hero) => generable(hero, 'colorless');

export function classCards(type?: Card['type']): CardRange {
  return (hero) => (type ? generable(hero).filter((def) => def.type === type) : generable(hero));
}

/** Unlike `randomCards`, it may give a card twice. */
export function rollCards(hero: Hero, count: number, defs: readonly CardDef[]): Card[] {
  return Array.from({ length: count }, () => randomCards(hero, 1, defs)).flat();
}

/** Different cards, into the hand. */
export function addRandom(source: CardRange, amount: Amount = 1, change: CardChange = unchanged): Part {
  return special((play, count) => {
    const { hero } = play;
    for (const card of randomCards(hero, count, source(hero))) createCard(hero, change(card, play));
  }, amount);
}

/** One of three, or none unless `least` is 1. */
export function discover(source: CardRange, change: CardChange = unchanged, least = 0): Part {
  return special((play) => {
    const { hero } = play;
    const offered = randomCards(hero, 3, source(hero)).map((card) => change(card, play));
    for (const card of choose(hero, 'gain', offered, least, 1)) createCard(hero, card);
  });
}

/** Another card of the same pool. A card of no pool that rewards draw on becomes a colorless one. */
export function randomTransformation(hero: Hero, { def }: Card): Card | undefined {
  const isOdd =
    def.rarity === 'ancient' || def.pool === 'token' || def.pool === 'event' || def.pool === 'quest';
  const others = generable(hero, isOdd ? 'colorless' : def.pool).filter((other) => other !== def);
  return randomCards(hero, 1, others)[0];
}
