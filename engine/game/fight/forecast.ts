// What an enemy shows, and what it may do in the turns after this one.
import type { Intent } from '#shared/snapshot';
import { shownDamage } from './amounts';
import type { Creature, Foe } from './creature';
import type { Fight } from './fight';
import { amountOfPart, timesOfPart } from './foes';
import type { LinkedBranch, MonsterMove } from './monster';
import { nextBranches, weightOf } from './patterns';
import { firstPicks } from './questions';
import { closeRound, startRound } from './turn';

/** A move as the game shows it to this player: each kind once. */
export function intentsOf(foe: Foe, target: Creature, move: MonsterMove = foe.move): Intent[] {
  const intents: Intent[] = [];
  for (const part of move.does) {
    const { intent: kind } = part;
    if (kind === undefined) continue;
    const amount = amountOfPart(foe, part);
    let intent = intents.find((other) => other.kind === kind);
    if (!intent) intents.push((intent = { kind }));
    if (kind === 'status') intent.cards = (intent.cards ?? 0) + amount;
    if (kind === 'attack') {
      intent.damage = shownDamage(foe, target, amount);
      intent.hits = timesOfPart(foe, part);
    }
  }
  return intents;
}

export interface MoveOdds {
  move: MonsterMove;
  odds: number;
}

/** The moves that it can pick now from these. */
export function oddsOf(foe: Foe, branches: readonly LinkedBranch[]): MoveOdds[] {
  const weights = branches.map((branch) => weightOf(foe, branch));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return branches
    .map(({ move }, at) => ({ move, odds: total > 0 ? weights[at]! / total : Number(at === 0) }))
    .filter(({ odds }) => odds > 0);
}

/** What it can pick once it has made its move. */
export function nextPicks(foe: Foe): MoveOdds[] {
  return foe.queued ? [{ move: foe.queued, odds: 1 }] : oddsOf(foe, nextBranches(foe));
}

/** An enemy's move and the memory behind its next pick, which the game doesn't show, with their odds. */
export type FoeMemory = Pick<Foe, 'move' | 'queued' | 'history' | 'picked' | 'memo'> & { odds: number };

export function adoptMemory(foe: Foe, { move, queued, history, picked, memo }: FoeMemory): void {
  Object.assign(foe, { move, queued, history, picked, memo, acted: false });
}

export interface ForecastMove extends MoveOdds {
  intents: Intent[];
}

export interface ForecastOptions {
  /** 1 unless given. The work grows with the number of paths through the pattern. */
  turns?: number;
  /** The `uid` of the player for whom damage is shown. */
  hero?: number;
  /** For an enemy of a real game, from `recall`. */
  memories?: readonly FoeMemory[];
}

interface Future {
  fight: Fight;
  odds: number;
}

const ENDLESS_HP = 1e6;

const foeIn = ({ foes }: Fight, uid: number): Foe | undefined => foes.find((foe) => foe.uid === uid);

/** A copy whose players survive, and answer any selection with its first cards. */
function rehearsal(real: Foe, memory?: FoeMemory): Future {
  const fight = real.fight.clone();
  fight.suspension = undefined;
  fight.selector = firstPicks;
  for (const hero of fight.heroes) if (hero.hp > 0) hero.hp = hero.maxHp = ENDLESS_HP;
  if (memory) adoptMemory(foeIn(fight, real.uid)!, memory);
  return { fight, odds: memory?.odds ?? 1 };
}

/** Plays to the start of the next round, once for each move that the enemy can pick. */
function branchOut({ fight, odds }: Future, uid: number): Future[] {
  const extraTurns = closeRound(fight);
  if (extraTurns) closeRound(fight);
  const foe = foeIn(fight, uid);
  if (!foe || fight.outcome) return [];
  return (foe.acted ? nextPicks(foe) : [{ move: foe.move, odds: 1 }]).map((pick) => {
    const next = fight.clone();
    if (foe.acted) foeIn(next, uid)!.queued = pick.move;
    startRound(next);
    return { fight: next, odds: odds * pick.odds };
  });
}

function tabulate(futures: readonly Future[], uid: number, hero: number): ForecastMove[] {
  const moves = new Map<string, ForecastMove>();
  for (const { fight, odds } of futures) {
    const foe = foeIn(fight, uid);
    if (!foe) continue;
    const intents = intentsOf(foe, fight.heroes[hero]!);
    const key = foe.move.id + JSON.stringify(intents);
    moves.set(key, { move: foe.move, intents, odds: odds + (moves.get(key)?.odds ?? 0) });
  }
  return [...moves.values()].sort((a, b) => b.odds - a.odds);
}

/**
 * For each turn after this one, the enemy's possible moves, the likeliest first, if the players play no more cards.
 * A turn's odds add up to less than 1 where the enemy may be gone by then.
 */
export function forecast(
  foe: Foe,
  { turns = 1, hero = 0, memories }: ForecastOptions = {},
): ForecastMove[][] {
  let futures = memories ? memories.map((memory) => rehearsal(foe, memory)) : [rehearsal(foe)];
  return Array.from({ length: turns }, () => {
    futures = futures.flatMap((future) => branchOut(future, foe.uid));
    return tabulate(futures, foe.uid, hero);
  });
}
