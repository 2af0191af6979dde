import {
  addAmount,
  addSpoil,
  applyPower,
  type Card,
  choose,
  damage,
  exhaustCards,
  forge,
  gainEnergy,
  gainStars,
  type Hero,
  type Hook,
  itsAmount,
  removeHeld,
  reshuffle,
} from '../../fight';
import { fetchCards } from '../cards/choosing';
import { isBlade } from '../cards/kinds';
import { colorlessCards } from '../cards/making';
import type { Powers } from '../records';
import {
  blocks,
  clearsMemo,
  countsDown,
  expires,
  gains,
  hurtsAll,
  inOrder,
  makesRandom,
  shareWithAlly,
} from './card-hooks';
import { lends } from './lent';

const ORBIT_ENERGY = 4;
const PALE_BLUE_DOT_CARDS = 5;

/** `memo` holds this turn's cards that an effect played, which use up nothing. */
const isAmongFirst: Hook<Hero, Card, boolean> = ({ tally }, n, _, held) =>
  tally.cards - tally.replays - held.memo < n;

export const regentPowers: Powers<Hero> = {
  ARSENAL: {
    zh: '武器库',
    text: ['Each card that you make gives {Amount} Strength.', '你每生成一张牌，得到{Amount}点力量。'],
    created: gains('STRENGTH'),
  },
  BLACK_HOLE: {
    zh: '黑洞',
    text: [
      'Gaining or spending stars deals {Amount} damage to all enemies.',
      '每次得到或花费辉星，所有敌人受到{Amount}点伤害。',
    ],
    starsChanged(me, n, change) {
      if (change > 0) hurtsAll(me, n);
    },
    // Stars that are spent count once their card has taken effect.
    cardDone(me, n, { stars }) {
      if (stars > 0) hurtsAll(me, n);
    },
  },
  CHILD_OF_THE_STARS: {
    name: 'Child of the Stars',
    zh: '群星之子',
    text: ['Each star spent gives {Amount} Block.', '每花费1点辉星得到{Amount}点格挡。'],
    starsChanged: (me, n, change) => blocks(me, -n * change),
  },
  CRUSH_UNDER: { zh: '下砸', ...lends('STRENGTH', -1) },
  DYING_STAR: { zh: '星灭', ...lends('STRENGTH', -1) },
  FOREGONE_CONCLUSION: {
    zh: '既定事项',
    text: [
      'You take {Amount} cards of your choice from your draw pile next turn.',
      '下回合从抽牌堆任选{Amount}张牌拿到手中。',
    ],
    asks: true,
    beforeDraw(me, n, _, held) {
      if (me.draw.length === 0 && me.discard.length > 0) reshuffle(me);
      fetchCards(me, 'draw', n);
      removeHeld(me, held);
    },
  },
  FURNACE: { zh: '熔炉', text: ['Each turn forges {Amount}.', '每回合铸造{Amount}。'], turnStart: forge },
  GENESIS: {
    zh: '创世纪',
    text: ['Each turn gives {Amount} stars.', '每回合得到{Amount}点辉星。'],
    beforeDraw: gainStars,
  },
  HAMMER_TIME: {
    zh: '锤子时间',
    text: ['Your partner forges whenever you do.', '你铸造时，队友也一同铸造。'],
    single: true,
    forged: (me, _, amount, held) => shareWithAlly(me, held, (partner) => forge(partner, amount)),
  },
  MONARCHS_GAZE: {
    name: "Monarch's Gaze",
    zh: '王之凝视',
    text: [
      'Each of your hits takes {Amount} Strength from its target for the turn.',
      '你的每次命中使目标本回合失去{Amount}点力量。',
    ],
    dealt(me, n, hit) {
      if (hit.attack && hit.source === me) applyPower(hit.target!, 'MONARCHS_GAZE_STRENGTH_DOWN', n, me);
    },
  },
  MONARCHS_GAZE_STRENGTH_DOWN: { name: "Monarch's Gaze", zh: '王之凝视', ...lends('STRENGTH', -1) },
  MONOLOGUE: {
    zh: '独白',
    text: [
      'Each further card lends you {Amount} Strength for this turn.',
      '之后每出一张牌，本回合得到{Amount}点力量。',
    ],
    instanced: true,
    fades: 'turnEnd',
    afterPlay(me, n, _, held) {
      held.memo += n;
      applyPower(me, 'STRENGTH', n, me);
    },
    turnEnd: (me, _, __, held) => addAmount(me, 'STRENGTH', -held.memo),
  },
  ORBIT: {
    zh: '环绕轨道',
    text: ['Spending 4 energy gives {Amount} back.', '每花费4点能量返还{Amount}点。'],
    instanced: true,
    spentEnergy(me, n, spent, held) {
      held.memo += spent;
      gainEnergy(me, n * Math.floor(held.memo / ORBIT_ENERGY));
      held.memo %= ORBIT_ENERGY;
    },
  },
  PALE_BLUE_DOT: {
    zh: '暗淡蓝点',
    text: [
      'After a turn of at least 5 cards, the next draws {Amount} more.',
      '一回合出满5张牌，下回合多抽{Amount}张。',
    ],
    turnEnd(me, n) {
      if (me.tally.cards >= PALE_BLUE_DOT_CARDS) applyPower(me, 'DRAW_CARDS_NEXT_TURN', n, me);
    },
  },
  // Sovereign Blade looks for this and for Seeking Edge.
  PARRY: {
    zh: '招架',
    text: ['Your Sovereign Blade also gives {Amount} Block.', '你的君王之剑还会给予{Amount}点格挡。'],
  },
  PILLAR_OF_CREATION: {
    name: 'Pillar of Creation',
    zh: '创世之柱',
    text: ['Each card that you make gives {Amount} Block.', '你每生成一张牌，得到{Amount}点格挡。'],
    created: blocks,
  },
  REFLECT: {
    zh: '倒映',
    text: ['Attackers take whatever you block in this round.', '本轮你挡下多少伤害，攻击者就受到多少。'],
    turnStart: countsDown,
    damaged(me, _, hit) {
      if (hit.attack && hit.blocked > 0) damage(hit.source, hit.blocked, me);
    },
  },
  ROYALTIES: {
    zh: '王国资产',
    text: ['This fight earns {Amount} more gold.', '本场战斗多得{Amount}金币。'],
    victory: (me, amount) => addSpoil(me, { kind: 'gold', amount }),
  },
  SEEKING_EDGE: {
    zh: '追踪之刃',
    text: ['Your Sovereign Blade reaches every enemy.', '你的君王之剑命中每个敌人。'],
    single: true,
  },
  SPECTRUM_SHIFT: {
    zh: '光谱偏移',
    text: ['Each turn gives random colorless cards: {Amount}.', '每回合得到{Amount}张随机无色牌。'],
    beforeDraw: makesRandom(colorlessCards),
  },
  STAR_NEXT_TURN: {
    zh: '下回合辉星',
    text: ['The next turn gives stars: {Amount}.', '下回合得到{Amount}点辉星。'],
    beforeDraw: inOrder(gainStars, expires),
  },
  SWORD_SAGE: {
    zh: '剑圣',
    text: ['Your Sovereign Blade takes effect {Amount} more.', '你的君王之剑多生效{Amount}次。'],
    replays: (_, n, { card }) => (isBlade(card) ? n : 0),
  },
  THE_SEALED_THRONE: {
    zh: '封印王座',
    text: ['Each card gives stars: {Amount}.', '每出一张牌得到{Amount}点辉星。'],
    beforePlay: gainStars,
  },
  TYRANNY: {
    zh: '暴政',
    text: [
      'Each turn draws {Amount} more, and you exhaust as many.',
      '每回合多抽{Amount}张牌，再消耗等量的手牌。',
    ],
    asks: true,
    drawBonus: itsAmount,
    afterDraw: (me, n) => void exhaustCards(me, choose(me, 'exhaust', me.hand, n)),
  },
  VOID_FORM: {
    zh: '虚空形态',
    text: ["A turn's first {Amount} cards are free.", '每回合的前{Amount}张牌免费。'],
    frees: isAmongFirst,
    freesStars: isAmongFirst,
    turnOpening: clearsMemo,
    afterPlay(_, __, { auto, repeat }, held) {
      if (auto && repeat === 0) held.memo++;
    },
  },
};
