import type { Intent } from '#shared/snapshot';
import { type Naming, titled } from '../names';
import type { Destination } from './card';
import type { Foe } from './creature';
import { mapped } from './lists';

/** A number at each ascension. */
export interface Tiers {
  readonly base: number;
  readonly atEight: number;
  readonly fromNine: number;
}

/** One number for every ascension, or what `tough` or `deadly` gives. */
export type Scaled = number | Tiers;

export const tough = (base: number, atEight: number): Tiers => ({ base, atEight, fromNine: atEight });
export const deadly = (base: number, fromNine: number): Tiers => ({ base, atEight: base, fromNine });

const tiersOf = (amount: Scaled): Tiers => (typeof amount === 'number' ? tough(amount, amount) : amount);

export function scaled({ fight }: Foe, tiers: Tiers): number {
  const { ascension } = fight.setting;
  return ascension < 8 ? tiers.base : ascension < 9 ? tiers.atEight : tiers.fromNine;
}

/** One thing that a monster's move does. Attacks, debuffs and cards reach every player. */
export interface MovePart {
  readonly op: 'attack' | 'block' | 'buff' | 'debuff' | 'cards' | 'special';
  /** What the game shows for it, if anything. */
  readonly intent: Intent['kind'] | undefined;
  readonly amount: Tiers;
  readonly times: Tiers;
  /** The power or the card. */
  readonly id: string | undefined;
  readonly pile: Destination | undefined;
  /** Added to the amount, and to the times. */
  readonly more: ((foe: Foe) => number) | undefined;
  readonly moreTimes: ((foe: Foe) => number) | undefined;
  readonly run: ((foe: Foe, amount: number) => void) | undefined;
}

export type PartRecipe = Partial<Omit<MovePart, 'amount' | 'times'>> & { amount?: Scaled; times?: Scaled };

export interface Branch {
  readonly move: string;
  /** 1 unless given. */
  readonly weight?: number | ((foe: Foe) => number);
  /** It isn't picked after this many picks of it in a row. */
  readonly mostInARow?: number;
  /** It isn't picked while it is among this many last picks. */
  readonly cooldown?: number;
  readonly once?: boolean;
}

/** A move's id, a pick by weight, or a condition that gives either. A condition rolls no dice. */
export type Pattern = string | readonly Branch[] | ((foe: Foe) => Pattern);

/** A branch with its move looked up, and every field filled in. */
export interface LinkedBranch extends Required<Omit<Branch, 'move'>> {
  readonly move: MonsterMove;
}

export interface MoveRecipe extends Partial<Naming> {
  does: readonly MovePart[];
  next: Pattern;
  /** A dead monster that lingers makes it. */
  whileDead?: boolean;
  /** The monster's `memo` counts how often it has made this move. */
  counted?: boolean;
}

export interface MonsterMove {
  readonly id: string;
  /** Its place among the monster's moves. */
  readonly index: number;
  readonly name: string;
  readonly zh: string | undefined;
  readonly does: readonly MovePart[];
  readonly attack: MovePart | undefined;
  readonly next: Pattern;
  readonly whileDead: boolean;
  readonly counted: boolean;
}

export interface MonsterRecipe extends Naming {
  hp: readonly [least: Scaled, most: Scaled];
  powers?: Readonly<Record<string, Scaled>>;
  /** After it has its powers, and before it picks its first move. */
  enters?: (foe: Foe) => void;
  /** Where an encounter picks the first move, this lists those that it may pick. */
  first: Pattern;
  /** The move after a stun by its own power, where that isn't the move that it lost. */
  afterStun?: (foe: Foe) => string;
  moves: Readonly<Record<string, MoveRecipe>>;
  /** A move of it asks the players for cards. */
  asks?: boolean;
}

