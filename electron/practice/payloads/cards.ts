import type { TargetKind } from '#shared/snapshot';
import { currentLanguage } from '#shared/text';
import { type Card, costOf, type Hero, is, Keyword, starCostOf } from '#engine/game/fight/index';
import { titled } from '#engine/game/names';
import { cardName, cardNumbers, cardText, nameOf, shownKeywords } from '#engine/game/words/index';
import type { Payload } from '../frame';

export const TARGET_TYPES: Record<TargetKind, string> = {
  enemy: 'AnyEnemy',
  allEnemies: 'AllEnemies',
  randomEnemy: 'RandomEnemy',
  player: 'AnyPlayer',
  ally: 'AnyAlly',
  self: 'Self',
  none: 'None',
  other: 'None',
};

/** The simulator has a card for each of Mad Science's riders, and the game has one for all. */
const cardId = ({ def }: Card): string => def.id.replace(/^(MAD_SCIENCE)_.*/, '$1');

export function identityPayload(card: Card): Payload {
  return { card_id: cardId(card), name: cardName(card, currentLanguage()), upgraded: card.upgraded };
}

interface CostPayload {
  costs_x: boolean;
  star_costs_x: boolean;
  energy_cost: number;
  star_cost: number;
}

/** Here and below, `hero` is given for a card in the hand. */
export function costPayload(card: Card, hero?: Hero): CostPayload {
  const [costs_x, star_costs_x] = [is(card, Keyword.costsX), is(card, Keyword.costsXStars)];
  const energy = hero ? costOf(hero, card) : Math.max(0, card.cost + card.costUntilPlayed);
  return {
    costs_x,
    star_costs_x,
    energy_cost: card.def.cost === undefined ? -1 : costs_x ? 0 : energy,
    star_cost: star_costs_x ? 0 : hero ? starCostOf(hero, card) : card.starCost,
  };
}

export function textPayload(
  card: Card,
  hero?: Hero,
): { rules_text: string; resolved_rules_text: string; dynamic_values: Payload[] } {
  const text = cardText(card, currentLanguage(), hero);
  return {
    rules_text: text,
    resolved_rules_text: text,
    dynamic_values: Object.entries(cardNumbers(card, hero)).map(([name, { base, enchanted, current }]) => ({
      name,
      base_value: base,
      current_value: current,
      enchanted_value: enchanted,
      is_modified: current !== base,
      was_just_upgraded: false,
    })),
  };
}

/** Only `agent_view` has these, and nothing else names an enchantment. */
export function modsOf(card: Card, hero?: Hero): string[] {
  const enchantment = card.enchantment ? ['Enchantment', nameOf(card.enchantment, currentLanguage())] : [];
  return [...shownKeywords(card, hero).map(titled), ...enchantment];
}

/** Worked out once for each card and language, as every state lists the whole deck. */
function perCard<Value>(work: (card: Card) => Value): (card: Card) => Value {
  const known = { en: new WeakMap<Card, Value>(), zh: new WeakMap<Card, Value>() };
  return (card) => {
    const values = known[currentLanguage()];
    if (!values.has(card)) values.set(card, work(card));
    return values.get(card)!;
  };
}

/** A card of a reward or a bundle, which tells less of its cost. */
export const offeredCardPayload: (card: Card) => Payload = perCard((card) => ({
  ...identityPayload(card),
  card_type: titled(card.type),
  rarity: titled(card.def.rarity),
  energy_cost: costPayload(card).energy_cost,
  ...textPayload(card),
}));

export const cardPayload: (card: Card) => Payload = perCard((card) => ({
  ...offeredCardPayload(card),
  ...costPayload(card),
}));

const groupOf = perCard((card) => {
  const { costs_x, star_costs_x, energy_cost, star_cost } = costPayload(card);
  const stars = star_costs_x ? '/X★' : star_cost > 0 ? `/${star_cost}★` : '';
  const name = cardName(card, currentLanguage());
  const rest = ` [${costs_x ? 'X' : Math.max(0, energy_cost)}${stars}]: ${cardText(card, currentLanguage())}`;
  const mods = modsOf(card);
  return { key: name + rest + mods.join(), name, rest, mods, id: cardId(card) };
});

/** A pile as `agent_view` lists it: equal cards grouped, and sorted so that their order stays hidden. */
export function pilePayload(cards: readonly Card[]): Payload[] {
  const groups = cards.map(groupOf);
  return [...new Set(groups.map(({ key }) => key))].sort().map((key) => {
    const equal = groups.filter((group) => group.key === key);
    const { name, rest, mods, id } = equal[0]!;
    const line = `${name}${equal.length > 1 ? `*${equal.length}` : ''}${rest}`;
    return { line, card_ids: [id], keywords: [], mods };
  });
}
