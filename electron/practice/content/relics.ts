import type { Hero } from '../run/run';
import { nameOf } from './names';

interface Relic {
  name: string;
  rarity: 'Starter' | 'Ancient' | 'Common' | 'Uncommon' | 'Rare';
  text: string;
  maxHp?: number;
}

const maxHp = (amount: number): [string, number] => [`On pickup, gain ${amount} Max HP.`, amount];

/** What a relic does in a fight is in `rules/`; elsewhere, with the room it changes. */
const table: Record<string, [rarity: Relic['rarity'], text: string, maxHp?: number]> = {
  BURNING_BLOOD: ['Starter', 'Heal 6 HP after each fight.'],
  RING_OF_THE_SNAKE: ['Starter', 'Draw 2 more cards on your first turn.'],
  GOLDEN_PEARL: ['Ancient', 'On pickup, gain 150 Gold.'],
  NEW_LEAF: ['Ancient', 'On pickup, Transform a card.'],
  NUTRITIOUS_OYSTER: ['Ancient', ...maxHp(11)],
  POMANDER: ['Ancient', 'On pickup, Upgrade a card.'],
  PRECISE_SCISSORS: ['Ancient', 'On pickup, remove a card from your deck.'],
  SCROLL_BOXES: ['Ancient', 'On pickup, lose all your Gold and add one of 2 packs of cards to your deck.'],
  SMALL_CAPSULE: ['Ancient', 'On pickup, obtain a random Relic.'],
  ANCHOR: ['Common', 'Gain 10 Block on your first turn.'],
  BAG_OF_MARBLES: ['Common', 'All enemies start with 1 Vulnerable.'],
  BAG_OF_PREPARATION: ['Common', 'Draw 2 more cards on your first turn.'],
  BLOOD_VIAL: ['Common', 'Heal 2 HP as a fight starts.'],
  BRONZE_SCALES: ['Common', 'You start fights with 3 Thorns.'],
  LANTERN: ['Common', 'Gain 1 more Energy on your first turn.'],
  MEAL_TICKET: ['Common', 'Heal 15 HP at each shop.'],
  ODDLY_SMOOTH_STONE: ['Common', 'You start fights with 1 Dexterity.'],
  REGAL_PILLOW: ['Common', 'Resting heals 15 more HP.'],
  STRAWBERRY: ['Common', ...maxHp(7)],
  VAJRA: ['Common', 'You start fights with 1 Strength.'],
  HORN_CLEAT: ['Uncommon', 'Gain 14 Block on your second turn.'],
  MERCURY_HOURGLASS: ['Uncommon', 'Deal 3 damage to all enemies as your turn starts.'],
  ORICHALCUM: ['Uncommon', 'Gain 6 Block when you end a turn with none.'],
  PEAR: ['Uncommon', ...maxHp(10)],
  MANGO: ['Rare', ...maxHp(14)],
  MEAT_ON_THE_BONE: ['Rare', 'Heal 12 HP when you end a fight with half your HP or less.'],
};

export const relics: Record<string, Relic> = Object.fromEntries(
  Object.entries(table).map(([id, [rarity, text, gain]]) => [
    id,
    { name: nameOf(id), rarity, text, maxHp: gain },
  ]),
);

export function gainRelic(hero: Hero, id: string): void {
  hero.player.relics.push(id);
  hero.changeMaxHp(relics[id]!.maxHp ?? 0);
}
