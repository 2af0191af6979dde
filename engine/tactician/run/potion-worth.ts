import type { PotionDef } from '../../game/fight';
import { shippedLessons } from './tuning';

/** For a potion that training hasn't tried. */
const BY_RARITY = { common: 0.9, uncommon: 1, rare: 1.3, event: 1, token: 0.6 };
const SECOND_LIFE = 3;

/** In ordinary potions. */
export function potionWorth({ id, rarity, revives }: PotionDef): number {
  return revives ? SECOND_LIFE : (shippedLessons.potions[id] ?? BY_RARITY[rarity]);
}
