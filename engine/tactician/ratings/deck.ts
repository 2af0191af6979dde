import type { Card, Snapshot } from '#shared/snapshot';
import { sum } from '../board';
import { themes } from './card-grades';
import { plainId } from './ids';
import { type Traits, traitsOf } from './traits';

export type Need = 'damage' | 'block' | 'aoe' | 'draw' | 'scaling';

export interface DeckProfile {
  size: number;
  act: number;
  coop: boolean;
  ids: string[];
  lacks: Need[];
  /** The share of its cards that deal damage. */
  attacking: number;
  /** The themes that the deck has at least three cards for. */
  themes: string[];
}

/** How a card meets each need, and how many such cards a deck wants in each act. */
const needs: Record<Need, { meets: (traits: Traits) => boolean; wanted: number[] }> = {
  damage: { meets: ({ damage }) => damage >= 8, wanted: [3, 4, 5] },
  block: { meets: ({ block }) => block >= 6, wanted: [2, 4, 5] },
  aoe: { meets: ({ aoe }) => aoe, wanted: [1, 2, 2] },
  draw: { meets: ({ draw }) => draw > 0, wanted: [1, 2, 4] },
  scaling: { meets: ({ scales }) => scales, wanted: [1, 2, 3] },
};

export function needsMet(card: Card): Need[] {
  const traits = traitsOf(card);
  return (Object.keys(needs) as Need[]).filter((need) => needs[need].meets(traits));
}

export function isStrike(card: Card): boolean {
  return plainId(card.id).startsWith('STRIKE_');
}

export function isDefend(card: Card): boolean {
  return plainId(card.id).startsWith('DEFEND_');
}

export function deckOf({ run = {}, partners = [] }: Snapshot): DeckProfile {
  const { deck = [], act = 1 } = run;
  const ids = deck.map(({ id }) => plainId(id));
  const met = deck.filter((card) => !isStrike(card) && !isDefend(card)).flatMap(needsMet);
  const lacking = (need: Need): boolean =>
    met.filter((other) => other === need).length < (needs[need].wanted[act - 1] ?? 3);
  return {
    // An unreported deck has grown by about a card every other floor.
    size: run.deck && !run.deckIsPartial ? deck.length : Math.max(deck.length, 10 + (run.floor ?? 0) / 2),
    act,
    coop: partners.length > 0,
    ids,
    attacking: deck.length > 0 ? sum(deck, (card) => Number(traitsOf(card).damage >= 5)) / deck.length : 0.5,
    lacks: deck.length > 0 ? (Object.keys(needs) as Need[]).filter(lacking) : [],
    themes: themes
      .filter(({ sources, payoffs }) => sum(ids, (id) => Number(sources.has(id) || payoffs.has(id))) >= 3)
      .map(({ name }) => name),
  };
}
