// Reading and changing a player's cards, relics and potions, without anything reacting to it.
import { newRelic, rulebook } from '..';
import { canEnchant, canUpgrade, deckCard, enchant, is, Keyword, type Card, type PotionDef } from '../fight';
import type { Player } from '../player';
import type { CardFilter, DeckChange, DeckEdit } from './outcomes';

export const newCard = (id: string): Card => deckCard(rulebook.cards.get(id));

/** Leaves a card that can't take the enchantment as it is. */
export function enchanted(card: Card, id: string, amount: number): Card {
  const enchantment = rulebook.enchantments.get(id);
  return canEnchant(card, enchantment) ? enchant(card, enchantment, amount) : card;
}

export const hasCard = ({ deck }: Player, id: string): boolean => deck.some(({ def }) => def.id === id);

const TAGS = {
  strike: Keyword.strike,
  defend: Keyword.defend,
  strikeOrDefend: Keyword.strike | Keyword.defend,
};

function passes(card: Card, { id, type, basic, tag, enchantment }: CardFilter = {}): boolean {
  return (
    (id === undefined || card.def.id === id) &&
    (type === undefined || card.type === type) &&
    (basic === undefined || (card.def.rarity === 'basic') === basic) &&
    (tag === undefined || is(card, TAGS[tag])) &&
    (enchantment === undefined || card.enchantment?.id === enchantment)
  );
}

function allows(card: Card, { change, filter }: { change: DeckChange; filter?: CardFilter }): boolean {
  const isUnnamedQuest = card.def.rarity === 'quest' && filter?.id === undefined;
  switch (change.does) {
    case 'upgrade':
      return canUpgrade(card);
    case 'downgrade':
      return card.upgraded;
    case 'enchant':
      return canEnchant(card, rulebook.enchantments.get(change.enchantment));
    case 'copy':
      return true;
    case 'store':
      return canUpgrade(card) && !is(card, Keyword.eternal);
    case 'remove':
      return !is(card, Keyword.eternal);
    case 'transform':
      return !is(card, Keyword.eternal) && !isUnnamedQuest;
  }
}

/** The places in the deck of the cards that the edit may touch. */
export function editable({ deck }: Player, edit: DeckEdit): number[] {
  const places: number[] = [];
  deck.forEach((card, place) => {
    if ((edit.at ?? place) === place && passes(card, edit.filter) && allows(card, edit)) places.push(place);
  });
  return places;
}

/** Whether the deck has as many such cards as the edit asks for. */
export const canEdit = (player: Player, edit: DeckEdit): boolean =>
  editable(player, edit).length >= (edit.count === 'all' ? 1 : edit.count);

export const owns = ({ relics }: Player, id: string): boolean => relics.some(({ def }) => def.id === id);

export const hasPet = (player: Player): boolean =>
  owns(player, 'BYRDPIP') || owns(player, 'PAELS_LEGION') || hasCard(player, 'BYRDONIS_EGG');

export function dropRelic(player: Player, id: string): void {
  player.relics = player.relics.filter(({ def }) => def.id !== id);
}

export function replaceRelic(player: Player, id: string, by: string): void {
  player.relics = player.relics.map((relic) => (relic.def.id === id ? newRelic(by) : relic));
}

export const counterOf = ({ relics }: Player, id: string): number =>
  relics.find(({ def }) => def.id === id)?.counter ?? 0;

export function setCounter(player: Player, id: string, counter: number): void {
  player.relics = player.relics.map((relic) => (relic.def.id === id ? { ...relic, counter } : relic));
}

export const potionsOf = ({ potions }: Player): PotionDef[] =>
  potions.filter((potion) => potion !== undefined);

export const hasPotionRoom = ({ potions }: Player): boolean => potions.includes(undefined);

export const canTakePotion = (player: Player): boolean => hasPotionRoom(player) && !owns(player, 'SOZU');

export function addPotion(player: Player, id: string): void {
  player.potions = player.potions.with(player.potions.indexOf(undefined), rulebook.potions.get(id));
}

export function emptySlot(player: Player, slot: number): void {
  if (slot >= 0) player.potions = player.potions.with(slot, undefined);
}
