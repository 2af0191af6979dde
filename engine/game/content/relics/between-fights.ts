// Relics that act between fights. The rules are in run/, apart from what one notes during a fight.
import type { Relics } from '../records';
import { relic, rule, zero } from './triggers';

export const betweenFightRelics: Relics = {
  AMETHYST_AUBERGINE: relic('紫水晶茄子', 'common', rule('Fights give 15 gold more.', '战斗奖励多15金币。')),
  BING_BONG: relic('宾邦', 'event', rule('Cards join your deck in pairs.', '加入牌组的牌都会多一张。')),
  BLACK_BLOOD: relic(
    '黑暗之血',
    'starter',
    rule('Heals 12 HP after each fight.', '每场战斗后回复12点生命。'),
    { pool: 'IRONCLAD' },
  ),
  BLACK_STAR: relic('黑星', 'ancient', rule('Elites give one relic more.', '精英多给一件遗物。')),
  BOOK_OF_FIVE_RINGS: relic(
    '五轮书',
    'common',
    rule('Heals 20 HP for every 5 cards that join your deck.', '每有5张牌加入牌组，回复20点生命。'),
    { name: 'Book of Five Rings' },
  ),
  BURNING_BLOOD: relic(
    '燃烧之血',
    'starter',
    rule('Heals 6 HP after each fight.', '每场战斗后回复6点生命。'),
    { pool: 'IRONCLAD' },
  ),
  CHOSEN_CHEESE: relic(
    '天选芝士',
    'event',
    rule('Gives 1 max HP after each fight.', '每场战斗后最大生命增加1点。'),
    { name: 'The Chosen Cheese' },
  ),
  CIRCLET: relic(
    '头环',
    'event',
    rule('A keepsake, for when no other relic is left.', '没有其他遗物可得时的纪念品。'),
  ),
  DARKSTONE_PERIAPT: relic(
    '黑石护符',
    'event',
    rule('Each new curse gives 6 max HP.', '每得到一张诅咒，最大生命增加6点。'),
  ),
  DINGY_RUG: relic(
    '肮脏地毯',
    'shop',
    rule('Card rewards may offer Colorless cards.', '卡牌奖励中可能出现无色牌。'),
  ),
  DREAM_CATCHER: relic('捕梦网', 'event', rule('Resting also offers a card.', '休息时还可以选一张牌。')),
  DRIFTWOOD: relic(
    '浮木',
    'ancient',
    rule('Each card reward can be rolled again, once.', '每次卡牌奖励可以重掷一次。'),
  ),
  ETERNAL_FEATHER: relic(
    '永恒羽毛',
    'uncommon',
    rule(
      'A rest site heals 3 HP for every 5 cards in your deck.',
      '进入休息处时，牌组中每5张牌回复3点生命。',
    ),
  ),
  FAKE_MERCHANTS_RUG: relic(
    '商人的地毯？？？',
    'event',
    rule('A fake, with no effect.', '赝品，没有效果。'),
    { name: "The Merchant's Rug???" },
  ),
  FISHING_ROD: relic(
    '钓鱼竿',
    'ancient',
    rule('Upgrades a random card once in 3 ordinary fights.', '每3场普通战斗随机升级一张牌。'),
  ),
  FRESNEL_LENS: relic(
    '菲涅耳透镜',
    'event',
    rule('New cards that give Block get Nimble 2.', '新得到的格挡牌获得灵巧2。'),
  ),
  FROZEN_EGG: relic('冻结之蛋', 'rare', rule('New Powers come upgraded.', '新得到的能力牌自动升级。')),
  FUR_COAT: relic(
    '皮草大衣',
    'ancient',
    rule('In 8 marked fights, enemies have 1 HP.', '在8场被标记的战斗中，敌人只有1点生命。', {
      // The run sets its memo in a marked fight.
      foeJoined(_, __, foe, { memo }) {
        if (memo === 1) foe.hp = 1;
      },
    }),
  ),
  GLITTER: relic('亮片', 'ancient', rule('Cards in rewards have Glam.', '卡牌奖励中的牌带有华彩。')),
  JUZU_BRACELET: relic(
    '佛珠手链',
    'common',
    rule('A ? room is never an ordinary fight.', '问号房不再是普通战斗。'),
  ),
  LASTING_CANDY: relic(
    '吃不完的糖',
    'uncommon',
    rule('Every second fight’s card reward has a Power more.', '每两场战斗，卡牌奖励中多一张能力牌。'),
  ),
  LAVA_LAMP: relic(
    '熔岩灯',
    'shop',
    rule(
      'After a fight in which no damage got past your Block, its card rewards are upgraded.',
      '战斗中没有伤害穿过格挡，则卡牌奖励全部升级。',
      {
        fightStart: zero,
        damaged(_, __, { blockable, lost }, held) {
          if (blockable && lost > 0) held.amount = 1;
        },
      },
    ),
  ),
  LAVA_ROCK: relic('熔岩石', 'ancient', rule('The first boss gives 2 relics.', '第一个首领给予2件遗物。')),
  LORDS_PARASOL: relic(
    '领主阳伞',
    'ancient',
    rule('You get the merchant’s whole stock for nothing.', '免费得到商人的所有货物。'),
    { name: "Lord's Parasol" },
  ),
  LUCKY_FYSH: relic(
    '招财异鱼',
    'uncommon',
    rule('Each new card gives 15 gold.', '每得到一张牌，获得15金币。'),
  ),
  MAW_BANK: relic(
    '巨口储蓄罐',
    'event',
    rule('Gives 12 gold a floor, until you buy from a shop.', '每层获得12金币，直到你在商店花钱。'),
  ),
  MEAL_TICKET: relic('餐券', 'common', rule('A shop heals 15 HP.', '进入商店时回复15点生命。')),
  MEAT_CLEAVER: relic('切肉刀', 'ancient', rule('Rest sites let you Cook.', '可以在休息处烹饪。')),
  MEAT_ON_THE_BONE: relic(
    '带骨肉',
    'rare',
    rule(
      'Heals 12 HP after a fight that leaves you at half or less.',
      '战斗后若生命不高于一半，回复12点生命。',
    ),
    { name: 'Meat on the Bone' },
  ),
  MEMBERSHIP_CARD: relic('会员卡', 'shop', rule('Shops charge half.', '商店半价。')),
  MINIATURE_TENT: relic(
    '微型帐篷',
    'shop',
    rule('At a rest site you may do everything.', '休息处的选项可以全选。'),
  ),
  MOLTEN_EGG: relic('熔火之蛋', 'rare', rule('New Attacks come upgraded.', '新得到的攻击牌自动升级。')),
  PAELS_TOOTH: relic(
    '佩尔之牙',
    'ancient',
    rule(
      'Takes 5 cards, and returns one upgraded after each fight.',
      '取走5张牌，每场战斗后升级并归还一张。',
    ),
    { name: "Pael's Tooth" },
  ),
  PAELS_WING: relic(
    '佩尔之翼',
    'ancient',
    rule(
      'Every 2 card rewards that you give up to Pael earn a relic.',
      '每向佩尔献上2次卡牌奖励，获得一件遗物。',
    ),
    { name: "Pael's Wing" },
  ),
  PLANISPHERE: relic('活动星图', 'uncommon', rule('A ? room heals 5 HP.', '进入问号房时回复5点生命。')),
  PRAYER_WHEEL: relic(
    '转经轮',
    'rare',
    rule('Ordinary fights give a second card reward.', '普通战斗多给一次卡牌奖励。'),
  ),
  REGAL_PILLOW: relic('皇家枕头', 'common', rule('Resting heals 15 HP more.', '休息时多回复15点生命。')),
  SHOVEL: relic('铲子', 'rare', rule('Rest sites let you dig for a relic.', '可以在休息处挖掘遗物。')),
  SILKEN_TRESS: relic(
    '华美发束',
    'ancient',
    rule(
      'Costs all your gold. The cards in your next reward have Glam.',
      '失去所有金币。下一次卡牌奖励中的牌带有华彩。',
    ),
  ),
  SILVER_CRUCIBLE: relic(
    '白银熔炉',
    'ancient',
    rule(
      'Your next 3 card rewards are upgraded, but your next chest is empty.',
      '接下来3次卡牌奖励升级，但下一个宝箱是空的。',
    ),
  ),
  STONE_HUMIDIFIER: relic(
    '石炉加湿器',
    'ancient',
    rule('Resting gives 5 max HP.', '休息时最大生命增加5点。'),
  ),
  SWORD_OF_STONE: relic(
    '石之剑',
    'event',
    rule('After 5 elites, it becomes the Sword of Jade.', '击败5个精英后变为玉之剑。'),
    { name: 'Sword of Stone' },
  ),
  THE_COURIER: relic(
    '送货员',
    'rare',
    rule('Shops restock, and charge 20% less.', '商店会补货，且便宜20%。'),
  ),
  TINY_MAILBOX: relic(
    '小邮箱',
    'uncommon',
    rule('Resting gives 2 random potions.', '休息时获得2瓶随机药水。'),
  ),
  TOXIC_EGG: relic('毒素之蛋', 'rare', rule('New Skills come upgraded.', '新得到的技能牌自动升级。')),
  TOY_BOX: relic(
    '玩具盒',
    'ancient',
    rule('Gives 5 wax relics. One melts every 3 fights.', '获得5件蜡制遗物，每3场战斗融化一件。'),
  ),
  WAR_HAMMER: relic(
    '战锤',
    'ancient',
    rule('Each elite that you beat upgrades 4 random cards.', '每击败一个精英，随机升级4张牌。'),
  ),
  WHITE_BEAST_STATUE: relic(
    '白兽雕像',
    'rare',
    rule('Every fight gives a potion.', '每场战斗都会掉落药水。'),
  ),
  WHITE_STAR: relic(
    '白星',
    'rare',
    rule('Elites also give a reward of Rare cards.', '精英额外给予一次稀有牌奖励。'),
  ),
  WINGED_BOOTS: relic(
    '羽翼之靴',
    'ancient',
    rule('3 times, you may go to a room that no path leads to.', '有3次机会前往没有道路相连的房间。'),
  ),
  WING_CHARM: relic(
    '羽翼护符',
    'shop',
    rule('One card in each reward has Swift 1.', '每次卡牌奖励中有一张牌带有迅速1。'),
  ),
  WONGOS_MYSTERY_TICKET: relic(
    '旺购神秘券',
    'event',
    rule('Gives 3 random relics after 5 fights.', '5场战斗后获得3件随机遗物。'),
    { name: "Wongo's Mystery Ticket" },
  ),
  WONGO_CUSTOMER_APPRECIATION_BADGE: relic(
    '旺购客户感恩徽章',
    'event',
    rule('A thank-you, with no effect.', '一份谢意，没有效果。'),
  ),
};
