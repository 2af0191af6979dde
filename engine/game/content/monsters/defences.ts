// Powers that protect an enemy, and those that stun it once they are broken.
import {
  applyPower,
  type Foe,
  gainBlock,
  has,
  type Held,
  type Hit,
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
  HARD_TO_KILL: { name: 'Hard to Kill', zh: '难以杀灭', takeCap: (_, n) => n },
  SOAR: { zh: '翱翔', takeScale: () => 0.5 },
  SLIPPERY: {
    zh: '滑溜',
    inCoop: (amount) => amount * 2,
    loss(me, _, __, held) {
      shift(me, held, -1);
      return 1;
    },
  },
  // Its `memo` is the HP lost in this turn.
  HARDENED_SHELL: {
    zh: '硬化外壳',
    inCoop: likeHp,
    loss: (_, n, { lost }, held) => Math.min(lost, n - held.memo),
    damaged: (_, __, { lost }, held) => void (held.memo += lost),
    roundStart: forget,
    turnOpening: forget,
  },
  CURL_UP: {
    zh: '蜷身',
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
    inCoop: likeHp,
    roundStart({ fight }, n) {
      for (const foe of fight.foes) if (foe.def.id === 'TURRET_OPERATOR') gainBlock(foe, n);
    },
  },
  NEMESIS: {
    zh: '天罚',
    // The end of the round takes one away again.
    turnEnd(me) {
      if (!has(me, 'INTANGIBLE')) applyPower(me, 'INTANGIBLE', 2, me);
    },
  },
  // Its `memo` is the number of cards played in this turn.
  SLOW: {
    zh: '缓慢',
    debuff: true,
    takeScale: (_, __, ___, { memo }) => 1 + memo / 10,
    afterPlay: (_, __, ___, held) => void (held.memo += 1),
    turnOpening: forget,
  },

  ASLEEP: {
    zh: '沉睡',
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
    fades: 'oneATurn',
    removed: (me) => removePower(me, 'PLATING'),
    damaged(me, n, { lost }, held) {
      if (lost === 0) return;
      if (n > 1) shift(me, held, -1);
      else stagger(me, held);
    },
  },
  BURROWED: { zh: '埋地', keepsBlock: (me) => me.block, damaged: surfaceIfBare, afterPlay: surfaceIfBare },
  FLUTTER: {
    zh: '振翅',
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
    debuff: true,
    inCoop: likeHp,
    damaged(me, n, hit, held) {
      if (isWornTo(me, n, hit)) stagger(me, held);
    },
  },
  PLOW: {
    zh: '横冲直撞',
    debuff: true,
    inCoop: likeHp,
    damaged(me, n, hit, own) {
      if (!isWornTo(me, n, hit)) return;
      for (const held of me.traits)
        if ((held.trait.lent ?? held.trait.id) === 'STRENGTH') removeHeld(me, held);
      stagger(me, own);
    },
  },
  IMBALANCED: {
    zh: '失衡',
    debuff: true,
    dealt(me, _, { attack, blocked, lost }) {
      if (attack && blocked > 0 && lost === 0) stun(me);
    },
  },
};
