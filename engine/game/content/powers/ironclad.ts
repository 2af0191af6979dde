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
  itsAmount,
  Keyword,
  loseHp,
  place,
  removeHeld,
  takeFrom,
  upgrade,
} from '../../fight';
import { attacksStarted, isAttack, isEthereal, isPlayable, isSkill } from '../cards/kinds';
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
    text: [
      'Each turn, random discarded Attacks return to your hand upgraded: {Amount}.',
      '每回合有{Amount}张随机攻击牌从弃牌堆升级后回到手中。',
    ],
    turnOpening(me, n) {
      for (const card of me.fight.random.sample(me.discard.filter(isAttack), n))
        if (takeFrom(me, 'discard', card)) place(me, upgrade(card), 'hand');
    },
  },
  COLOSSUS: {
    zh: '巨像',
    text: ['Vulnerable enemies hit you half as hard for this round.', '本轮易伤的敌人对你的伤害减半。'],
    fades: 'oneARound',
    takeScale: (_, __, { source }) => (has(source, 'VULNERABLE') ? 0.5 : 1),
  },
  CORRUPTION: {
    zh: '腐化',
    text: ['Your Skills are free, and exhaust.', '你的技能牌免费，但会被消耗。'],
    single: true,
    frees: (_, __, card) => isSkill(card),
    beforePlay: ifCard(isSkill, (_, __, play) => void (play.destination = 'exhaust')),
  },
  CRIMSON_MANTLE: {
    zh: '绯红披风',
    text: ['Each turn costs 1 HP and gives {Amount} Block.', '每回合失去1点生命，得到{Amount}点格挡。'],
    ...countsCopies,
    afterDraw(me, n, _, held) {
      loseHp(me, copiesOf(held, 10));
      gainBlock(me, n);
    },
  },
  // Vulnerable looks for it.
  CRUELTY: {
    zh: '残酷',
    text: ['Vulnerable adds another {Amount}% to your attacks.', '易伤使你的攻击再提高{Amount}%。'],
  },
  DARK_EMBRACE: {
    zh: '黑暗之拥',
    text: ['Each exhausted card draws {Amount}.', '每消耗一张牌就抽{Amount}张。'],
    // Ethereal cards draw only once the hand has been discarded.
    exhausted(me, n, card, held) {
      if (me.done && !me.playing && isEthereal(me, card)) held.memo += n;
      else drawCards(me, n);
    },
    turnEnd: inOrder((me, _, __, held) => drawCards(me, held.memo), clearsMemo),
  },
  DEMON_FORM: {
    zh: '恶魔形态',
    text: ['Each turn gives {Amount} Strength.', '每回合得到{Amount}点力量。'],
    turnStart: gains('STRENGTH'),
  },
  FEEL_NO_PAIN: {
    zh: '无惧疼痛',
    text: ['Each exhausted card gives {Amount} Block.', '每消耗一张牌得到{Amount}点格挡。'],
    exhausted: blocks,
  },
  FLAME_BARRIER: {
    zh: '火焰屏障',
    text: [
      'Each hit on you in this round costs the attacker {Amount} damage.',
      '本轮每次被命中，攻击者受到{Amount}点伤害。',
    ],
    fades: 'roundEnd',
    damaged(me, n, hit) {
      if (hit.attack) damage(hit.source, n, me);
    },
  },
  FREE_ATTACK: {
    zh: '免费攻击',
    text: ['Your next Attack is free.', '你的下一张攻击牌免费。'],
    ...nextIsFree(isAttack),
  },
  GUARDED: {
    zh: '护卫',
    text: ['Enemies hit half as hard while the Tank lives.', '肉盾活着时，敌人的伤害减半。'],
    single: true,
    takeScale: () => 0.5,
    creatureDied(me, _, dead, held) {
      if (isHero(dead)) removeHeld(me, held);
    },
  },
  HELLRAISER: {
    zh: '地狱狂徒',
    text: ['Strike cards play themselves as you draw them.', '打击牌一抽到就自动打出。'],
    single: true,
    asks: true,
    drew(me, _, card) {
      if (is(card, Keyword.strike) && takeFrom(me, 'hand', card)) autoPlay(me, card);
    },
  },
  INFERNO: {
    zh: '狱火',
    text: [
      'Each turn costs 1 HP. Each loss of HP in your turn deals {Amount} damage to all enemies.',
      '每回合失去1点生命。你的回合内每次失去生命，所有敌人受到{Amount}点伤害。',
    ],
    ...countsCopies,
    afterDraw: (me, _, __, held) => loseHp(me, copiesOf(held, 9)),
    damaged(me, n, hit) {
      if (isOwnWound(me, hit)) hurtsAll(me, n);
    },
  },
  JUGGERNAUT: {
    zh: '势不可当',
    text: [
      'Each gain of Block deals {Amount} damage to a random enemy.',
      '每次得到格挡，一个随机敌人受到{Amount}点伤害。',
    ],
    gainedBlock: hurtsOne,
  },
  JUGGLING: {
    zh: '杂耍',
    text: ["A turn's third Attack is copied into your hand.", '每回合的第三张攻击牌会复制到手中。'],
    // The copy comes first.
    beforePlay: ifCard(isAttack, (me, n, { card }) => {
      if (attacksStarted(me) === 3) createCard(me, card!, 'hand', n);
    }),
  },
  MANGLE: { zh: '凌虐', ...lends('STRENGTH', -1) },
  ONE_TWO_PUNCH: {
    name: 'One-Two Punch',
    zh: '连环拳',
    text: [
      'Attacks that take effect twice in this turn: the next {Amount}.',
      '本回合接下来的{Amount}张攻击牌生效两次。',
    ],
    fades: 'turnEnd',
    ...nextIsDoubled(isAttack),
  },
  PYRE: {
    zh: '薪火之源',
    text: ['Each turn gives {Amount} more energy.', '每回合多得{Amount}点能量。'],
    energyBonus: itsAmount,
  },
  RAGE: {
    zh: '狂怒',
    text: ['Each Attack of this turn gives {Amount} Block.', '本回合每张攻击牌给予{Amount}点格挡。'],
    fades: 'turnEnd',
    afterPlay: ifCard(isAttack, blocks),
  },
  RUPTURE: {
    zh: '撕裂',
    text: [
      'Each loss of HP in your turn gives {Amount} Strength.',
      '你的回合内每次失去生命，得到{Amount}点力量。',
    ],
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
    text: [
      'As your turn ends, random Attacks in your hand play themselves: {Amount}.',
      '回合结束时，手中{Amount}张随机攻击牌自动打出。',
    ],
    asks: true,
    turnClosing(me, n) {
      for (let left = n; left > 0; left--) {
        const card = me.fight.random.pick(me.hand.filter((one) => isAttack(one) && isPlayable(one)));
        if (card && takeFrom(me, 'hand', card)) autoPlay(me, card);
      }
    },
  },
  TANK: {
    zh: '肉盾',
    text: ['Enemies hit you 50% harder.', '敌人对你的伤害提高50%。'],
    single: true,
    takeScale: () => 1.5,
  },
  UNMOVABLE: {
    zh: '不动',
    text: ["A turn's first card that gives Block gives twice as much.", '每回合第一张给予格挡的牌效果加倍。'],
    cardBlockScale: (me, n) => (me.tally.cardBlocks < n ? 2 : 1),
  },
  VICIOUS: {
    zh: '凶恶',
    text: ['Giving Vulnerable draws {Amount}.', '每次给予易伤就抽{Amount}张牌。'],
    applied(me, n, { power }) {
      if (power.id === 'VULNERABLE') drawCards(me, n);
    },
  },
};
