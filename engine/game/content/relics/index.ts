import { heal, type Hero } from '../../fight';
import { part } from '../parts';
import type { Potions, Powers, Relics } from '../records';

export const relics: Relics[] = [
  { BURNING_BLOOD: { zh: '燃烧之血', rarity: 'starter', pool: 'IRONCLAD', victory: (me) => heal(me, 6) } },
];
export const potions: Potions[] = [
  {
    FIRE_POTION: {
      zh: '火焰药水',
      rarity: 'common',
      vars: { Damage: 20 },
      does: [part('damage', 'Damage', 'target')],
    },
  },
];
export const relicPowers: Powers<Hero>[] = [];
