import type { Payload } from '../view';

const levels = {
  moreElites: ['Swarming Elites', 'The map has more elites.'],
  startHurt: ['Weary Traveler', 'You start with 80% of your HP.'],
  lessGold: ['Poverty', 'Fights and chests give a quarter less gold.'],
  smallBelt: ['Tight Belt', 'You have two potion slots.'],
  startCursed: ["Ascender's Bane", 'Your deck starts with a curse.'],
  fewerRests: ['Gloom', 'The map has fewer rest sites.'],
  fewerRares: ['Scarcity', 'Rare cards are offered less often.'],
  toughEnemies: ['Tough Enemies', 'Enemies have more HP.'],
  deadlyEnemies: ['Deadly Enemies', 'Enemies hit harder.'],
  doubleBoss: ['Double Boss', 'This changes nothing in a run of one act.'],
};

const order = Object.keys(levels);

export const maxAscension: number = order.length;

export function hasRule(ascension: number, rule: keyof typeof levels): boolean {
  return ascension > order.indexOf(rule);
}

export function ascensionEffects(ascension: number): Payload[] {
  return Object.values(levels)
    .slice(0, ascension)
    .map(([name, description], index) => ({
      id: `LEVEL_${String(index + 1).padStart(2, '0')}`,
      name,
      description,
    }));
}
