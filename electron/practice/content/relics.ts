import type { Hero } from '../run/run';

const byRarity = {
  Starter: ['BURNING_BLOOD', 'RING_OF_THE_SNAKE'],
  Ancient: [
    'GOLDEN_PEARL',
    'NEW_LEAF',
    'NUTRITIOUS_OYSTER',
    'POMANDER',
    'PRECISE_SCISSORS',
    'SCROLL_BOXES',
    'SMALL_CAPSULE',
  ],
  Common: [
    'ANCHOR',
    'BAG_OF_MARBLES',
    'BAG_OF_PREPARATION',
    'BLOOD_VIAL',
    'BRONZE_SCALES',
    'LANTERN',
    'MEAL_TICKET',
    'ODDLY_SMOOTH_STONE',
    'REGAL_PILLOW',
    'STRAWBERRY',
    'VAJRA',
  ],
  Uncommon: ['HORN_CLEAT', 'MERCURY_HOURGLASS', 'ORICHALCUM', 'PEAR'],
  Rare: ['MANGO', 'MEAT_ON_THE_BONE'],
};

/** Each relic's rarity. What it does in a fight is in `rules/`; elsewhere, with the room that it changes. */
export const relics: Record<string, string> = Object.fromEntries(
  Object.entries(byRarity).flatMap(([rarity, ids]) => ids.map((id) => [id, rarity])),
);

const maxHpGains: Record<string, number> = { NUTRITIOUS_OYSTER: 11, STRAWBERRY: 7, PEAR: 10, MANGO: 14 };

export function gainRelic(hero: Hero, id: string): void {
  hero.player.relics.push(id);
  hero.changeMaxHp(maxHpGains[id] ?? 0);
}
