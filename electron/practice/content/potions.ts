import { type FightPotion, readPotion } from '#engine/rules/index';
import type { Hero } from '../run/run';
import { targetKinds } from './cards';

interface Potion {
  rarity: 'Common' | 'Uncommon' | 'Rare';
  target: keyof typeof targetKinds;
  usage: 'CombatOnly' | 'AnyTime';
  inFight: FightPotion;
  outsideFight?: (hero: Hero) => void;
}

const table: Record<string, [Potion['rarity'], Potion['target'], Potion['outsideFight']?]> = {
  BLOCK_POTION: ['Common', 'AnyPlayer'],
  BLOOD_POTION: ['Common', 'AnyPlayer', (hero) => hero.heal(Math.floor(hero.player.maxHp * 0.2))],
  DEXTERITY_POTION: ['Common', 'AnyPlayer'],
  ENERGY_POTION: ['Common', 'AnyPlayer'],
  EXPLOSIVE_AMPOULE: ['Common', 'AllEnemies'],
  FIRE_POTION: ['Common', 'AnyEnemy'],
  STRENGTH_POTION: ['Common', 'AnyPlayer'],
  SWIFT_POTION: ['Common', 'AnyPlayer'],
  VULNERABLE_POTION: ['Common', 'AnyEnemy'],
  WEAK_POTION: ['Common', 'AnyEnemy'],
  REGEN_POTION: ['Uncommon', 'AnyPlayer'],
  FRUIT_JUICE: ['Rare', 'AnyPlayer', (hero) => hero.changeMaxHp(5)],
};

export const potions: Record<string, Potion> = Object.fromEntries(
  Object.entries(table).map(([id, [rarity, target, outsideFight]]) => {
    const inFight = readPotion({ id, name: id, target: targetKinds[target] });
    const usage = outsideFight ? 'AnyTime' : 'CombatOnly';
    return [id, { rarity, target, usage, inFight, outsideFight }];
  }),
);
