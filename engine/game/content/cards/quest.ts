import type { Cards } from '../records';

export const questCards: Cards = {
  other: {
    BYRDONIS_EGG: {
      zh: '多尼斯异鸟蛋',
      rarity: 'quest',
      text: ['A rest site lets you hatch it.', '到休息处可以孵化它。'],
    },
    DOWSING: {
      zh: '探寻',
      rarity: 'quest',
      vars: { Rooms: 5 },
      text: [
        'It becomes an Abundance once you have entered {Rooms} unknown rooms.',
        '进入{Rooms}个未知房间后变成富足。',
      ],
    },
    LANTERN_KEY: {
      zh: '灯火钥匙',
      rarity: 'quest',
      text: ['It opens an event in the coming act.', '它会开启下一幕的一个事件。'],
    },
    SPOILS_MAP: {
      zh: '藏宝图',
      rarity: 'quest',
      vars: { Gold: 600 },
      text: ['It leads to {Gold} gold in the coming act.', '它指向下一幕的{Gold}金币。'],
    },
  },
};
