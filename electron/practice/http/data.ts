import { currentLanguage } from '#shared/text';
import {
  canUpgrade,
  type Card,
  type CardDef,
  deckCard,
  type MonsterDef,
  upgrade,
} from '#engine/game/fight/index';
import { characters, rulebook } from '#engine/game/index';
import { titled } from '#engine/game/names';
import { EVENTS } from '#engine/game/run/index';
import {
  characterName,
  inLanguage,
  powerName,
  powerText,
  relicText,
  shownKeywords,
} from '#engine/game/words/index';
import type { Payload } from '../frame';
import { costPayload, identityPayload, TARGET_TYPES, textPayload } from '../payloads/cards';
import { localName, potionFacts } from '../payloads/items';
import { optionWords } from '../payloads/options';

function printedNumbers(card: Card): Payload {
  const { energy_cost: cost, star_cost } = costPayload(card);
  const { resolved_rules_text: description, dynamic_values: vars } = textPayload(card);
  return { description, cost, star_cost: star_cost || null, vars };
}

function cardEntry(def: CardDef): Payload {
  const card = deckCard(def);
  const { costs_x, star_costs_x } = costPayload(card);
  return {
    id: def.id,
    name: localName(def),
    ...printedNumbers(card),
    description_raw: textPayload(card).rules_text,
    type: titled(def.type),
    rarity: titled(def.rarity),
    target: TARGET_TYPES[card.target],
    is_x_cost: costs_x,
    is_x_star_cost: star_costs_x,
    color: def.pool.toLowerCase(),
    damage: card.vars.Damage ?? null,
    block: card.vars.Block ?? null,
    keywords: shownKeywords(card).map(titled),
    tags: [],
    upgrade: canUpgrade(card)
      ? { status: 'available', upgrade_level: 1, ...printedNumbers(upgrade(card)) }
      : null,
  };
}

function monsterEntry(def: MonsterDef): Payload {
  const [min_hp, max_hp] = def.hp.map(({ base }) => base);
  const moves = [...def.moves.values()].map((move) => ({ id: move.id, name: localName(move) }));
  return { id: def.id, name: localName(def), min_hp, max_hp, moves, damage_values: null, block_values: null };
}

/** The collections of `/data`. */
export const collections: Record<string, () => Payload[]> = {
  cards: () =>
    rulebook.cards.all.filter((def) => identityPayload(deckCard(def)).card_id === def.id).map(cardEntry),
  relics: () =>
    rulebook.relics.all.map((def) => ({
      id: def.id,
      name: localName(def),
      description: relicText(def, currentLanguage()),
      rarity: titled(def.rarity),
      is_melted: false,
    })),
  potions: () =>
    rulebook.potions.all.map((def) => ({ id: def.id, name: localName(def), ...potionFacts(def) })),
  powers: () =>
    rulebook.powers.all
      .filter(({ hidden }) => !hidden)
      .map((power) => ({
        id: `${power.id}_POWER`,
        name: powerName(power, currentLanguage()),
        description: powerText(power, undefined, currentLanguage()) ?? null,
      })),
  monsters: () => rulebook.monsters.all.map(monsterEntry),
  events: () =>
    Object.entries(EVENTS).map(([id, { name, pages }]) => ({
      id,
      name: inLanguage(name, currentLanguage()),
      description: null,
      // A first page that depends on the player can't be listed.
      options: (typeof pages.INITIAL === 'object' ? pages.INITIAL : []).map((option) => {
        const { title, description } = optionWords(id, 'INITIAL', option);
        return { id: option.id, title, description };
      }),
    })),
  characters: () =>
    Object.values(characters).map((character) => ({
      id: character.id,
      name: characterName(character, currentLanguage()),
      description: null,
      starting_hp: character.hp,
      starting_gold: character.gold,
      max_energy: 3,
      orb_slots: character.orbSlots,
      starting_deck: character.deck,
      starting_relics: [character.relic],
      starting_potions: [],
    })),
};
