// Relics that act once, when picked up. The rules are in run/relics/.
import type { Relics } from '../records';
import { relic, rule } from './triggers';

export const pickupRelics: Relics = {
  ALCHEMICAL_COFFER: relic(
    '炼金箱',
    'ancient',
    rule('Adds 4 potion slots, each with a random potion.', '增加4个药水栏位，并装满随机药水。'),
  ),
  ARCANE_SCROLL: relic('奥术卷轴', 'ancient', rule('Gives a random Rare card.', '获得一张随机稀有牌。')),
  ARCHAIC_TOOTH: relic(
    '古老牙齿',
    'ancient',
    rule('One starter card becomes its ancient form.', '一张初始牌变为它的先古形态。'),
  ),
  ASTROLABE: relic(
    '星盘',
    'ancient',
    rule('Pick 3 cards, which become random upgraded ones.', '选3张牌，变为随机的已升级牌。'),
  ),
  BEAUTIFUL_BRACELET: relic(
    '华美手镯',
    'ancient',
    rule('4 random cards get Swift 2.', '随机4张牌获得迅速2。'),
  ),
  BYRDPIP: relic(
    '异鸟宝宝',
    'event',
    rule('Gives a Byrd Swoop, and a chick for company.', '获得一张异鸟扑击，还有一只雏鸟作伴。'),
  ),
  CALLING_BELL: relic(
    '召唤铃铛',
    'ancient',
    rule('Gives 3 relics, and a curse of its own.', '获得3件遗物和一张专属诅咒。'),
  ),
  CAULDRON: relic('大锅', 'shop', rule('Offers 5 random potions.', '提供5瓶随机药水。')),
  CLAWS: relic(
    '利爪',
    'ancient',
    rule('Up to 6 cards of your choice become Maul.', '任选至多6张牌变为撕咬。'),
  ),
  CURSED_PEARL: relic('诅咒珍珠', 'ancient', rule('Gives 333 gold, and Greed.', '获得333金币和一张贪婪。')),
  DISTINGUISHED_CAPE: relic(
    '卓越斗篷',
    'ancient',
    rule('Gives 3 Apparitions and 2 random curses.', '获得3张灵体和2张随机诅咒。'),
  ),
  DOLLYS_MIRROR: relic('多利之镜', 'shop', rule('Copies a card of your choice.', '复制你选的一张牌。'), {
    name: "Dolly's Mirror",
  }),
  DOWSING_ROD: relic('寻龙尺', 'ancient', rule('Gives a Dowsing.', '获得一张探寻。')),
  DUSTY_TOME: relic('尘封魔典', 'ancient', rule('Gives an Ancient card.', '获得一张先古牌。')),
  ELECTRIC_SHRYMP: relic(
    '放电异虾',
    'ancient',
    rule('A Skill of your choice gets Imbued.', '你选的一张技能牌获得注能。'),
  ),
  EMPTY_CAGE: relic('空鸟笼', 'ancient', rule('Remove 2 cards.', '移除2张牌。')),
  FAKE_LEES_WAFFLE: relic(
    '李家华夫饼？？？',
    'event',
    rule('Heals 10% of your max HP.', '回复10%的最大生命。'),
    { name: "Lee's Waffle???" },
  ),
  FAKE_MANGO: relic('芒果？？？', 'event', rule('Gives 3 max HP.', '最大生命增加3点。'), {
    name: 'Mango???',
  }),
  FRAGRANT_MUSHROOM: relic(
    '芳香蘑菇',
    'event',
    rule('Costs 15 HP, and upgrades 2 random cards.', '失去15点生命，随机升级2张牌。'),
  ),
  GLASS_EYE: relic(
    '玻璃眼珠',
    'ancient',
    rule('Offers 2 Common cards, 2 Uncommon ones and 1 Rare.', '提供2张普通牌、2张罕见牌和1张稀有牌。'),
  ),
  GNARLED_HAMMER: relic('扭曲锤子', 'shop', rule('Up to 3 Attacks get Sharp 3.', '至多3张攻击牌获得锋利3。')),
  GOLDEN_COMPASS: relic(
    '黄金罗盘',
    'ancient',
    rule('Act 2 becomes one special path.', '第2幕的地图变成一条特殊路线。'),
  ),
  GOLDEN_PEARL: relic('金色珍珠', 'ancient', rule('Gives 150 gold.', '获得150金币。')),
  HEFTY_TABLET: relic(
    '沉重石板',
    'ancient',
    rule('Take 1 of 3 Rare cards, and an Injury.', '从3张稀有牌中选1张，并获得一张受伤。'),
  ),
  JEWELRY_BOX: relic('珠宝盒', 'ancient', rule('Gives an Apotheosis.', '获得一张神化。')),
  KALEIDOSCOPE: relic(
    '万花筒',
    'ancient',
    rule('Offers 2 card rewards of other characters.', '提供2次其他角色的卡牌奖励。'),
  ),
  KIFUDA: relic('木札', 'shop', rule('Up to 3 cards get Adroit.', '至多3张牌获得伶俐。')),
  LARGE_CAPSULE: relic(
    '巨大扭蛋',
    'ancient',
    rule('Gives 2 random relics, a Strike and a Defend.', '获得2件随机遗物、一张打击和一张防御。'),
  ),
  LEAD_PAPERWEIGHT: relic(
    '铅制镇纸',
    'ancient',
    rule('Take 1 of 2 Colorless cards.', '从2张无色牌中选1张。'),
  ),
  LEAFY_POULTICE: relic(
    '树叶药膏',
    'ancient',
    rule(
      'A Strike and a Defend become random cards. Costs 12 max HP.',
      '一张打击和一张防御变为随机牌。最大生命减少12点。',
    ),
  ),
  LEES_WAFFLE: relic(
    '李家华夫饼',
    'shop',
    rule('Gives 7 max HP, and heals you fully.', '最大生命增加7点，并回满生命。'),
    { name: "Lee's Waffle" },
  ),
  LOOMING_FRUIT: relic('布质果实', 'ancient', rule('Gives 31 max HP.', '最大生命增加31点。')),
  LOST_COFFER: relic(
    '失物盒',
    'ancient',
    rule('Offers a card reward and a random potion.', '提供一次卡牌奖励和一瓶随机药水。'),
  ),
  MANGO: relic('芒果', 'rare', rule('Gives 14 max HP.', '最大生命增加14点。')),
  MASSIVE_SCROLL: relic('巨大卷轴', 'ancient', rule('Take 1 of 3 co-op cards.', '从3张多人牌中选1张。')),
  NEOWS_BONES: relic(
    '涅奥骨骰',
    'ancient',
    rule('Gives 2 of Neow’s relics at random, and a random curse.', '获得2件随机的涅奥遗物和一张随机诅咒。'),
    { name: "Neow's Bones" },
  ),
  NEOWS_SACRIFICE: relic(
    '涅奥的牺牲',
    'ancient',
    rule('Gives an Ambergris and a Guilty.', '获得一瓶龙涎香和一张愧疚。'),
    { name: "Neow's Sacrifice" },
  ),
  NEOWS_TALISMAN: relic(
    '涅奥的护符',
    'ancient',
    rule('Upgrades a Strike and a Defend.', '升级一张打击和一张防御。'),
    { name: "Neow's Talisman" },
  ),
  NEOWS_TORMENT: relic('涅奥的苦痛', 'ancient', rule('Gives a Neow’s Fury.', '获得一张涅奥之怒。'), {
    name: "Neow's Torment",
  }),
  NEW_LEAF: relic(
    '新叶',
    'ancient',
    rule('A card of your choice becomes a random one.', '你选的一张牌变为随机牌。'),
  ),
  NUTRITIOUS_OYSTER: relic('营养牡蛎', 'ancient', rule('Gives 11 max HP.', '最大生命增加11点。')),
  NUTRITIOUS_SOUP: relic(
    '营养汤',
    'ancient',
    rule('Your Strikes get Tezcatara’s Ember.', '所有打击获得特兹卡塔拉的余烬。'),
  ),
  OLD_COIN: relic('古钱币', 'rare', rule('Gives 300 gold.', '获得300金币。')),
  ORRERY: relic('星系仪', 'shop', rule('Offers 5 card rewards.', '提供5次卡牌奖励。')),
  PAELS_CLAW: relic('佩尔之爪', 'ancient', rule('Your Defends get Goopy.', '所有防御获得黏糊。'), {
    name: "Pael's Claw",
  }),
  PAELS_GROWTH: relic(
    '佩尔的增生组织',
    'ancient',
    rule('A card of your choice gets Clone.', '你选的一张牌获得克隆。'),
    { name: "Pael's Growth" },
  ),
  PAELS_HORN: relic('佩尔之角', 'ancient', rule('Gives 2 copies of Relax.', '获得2张放松。'), {
    name: "Pael's Horn",
  }),
  PANDORAS_BOX: relic(
    '潘多拉魔盒',
    'ancient',
    rule('Every Strike and Defend becomes a random card.', '所有打击和防御变为随机牌。'),
    { name: "Pandora's Box" },
  ),
  PEAR: relic('梨子', 'uncommon', rule('Gives 10 max HP.', '最大生命增加10点。')),
  PHIAL_HOLSTER: relic(
    '药瓶皮套',
    'ancient',
    rule('Adds a potion slot, and gives 2 random potions.', '增加一个药水栏位，并获得2瓶随机药水。'),
  ),
  POMANDER: relic('橙型香盒', 'ancient', rule('Upgrade 1 card.', '升级1张牌。')),
  POTION_BELT: relic('药水腰带', 'common', rule('Adds 2 potion slots.', '增加2个药水栏位。')),
  PRECARIOUS_SHEARS: relic(
    '松动羊毛剪',
    'ancient',
    rule('Remove 2 cards, for 16 HP.', '移除2张牌，失去16点生命。'),
  ),
  PRECISE_SCISSORS: relic('精准剪刀', 'ancient', rule('Remove 1 card.', '移除1张牌。')),
  PRESERVED_FOG: relic(
    '腌制活雾',
    'ancient',
    rule('Remove 3 cards, and take a Folly.', '移除3张牌，获得一张愚行。'),
  ),
  PUNCH_DAGGER: relic(
    '拳刃',
    'shop',
    rule('An Attack of your choice gets Momentum 5.', '你选的一张攻击牌获得动量5。'),
  ),
  ROYAL_STAMP: relic(
    '王室印章',
    'shop',
    rule(
      'An Attack or Skill of your choice gets Royally Approved.',
      '你选的一张攻击牌或技能牌获得王室认证。',
    ),
  ),
  SAND_CASTLE: relic('沙堡', 'ancient', rule('Upgrades 6 random cards.', '随机升级6张牌。')),
  SCROLL_BOXES: relic('卷轴箱', 'ancient', rule('Take 1 of 2 bundles of cards.', '从2个卡包中选1个。')),
  SEA_GLASS: relic(
    '海玻璃',
    'ancient',
    rule('Take any of 15 cards of another character.', '从另一个角色的15张牌中任选。'),
  ),
  SERE_TALON: relic(
    '原初之爪',
    'ancient',
    rule('Gives 3 Wishes, for 9 max HP.', '获得3张许愿，最大生命减少9点。'),
  ),
  SIGNET_RING: relic('图章戒指', 'ancient', rule('Gives 888 gold.', '获得888金币。')),
  SMALL_CAPSULE: relic('小型扭蛋', 'ancient', rule('Gives a random relic.', '获得一件随机遗物。')),
  STORYBOOK: relic('故事书', 'ancient', rule('Gives a Brightest Flame.', '获得一张至亮之焰。')),
  STRAWBERRY: relic('草莓', 'common', rule('Gives 7 max HP.', '最大生命增加7点。')),
  TANXS_WHISTLE: relic('坦克斯的哨子', 'ancient', rule('Gives a Whistle.', '获得一张吹哨。'), {
    name: "Tanx's Whistle",
  }),
  TOUCH_OF_OROBAS: relic(
    '欧洛巴斯之触',
    'ancient',
    rule('Your starting relic becomes its ancient form.', '初始遗物变为它的先古形态。'),
    { name: 'Touch of Orobas' },
  ),
  TRI_BOOMERANG: relic(
    '三刃回旋镖',
    'ancient',
    rule('3 Attacks of your choice get Instinct.', '你选的3张攻击牌获得本能。'),
    { name: 'Tri-Boomerang' },
  ),
  WAR_PAINT: relic('战纹涂料', 'common', rule('Upgrades 2 random Skills.', '随机升级2张技能牌。')),
  WHETSTONE: relic('磨刀石', 'common', rule('Upgrades 2 random Attacks.', '随机升级2张攻击牌。')),
  YUMMY_COOKIE: relic('美味饼干', 'ancient', rule('Upgrade 4 cards.', '升级4张牌。')),
};
