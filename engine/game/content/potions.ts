import {
  type Card,
  changeCards,
  changed,
  channel,
  choose,
  forTurn,
  gainBlock,
  HAND_LIMIT,
  heal,
  type Hero,
  is,
  Keyword,
  type Part,
  place,
  reshuffle,
  takeFrom,
  upgrade,
  withKeywords,
} from '../fight';
import { changeHand, freeThisTurn } from './cards/changing';
import { changeChosen, exhaustUpTo, fetchFrom } from './cards/choosing';
import { addRandom, classCards, colorlessCards, discover } from './cards/making';
import { exhaustHand, playTop } from './cards/moving';
import {
  all,
  block,
  create,
  dexterity,
  doom,
  draw,
  energy,
  forges,
  gain,
  inflict,
  part,
  party,
  poison,
  special,
  stars,
  strength,
  summons,
  vulnerable,
  weak,
} from './parts';
import type { Potions } from './records';
import { fillBelt, hasPrice, redraw } from './relics/card-handling';

const blast = part('damage', 'Damage', 'target');
const healsShare = special(({ hero }, percent) => heal(hero, (hero.maxHp * percent) / 100), 'HealPercent');
const acts = (run: (hero: Hero) => unknown): Part => special(({ hero }) => void run(hero));
const fetchesFree = special((play) => {
  const { hero } = play;
  for (const card of choose(hero, 'gain', hero.discard))
    if (takeFrom(hero, 'discard', card)) place(hero, freeThisTurn(card, play), 'hand');
});

function shuffleHandIn(hero: Hero): void {
  hero.discard.push(...hero.hand.splice(0));
  reshuffle(hero);
}

function randomiseCosts(hero: Hero): void {
  const randomised = (card: Card): Card =>
    is(card, Keyword.costsX | Keyword.unplayable)
      ? card
      : changed(forTurn(card, hero.turn, 0), {
          turnCost: hero.fight.random.int(4) - card.cost - card.costUntilPlayed,
        });
  changeCards(hero, randomised, ['hand']);
}

