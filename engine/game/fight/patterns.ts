// How an enemy comes to intend a move.
import type { Foe } from './creature';
import { type LinkedBranch, linkBranches, type MonsterMove, moveOf, type Pattern, STUNNED } from './monster';

/** How many of its last `count` picks were this move. */
function timesAmongLast({ history }: Foe, { index }: MonsterMove, count: number): number {
  let times = 0;
  for (let back = 0; back < count; back++) if (((history >> (5 * back)) & 31) === index + 1) times++;
  return times;
}

export function weightOf(foe: Foe, { move, weight, mostInARow, cooldown, once }: LinkedBranch): number {
  if (once && foe.picked & (1 << move.index)) return 0;
  if (mostInARow > 0 && timesAmongLast(foe, move, mostInARow) === mostInARow) return 0;
  if (cooldown > 0 && timesAmongLast(foe, move, cooldown) > 0) return 0;
  return typeof weight === 'number' ? weight : weight(foe);
}

function settle(foe: Foe, pattern: Pattern): readonly LinkedBranch[] {
  return typeof pattern === 'function' ? settle(foe, pattern(foe)) : linkBranches(foe.def, pattern);
}

export function firstBranches(foe: Foe): readonly LinkedBranch[] {
  return foe.def.openers ?? settle(foe, foe.def.first);
}

/** What its pattern offers after its present move. */
export function nextBranches(foe: Foe): readonly LinkedBranch[] {
  return foe.def.branches[foe.move.index] ?? settle(foe, foe.move.next);
}

const weights: number[] = [];

function pickByWeight(foe: Foe, branches: readonly LinkedBranch[]): MonsterMove {
  let total = 0;
  for (let at = 0; at < branches.length; at++) total += weights[at] = weightOf(foe, branches[at]!);
  let roll = foe.fight.intents.fraction() * total;
  for (let at = 0; at < branches.length; at++) if ((roll -= weights[at]!) < 0) return branches[at]!.move;
  return branches[0]!.move;
}

function pickAmong(foe: Foe, branches: readonly LinkedBranch[]): MonsterMove {
  return branches.length === 1 ? branches[0]!.move : pickByWeight(foe, branches);
}

/** Makes this the move that it intends, and remembers the pick. */
export function intend(foe: Foe, move: MonsterMove): void {
  foe.move = move;
  foe.acted = false;
  foe.queued = undefined;
  foe.history = ((foe.history << 5) | (move.index + 1)) & 0x3fffffff;
  foe.picked |= 1 << move.index;
}

/** `opening` is the move that its encounter gives it, if any. */
export function pickFirstMove(foe: Foe, opening: string | undefined): void {
  intend(foe, opening === undefined ? pickAmong(foe, firstBranches(foe)) : moveOf(foe.def, opening));
}

export function pickNextMove(foe: Foe): void {
  if (foe.acted === true)
    intend(foe, foe.queued ?? foe.def.followers[foe.move.index] ?? pickAmong(foe, nextBranches(foe)));
}

/** Replaces its intent at once. The pattern goes on from that move. */
export function forceMove(foe: Foe, id: string): void {
  foe.move = moveOf(foe.def, id);
  foe.acted = false;
  foe.queued = undefined;
}

/** It loses its next move, and then makes the given one, or the one that it lost. One that shows a stun has none to lose. */
export function stun(foe: Foe, then?: string): void {
  if (foe.hp <= 0 || (foe.move.does[0]?.intent === 'stun' && !foe.acted)) return;
  foe.queued = then === undefined ? (foe.queued ?? foe.move) : moveOf(foe.def, then);
  foe.move = STUNNED;
  foe.acted = false;
}
