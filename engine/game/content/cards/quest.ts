import type { Cards } from '../records';

export const questCards: Cards = {
  other: {
    BYRDONIS_EGG: { zh: '多尼斯异鸟蛋', rarity: 'quest' },
    DOWSING: { zh: '探寻', rarity: 'quest', vars: { Rooms: 5 } },
    LANTERN_KEY: { zh: '灯火钥匙', rarity: 'quest' },
    SPOILS_MAP: { zh: '藏宝图', rarity: 'quest', vars: { Gold: 600 } },
  },
};