export const potions: Potions = {
  AMBERGRIS: {
    zh: '龙涎香',
    rarity: 'event',
    anywhere: true,
    vars: { HealPercent: 50 },
    does: [healsShare, gain('AMBERGRIS', 1)],
    text: [
      'Heals {HealPercent}% of your max HP. In a fight, you also get another turn.',
      '回复{HealPercent}%的最大生命。在战斗中还可再进行一个回合。',
    ],
  },
  ASHWATER: {
    zh: '灰水',
    rarity: 'uncommon',
    pool: 'IRONCLAD',
    does: [exhaustUpTo(HAND_LIMIT)],
    text: ['Exhaust as much of your hand as you like.', '任选手牌消耗，张数不限。'],
  },
  ATTACK_POTION: {
    zh: '攻击药水',
    rarity: 'common',
    does: [discover(classCards('attack'), freeThisTurn)],
    text: ['Take 1 of 3 random Attacks, free this turn.', '从3张随机攻击牌中选1张，本回合免费。'],
  },
  BEETLE_JUICE: {
    zh: '甲虫汁',
    rarity: 'rare',
    vars: { Repeat: 4 },
    does: [inflict('SHRINK', 'Repeat')],
    text: ['For {Repeat} turns, an enemy hits for 30% less.', '{Repeat}个回合内，一个敌人的伤害降低30%。'],
  },
  BLESSING_OF_THE_FORGE: {
    name: 'Blessing of the Forge',
    zh: '熔炉的祝福',
    rarity: 'uncommon',
    does: [changeHand(upgrade)],
    text: ['Your hand is upgraded for this fight.', '所有手牌在本场战斗中升级。'],
  },
  BLOCK_POTION: { zh: '格挡药水', rarity: 'common', vars: { Block: 12 }, does: [block] },
  BLOOD_POTION: {
    zh: '鲜血药水',
    rarity: 'common',
    pool: 'IRONCLAD',
    anywhere: true,
    vars: { HealPercent: 20 },
    does: [healsShare],
    text: ['Heals {HealPercent}% of your max HP.', '回复{HealPercent}%的最大生命。'],
  },
  BONE_BREW: { zh: '骨头酿', rarity: 'uncommon', pool: 'NECROBINDER', vars: { Summon: 15 }, does: [summons] },
  BOTTLED_POTENTIAL: {
    zh: '瓶装潜能',
    rarity: 'rare',
    vars: { Cards: 5 },
    does: [acts(shuffleHandIn), draw()],
    text: [
      'Your hand and both piles are shuffled together. Draw {Cards} cards.',
      '手牌与两个牌堆洗在一起，然后抽{Cards}张牌。',
    ],
  },
  CLARITY: {
    name: 'Clarity Extract',
    zh: '明晰提取物',
    rarity: 'uncommon',
    vars: { Cards: 1, ClarityPower: 3 },
    does: [draw(), gain('CLARITY')],
    text: [
      'Draw {Cards} card now, and 1 more in each of the next {ClarityPower} turns.',
      '抽{Cards}张牌，之后{ClarityPower}个回合各多抽1张。',
    ],
  },
  COLORLESS_POTION: {
    zh: '无色药水',
    rarity: 'common',
    does: [discover(colorlessCards, freeThisTurn)],
    text: ['Take 1 of 3 random Colorless cards, free this turn.', '从3张随机无色牌中选1张，本回合免费。'],
  },
  COSMIC_CONCOCTION: {
    zh: '宇宙药剂',
    rarity: 'rare',
    pool: 'REGENT',
    vars: { Cards: 3 },
    does: [addRandom(colorlessCards, 'Cards', upgrade)],
    text: ['Gain {Cards} random upgraded Colorless cards.', '获得{Cards}张已升级的随机无色牌。'],
  },
  CUNNING_POTION: {
    zh: '狡诈药水',
    rarity: 'uncommon',
    pool: 'SILENT',
    vars: { Cards: 3 },
    does: [create('SHIV+', 'Cards')],
  },
  CURE_ALL: { zh: '痊愈药水', rarity: 'uncommon', vars: { Energy: 1, Cards: 2 }, does: [energy, draw()] },
  DEXTERITY_POTION: { zh: '敏捷药水', rarity: 'common', vars: { DexterityPower: 2 }, does: [dexterity] },
  DISTILLED_CHAOS: {
    zh: '精炼混沌',
    rarity: 'rare',
    vars: { Repeat: 3 },
    does: [playTop('Repeat')],
    text: [
      'The next {Repeat} cards of your draw pile play themselves.',
      '抽牌堆最上面的{Repeat}张牌自动打出。',
    ],
  },
  DROPLET_OF_PRECOGNITION: {
    name: 'Droplet of Precognition',
    zh: '预知之滴',
    rarity: 'rare',
    does: [fetchFrom('draw')],
    text: ['Take any card from your draw pile.', '从抽牌堆中任取一张牌。'],
  },
  DUPLICATOR: {
    zh: '复制药水',
    rarity: 'uncommon',
    does: [gain('DUPLICATION', 1)],
    text: ['Your next card this turn takes effect twice.', '本回合的下一张牌生效两次。'],
  },
  ENERGY_POTION: { zh: '能量药水', rarity: 'common', vars: { Energy: 2 }, does: [energy] },
  ENTROPIC_BREW: {
    zh: '混沌药水',
    rarity: 'rare',
    anywhere: true,
    does: [acts(fillBelt)],
    text: ['Your belt fills with random potions.', '用随机药水填满空栏位。'],
  },
  ESSENCE_OF_DARKNESS: {
    name: 'Essence of Darkness',
    zh: '黑暗精华',
    rarity: 'rare',
    pool: 'DEFECT',
    does: [acts((hero) => channel(hero, 'DARK', hero.orbSlots))],
    text: ['Channel as many Dark as you have orb slots.', '生成与栏位数量相同的黑暗充能球。'],
  },
  EXPLOSIVE_AMPOULE: { zh: '爆炸安瓿', rarity: 'common', vars: { Damage: 10 }, does: [all(blast)] },
  FAIRY_IN_A_BOTTLE: {
    name: 'Fairy in a Bottle',
    zh: '瓶中精灵',
    rarity: 'rare',
    target: 'self',
    notGenerated: true,
    revives: 0.3,
    text: [
      'It drinks itself when you would die, and leaves you with 30% of your max HP.',
      '你将要死亡时自动使用，让你以30%的最大生命存活。',
    ],
  },
  FIRE_POTION: { zh: '火焰药水', rarity: 'common', vars: { Damage: 20 }, does: [blast] },
  FLEX_POTION: {
    zh: '肌肉药水',
    rarity: 'common',
    vars: { StrengthPower: 5 },
    does: [gain('FLEX_POTION', 'StrengthPower')],
    text: ['Gain {StrengthPower} Strength for this turn.', '本回合获得{StrengthPower}点力量。'],
  },
  FOCUS_POTION: {
    zh: '集中药水',
    rarity: 'common',
    pool: 'DEFECT',
    vars: { FocusPower: 2 },
    does: [gain('FOCUS')],
  },
  FORTIFIER: {
    zh: '固化药水',
    rarity: 'uncommon',
    does: [acts((hero) => gainBlock(hero, 2 * hero.block))],
    text: ['Your Block becomes three times as much.', '格挡变为三倍。'],
  },
  FOUL_POTION: {
    zh: '污浊药水',
    rarity: 'event',
    anywhere: true,
    vars: { Damage: 12 },
    does: [party(blast), all(blast)],
    text: [
      'Every player and enemy takes {Damage} damage. The merchant pays 100 gold to be rid of it.',
      '每个玩家和敌人受到{Damage}点伤害。扔给商人可得100金币。',
    ],
  },
  FRUIT_JUICE: {
    zh: '果汁',
    rarity: 'rare',
    anywhere: true,
    notGenerated: true,
    vars: { MaxHp: 5 },
    does: [part('maxHp', 'MaxHp')],
  },
  FYSH_OIL: {
    zh: '异鱼之油',
    rarity: 'uncommon',
    vars: { StrengthPower: 1, DexterityPower: 1 },
    does: [strength, dexterity],
  },
  GAMBLERS_BREW: {
    name: "Gambler's Brew",
    zh: '赌徒特酿',
    rarity: 'uncommon',
    does: [acts(redraw)],
    text: ['Swap any cards in your hand for new draws.', '任选手牌弃掉，再抽同样多的牌。'],
  },
  GHOST_IN_A_JAR: {
    name: 'Ghost in a Jar',
    zh: '罐装幽灵',
    rarity: 'rare',
    pool: 'SILENT',
    vars: { IntangiblePower: 1 },
    does: [gain('INTANGIBLE')],
  },
  GIGANTIFICATION_POTION: {
    zh: '超巨化药水',
    rarity: 'rare',
    does: [gain('GIGANTIFICATION', 1)],
    text: ['Your next Attack hits three times as hard.', '下一张攻击牌的伤害变为三倍。'],
  },
  GLOWWATER_POTION: {
    zh: '发光水',
    rarity: 'event',
    vars: { Cards: 10 },
    does: [exhaustHand(), draw()],
    text: ['Your whole hand is exhausted, and you draw {Cards} cards.', '消耗全部手牌，然后抽{Cards}张牌。'],
  },
  HEART_OF_IRON: {
    name: 'Heart of Iron',
    zh: '铁心药水',
    rarity: 'uncommon',
    vars: { PlatingPower: 7 },
    does: [gain('PLATING')],
  },
  KINGS_COURAGE: {
    name: "King's Courage",
    zh: '王之勇气',
    rarity: 'uncommon',
    pool: 'REGENT',
    vars: { Forge: 15 },
    does: [forges],
  },
  LIQUID_BRONZE: { zh: '流动铜液', rarity: 'uncommon', vars: { ThornsPower: 3 }, does: [gain('THORNS')] },
  LIQUID_MEMORIES: {
    zh: '液态记忆',
    rarity: 'rare',
    does: [fetchesFree],
    text: ['Take any card from your discard pile, free this turn.', '从弃牌堆中任取一张牌，本回合免费。'],
  },
  LUCKY_TONIC: { zh: '幸运补剂', rarity: 'rare', vars: { BufferPower: 1 }, does: [gain('BUFFER')] },
  MAZALETHS_GIFT: {
    name: "Mazaleth's Gift",
    zh: '马萨雷斯的赠礼',
    rarity: 'rare',
    vars: { RitualPower: 1 },
    does: [gain('RITUAL')],
  },
  OROBIC_ACID: {
    zh: '欧洛巴斯之酸',
    rarity: 'rare',
    does: (['attack', 'skill', 'power'] as const).map((type) => addRandom(classCards(type), 1, freeThisTurn)),
    text: [
      'Gain a random Attack, Skill and Power, all free this turn.',
      '获得随机的攻击牌、技能牌和能力牌各一张，本回合免费。',
    ],
  },
  POISON_POTION: { zh: '毒药水', rarity: 'common', pool: 'SILENT', vars: { PoisonPower: 6 }, does: [poison] },
  POTION_OF_BINDING: {
    name: 'Potion of Binding',
    zh: '缚魂药水',
    rarity: 'uncommon',
    vars: { WeakPower: 1, VulnerablePower: 1 },
    does: [all(weak), all(vulnerable)],
  },
  POTION_OF_CAPACITY: {
    name: 'Potion of Capacity',
    zh: '扩容药水',
    rarity: 'uncommon',
    pool: 'DEFECT',
    vars: { Repeat: 2 },
    does: [part('orbSlots', 'Repeat')],
  },
  POTION_OF_DOOM: {
    name: 'Potion of Doom',
    zh: '灾厄药水',
    rarity: 'common',
    pool: 'NECROBINDER',
    vars: { DoomPower: 33 },
    does: [doom],
  },
  POTION_SHAPED_ROCK: {
    name: 'Potion-Shaped Rock',
    zh: '药水形状的石头',
    rarity: 'token',
    vars: { Damage: 15 },
    does: [blast],
  },
  POT_OF_GHOULS: {
    name: 'Pot of Ghouls',
    zh: '尸鬼瓮',
    rarity: 'rare',
    pool: 'NECROBINDER',
    vars: { Cards: 2 },
    does: [create('SOUL', 'Cards')],
  },
  POWDERED_DEMISE: {
    zh: '消亡粉末',
    rarity: 'uncommon',
    vars: { Demise: 9 },
    does: [inflict('DEMISE', 'Demise')],
    text: [
      'An enemy loses {Demise} HP after each of its turns.',
      '一个敌人在它的每个回合后失去{Demise}点生命。',
    ],
  },
  POWER_POTION: {
    zh: '能力药水',
    rarity: 'common',
    does: [discover(classCards('power'), freeThisTurn)],
    text: ['Take 1 of 3 random Powers, free this turn.', '从3张随机能力牌中选1张，本回合免费。'],
  },
  RADIANT_TINCTURE: {
    zh: '明耀酊剂',
    rarity: 'uncommon',
    vars: { Energy: 1, RadiancePower: 3 },
    does: [energy, gain('RADIANCE')],
    text: [
      'Gain ⚡ now, and in each of the next {RadiancePower} turns.',
      '获得⚡，之后{RadiancePower}个回合各再获得⚡。',
    ],
  },
  REGEN_POTION: {
    zh: '再生药水',
    rarity: 'uncommon',
    notGenerated: true,
    vars: { RegenPower: 5 },
    does: [gain('REGEN')],
  },
  SHACKLING_POTION: {
    zh: '镣铐药水',
    rarity: 'rare',
    vars: { StrengthPower: 7 },
    does: [all(inflict('SHACKLING_POTION', 'StrengthPower'))],
    text: [
      'For this turn, every enemy has {StrengthPower} Strength less.',
      '本回合每个敌人的力量降低{StrengthPower}点。',
    ],
  },
  SHIP_IN_A_BOTTLE: {
    name: 'Ship in a Bottle',
    zh: '瓶中船',
    rarity: 'rare',
    vars: { Block: 10 },
    does: [block, gain('BLOCK_NEXT_TURN', 'Block')],
    text: ['Gain {Block} Block now, and again next turn.', '本回合和下回合各获得{Block}点格挡。'],
  },
  SKILL_POTION: {
    zh: '技能药水',
    rarity: 'common',
    does: [discover(classCards('skill'), freeThisTurn)],
    text: ['Take 1 of 3 random Skills, free this turn.', '从3张随机技能牌中选1张，本回合免费。'],
  },
  SNECKO_OIL: {
    zh: '异蛇之油',
    rarity: 'rare',
    vars: { Cards: 7 },
    does: [draw(), acts(randomiseCosts)],
    text: [
      'Draw {Cards} cards. This turn, your hand has random costs.',
      '抽{Cards}张牌。本回合手牌的耗能随机变化。',
    ],
  },
  SOLDIERS_STEW: {
    name: "Soldier's Stew",
    zh: '士兵炖汤',
    rarity: 'rare',
    pool: 'IRONCLAD',
    does: [
      acts((hero) =>
        changeCards(hero, (card) =>
          is(card, Keyword.strike) ? changed(card, { replays: card.replays + 1 }) : card,
        ),
      ),
    ],
    text: [
      'For this fight, Strikes of every kind take effect once more.',
      '本场战斗中，名字含“打击”的牌多生效一次。',
    ],
  },
  SPEED_POTION: {
    zh: '速度药水',
    rarity: 'common',
    vars: { DexterityPower: 5 },
    does: [gain('SPEED_POTION', 'DexterityPower')],
    text: ['Gain {DexterityPower} Dexterity for this turn.', '本回合获得{DexterityPower}点敏捷。'],
  },
  STABLE_SERUM: {
    zh: '稳定血清',
    rarity: 'uncommon',
    vars: { Repeat: 2 },
    does: [gain('RETAIN_HAND', 'Repeat')],
    text: ['You keep your hand for {Repeat} turns.', '{Repeat}个回合内保留手牌。'],
  },
  STAR_POTION: { zh: '星星药水', rarity: 'common', pool: 'REGENT', vars: { Stars: 3 }, does: [stars] },
  STRENGTH_POTION: { zh: '力量药水', rarity: 'common', vars: { StrengthPower: 2 }, does: [strength] },
  SWIFT_POTION: { zh: '迅捷药水', rarity: 'common', vars: { Cards: 3 }, does: [draw()] },
  TOUCH_OF_INSANITY: {
    name: 'Touch of Insanity',
    zh: '癫狂之触',
    rarity: 'uncommon',
    does: [changeChosen('improve', hasPrice, (card) => withKeywords(card, Keyword.free))],
    text: ['A card of your choice in your hand is free for this fight.', '任选一张手牌，本场战斗中免费。'],
  },
  VULNERABLE_POTION: { zh: '易伤药水', rarity: 'common', vars: { VulnerablePower: 3 }, does: [vulnerable] },
  WEAK_POTION: { zh: '虚弱药水', rarity: 'common', vars: { WeakPower: 3 }, does: [weak] },
};
