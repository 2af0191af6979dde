// A second opinion on each card, since the deck's net knows only our simulator and our own play.
import { rulebook } from '../../game';
import type { Card } from '../../game/fight';
import popularity from './popularity.json';

/** The share of a fight's cost that one point of popularity takes off. A card that is usually taken has about one. */
const WEIGHT = 0.03;

/** By a card's serial: the log odds that players take it, above those of the cards that the tactician takes. */
const points: number[] = [];
for (const { id, serial } of rulebook.cards.all)
  points[serial] = (popularity.cards as Record<string, number>)[id] ?? 0;

/** The factor on what the net expects this deck to lose. */
export function popularityFactor(deck: readonly Card[]): number {
  let total = 0;
  for (const { def } of deck) total += points[def.serial] ?? 0;
  return Math.exp(-WEIGHT * total);
}
