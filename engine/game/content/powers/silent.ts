import {
  addSpoil,
  applyPower,
  choose,
  createCard,
  discardCards,
  has,
  type Hero,
  type Hit,
  itsAmount,
  Keyword,
  withKeywords,
} from '../../fight';
import { isAttack, isShiv, isSkill } from '../cards/kinds';
import type { Powers } from '../records';
import {
  blocks,
  countsDown,
  expires,
  gains,
  hurtsAll,
  hurtsOne,
  ifCard,
  inOrder,
  makesToken,
  nextIsDoubled,
  nextIsFree,
  poisonsAll,
} from './card-hooks';
import { lends } from './lent';

function poisonsOnWound(me: Hero, n: number, { attack: isBlow, source, target, lost }: Hit): void {
  if (isBlow && source === me && lost > 0) applyPower(target!, 'POISON', n, me);
}

export const silentPowers: Powers<Hero> = {
  // Poison looks for it.
  ACCELERANT: {
    zh: '触媒',
    text: ["Enemies' Poison acts {Amount} more in each turn.", '敌人的中毒每回合多发作{Amount}次。'],
  },
  ACCURACY: {
    zh: '精准',
    text: ['Your Shivs hit for {Amount} more.', '你的小刀伤害加{Amount}。'],
    dealBonus: (_, n, { card }) => (isShiv(card) ? n : 0),
  },
  AFTERIMAGE: {
    zh: '余像',
    text: ['Each card gives {Amount} Block.', '每出一张牌得到{Amount}点格挡。'],
    afterPlay: blocks,
  },
  ANTICIPATE: { zh: '预判', ...lends('DEXTERITY') },
  BLUR: {
    zh: '残影',
    text: ['Your Block lasts into the next turn.', '格挡保留到下回合。'],
    keepsBlock: () => Infinity,
    turnStart: countsDown,
  },
  BURST: {
    zh: '爆发',
    text: [
      'Skills that take effect twice in this turn: the next {Amount}.',
      '本回合接下来的{Amount}张技能牌生效两次。',
    ],
    fades: 'turnEnd',
    ...nextIsDoubled(isSkill),
  },
  CONCOCT: {
    zh: '调制',
    text: [
      'Each hit that gets past Block in this turn gives {Amount} Poison.',
      '本回合每次穿透格挡的命中给予{Amount}层中毒。',
    ],
    fades: 'roundEnd',
    dealt: poisonsOnWound,
  },
  CORROSIVE_WAVE: {
    zh: '腐蚀波',
    text: [
      'Each draw of this turn gives all enemies {Amount} Poison.',
      '本回合每抽一张牌，所有敌人得到{Amount}层中毒。',
    ],
    fades: 'turnEnd',
    drew: poisonsAll,
  },
  DOUBLE_DAMAGE: {
    zh: '双倍伤害',
    text: ['Your Attacks hit twice as hard in this turn.', '本回合你的攻击伤害加倍。'],
    helpsOsty: true,
    fades: 'oneATurn',
    dealScale: () => 2,
  },
  ENVENOM: {
    zh: '涂毒',
    text: ['Each hit that gets past Block gives {Amount} Poison.', '每次穿透格挡的命中给予{Amount}层中毒。'],
    dealt: poisonsOnWound,
  },
  FADE: { zh: '消影', ...lends('DEXTERITY') },
  // Shivs look for it.
  FAN_OF_KNIVES: {
    name: 'Fan of Knives',
    zh: '刀扇',
    text: ['Your Shivs reach every enemy.', '你的小刀命中每个敌人。'],
    single: true,
  },
  FREE_SKILL: {
    zh: '免费技能',
    text: ['Your next Skill is free.', '你的下一张技能牌免费。'],
    ...nextIsFree(isSkill),
  },
  INFINITE_BLADES: {
    zh: '无尽刀刃',
    text: ['Each turn gives Shivs: {Amount}.', '每回合得到{Amount}张小刀。'],
    beforeDraw: makesToken('SHIV'),
  },
  MASTER_PLANNER: {
    zh: '谋划专家',
    text: ['Skills become Sly once played.', '技能牌打出后带上奇巧。'],
    single: true,
    afterPlay: ifCard(isSkill, (_, __, play) => void (play.card = withKeywords(play.card!, Keyword.sly))),
  },
  NIGHTMARE: {
    zh: '夜魇',
    text: ['You get {Amount} copies of the picked card next turn.', '下回合得到所选牌的{Amount}张复制品。'],
    instanced: true,
    beforeDraw: inOrder((me, n, _, { card }) => card && createCard(me, card, 'hand', n), expires),
  },
  NOXIOUS_FUMES: {
    zh: '毒雾',
    text: ['Each turn gives all enemies {Amount} Poison.', '每回合所有敌人得到{Amount}层中毒。'],
    turnStart: poisonsAll,
  },
  PHANTOM_BLADES: {
    zh: '幻影之刃',
    text: [
      "Your Shivs are retained, and a turn's first hits for {Amount} more.",
      '你的小刀会被保留，每回合第一张伤害加{Amount}。',
    ],
    grants: (_, __, card) => (isShiv(card) ? Keyword.retain : 0),
    dealBonus: (me, n, { card }) => (isShiv(card) && me.tally.shivs === 0 ? n : 0),
  },
  PIERCING_WAIL: { zh: '尖啸', ...lends('STRENGTH', -1) },
  SERPENT_FORM: {
    zh: '群蛇形态',
    text: [
      'Each card deals {Amount} damage to a random enemy.',
      '每出一张牌，一个随机敌人受到{Amount}点伤害。',
    ],
    afterPlay: hurtsOne,
  },
  SHADOWMELD: {
    zh: '融入暗影',
    text: ['You gain twice as much Block in this turn.', '本回合得到的格挡加倍。'],
    fades: 'turnEnd',
    anyBlockScale: (_, n) => 2 ** n,
  },
  SHADOW_STEP: {
    zh: '暗影步',
    text: ["Your next turn's Attacks hit twice as hard.", '下回合攻击的伤害加倍。'],
    turnStart: inOrder(gains('DOUBLE_DAMAGE'), expires),
  },
  SNEAKY: {
    zh: '鬼祟',
    text: [
      "Each of your partner's Attacks gives you {Amount} Block.",
      '队友每出一张攻击牌，你得到{Amount}点格挡。',
    ],
    allyPlayed: ifCard(isAttack, blocks),
  },
  SPEEDSTER: {
    zh: '速行者',
    text: [
      'Each extra draw in your turn deals {Amount} damage to all enemies.',
      '你的回合内每额外抽一张牌，所有敌人受到{Amount}点伤害。',
    ],
    drew(me, n) {
      if (!me.dealing && me.fight.playersTurn) hurtsAll(me, n);
    },
  },
  THE_HUNT: {
    zh: '狩猎',
    text: ['Extra card rewards after this fight: {Amount}.', '战斗后多得{Amount}次卡牌奖励。'],
    victory(me, n) {
      for (let left = n; left > 0; left--) addSpoil(me, { kind: 'card', amount: 1 });
    },
  },
  TOOLS_OF_THE_TRADE: {
    name: 'Tools of the Trade',
    zh: '必备工具',
    text: [
      'Each turn draws {Amount} more, and you discard as many.',
      '每回合多抽{Amount}张牌，再弃掉等量的牌。',
    ],
    asks: true,
    drawBonus: itsAmount,
    afterDraw: (me, n) => void discardCards(me, choose(me, 'discard', me.hand, n)),
  },
  // Its amount is a factor before v0.108, and a percentage since.
  TRACKING: {
    zh: '跟踪',
    text: ['You hit Weak enemies {Amount}% harder.', '你对虚弱敌人的伤害提高{Amount}%。'],
    helpsOsty: true,
    dealScale: (_, n, { target }) => (!has(target, 'WEAK') ? 1 : n < 10 ? n : 1 + n / 100),
  },
  WELL_LAID_PLANS: {
    name: 'Well-Laid Plans',
    zh: '计划妥当',
    text: ['You keep your hand from turn to turn.', '手牌每回合都会留下。'],
    keepsHand: () => true,
  },
  WRAITH_FORM: {
    zh: '幽魂形态',
    text: ['Each turn costs {Amount} Dexterity.', '每回合失去{Amount}点敏捷。'],
    debuff: true,
    turnStart: gains('DEXTERITY', -1),
  },
};
