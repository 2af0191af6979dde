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
  ARSENAL: { zh: '武器库', created: gains('STRENGTH') },
  BLACK_HOLE: { zh: '黑洞', starsChanged: hurtsAll },
  CHILD_OF_THE_STARS: {
    name: 'Child of the Stars',
    zh: '群星之子',
    starsChanged: (me, n, change) => blocks(me, -n * change),
  },
  CRUSH_UNDER: { zh: '下砸', ...lends('STRENGTH', -1) },
  DYING_STAR: { zh: '星灭', ...lends('STRENGTH', -1) },
  FOREGONE_CONCLUSION: {
    zh: '既定事项',
    asks: true,
    beforeDraw(me, n, _, held) {
      if (me.draw.length === 0 && me.discard.length > 0) reshuffle(me);
      fetchCards(me, 'draw', n);
      removeHeld(me, held);
    },
  },
  FURNACE: { zh: '熔炉', turnStart: forge },
  GENESIS: { zh: '创世纪', beforeDraw: gainStars },
  HAMMER_TIME: {
    zh: '锤子时间',
    single: true,
    forged: (me, _, amount, held) => shareWithAlly(me, held, (partner) => forge(partner, amount)),
  },
  MONARCHS_GAZE: {
    name: "Monarch's Gaze",
    zh: '王之凝视',
    dealt(me, n, hit) {
      if (hit.attack && hit.source === me) applyPower(hit.target!, 'MONARCHS_GAZE_STRENGTH_DOWN', n, me);
    },
  },
  MONARCHS_GAZE_STRENGTH_DOWN: { name: "Monarch's Gaze", zh: '王之凝视', ...lends('STRENGTH', -1) },
  MONOLOGUE: {
    zh: '独白',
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
    instanced: true,
    spentEnergy(me, n, spent, held) {
      held.memo += spent;
      gainEnergy(me, n * Math.floor(held.memo / ORBIT_ENERGY));
      held.memo %= ORBIT_ENERGY;
    },
  },
  PALE_BLUE_DOT: {
    zh: '暗淡蓝点',
    turnEnd(me, n) {
      if (me.tally.cards >= PALE_BLUE_DOT_CARDS) applyPower(me, 'DRAW_CARDS_NEXT_TURN', n, me);
    },
  },
  // Sovereign Blade looks for this and for Seeking Edge.
  PARRY: { zh: '招架' },
  PILLAR_OF_CREATION: { name: 'Pillar of Creation', zh: '创世之柱', created: blocks },
  REFLECT: {
    zh: '倒映',
    turnStart: countsDown,
    damaged(me, _, hit) {
      if (hit.attack && hit.blocked > 0) damage(hit.source, hit.blocked, me);
    },
  },
  ROYALTIES: { zh: '王国资产', victory: (me, amount) => addSpoil(me, { kind: 'gold', amount }) },
  SEEKING_EDGE: { zh: '追踪之刃', single: true },
  SPECTRUM_SHIFT: { zh: '光谱偏移', beforeDraw: makesRandom(colorlessCards) },
  STAR_NEXT_TURN: { zh: '下回合辉星', beforeDraw: inOrder(gainStars, expires) },
  SWORD_SAGE: { zh: '剑圣', replays: (_, n, { card }) => (isBlade(card) ? n : 0) },
  THE_SEALED_THRONE: { zh: '封印王座', beforePlay: gainStars },
  TYRANNY: {
    zh: '暴政',
    asks: true,
    drawBonus: (_, n) => n,
    turnStart: (me, n) => void exhaustCards(me, choose(me, 'exhaust', me.hand, n)),
  },
  VOID_FORM: {
    zh: '虚空形态',
    frees: isAmongFirst,
    freesStars: isAmongFirst,
    turnOpening: clearsMemo,
    afterPlay(_, __, { auto, repeat }, held) {
      if (auto && repeat === 0) held.memo++;
    },
  },
};
