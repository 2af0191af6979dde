import {
  applyPower,
  autoPlay,
  type Behaviour,
  createCard,
  damage,
  drawCards,
  gainBlock,
  has,
  type Held,
  type Hero,
  type Hit,
  is,
  isHero,
  Keyword,
  loseHp,
  place,
  removeHeld,
  takeFrom,
  upgrade,
} from '../../fight';
import { isAttack, isEthereal, isPlayable, isSkill } from '../cards/kinds';
import type { Powers } from '../records';
import {
  blocks,
  clearsMemo,
  gains,
  hurtsAll,
  hurtsOne,
  ifCard,
  inOrder,
  nextIsDoubled,
  nextIsFree,
} from './card-hooks';
import { lends } from './lent';

/** Each copy played costs 1 HP a turn. Where they weren't counted, the amount tells the fewest. */
const countsCopies: Behaviour<Hero> = { stacked: (_, __, ___, held) => void (held.memo += 1) };
const copiesOf = (held: Held, mostEach: number): number =>
  Math.max(held.memo, Math.ceil(held.amount / mostEach));

const isOwnWound = (me: Hero, hit: Hit): boolean => hit.lost > 0 && me.fight.playersTurn;

export const ironcladPowers: Powers<Hero> = {
  AGGRESSION: {
    zh: '好勇斗狠',
    turnOpening(me, n) {
      for (const card of me.fight.random.sample(me.discard.filter(isAttack), n))
        if (takeFrom(me, 'discard', card)) place(me, upgrade(card), 'hand');
    },
  },
  COLOSSUS: {
    zh: '巨像',
    fades: 'oneARound',
    takeScale: (_, __, { source }) => (has(source, 'VULNERABLE') ? 0.5 : 1),
  },
  CORRUPTION: {
    zh: '腐化',
    single: true,
    frees: (_, __, card) => isSkill(card),
    beforePlay: ifCard(isSkill, (_, __, play) => void (play.destination = 'exhaust')),
  },
  CRIMSON_MANTLE: {
    zh: '绯红披风',
    ...countsCopies,
    turnStart(me, n, _, held) {
      loseHp(me, copiesOf(held, 10));
      gainBlock(me, n);
    },
  },
  // Vulnerable looks for it.
  CRUELTY: { zh: '残酷' },
  DARK_EMBRACE: {
    zh: '黑暗之拥',
    // Ethereal cards draw only once the hand has been discarded.
    exhausted(me, n, card, held) {
      if (me.done && !me.playing && isEthereal(me, card)) held.memo += n;
      else drawCards(me, n);
    },
    turnEnd: inOrder((me, _, __, held) => drawCards(me, held.memo), clearsMemo),
  },
  DEMON_FORM: { zh: '恶魔形态', turnStart: gains('STRENGTH') },
  FEEL_NO_PAIN: { zh: '无惧疼痛', exhausted: blocks },
  FLAME_BARRIER: {
    zh: '火焰屏障',
    fades: 'roundEnd',
    damaged(me, n, hit) {
      if (hit.attack) damage(hit.source, n, me);
    },
  },
  FREE_ATTACK: { zh: '免费攻击', ...nextIsFree(isAttack) },
  GUARDED: {
    zh: '护卫',
    single: true,
    takeScale: () => 0.5,
    creatureDied(me, _, dead, held) {
      if (isHero(dead)) removeHeld(me, held);
    },
  },
  HELLRAISER: {
    zh: '地狱狂徒',
    single: true,
    asks: true,
    drew(me, _, card) {
      if (is(card, Keyword.strike) && takeFrom(me, 'hand', card)) autoPlay(me, card);
    },
  },
  INFERNO: {
    zh: '狱火',
    ...countsCopies,
    turnStart: (me, _, __, held) => loseHp(me, copiesOf(held, 9)),
    damaged(me, n, hit) {
      if (isOwnWound(me, hit)) hurtsAll(me, n);
    },
  },
  JUGGERNAUT: { zh: '势不可当', gainedBlock: hurtsOne },
  JUGGLING: {
    zh: '杂耍',
    // The third Attack to start is copied, though one that it plays may finish first.
    beforePlay: ifCard(isAttack, (me, _, { card }, held) => {
      if (me.tally.attacks === 2) held.card ??= card;
    }),
    afterPlay(me, n, { card }, held) {
      if (held.card?.def !== card!.def) return;
      held.card = undefined;
      createCard(me, card!, 'hand', n);
    },
  },
  MANGLE: { zh: '凌虐', ...lends('STRENGTH', -1) },
  ONE_TWO_PUNCH: { name: 'One-Two Punch', zh: '连环拳', fades: 'turnEnd', ...nextIsDoubled(isAttack) },
  PYRE: { zh: '薪火之源', energyBonus: (_, n) => n },
  RAGE: { zh: '狂怒', fades: 'turnEnd', afterPlay: ifCard(isAttack, blocks) },
  RUPTURE: {
    zh: '撕裂',
    // HP that a card costs gives its Strength only after that card.
    damaged(me, n, hit, held) {
      if (!isOwnWound(me, hit)) return;
      if (hit.card && me.playing) held.memo += n;
      else applyPower(me, 'STRENGTH', n, me);
    },
    afterPlay: inOrder((me, _, __, held) => void applyPower(me, 'STRENGTH', held.memo, me), clearsMemo),
  },
  SETUP_STRIKE: { zh: '预备打击', ...lends('STRENGTH') },
  STAMPEDE: {
    zh: '惊逃',
    asks: true,
    turnClosing(me, n) {
      for (let left = n; left > 0; left--) {
        const card = me.fight.random.pick(me.hand.filter((one) => isAttack(one) && isPlayable(one)));
        if (card && takeFrom(me, 'hand', card)) autoPlay(me, card);
      }
    },
  },
  TANK: { zh: '肉盾', single: true, takeScale: () => 1.5 },
  UNMOVABLE: { zh: '不动', blockScale: (me, n) => (me.tally.cardBlocks < n ? 2 : 1) },
  VICIOUS: {
    zh: '凶恶',
    applied(me, n, { power }) {
      if (power.id === 'VULNERABLE') drawCards(me, n);
    },
  },
};
