// Powers that protect an enemy, and those that stun it once they are broken.
import {
  applyPower,
  type Foe,
  gainBlock,
  has,
  type Held,
  type Hit,
  itsAmount,
  removeHeld,
  removePower,
  shift,
  stun,
} from '../../fight';
import type { Powers } from '../records';

const likeHp = (amount: number, scale: number): number => amount * scale;

/** The power is used up, and its holder is stunned. */
function stagger(me: Foe, held: Held): void {
  removeHeld(me, held);
  stun(me, me.def.afterStun?.(me));
}

const isWornTo = (me: Foe, hp: number, { lost }: Hit): boolean => lost > 0 && me.hp <= hp;

function surfaceIfBare(me: Foe, _: number, __: unknown, held: Held): void {
  if (me.block === 0) stagger(me, held);
}

const forget = (_: Foe, __: number, ___: undefined, held: Held): void => void (held.memo = 0);

/** The `memo` of a power that gives Block once the card that hit has taken effect. */
export const Flinch = { ready: 0, due: 1, spent: 2 } as const;

export const defencePowers: Powers<Foe> = {
  HARD_TO_KILL: {
    name: 'Hard to Kill',
    zh: '难以杀灭',
    text: ['No single damage to it is more than {Amount}.', '它每次受到的伤害最多为{Amount}点。'],
    takeCap: itsAmount,
  },
  SOAR: {
    zh: '翱翔',
    text: ['Attacks deal half damage to it while it flies.', '飞行期间，攻击对它的伤害减半。'],
    takeScale: () => 0.5,
  },
  SLIPPERY: {
    zh: '滑溜',
    text: [
      'Its next {Amount} losses of HP are only 1 each.',
      '它接下来{Amount}次失去生命时，每次只失去1点。',
    ],
    inCoop: (amount) => amount * 2,
    loss(me, _, __, held) {
      shift(me, held, -1);
      return 1;
    },
  },
  // Its `memo` is the HP lost in this turn.
  HARDENED_SHELL: {
    zh: '硬化外壳',
    text: ['It loses at most {Amount} HP in one turn.', '它每回合最多失去{Amount}点生命。'],
    inCoop: likeHp,
    loss: (_, n, { lost }, held) => Math.min(lost, n - held.memo),
    damaged: (_, __, { lost }, held) => void (held.memo += lost),
    roundStart: forget,
    turnOpening: forget,
  },
  CURL_UP: {
    zh: '蜷身',
    text: [
      'After the first card that attacks it, it gains {Amount} Block.',
      '第一张攻击它的牌结算后，它获得{Amount}点格挡。',
    ],
    inCoop: likeHp,
    damaged(_, __, { attack, card }, held) {
      if (attack && card) held.memo = Flinch.due;
    },
    afterPlay(me, n, _, held) {
      if (held.memo !== Flinch.due) return;
      gainBlock(me, n);
      removeHeld(me, held);
    },
  },
  SKITTISH: {
    zh: '胆小',
    text: [
      "Once a turn, after a card's attack wounds it, it gains {Amount} Block.",
      '每回合一次，被卡牌攻击打伤后，它获得{Amount}点格挡。',
    ],
    inCoop: (amount) => amount * 1.5,
    damaged(_, __, { attack, card, lost }, held) {
      if (attack && card && lost > 0 && held.memo === Flinch.ready) held.memo = Flinch.due;
    },
    afterPlay(me, n, _, held) {
      if (held.memo !== Flinch.due) return;
      gainBlock(me, n);
      held.memo = Flinch.spent;
    },
    playersDone: forget,
  },
  RAMPART: {
    zh: '盾墙',
    text: [
      'The Turret Operator starts each of your turns with {Amount} more Block.',
      '你的每个回合开始时，高塔炮手获得{Amount}点格挡。',
    ],
    inCoop: likeHp,
    roundStart({ fight }, n) {
      for (const foe of fight.foes) if (foe.def.id === 'TURRET_OPERATOR') gainBlock(foe, n);
    },
  },
  NEMESIS: {
    zh: '天罚',
    text: ['It is Intangible in every second turn.', '它每隔一回合处于无实体状态。'],
    // The end of the round takes one away again.
    turnEnd(me) {
      if (!has(me, 'INTANGIBLE')) applyPower(me, 'INTANGIBLE', 2, me);
    },
  },
  // Its `memo` is the number of cards played in this turn.
  SLOW: {
    zh: '缓慢',
    text: [
      'Attacks deal 10% more to it for each card played this turn.',
      '本回合每打出一张牌，攻击对它的伤害就提高10%。',
    ],
    debuff: true,
    takeScale: (_, __, ___, { memo }) => 1 + memo / 10,
    afterPlay: (_, __, ___, held) => void (held.memo += 1),
    turnOpening: forget,
  },

  ASLEEP: {
    zh: '沉睡',
    text: [
      'It sleeps for {Amount} more turns, or until it loses HP.',
      '它还会睡{Amount}个回合，失去生命则立即醒来。',
    ],
    fades: 'oneATurn',
    // It gains no Block in the last turn of its sleep.
    turnStarted(me, n) {
      if (n === 1) removePower(me, 'PLATING');
    },
    damaged(me, _, { lost }, held) {
      if (lost === 0) return;
      removePower(me, 'PLATING');
      stagger(me, held);
    },
  },
  SLUMBER: {
    zh: '熟睡',
    text: [
      'Each turn and each loss of HP lowers this by 1. At 0 it wakes.',
      '每过一回合或每失去一次生命，层数减1。减到0时它会醒来。',
    ],
    fades: 'oneATurn',
    removed: (me) => removePower(me, 'PLATING'),
    damaged(me, n, { lost }, held) {
      if (lost === 0) return;
      if (n > 1) shift(me, held, -1);
      else stagger(me, held);
    },
  },
  BURROWED: {
    zh: '埋地',
    text: [
      'It keeps its Block between turns. Break the Block to stun it.',
      '它的格挡不会随回合消失。打破格挡即可击晕它。',
    ],
    keepsBlock: (me) => me.block,
    damaged: surfaceIfBare,
    afterPlay: surfaceIfBare,
  },
  FLUTTER: {
    zh: '振翅',
    text: [
      'Attacks deal half damage to it. {Amount} more wounding hits stun it.',
      '攻击对它的伤害减半。再打伤它{Amount}次即可将其击晕。',
    ],
    inCoop: likeHp,
    takeScale: () => 0.5,
    damaged(me, n, { attack, lost }, held) {
      if (!attack || lost === 0) return;
      if (n > 1) shift(me, held, -1);
      else stagger(me, held);
    },
  },
  SHRIEK: {
    zh: '尖叫',
    text: ['Bring it down to {Amount} HP to stun it.', '将它的生命打到{Amount}点或以下即可击晕它。'],
    debuff: true,
    inCoop: likeHp,
    damaged(me, n, hit, held) {
      if (isWornTo(me, n, hit)) stagger(me, held);
    },
  },
  PLOW: {
    zh: '横冲直撞',
    text: [
      'Bring it down to {Amount} HP to stun it and clear its Strength.',
      '将它的生命打到{Amount}点或以下，即可击晕它并清除其力量。',
    ],
    debuff: true,
    inCoop: likeHp,
    damaged(me, n, hit, own) {
      if (!isWornTo(me, n, hit)) return;
      for (const held of me.powers)
        if ((held.trait.lent ?? held.trait.id) === 'STRENGTH') removeHeld(me, held);
      stagger(me, own);
    },
  },
  IMBALANCED: {
    zh: '失衡',
    text: ['Block all of its attack to stun it.', '完全挡下它的攻击即可击晕它。'],
    debuff: true,
    dealt(me, _, { attack, blocked, absorbed, lost }) {
      if (attack && blocked > 0 && absorbed + lost === 0) stun(me);
    },
  },
};
