// The powers of cards that belong to no character, and those that cards of several give.
import {
  addSpoil,
  allyOf,
  choose,
  createCard,
  damage,
  gainEnergy,
  generable,
  type Hero,
  is,
  Keyword,
  kill,
  removeHeld,
  shift,
  transformCard,
} from '../../fight';
import { fetchCards } from '../cards/choosing';
import { isAttack, isPower, isSkill } from '../cards/kinds';
import { type CardSource, classCards, randomTransformation, rollCards } from '../cards/making';
import { playTopCards } from '../cards/moving';
import type { Powers } from '../records';
import {
  blocks,
  clearsMemo,
  countsDown,
  everyNth,
  expires,
  gains,
  hurtsAll,
  ifCard,
  inOrder,
  makesRandom,
  shareWithAlly,
} from './card-hooks';
import { lends } from './lent';

/** What a plain card would have given, for a power whose second number no mod reports. */
const PLAIN_BOMB = 40;
const PLAIN_TORIC_BLOCK = 5;

const commonCards: CardSource = (hero) => generable(hero).filter(({ rarity }) => rarity === 'common');

export const colorlessPowers: Powers<Hero> = {
  AUTOMATION: { zh: '自动化', instanced: true, drew: everyNth(10, gainEnergy) },
  BEACON_OF_HOPE: {
    name: 'Beacon of Hope',
    zh: '希望灯塔',
    single: true,
    gainedBlock(me, _, amount, held) {
      if (me.fight.playersTurn) shareWithAlly(me, held, (partner) => blocks(partner, amount / 2));
    },
  },
  BLOCK_NEXT_TURN: { zh: '下回合格挡', beforeDraw: inOrder(blocks, expires) },
  CALAMITY: {
    zh: '劫难',
    afterPlay: ifCard(isAttack, (me, n) => {
      for (const card of rollCards(me, n, classCards('attack')(me))) createCard(me, card);
    }),
  },
  COORDINATE: { zh: '协同配合', ...lends('STRENGTH') },
  COVERED: { zh: '掩护', single: true, fades: 'roundEnd', takeScale: (me) => (allyOf(me) ? 0 : 1) },
  CURIOUS: { zh: '好奇', costBonus: (_, n, card) => (isPower(card) ? -n : 0) },
  DARK_SHACKLES: { zh: '黑暗镣铐', ...lends('STRENGTH', -1) },
  DISINTEGRATION: { zh: '瓦解', debuff: true, turnEnd: (me, n) => damage(me, n) },
  DRAW_CARDS_NEXT_TURN: { zh: '下回合抽牌', drawBonus: (_, n) => n, turnStart: expires },
  ENERGY_NEXT_TURN: { zh: '下回合能量', beforeDraw: inOrder(gainEnergy, expires) },
  ENTROPY: {
    zh: '熵',
    asks: true,
    turnStart(me, n) {
      for (const card of choose(me, 'transform', me.hand, n)) {
        const into = randomTransformation(me, card);
        if (into) transformCard(me, 'hand', card, into);
      }
    },
  },
  FASTEN: { zh: '勒紧', blockBonus: (_, n, card) => (is(card, Keyword.defend) ? n : 0) },
  FEEDING_FRENZY: { zh: '疯狂进食', ...lends('STRENGTH') },
  HELLO_WORLD: { zh: '你好世界', beforeDraw: makesRandom(commonCards) },
  IMPROVEMENT: { zh: '改善', victory: (me, amount) => addSpoil(me, { kind: 'upgrade', amount }) },
  INTERCEPT: { zh: '拦截', single: true, fades: 'roundEnd', takeScale: () => 2 },
  MAYHEM: { zh: '乱战', asks: true, turnStarted: (me, n) => playTopCards(me, n) },
  MIND_ROT: { zh: '心灵腐化', debuff: true, drawBonus: (_, n) => -n },
  // Unlike other debuffs on a player, it counts the round in which it came.
  NO_BLOCK: { zh: '不可格挡', debuff: true, blockScale: () => 0, roundEnd: countsDown },
  NO_DRAW: { zh: '不可抽牌', debuff: true, single: true, fades: 'turnEnd', barsDraw: () => true },
  NOSTALGIA: {
    zh: '怀旧',
    sends: ({ tally }, n, { card }) =>
      (isAttack(card) || isSkill(card)) && tally.attacks + tally.skills < n ? 'drawTop' : undefined,
  },
  PANACHE: { zh: '神气制胜', instanced: true, afterPlay: everyNth(5, hurtsAll), turnEnd: clearsMemo },
  PREP_TIME: { zh: '准备时间', turnStart: gains('VIGOR') },
  REBOUND: {
    zh: '弹回',
    fades: 'turnEnd',
    sends(me, _, __, held) {
      shift(me, held, -1);
      return 'drawTop';
    },
  },
  RETAIN_HAND: { zh: '保留手牌', fades: 'oneATurn', keepsHand: () => true },
  ROLLING_BOULDER: {
    zh: '滚石',
    instanced: true,
    turnStart: inOrder(hurtsAll, (me, _, __, held) => shift(me, held, 5)),
  },
  SLOTH: { zh: '懒惰', debuff: true, forbids: ({ tally }, n) => tally.cards >= n },
  STRATAGEM: { zh: '计策', asks: true, shuffled: (me, n) => fetchCards(me, 'draw', n) },
  THE_BOMB: {
    zh: '炸弹',
    instanced: true,
    turnEnding(me, n, _, held) {
      shift(me, held, -1);
      if (n === 1) hurtsAll(me, held.memo || PLAIN_BOMB);
    },
  },
  THE_GAMBIT: {
    zh: '孤注一掷',
    debuff: true,
    single: true,
    damaged(me, _, hit, held) {
      if (!hit.attack || hit.lost === 0) return;
      removeHeld(me, held);
      kill(me);
    },
  },
  TORIC_TOUGHNESS: {
    zh: '坚韧之环',
    instanced: true,
    beforeDraw: inOrder((me, _, __, held) => blocks(me, held.memo || PLAIN_TORIC_BLOCK), countsDown),
  },
  WASTE_AWAY: { zh: '衰朽', debuff: true, energyBonus: (_, n) => -n },
};
