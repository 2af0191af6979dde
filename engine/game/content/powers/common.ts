// Powers that either side can have.
import {
  amountOf,
  applyPower,
  type Creature,
  damage,
  fireEach,
  gainBlock,
  has,
  hasRelic,
  heal,
  heroBehind,
  type Hit,
  isDebuff,
  isFatal,
  isFoe,
  itsAmount,
  kill,
  livingHeroes,
  loseHp,
  type Held,
  On,
  removeHeld,
  shift,
} from '../../fight';
import type { Powers } from '../records';

const debilitated = (me: Creature): number => (has(me, 'DEBILITATE') ? 2 : 1);

function vulnerableScale(me: Creature, _: number, { source }: Hit): number {
  const hero = heroBehind(source);
  if (hero === undefined || !isFoe(me)) return 1.5;
  const extra = 0.5 + (hasRelic(hero, 'PAPER_PHROG') ? 0.25 : 0) + amountOf(hero, 'CRUELTY') / 100;
  return 1 + extra * debilitated(me);
}

function weakScale(me: Creature, _: number, { target }: Hit): number {
  return isFoe(me) ? 1 - (hasRelic(target, 'PAPER_KRANE') ? 0.4 : 0.25) * debilitated(me) : 0.75;
}

function poisonTicks(me: Creature, n: number, _: undefined, held: Held): void {
  let ticks = 1;
  if (isFoe(me)) for (const hero of livingHeroes(me.fight)) ticks += amountOf(hero, 'ACCELERANT');
  for (let left = Math.min(n, ticks); left > 0 && me.hp > 0 && !held.gone; left--) {
    loseHp(me, held.amount);
    if (me.hp > 0) shift(me, held, -1);
  }
}

/** Kills a creature that has no more HP than Doom. */
export function meetDoom(me: Creature): void {
  if (me.hp <= 0 || me.hp > amountOf(me, 'DOOM')) return;
  const counts = isFoe(me) && isFatal(me);
  kill(me);
  if (counts && me.hp <= 0) fireEach(livingHeroes(me.fight), On.doomKilled, undefined);
}

export const commonPowers: Powers = {
  STRENGTH: { zh: '力量', signed: true, dealBonus: itsAmount },
  DEXTERITY: { zh: '敏捷', signed: true, blockBonus: itsAmount },
  FOCUS: { zh: '集中', signed: true, orbBonus: itsAmount },
  VULNERABLE: { zh: '易伤', debuff: true, fades: 'oneARound', takeScale: vulnerableScale },
  WEAK: { zh: '虚弱', debuff: true, fades: 'oneARound', dealScale: weakScale },
  FRAIL: { zh: '脆弱', debuff: true, fades: 'oneARound', blockScale: () => 0.75 },
  POISON: { zh: '中毒', debuff: true, turnStart: poisonTicks },
  DOOM: {
    zh: '灾厄',
    debuff: true,
    // A player's orbs and Regen act first.
    turnEnding(me) {
      if (isFoe(me)) meetDoom(me);
    },
    turnEnd(me) {
      if (!isFoe(me)) meetDoom(me);
    },
  },
  INTANGIBLE: { zh: '无实体', fades: 'oneARound', takeCap: () => 1 },
  BARRICADE: {
    zh: '壁垒',
    text: ['Block lasts from turn to turn.', '格挡跨回合保留。'],
    single: true,
    keepsBlock: () => 999,
  },
  THORNS: { zh: '荆棘', attacked: (me, n, hit) => damage(hit.source, n, me) },
  REGEN: { zh: '再生', fades: 'oneATurn', turnEndingEarly: heal },
  ARTIFACT: {
    zh: '人工制品',
    inCoop: (amount) => amount + 1,
    receivedAmount(me, _, { power, amount }, held) {
      if (power.hidden || !isDebuff(power, amount)) return amount;
      shift(me, held, -1);
      return 0;
    },
  },
  BUFFER: {
    zh: '缓冲',
    lastLoss(me, _, { lost }, held) {
      if (lost > 0) shift(me, held, -1);
      return 0;
    },
  },
  PLATING: {
    zh: '覆甲',
    inCoop: (amount) => amount * 3,
    roundStart(me, n) {
      if (me.fight.round === 1) gainBlock(me, n);
    },
    turnEndingEarly: (me, n) => void gainBlock(me, n),
    turnStart(me, _, __, held) {
      if (me.fight.round > 1) shift(me, held, isFoe(me) ? -me.fight.heroes.length : -1);
    },
  },
  RITUAL: {
    zh: '仪式',
    // An enemy gains nothing in the turn that it starts its ritual.
    stacked: (me, _, __, held) => void (held.memo = Number(isFoe(me) && !me.fight.playersTurn)),
    turnEnd(me, n, _, held) {
      if (held.memo) held.memo = 0;
      else applyPower(me, 'STRENGTH', n, me);
    },
  },
  VIGOR: { zh: '活力', dealBonus: itsAmount, attackDone: (me, _, __, held) => removeHeld(me, held) },
};
