import type { Card } from '#shared/snapshot';
import { clamp, sum } from '../board';
import { cardGrades, greatUpgrades, themes } from './card-grades';
import { type DeckProfile, isDefend, isStrike, type Need, needsMet } from './deck';
import { idSet, idTable, plainId } from './ids';
import { traitsOf } from './traits';

const byRarity: Record<string, number> = { basic: 4, common: 5.5, uncommon: 7, rare: 9, ancient: 13 };

const coopOnly =
  idSet(`BEACON_OF_HOPE BELIEVE_IN_YOU COORDINATE GANG_UP INTERCEPT KNOCKDOWN LIFT MIMIC TAG_TEAM
  IGNITION DEMONIC_SHIELD TANK HAMMER_TIME LARGESSE FLANKING SNEAKY`);

/** They can't be removed, which not every mod reports. */
const eternal = idSet('ASCENDERS_BANE ASCENDERSBANE BAD_LUCK CURSE_OF_THE_BELL ENTHRALLED FOLLY GREED');

/** Burdens that are clearly worse, or lighter, than a dead draw. */
const burdens = idTable<number>([
  [-22, 'NORMALITY BAD_LUCK REGRET PAIN WASTE_AWAY'],
  [-18, 'DISINTEGRATION'],
  [-16, 'DECAY DOUBT SHAME DEBT ENTHRALLED SLOTH MIND_ROT'],
  [-6, 'GUILTY CLUMSY'],
]);

export function isBurden({ type, rarity }: Card): boolean {
  return type === 'curse' || type === 'status' || rarity === 'curse';
}

/** A card's worth in HP to a deck that knows nothing of it yet. */
export function baseRating(card: Card): number {
  const id = plainId(card.id);
  if (isBurden(card)) return burdens.get(id) ?? -12;
  const upgrade = card.upgraded ? 2 : 0;
  if (isStrike(card) || isDefend(card)) return upgrade + (isStrike(card) ? 0 : 0.5);
  const prior = byRarity[card.rarity ?? ''] ?? 6;
  const grade = cardGrades.get(id);
  if (grade !== undefined) return grade + upgrade;
  const { output, cost, complete } = traitsOf(card);
  // A Strike, 6 for 1 energy, is the zero of this scale.
  const efficiency = clamp((1.5 * (output - 1.5 - 4.5 * cost)) / Math.sqrt(Math.max(1, cost)), 0, 12);
  if (complete) return 0.7 * efficiency + 0.3 * prior;
  // The numbers tell most of an attack, and may tell little of anything else.
  const blend = 0.55 * efficiency + 0.45 * prior;
  return card.type === 'attack' && output > 0 ? blend + 1 : Math.max(prior + upgrade, blend);
}

/** The deck's needs that this card meets. */
export function fills(card: Card, deck: DeckProfile): Need[] {
  return isBurden(card) ? [] : needsMet(card).filter((need) => deck.lacks.includes(need));
}

/** What adding the card gains over skipping it. */
export function pickRating(card: Card, deck: DeckProfile): number {
  const id = plainId(card.id);
  if (coopOnly.has(id) && !deck.coop) return -10;
  const quality = baseRating(card) + synergy(id, deck);
  const need = sum(fills(card, deck), (filled) => (filled === 'damage' && deck.act === 1 ? 3.5 : 2));
  // A poor card meets no need.
  const help = Math.min(need, 4.5) * clamp((quality - 2) / 5, 0, 1);
  const repeats = deck.ids.filter((other) => other === id).length * (card.type === 'power' ? 2.5 : 1.5);
  const dilution = clamp(4 + (deck.size - 10) * 0.3, 4, 10);
  return quality + help - repeats - dilution;
}

function synergy(id: string, { ids }: DeckProfile): number {
  const count = (set: Set<string>): number => sum(ids, (other) => Number(set.has(other)));
  return sum(themes, ({ sources, payoffs }) => {
    if (payoffs.has(id)) return clamp(1.8 * (count(sources) - 2), -4, 4);
    return sources.has(id) ? Math.min(3, count(payoffs) * 1.2 + count(sources) * 0.3) : 0;
  });
}

/** What removing the card gains. */
export function removalRating(card: Card, deck: DeckProfile): number {
  if (card.keywords?.includes('eternal') || eternal.has(plainId(card.id))) return -50;
  // A deck with few attacks can't spare its Strikes yet.
  const needed = isStrike(card) && deck.attacking < 0.38 ? 1.5 : 0;
  return 11 - 1.6 * baseRating(card) - needed - (card.rarity === 'basic' ? 0 : 2);
}

export function upgradeRating(card: Card): number {
  if (card.upgraded || isBurden(card) || card.type === 'other') return 0;
  const great = greatUpgrades.has(plainId(card.id)) ? 3 : 0;
  return 5 + 0.45 * baseRating(card) + great + (card.type === 'power' ? 1 : 0);
}
