import { dexterity, gain, strength } from '../../parts';
import type { Cards } from '../../records';

export const colorlessPowerCards: Cards = {
  power: {
    AUTOMATION: {
      zh: '自动化',
      rarity: 'uncommon',
      cost: [1, 0],
      vars: { Energy: 1 },
      does: [gain('AUTOMATION', 'Energy')],
    },
    BEACON_OF_HOPE: {
      name: 'Beacon of Hope',
      zh: '希望灯塔',
      rarity: 'rare',
      cost: 2,
      coopOnly: true,
      does: [gain('BEACON_OF_HOPE', 1)],
      upgraded: { keywords: ['innate'] },
    },
    CALAMITY: { zh: '劫难', rarity: 'rare', cost: [3, 2], does: [gain('CALAMITY', 1)] },
    ENTROPY: {
      zh: '熵',
      rarity: 'rare',
      cost: 1,
      vars: { Cards: 1 },
      does: [gain('ENTROPY', 'Cards')],
      upgraded: { keywords: ['innate'] },
    },
    ETERNAL_ARMOR: {
      zh: '永恒铠甲',
      rarity: 'rare',
      cost: 3,
      vars: { PlatingPower: [9, 12] },
      does: [gain('PLATING')],
    },
    FASTEN: {
      zh: '勒紧',
      rarity: 'uncommon',
      cost: 1,
      vars: { ExtraBlock: [4, 6] },
      does: [gain('FASTEN', 'ExtraBlock')],
    },
    MAYHEM: { zh: '乱战', rarity: 'rare', cost: [2, 1], does: [gain('MAYHEM', 1)] },
    NOSTALGIA: { zh: '怀旧', rarity: 'rare', cost: [1, 0], does: [gain('NOSTALGIA', 1)] },
    PANACHE: {
      zh: '神气制胜',
      rarity: 'uncommon',
      cost: 0,
      vars: { PanacheDamage: [10, 14] },
      does: [gain('PANACHE', 'PanacheDamage')],
    },
    PREP_TIME: {
      zh: '准备时间',
      rarity: 'uncommon',
      cost: 1,
      vars: { PrepTimePower: [4, 6] },
      does: [gain('PREP_TIME')],
    },
    PROWESS: {
      zh: '非凡技艺',
      rarity: 'uncommon',
      cost: 1,
      vars: { StrengthPower: [1, 2], DexterityPower: [1, 2] },
      does: [strength, dexterity],
    },
    ROLLING_BOULDER: {
      zh: '滚石',
      rarity: 'rare',
      cost: 3,
      vars: { IncrementAmount: 5, RollingBoulderPower: [5, 10] },
      does: [gain('ROLLING_BOULDER')],
    },
    STRATAGEM: { zh: '计策', rarity: 'uncommon', cost: [1, 0], does: [gain('STRATAGEM', 1)] },
  },
};
