import type { Card, CardType, TargetKind } from '#shared/snapshot';
import { currentLanguage } from '#shared/text';
import { describeCard, type Fight, type FightCard, readCard } from '#engine/rules/index';
import type { DeckCard } from '../run/run';
import type { Payload } from '../view';
import { type CardRow, cardTable, type Upgradable } from './card-table';
import { nameOf } from './names';

export const cardRows: Record<string, CardRow> = Object.assign({}, ...Object.values(cardTable));

export const targetKinds = {
  AnyEnemy: 'enemy',
  AllEnemies: 'allEnemies',
  RandomEnemy: 'randomEnemy',
  AnyPlayer: 'player',
  Self: 'self',
  None: 'none',
} satisfies Record<string, TargetKind>;

export function cardFacts({ id, upgraded }: DeckCard): {
  rarity: CardRow[0];
  type: CardRow[1];
  target: CardRow[2];
  cost: number | 'X';
  vars: [name: string, value: number][];
  keywords: string[];
} {
  const [rarity, type, target, cost, vars, ...keywords] = cardRows[id]!;
  const now = (value: Upgradable<number>): number => (Array.isArray(value) ? value[upgraded ? 1 : 0] : value);
  return {
    rarity,
    type,
    target,
    cost: cost === 'X' ? cost : now(cost),
    vars: Object.entries(vars).map(([name, value]) => [name, now(value)]),
    keywords,
  };
}

export function cardRarity(id: string): CardRow[0] {
  return cardRows[id]![0];
}

export function canUpgrade(card: DeckCard): boolean {
  return !card.upgraded && !['Status', 'Curse'].includes(cardRarity(card.id));
}

export function isPermanent(card: DeckCard): boolean {
  return cardFacts(card).keywords.includes('Eternal');
}

/** Worked out once for each card, upgrade and language, as every state lists the whole deck. */
function perCard<Value>(work: (card: DeckCard) => Value): (card: DeckCard) => Value {
  const known = new Map<string, Value>();
  return ({ id, upgraded }) => {
    const key = `${currentLanguage()} ${id} ${upgraded}`;
    if (!known.has(key)) known.set(key, work({ id, upgraded }));
    return known.get(key)!;
  };
}

export const fightCard: (card: DeckCard) => FightCard = perCard((deckCard) => {
  const { id, upgraded } = deckCard;
  const { rarity, type, target, cost, vars, keywords } = cardFacts(deckCard);
  const card: Card = {
    key: id,
    id,
    upgraded,
    name: id,
    type: type.toLowerCase() as CardType,
    rarity: rarity.toLowerCase(),
    target: targetKinds[target],
    cost: cost === -1 ? undefined : cost,
    keywords: keywords.map((keyword) => keyword.toLowerCase()),
    vars: Object.fromEntries(vars.map(([name, base]) => [name, { base }])),
  };
  return readCard(card);
});

export function costPayload(cost: number | 'X'): Payload {
  return { costs_x: cost === 'X', star_costs_x: false, energy_cost: cost === 'X' ? 0 : cost, star_cost: 0 };
}

/** In a fight, the numbers include the player's modifiers. */
export function textPayload(
  card: DeckCard,
  fight?: Fight,
): { rules_text: string; resolved_rules_text: string; dynamic_values: Payload[] } {
  const { text, vars } = describeCard(fightCard(card), fight);
  return {
    rules_text: text,
    resolved_rules_text: text,
    dynamic_values: cardFacts(card).vars.map(([name, base]) => {
      const current = vars[name]?.current ?? base;
      return {
        name,
        base_value: base,
        current_value: current,
        enchanted_value: base,
        is_modified: current !== base,
        was_just_upgraded: false,
      };
    }),
  };
}

function cardName({ id, upgraded }: DeckCard): string {
  return nameOf(id) + (upgraded ? '+' : '');
}

export function identityPayload(card: DeckCard): Payload {
  return { card_id: card.id, name: cardName(card), upgraded: card.upgraded };
}

/** A card of a reward or a bundle, which tells less of its cost. */
export const offerPayload: (card: DeckCard) => Payload = perCard((card) => {
  const { type, rarity, cost } = cardFacts(card);
  const { energy_cost } = costPayload(cost);
  return { ...identityPayload(card), card_type: type, rarity, energy_cost, ...textPayload(card) };
});

export const cardPayload: (card: DeckCard) => Payload = perCard((card) => ({
  ...offerPayload(card),
  ...costPayload(cardFacts(card).cost),
}));

/** A pile as `agent_view` lists it: equal cards grouped, and sorted so that their order stays hidden. */
export function pilePayload(cards: readonly DeckCard[]): Payload[] {
  const counts = new Map<FightCard, number>();
  for (const card of cards.map(fightCard)) counts.set(card, (counts.get(card) ?? 0) + 1);
  return [...counts]
    .map(([card, count]) => {
      const { cost, keywords } = cardFacts(card);
      const price = cost === -1 ? 0 : cost;
      const text = String(offerPayload(card).resolved_rules_text);
      const line = `${cardName(card)}${count > 1 ? `*${count}` : ''} [${price}]: ${text}`;
      return { line, card_ids: [card.id], keywords: [], mods: keywords };
    })
    .sort((a, b) => (a.line < b.line ? -1 : 1));
}
