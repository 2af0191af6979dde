import type { Potion } from '#shared/snapshot';
import { idTable, plainId } from './ids';

const grades = idTable<number>([
  [24, 'FAIRY_IN_A_BOTTLE FAIRYPOTION'],
  [15, 'GHOST_IN_A_JAR LUCKY_TONIC BLOOD_POTION REGEN_POTION HEART_OF_IRON ENTROPIC_BREW FRUIT_JUICE'],
  [12, 'GIGANTIFICATION_POTION POWER_POTION DUPLICATOR SHIP_IN_A_BOTTLE MAZALETHS_GIFT FOCUS_POTION'],
  [7, 'ASHWATER BLESSING_OF_THE_FORGE STABLE_SERUM SNECKO_OIL GLOWWATER_POTION POTION_OF_CAPACITY'],
  [3, 'FOUL_POTION POTION_SHAPED_ROCK SMOKEBOMB'],
]);

/** What holding a potion is worth, in HP. */
export function ratePotion({ id }: Pick<Potion, 'id'>): number {
  return grades.get(plainId(id)) ?? 10;
}
