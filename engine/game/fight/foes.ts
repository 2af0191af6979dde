// How enemies enter, pick their moves and make them.
import { type Creature, Foe } from './creature';
import { attack, gainBlock, shownDamage } from './damage';
import { fire, fireEach } from './dispatch';
import { coopScale, type Fight, livingHeroes } from './fight';
import { On } from './hooks';
import { inserted } from './lists';
import {
  type Branch,
  type MonsterMove,
  type MovePart,
  type Pattern,
  scaled,
  type Spawn,
  STUNNED,
} from './monster';
import { addCard, token } from './piles';
import { applyPower } from './powers';

export function moveOf({ def }: Foe, id: string): MonsterMove {
  const move = def.moves.get(id);
  if (move === undefined) throw new Error(`${def.id} has no move ${id}`);
  return move;
}

/** How many of its last `count` picks were this move. */
function timesAmongLast({ history }: Foe, { index }: MonsterMove, count: number): number {
  let times = 0;
  for (let back = 0; back < count; back++) if (((history >> (5 * back)) & 31) === index + 1) times++;
  return times;
}

export function weightOf(foe: Foe, { move: id, weight = 1, mostInARow, cooldown, once }: Branch): number {
  if (once || mostInARow || cooldown) {
    const move = moveOf(foe, id);
    if (once && foe.picked & (1 << move.index)) return 0;
    if (mostInARow && timesAmongLast(foe, move, mostInARow) === mostInARow) return 0;
    if (cooldown && timesAmongLast(foe, move, cooldown) > 0) return 0;
  }
  return typeof weight === 'number' ? weight : weight(foe);
}

/** Follows conditions down to a move's id or a pick by weight. */
export function settle(foe: Foe, pattern: Pattern): string | readonly Branch[] {
  return typeof pattern === 'function' ? settle(foe, pattern(foe)) : pattern;
}

const weights: number[] = [];

function follow(foe: Foe, pattern: Pattern): MonsterMove {
  const branches = settle(foe, pattern);
  if (typeof branches === 'string') return moveOf(foe, branches);
  let total = 0;
  for (let at = 0; at < branches.length; at++) total += weights[at] = weightOf(foe, branches[at]!);
  let roll = foe.fight.intents.fraction() * total;
  for (let at = 0; at < branches.length; at++)
    if ((roll -= weights[at]!) < 0) return moveOf(foe, branches[at]!.move);
  return moveOf(foe, branches[0]!.move);
}

/** Makes this the move that it intends, and remembers the pick. */
export function intend(foe: Foe, move: MonsterMove): void {
  foe.move = move;
  foe.acted = false;
  foe.queued = undefined;
  foe.history = ((foe.history << 5) | (move.index + 1)) & 0x3fffffff;
  foe.picked |= 1 << move.index;
}

export function pickNextMove(foe: Foe): void {
  if (foe.acted) intend(foe, foe.queued ?? foe.def.followers[foe.move.index] ?? follow(foe, foe.move.next));
}

/** Replaces its intent at once. The pattern goes on from that move. */
export function forceMove(foe: Foe, id: string): void {
  foe.move = moveOf(foe, id);
  foe.acted = false;
  foe.queued = undefined;
}

/** It loses its next move, and then makes the given one, or the one that it lost. One that shows a stun has none to lose. */
export function stun(foe: Foe, then?: string): void {
  if (foe.hp <= 0 || (foe.move.does[0]?.intent === 'stun' && !foe.acted)) return;
  foe.queued = then === undefined ? (foe.queued ?? foe.move) : moveOf(foe, then);
  foe.move = STUNNED;
  foe.acted = false;
}

/** What solo HP comes to in this fight. */
export function scaledHp({ fight }: Foe, hp: number): number {
  return Math.floor(hp * coopScale(fight) + 1e-6);
}

/** Enemies of one fight differ in HP where their range allows it. */
function rollHp(foe: Foe): number {
  const { fight, def } = foe;
  const [least, most] = [scaled(foe, def.hp[0]), scaled(foe, def.hp[1])];
  for (let tries = 8; ; tries--) {
    const hp = scaledHp(foe, least === most ? least : fight.random.between(least, most));
    if (least === most || tries === 0 || !fight.foes.some(({ maxHp }) => maxHp === hp)) return hp;
  }
}

