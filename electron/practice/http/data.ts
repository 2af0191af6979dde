import { describePotion } from '#engine/rules/index';
import { cardTable } from '../content/card-table';
import { canUpgrade, cardFacts, textPayload } from '../content/cards';
import { characters, startingGold } from '../content/characters';
import { choiceKey, events, neow } from '../content/events';
import { monsters } from '../content/monsters';
import { nameOf, powerIds, textOf } from '../content/names';
import { potions } from '../content/potions';
import { relics } from '../content/relics';
import type { DeckCard } from '../run/run';
import type { Payload } from '../view';

function words(id: string): Payload {
  return { id, name: nameOf(id), description: textOf(id) };
}

function entries<Item>(
  table: Record<string, Item>,
  describe: (item: Item, id: string) => Payload,
): Payload[] {
  return Object.entries(table).map(([id, item]) => ({ ...words(id), ...describe(item, id) }));
}

function cardNumbers(card: DeckCard): Payload {
  const { cost } = cardFacts(card);
  const { resolved_rules_text: description, dynamic_values: vars } = textPayload(card);
  return { description, cost: cost === 'X' ? 0 : cost, star_cost: null, vars };
}

function cardEntry(id: string, color: string): Payload {
  const card = { id, upgraded: false };
  const { type, rarity, target, cost, keywords, vars } = cardFacts(card);
  const { Damage: damage = null, Block: block = null } = Object.fromEntries(vars);
  const upgrade = canUpgrade(card)
    ? { status: 'available', upgrade_level: 1, ...cardNumbers({ id, upgraded: true }) }
    : null;
  return {
    ...cardNumbers(card),
    description_raw: textPayload(card).rules_text,
    type,
    rarity,
    target,
    is_x_cost: cost === 'X',
    is_x_star_cost: false,
    color,
    damage,
    block,
    keywords,
    tags: [],
    upgrade,
  };
}

/** The collections of `/data`. */
export const collections: Record<string, () => Payload[]> = {
  cards: () =>
    Object.entries(cardTable).flatMap(([color, rows]) => entries(rows, (_, id) => cardEntry(id, color))),
  relics: () => entries(relics, (rarity) => ({ rarity, is_melted: false })),
  potions: () =>
    entries(potions, ({ inFight, rarity, usage, target }) => ({
      description: describePotion(inFight),
      rarity,
      usage,
      target_type: target,
    })),
  powers: () => powerIds.map(words),
  monsters: () =>
    entries(monsters, ({ hp: [min_hp, max_hp], moves }) => ({
      min_hp,
      max_hp,
      moves: Object.keys(moves).map((id) => ({ id, name: id })),
      damage_values: null,
      block_values: null,
    })),
  events: () =>
    entries({ NEOW: neow, ...events }, (choices, event) => ({
      type: choices === neow ? 'Ancient' : 'Event',
      options: choices.flat().map((choice) => {
        const key = choiceKey(event, choice);
        return { id: choice.id, title: nameOf(key), description: textOf(key) };
      }),
    })),
  characters: () =>
    entries(characters, ({ hp, relic, deck }) => ({
      starting_hp: hp,
      starting_gold: startingGold,
      max_energy: 3,
      orb_slots: 0,
      starting_deck: deck,
      starting_relics: [relic],
      starting_potions: [],
    })),
};