export interface MonsterDef extends Omit<MonsterRecipe, 'hp' | 'moves' | 'powers'> {
  readonly id: string;
  /** A small number that no other monster has. It keeps it when a move is changed. */
  readonly serial: number;
  readonly hp: readonly [least: Tiers, most: Tiers];
  readonly powers: readonly (readonly [id: string, amount: Tiers])[];
  readonly moves: ReadonlyMap<string, MonsterMove>;
  /** The branches of `first`, and by a move's index those of its `next`. A condition's can't be known beforehand. */
  readonly openers: readonly LinkedBranch[] | undefined;
  readonly branches: readonly (readonly LinkedBranch[] | undefined)[];
  /** By a move's index: the move that always comes after it, if there is one. */
  readonly followers: readonly (MonsterMove | undefined)[];
}

/** A monster's id, or that with what sets this one apart. Without a slot, it stands last. */
export type Spawn = string | { id: string; slot?: number; first?: string; memo?: number };

/** A move's index, plus one, fits in five bits. */
const MOST_MOVES = 31;

type Moveset = Pick<MonsterDef, 'id' | 'moves'>;

export function moveOf({ id, moves }: Moveset, moveId: string): MonsterMove {
  const move = moves.get(moveId);
  if (move === undefined) throw new Error(`${id} has no move ${moveId}`);
  return move;
}

function linkBranch(branch: Branch, def: Moveset): LinkedBranch {
  const { move, weight = 1, mostInARow = 0, cooldown = 0, once = false } = branch;
  return { move: moveOf(def, move), weight, mostInARow, cooldown, once };
}

export function linkBranches(def: Moveset, branches: string | readonly Branch[]): LinkedBranch[] {
  if (typeof branches === 'string') return [linkBranch({ move: branches }, def)];
  return mapped(branches, linkBranch, def);
}

export function compileMove(id: string, index: number, recipe: MoveRecipe): MonsterMove {
  const {
    name = titled(id.replace(/_MOVE|_?\d$/g, '')),
    zh,
    does,
    next,
    whileDead = false,
    counted = false,
  } = recipe;
  const attack = does.find(({ op }) => op === 'attack');
  return { id, index, name, zh, does, attack, next, whileDead, counted };
}

function linksOf(def: Moveset, first: Pattern): Pick<MonsterDef, 'openers' | 'branches' | 'followers'> {
  const link = (pattern: Pattern | undefined): LinkedBranch[] | undefined =>
    pattern === undefined || typeof pattern === 'function' ? undefined : linkBranches(def, pattern);
  const nexts = new Map([...def.moves.values()].map(({ index, next }) => [index, next]));
  const branches = Array.from({ length: MOST_MOVES }, (_, index) => link(nexts.get(index)));
  const followers = branches.map((some) => (some?.length === 1 ? some[0]!.move : undefined));
  return { openers: link(first), branches, followers };
}

/** The monster with one move changed, or added. */
export function withMove(def: MonsterDef, move: MonsterMove): MonsterDef {
  const moves = new Map(def.moves).set(move.id, move);
  return { ...def, moves, ...linksOf({ id: def.id, moves }, def.first) };
}

let monsterCount = 0;

export function compileMonster(id: string, recipe: MonsterRecipe): MonsterDef {
  const { name, zh, text, hp, powers = {}, enters, first, afterStun, moves, asks = false } = recipe;
  const compiled = new Map(
    Object.entries(moves).map(([move, its], at) => [move, compileMove(move, at, its)]),
  );
  const { openers, branches, followers } = linksOf({ id, moves: compiled }, first);
  return {
    id,
    serial: monsterCount++,
    name,
    zh,
    text,
    hp: [tiersOf(hp[0]), tiersOf(hp[1])],
    powers: Object.entries(powers).map(([power, amount]) => [power, tiersOf(amount)]),
    enters,
    first,
    afterStun,
    moves: compiled,
    openers,
    branches,
    followers,
    asks,
  };
}

export function movePart(op: MovePart['op'], intent: MovePart['intent'], rest: PartRecipe = {}): MovePart {
  const { amount = 0, times = 1, id, pile, more, moreTimes, run } = rest;
  return { op, intent, amount: tiersOf(amount), times: tiersOf(times), id, pile, more, moreTimes, run };
}

/** What any monster does while stunned. `Foe.queued` holds the move after it. */
export const STUNNED = compileMove('STUNNED', MOST_MOVES - 1, {
  zh: '眩晕',
  does: [movePart('special', 'stun')],
  next: [],
});
