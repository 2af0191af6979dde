import {
  autoPlay,
  changed,
  channel,
  createCard,
  damage,
  drawCards,
  energyWorth,
  evoke,
  gainEnergy,
  type Hero,
  orbKinds,
  shift,
  triggerPassive,
} from '../../fight';
import { costsNothing, isAttack, isPower, isStatus } from '../cards/kinds';
import { classCards, rollCards } from '../cards/making';
import type { Powers } from '../records';
import {
  blocks,
  clearsMemo,
  countsDown,
  gains,
  hurtsAll,
  ifCard,
  inOrder,
  nextIsDoubled,
  nextIsFree,
  shareWithAlly,
} from './card-hooks';
import { lends } from './lent';

export const defectPowers: Powers<Hero> = {
  BIASED_COGNITION: { zh: '偏差认知', debuff: true, turnStart: gains('FOCUS', -1) },
  CONSUMING_SHADOW: {
    zh: '吞噬暗影',
    turnEnd(me, n) {
      for (let left = n; left > 0; left--) evoke(me, 1, me.orbs.length - 1);
    },
  },
  COOLANT: { zh: '冷却剂', turnStart: (me, n) => blocks(me, n * orbKinds(me)) },
  CREATIVE_AI: {
    name: 'Creative AI',
    zh: '创造性AI',
    beforeDraw(me, n) {
      for (const card of rollCards(me, n, classCards('power')(me))) createCard(me, card);
    },
  },
  ECHO_FORM: {
    zh: '回响形态',
    // The tally has only finished cards, so `memo` counts those that this has doubled.
    turnOpening: clearsMemo,
    replays({ tally }, n, _, held) {
      const before = Math.max(held.memo, tally.cards - tally.replays);
      if (before >= n) return 0;
      held.memo = before + 1;
      return 1;
    },
  },
  FERAL: {
    zh: '野性',
    beforePlay(me, n, play) {
      if (play.repeat === 0 && isAttack(play.card) && energyWorth(play) === 0 && me.tally.freeAttacks < n)
        play.destination = 'hand';
    },
  },
  FOCUSED_STRIKE: { zh: '集中打击', ...lends('FOCUS') },
  FREE_POWER: { zh: '免费能力', ...nextIsFree(isPower) },
  HAILSTORM: {
    zh: '冰雹风暴',
    turnEnding(me, n) {
      if (me.orbs.some(({ id }) => id === 'FROST')) hurtsAll(me, n);
    },
  },
  HIBERNATE: {
    zh: '休眠',
    turnStart: countsDown,
    frostGaveBlock: (me, _, amount, held) => shareWithAlly(me, held, (partner) => blocks(partner, amount)),
  },
  HOTFIX: { zh: '热修复', ...lends('FOCUS') },
  HYPERBEAM_FOCUS_DOWN: { name: 'Hyperbeam', zh: '超能光束', ...lends('FOCUS', -1) },
  IMITATION_LEARNING: {
    zh: '模仿学习',
    allyPlayed: ifCard(isPower, (me, _, { card, repeat }, held) => {
      if (repeat > 0) return;
      shift(me, held, -1);
      autoPlay(me, changed(card!, { made: true }));
    }),
  },
  ITERATION: {
    zh: '迭代',
    drew(me, n, card, held) {
      if (!isStatus(card) || held.memo === me.turn) return;
      held.memo = me.turn;
      drawCards(me, n);
    },
  },
  LIGHTNING_ROD: { zh: '引雷针', beforeDraw: inOrder((me) => channel(me, 'LIGHTNING'), countsDown) },
  LOOP: {
    zh: '循环',
    turnStart(me, n) {
      for (let left = n; left > 0; left--) triggerPassive(me, 0);
    },
  },
  MACHINE_LEARNING: { zh: '机器学习', drawBonus: (_, n) => n },
  ONE_FOR_ALL: {
    name: 'One for All',
    zh: '一心化万',
    helpsOsty: true,
    dealBonus: (me, n, { card }) => (card && costsNothing(me, card) ? n : 0),
  },
  SIGNAL_BOOST: { zh: '信号增强', ...nextIsDoubled(isPower) },
  SMOKESTACK: {
    zh: '烟囱',
    created(me, n, card) {
      if (isStatus(card)) hurtsAll(me, n);
    },
  },
  SPINNER: { zh: '旋转工艺', beforeDraw: (me, n) => channel(me, 'GLASS', n) },
  STORM: { zh: '雷暴', afterPlay: ifCard(isPower, (me, n) => channel(me, 'LIGHTNING', n)) },
  SUBROUTINE: { zh: '子程序', afterPlay: ifCard(isPower, gainEnergy) },
  SYNCHRONIZE: { zh: '同步', ...lends('FOCUS') },
  THUNDER: { zh: '雷霆', evokedLightning: (me, n, foe) => damage(foe, n, me) },
  TRASH_TO_TREASURE: {
    name: 'Trash to Treasure',
    zh: '化废为宝',
    created(me, n, card) {
      if (isStatus(card)) channel(me, undefined, n);
    },
  },
};
