import {
  addSpoil,
  applyPower,
  choose,
  createCard,
  discardCards,
  has,
  type Hero,
  type Hit,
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
  ACCELERANT: { zh: '触媒' },
  ACCURACY: { zh: '精准', dealBonus: (_, n, { card }) => (isShiv(card) ? n : 0) },
  AFTERIMAGE: { zh: '余像', afterPlay: blocks },
  ANTICIPATE: { zh: '预判', ...lends('DEXTERITY') },
  BLUR: { zh: '残影', keepsBlock: () => Infinity, turnStart: countsDown },
  BURST: { zh: '爆发', fades: 'turnEnd', ...nextIsDoubled(isSkill) },
  CONCOCT: { zh: '调制', fades: 'roundEnd', dealt: poisonsOnWound },
  CORROSIVE_WAVE: { zh: '腐蚀波', fades: 'turnEnd', drew: poisonsAll },
  DOUBLE_DAMAGE: { zh: '双倍伤害', helpsOsty: true, fades: 'oneATurn', dealScale: () => 2 },
  ENVENOM: { zh: '涂毒', dealt: poisonsOnWound },
  FADE: { zh: '消影', ...lends('DEXTERITY') },
  // Shivs look for it.
  FAN_OF_KNIVES: { name: 'Fan of Knives', zh: '刀扇', single: true },
  FREE_SKILL: { zh: '免费技能', ...nextIsFree(isSkill) },
  INFINITE_BLADES: { zh: '无尽刀刃', beforeDraw: makesToken('SHIV') },
  MASTER_PLANNER: {
    zh: '谋划专家',
    single: true,
    afterPlay: ifCard(isSkill, (_, __, play) => void (play.card = withKeywords(play.card!, Keyword.sly))),
  },
  NIGHTMARE: {
    zh: '夜魇',
    instanced: true,
    beforeDraw: inOrder((me, n, _, { card }) => card && createCard(me, card, 'hand', n), expires),
  },
  NOXIOUS_FUMES: { zh: '毒雾', turnStart: poisonsAll },
  PHANTOM_BLADES: {
    zh: '幻影之刃',
    grants: (_, __, card) => (isShiv(card) ? Keyword.retain : 0),
    dealBonus: (me, n, { card }) => (isShiv(card) && me.tally.shivs === 0 ? n : 0),
  },
  PIERCING_WAIL: { zh: '尖啸', ...lends('STRENGTH', -1) },
  SERPENT_FORM: { zh: '群蛇形态', afterPlay: hurtsOne },
  SHADOWMELD: { zh: '融入暗影', fades: 'turnEnd', anyBlockScale: (_, n) => 2 ** n },
  SHADOW_STEP: { zh: '暗影步', turnStart: inOrder(gains('DOUBLE_DAMAGE'), expires) },
  SNEAKY: { zh: '鬼祟', allyPlayed: ifCard(isAttack, blocks) },
  SPEEDSTER: {
    zh: '速行者',
    drew(me, n) {
      if (!me.dealing && me.fight.playersTurn) hurtsAll(me, n);
    },
  },
  THE_HUNT: {
    zh: '狩猎',
    victory(me, n) {
      for (let left = n; left > 0; left--) addSpoil(me, { kind: 'card', amount: 1 });
    },
  },
  TOOLS_OF_THE_TRADE: {
    name: 'Tools of the Trade',
    zh: '必备工具',
    asks: true,
    drawBonus: (_, n) => n,
    turnStart: (me, n) => void discardCards(me, choose(me, 'discard', me.hand, n)),
  },
  // Its amount is a factor before v0.108, and a percentage since.
  TRACKING: {
    zh: '跟踪',
    helpsOsty: true,
    dealScale: (_, n, { target }) => (!has(target, 'WEAK') ? 1 : n < 10 ? n : 1 + n / 100),
  },
  WELL_LAID_PLANS: { name: 'Well-Laid Plans', zh: '计划妥当', keepsHand: () => true },
  WRAITH_FORM: { zh: '幽魂形态', debuff: true, turnStart: gains('DEXTERITY', -1) },
};
