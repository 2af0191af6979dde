import type { PotionDef } from '../../game/fight';

const BY_RARITY = { common: 0.9, uncommon: 1, rare: 1.3, event: 1, token: 0.6 };

/** In ordinary potions. */
export function potionWorth(potion: PotionDef): number {
  return potion.revives ? 3 : BY_RARITY[potion.rarity];
}
