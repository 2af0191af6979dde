import {
  autoPlay,
  changed,
  channel,
  createCard,
  damage,
  drawCards,
  evoke,
  gainEnergy,
  type Hero,
  isFreeAttack,
  itsAmount,
  orbKinds,
  shift,
  triggerPassive,
} from '../../fight';
import { begun, costsNothing, isPower, isStatus } from '../cards/kinds';
import { classCards, rollCards } from '../cards/making';
import type { Powers } from '../records';
import {
  blocks,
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
  BIASED_COGNITION: {
    zh: '偏差认知',
    text: ['Each turn costs {Amount} Focus.', '每回合失去{Amount}点集中。'],
    debuff: true,
    // Loop and Emotion Chip still have the last turn's Focus.
    turnStart: gains('FOCUS', -1),
  },
  CONSUMING_SHADOW: {
    zh: '吞噬暗影',
    text: [
      'As your turn ends, your newest orbs are evoked: {Amount}.',
      '回合结束时，最新的{Amount}个充能球被激发。',
    ],
    turnEnd(me, n) {
      for (let left = n; left > 0; left--) evoke(me, 1, me.orbs.length - 1);
    },
  },
  COOLANT: {
    zh: '冷却剂',
    text: [
      'Each turn gives {Amount} Block per kind of orb that you have.',
      '你每有一种充能球，每回合得到{Amount}点格挡。',
    ],
    turnStart: (me, n) => blocks(me, n * orbKinds(me)),
  },
  CREATIVE_AI: {
    name: 'Creative AI',
    zh: '创造性AI',
    text: ['Each turn gives random Powers: {Amount}.', '每回合得到{Amount}张随机能力牌。'],
    beforeDraw(me, n) {
      for (const card of rollCards(me, n, classCards('power')(me))) createCard(me, card);
    },
  },
  ECHO_FORM: {
    zh: '回响形态',
    text: [
      'Cards that take effect twice in each turn: the first {Amount}.',
      '每回合的前{Amount}张牌生效两次。',
    ],
    replays: (me, n) =>
      Number(me.tally.cards - me.tally.replays + begun(me, ({ repeat }) => repeat === 0) < n),
  },
  FERAL: {
    zh: '野性',
    text: [
      'Free Attacks that stay in your hand in each turn: the first {Amount}.',
      '每回合的前{Amount}张0费攻击牌留在手中。',
    ],
    beforePlay(me, n, play) {
      // History Course's copy leaves the fight all the same.
      if (play.destination === 'nowhere') return;
      if (isFreeAttack(play) && me.tally.freeAttacks + begun(me, isFreeAttack) <= n)
        play.destination = 'hand';
    },
  },
  FOCUSED_STRIKE: { zh: '集中打击', ...lends('FOCUS') },
  FREE_POWER: {
    zh: '免费能力',
    text: ['Your next Power is free.', '你的下一张能力牌免费。'],
    ...nextIsFree(isPower),
  },
  HAILSTORM: {
    zh: '冰雹风暴',
    text: [
      'Ending your turn with a Frost orb deals {Amount} damage to all enemies.',
      '回合结束时有冰霜球，则所有敌人受到{Amount}点伤害。',
    ],
    turnEnding(me, n) {
      if (me.orbs.some(({ id }) => id === 'FROST')) hurtsAll(me, n);
    },
  },
  HIBERNATE: {
    zh: '休眠',
    text: ['Your Frost shields your partner too in this turn.', '本回合你的冰霜球也给队友格挡。'],
    afterDraw: countsDown,
    frostGaveBlock: (me, _, amount, held) => shareWithAlly(me, held, (partner) => blocks(partner, amount)),
  },
  HOTFIX: { zh: '热修复', ...lends('FOCUS') },
  HYPERBEAM_FOCUS_DOWN: { name: 'Hyperbeam', zh: '超能光束', ...lends('FOCUS', -1) },
  IMITATION_LEARNING: {
    zh: '模仿学习',
    text: [
      "You play copies of your partner's next {Amount} Powers.",
      '队友接下来的{Amount}张能力牌，你也各打出一张复制品。',
    ],
    allyPlayed: ifCard(isPower, (me, _, { card, repeat }, held) => {
      if (repeat > 0) return;
      shift(me, held, -1);
      autoPlay(me, changed(card!, { made: true }));
    }),
  },
  ITERATION: {
    zh: '迭代',
    text: ["A turn's first drawn Status draws {Amount} more.", '每回合抽到第一张状态牌时，再抽{Amount}张。'],
    drew(me, n, card) {
      if (isStatus(card) && me.tally.statusesDrawn === 1) drawCards(me, n);
    },
  },
  LIGHTNING_ROD: {
    zh: '引雷针',
    text: ['Your next {Amount} turns each give a Lightning orb.', '接下来{Amount}个回合各得到一个闪电球。'],
    beforeDraw: inOrder((me) => channel(me, 'LIGHTNING'), countsDown),
  },
  LOOP: {
    zh: '循环',
    text: [
      "Your next orb's passive acts {Amount} more as each turn starts.",
      '每回合开始时，下一个充能球的被动多生效{Amount}次。',
    ],
    afterDraw(me, n) {
      for (let left = n; left > 0; left--) triggerPassive(me, 0);
    },
  },
  MACHINE_LEARNING: {
    zh: '机器学习',
    text: ['Each turn draws {Amount} more.', '每回合多抽{Amount}张牌。'],
    drawBonus: itsAmount,
  },
  ONE_FOR_ALL: {
    name: 'One for All',
    zh: '一心化万',
    text: ['Attacks that cost 0 hit for {Amount} more.', '0费攻击牌的伤害加{Amount}。'],
    helpsOsty: true,
    dealBonus: (me, n, { card }) => (card && costsNothing(me, card) ? n : 0),
  },
  SIGNAL_BOOST: {
    zh: '信号增强',
    text: ['Your next Power takes effect twice.', '你的下一张能力牌生效两次。'],
    ...nextIsDoubled(isPower),
  },
  SMOKESTACK: {
    zh: '烟囱',
    text: [
      'Each Status that you make deals {Amount} damage to all enemies.',
      '你每生成一张状态牌，所有敌人受到{Amount}点伤害。',
    ],
    created(me, n, card) {
      if (isStatus(card)) hurtsAll(me, n);
    },
  },
  SPINNER: {
    zh: '旋转工艺',
    text: ['Each turn gives {Amount} Glass.', '每回合得到{Amount}个玻璃球。'],
    beforeDraw: (me, n) => channel(me, 'GLASS', n),
  },
  STORM: {
    zh: '雷暴',
    text: ['Each Power gives {Amount} Lightning.', '每出一张能力牌得到{Amount}个闪电球。'],
    afterPlay: ifCard(isPower, (me, n) => channel(me, 'LIGHTNING', n)),
  },
  SUBROUTINE: {
    zh: '子程序',
    text: ['Each Power gives {Amount} energy.', '每出一张能力牌得到{Amount}点能量。'],
    afterPlay: ifCard(isPower, gainEnergy),
  },
  SYNCHRONIZE: { zh: '同步', ...lends('FOCUS') },
  THUNDER: {
    zh: '雷霆',
    text: ['Evoked Lightning deals a further {Amount} damage.', '激发的闪电球再造成{Amount}点伤害。'],
    evokedLightning: (me, n, foe) => damage(foe, n, me),
  },
  TRASH_TO_TREASURE: {
    name: 'Trash to Treasure',
    zh: '化废为宝',
    text: [
      'Each Status that you make gives random orbs: {Amount}.',
      '你每生成一张状态牌，得到{Amount}个随机充能球。',
    ],
    created(me, n, card) {
      if (isStatus(card)) channel(me, undefined, n);
    },
  },
};
