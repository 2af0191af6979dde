// The powers of cards that belong to no character, and those that cards of several give.
import {
  addSpoil,
  allyOf,
  type CardPlay,
  choose,
  createCard,
  damage,
  gainEnergy,
  generable,
  type Hero,
  is,
  itsAmount,
  Keyword,
  kill,
  removeHeld,
  shift,
  transformCard,
} from '../../fight';
import { fetchCards } from '../cards/choosing';
import { begun, cardsStarted, isAttack, isPower, isSkill } from '../cards/kinds';
import { type CardRange, classCards, randomTransformation, rollCards } from '../cards/making';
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

const commonCards: CardRange = (hero) => generable(hero).filter(({ rarity }) => rarity === 'common');

const isAttackOrSkill = ({ card }: CardPlay): boolean => isAttack(card) || isSkill(card);

export const colorlessPowers: Powers<Hero> = {
  AUTOMATION: {
    zh: '自动化',
    text: ['Drawing 10 cards gives {Amount} energy.', '每抽满10张牌得到{Amount}点能量。'],
    instanced: true,
    drew: everyNth(10, gainEnergy),
  },
  BEACON_OF_HOPE: {
    name: 'Beacon of Hope',
    zh: '希望灯塔',
    text: [
      'Your partner gets half of the Block that you gain in your turn.',
      '你在自己回合得到格挡时，队友得到其一半。',
    ],
    single: true,
    gainedBlock(me, _, amount, held) {
      if (me.fight.playersTurn) shareWithAlly(me, held, (partner) => blocks(partner, amount / 2));
    },
  },
  BLOCK_NEXT_TURN: {
    zh: '下回合格挡',
    text: ['The next turn gives {Amount} Block.', '下回合得到{Amount}点格挡。'],
    beforeDraw: inOrder(blocks, expires),
  },
  CALAMITY: {
    zh: '劫难',
    text: ['Each Attack gives random Attacks: {Amount}.', '每出一张攻击牌，得到{Amount}张随机攻击牌。'],
    afterPlay: ifCard(isAttack, (me, n) => {
      for (const card of rollCards(me, n, classCards('attack')(me))) createCard(me, card);
    }),
  },
  COORDINATE: { zh: '协同配合', ...lends('STRENGTH') },
  COVERED: {
    zh: '掩护',
    text: ["The partner takes this round's attacks instead.", '本轮的攻击由对方代为承受。'],
    single: true,
    fades: 'roundEnd',
    takeScale: (me) => (allyOf(me) ? 0 : 1),
  },
  CURIOUS: {
    zh: '好奇',
    text: ['Your Powers are {Amount} cheaper.', '你的能力牌费用减{Amount}。'],
    costBonus: (_, n, card) => (isPower(card) ? -n : 0),
  },
  DARK_SHACKLES: { zh: '黑暗镣铐', ...lends('STRENGTH', -1) },
  DISINTEGRATION: {
    zh: '瓦解',
    text: ['Ending a turn deals you {Amount} damage.', '每回合结束时你受到{Amount}点伤害。'],
    debuff: true,
    turnEndLate: (me, n) => damage(me, n),
  },
  DRAW_CARDS_NEXT_TURN: {
    zh: '下回合抽牌',
    text: ['The next turn draws {Amount} more.', '下回合多抽{Amount}张牌。'],
    drawBonus: itsAmount,
    turnStart: expires,
  },
  ENERGY_NEXT_TURN: {
    zh: '下回合能量',
    text: ['The next turn gives {Amount} more energy.', '下回合多得{Amount}点能量。'],
    beforeDraw: inOrder(gainEnergy, expires),
  },
  ENTROPY: {
    zh: '熵',
    text: [
      'Each turn, you pick {Amount} in your hand to become a random card.',
      '每回合选{Amount}张手牌变成随机牌。',
    ],
    asks: true,
    afterDraw(me, n) {
      for (const card of choose(me, 'transform', me.hand, n)) {
        const into = randomTransformation(me, card);
        if (into) transformCard(me, 'hand', card, into);
      }
    },
  },
  FASTEN: {
    zh: '勒紧',
    text: ['Your Defends give {Amount} more Block.', '你的防御牌多给{Amount}点格挡。'],
    blockBonus: (_, n, card) => (is(card, Keyword.defend) ? n : 0),
  },
  FEEDING_FRENZY: { zh: '疯狂进食', ...lends('STRENGTH') },
  HELLO_WORLD: {
    zh: '你好世界',
    text: ['Each turn gives random common cards: {Amount}.', '每回合得到{Amount}张随机普通牌。'],
    beforeDraw: makesRandom(commonCards),
  },
  IMPROVEMENT: {
    zh: '改善',
    text: [
      'After the fight, random cards of your deck are upgraded: {Amount}.',
      '战斗后随机升级牌组中的{Amount}张牌。',
    ],
    victory: (me, amount) => addSpoil(me, { kind: 'upgrade', amount }),
  },
  INTERCEPT: {
    zh: '拦截',
    text: ["You take your partner's share of this round's attacks too.", '本轮你还要承受队友的那份攻击。'],
    single: true,
    fades: 'roundEnd',
    takeScale: () => 2,
  },
  MAYHEM: {
    zh: '乱战',
    text: [
      'As each turn starts, the next {Amount} of your draw pile is played.',
      '每回合开始时，抽牌堆顶的{Amount}张牌被打出。',
    ],
    asks: true,
    turnStarted: (me, n) => playTopCards(me, n),
  },
  MIND_ROT: {
    zh: '心灵腐化',
    text: ['Each turn draws {Amount} fewer.', '每回合少抽{Amount}张牌。'],
    debuff: true,
    drawBonus: (_, n) => -n,
  },
  // Unlike other debuffs on a player, it counts the round in which it came.
  NO_BLOCK: {
    zh: '不可格挡',
    text: ['Your cards give no Block for {Amount} rounds.', '{Amount}轮内你的牌不给格挡。'],
    debuff: true,
    blockScale: () => 0,
    roundEnd: countsDown,
  },
  NO_DRAW: {
    zh: '不可抽牌',
    text: ['You draw no more in this turn.', '本回合不再抽牌。'],
    debuff: true,
    single: true,
    fades: 'turnEnd',
    barsDraw: () => true,
  },
  NOSTALGIA: {
    zh: '怀旧',
    text: [
      "A turn's first Attack or Skill goes back on your draw pile.",
      '每回合第一张攻击牌或技能牌回到抽牌堆顶。',
    ],
    sends: (me, n, play) =>
      isAttackOrSkill(play) && me.tally.attacks + me.tally.skills + begun(me, isAttackOrSkill) < n
        ? 'drawTop'
        : undefined,
  },
  PANACHE: {
    zh: '神气制胜',
    text: [
      "A turn's every fifth card deals {Amount} damage to all enemies.",
      '一回合内每出满五张牌，所有敌人受到{Amount}点伤害。',
    ],
    instanced: true,
    afterPlay: everyNth(5, hurtsAll),
    turnEnd: clearsMemo,
  },
  PREP_TIME: {
    zh: '准备时间',
    text: ['Each turn gives {Amount} Vigor.', '每回合得到{Amount}点活力。'],
    turnStart: gains('VIGOR'),
  },
  REBOUND: {
    zh: '弹回',
    text: ['Your next card of this turn goes back on your draw pile.', '本回合你的下一张牌回到抽牌堆顶。'],
    fades: 'turnEnd',
    sends(me, _, __, held) {
      shift(me, held, -1);
      return 'drawTop';
    },
  },
  RETAIN_HAND: {
    zh: '保留手牌',
    text: ['You keep your hand at the end of this turn.', '本回合结束时手牌会留下。'],
    fades: 'oneATurn',
    keepsHand: () => true,
  },
  ROLLING_BOULDER: {
    zh: '滚石',
    text: [
      'Each turn deals {Amount} damage to all enemies, and 5 more the next time.',
      '每回合所有敌人受到{Amount}点伤害，下一次再加5点。',
    ],
    instanced: true,
    afterDraw: inOrder(hurtsAll, (me, _, __, held) => shift(me, held, 5)),
  },
  SLOTH: {
    zh: '懒惰',
    text: ['A turn allows only {Amount} cards.', '一回合只能出{Amount}张牌。'],
    debuff: true,
    forbids: (me, n) => cardsStarted(me) >= n,
  },
  STRATAGEM: {
    zh: '计策',
    text: [
      'Each shuffle lets you take {Amount} from your draw pile.',
      '每次洗牌后，从抽牌堆任选{Amount}张拿到手中。',
    ],
    asks: true,
    shuffled: (me, n) => fetchCards(me, 'draw', n),
  },
  THE_BOMB: {
    zh: '炸弹',
    text: [
      'It hits all enemies once {Amount} more of your turns have ended.',
      '再结束{Amount}个回合后，炸向所有敌人。',
    ],
    instanced: true,
    turnEnding(me, n, _, held) {
      shift(me, held, -1);
      if (n === 1) hurtsAll(me, held.memo || PLAIN_BOMB);
    },
  },
  THE_GAMBIT: {
    zh: '孤注一掷',
    text: ['Any hit that gets past your Block kills you.', '任何穿透格挡的攻击都会杀死你。'],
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
    text: ['Your next {Amount} turns each give Block.', '接下来{Amount}个回合各得到一次格挡。'],
    instanced: true,
    beforeDraw: inOrder((me, _, __, held) => blocks(me, held.memo || PLAIN_TORIC_BLOCK), countsDown),
  },
  WASTE_AWAY: {
    zh: '衰朽',
    text: ['Each turn gives {Amount} less energy.', '每回合少得{Amount}点能量。'],
    debuff: true,
    energyBonus: (_, n) => -n,
  },
};