/** Puts an enemy in its place. It has no powers and no move until `awaken`. */
export function placeFoe(fight: Fight, spawn: Spawn): Foe {
  const isPlain = typeof spawn === 'string';
  const def = fight.setting.rulebook.monsters.get(isPlain ? spawn : spawn.id);
  const foe = new Foe(fight, fight.nextUid++, def, STUNNED);
  const { foes } = fight;
  const last = foes.length > 0 ? foes[foes.length - 1]!.slot : -1;
  foe.slot = (isPlain ? undefined : spawn.slot) ?? last + 1;
  if (!isPlain) foe.memo = spawn.memo ?? 0;
  foe.hp = foe.maxHp = rollHp(foe);
  const all = inserted(foes, foes.length, foe);
  fight.foes = foe.slot < last ? all.sort((a, b) => a.slot - b.slot) : all;
  if (def.asks) fight.mayAsk = true;
  return foe;
}

export function awaken(foe: Foe, spawn: Spawn): void {
  const { def } = foe;
  for (const power of def.powers) applyPower(foe, power[0], scaled(foe, power[1]), foe);
  def.enters?.(foe);
  intend(foe, follow(foe, (typeof spawn === 'string' ? undefined : spawn.first) ?? def.first));
}

/** One that joins in the enemies' turn doesn't act before the next. */
export function summonFoe(fight: Fight, spawn: Spawn): Foe {
  const foe = placeFoe(fight, spawn);
  awaken(foe, spawn);
  fireEach(livingHeroes(fight), On.foeJoined, foe);
  return foe;
}

export function amountOfPart(foe: Foe, { amount, more }: MovePart): number {
  return scaled(foe, amount) + (more === undefined ? 0 : more(foe));
}

export function timesOfPart(foe: Foe, { times, moreTimes }: MovePart): number {
  return scaled(foe, times) + (moreTimes === undefined ? 0 : moreTimes(foe));
}

export function willAct(foe: Foe): boolean {
  return !foe.gone && (foe.hp > 0 || foe.move.whileDead);
}

/** What a move would deal to a player before Block, if it were made now. */
export function threatOf(
  foe: Foe,
  target: Creature | undefined,
  { attack: part }: MonsterMove = foe.move,
): number {
  if (part === undefined || !willAct(foe)) return 0;
  return shownDamage(foe, target, amountOfPart(foe, part)) * timesOfPart(foe, part);
}

/** Block from a monster's move, which co-op doubles. */
export function guard(foe: Foe, amount: number): void {
  gainBlock(foe, amount * foe.fight.heroes.length);
}

function attackHeroes(foe: Foe, base: number, times: number): void {
  const { heroes } = foe.fight;
  let wounding = 0;
  for (let left = times; left > 0 && foe.hp > 0 && foe.fight.outcome === undefined; left--) {
    if (attack(foe, heroes[0]!, base).lost > 0) wounding++;
    if (heroes.length > 1 && attack(foe, heroes[1]!, base).lost > 0) wounding++;
  }
  fire(foe, On.attackDone, wounding);
}

function burdenHeroes(foe: Foe, { op, id, pile }: MovePart, amount: number): void {
  if (op === 'debuff') for (const hero of foe.fight.heroes) applyPower(hero, id!, amount, foe);
  else
    for (const hero of livingHeroes(foe.fight))
      for (let left = amount; left > 0; left--) addCard(hero, token(hero, id!), pile ?? 'discard');
}

function doPart(foe: Foe, part: MovePart): void {
  const amount = amountOfPart(foe, part);
  switch (part.op) {
    case 'attack':
      return attackHeroes(foe, amount, timesOfPart(foe, part));
    case 'block':
      return guard(foe, amount);
    case 'buff':
      return void applyPower(foe, part.id!, amount, foe);
    case 'special':
      return part.run?.(foe, amount);
    default:
      return burdenHeroes(foe, part, amount);
  }
}

export function makeMove(foe: Foe): void {
  const { does, counted } = foe.move;
  foe.acted = true;
  for (let at = 0; at < does.length && foe.fight.outcome === undefined; at++) doPart(foe, does[at]!);
  if (counted) foe.memo++;
}
