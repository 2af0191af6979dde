import { block, draw, exhaust, hit, vulnerable } from '../parts';
import type { Cards } from '../records';

export const ironclad: Cards = {
  attack: {
    BASH: {
      zh: '痛击',
      rarity: 'basic',
      cost: 2,
      vars: { Damage: [8, 10], VulnerablePower: [2, 3] },
      does: [hit, vulnerable],
    },
    STRIKE_IRONCLAD: {
      name: 'Strike',
      zh: '打击',
      rarity: 'basic',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [6, 9] },
      does: [hit],
    },
  },
  skill: {
    BURNING_PACT: {
      zh: '燃烧契约',
      rarity: 'uncommon',
      cost: 1,
      vars: { Cards: [2, 3] },
      does: [exhaust, draw()],
    },
    DEFEND_IRONCLAD: {
      name: 'Defend',
      zh: '防御',
      rarity: 'basic',
      cost: 1,
      keywords: ['defend'],
      vars: { Block: [5, 8] },
      does: [block],
    },
  },
};
