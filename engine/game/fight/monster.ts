import type { Intent } from '#shared/snapshot';
import { type Naming, titled } from '../names';
import type { Destination } from './card';
import type { Foe } from './creature';

/** A number below ascension 8, at 8, and from 9 on. */
export type Tiers = readonly [number, number, number];

/** One number for every ascension, or what `tough` or `deadly` gives. */
export type Scaled = number | Tiers;

export const tough = (base: number, fromEight: number): Tiers => [base, fromEight, fromEight];
export const deadly = (base: number, fromNine: number): Tiers => [base, base, fromNine];

export function scaled({ fight }: Foe, amount: Scaled): number {
  if (typeof amount === 'number') return amount;
  const { ascension } = fight.setting;
  return amount[ascension < 8 ? 0 : ascension < 9 ? 1 : 2];
}

/** One thing that a monster's move does. Attacks, debuffs and cards reach every player. */
export interface MovePart {
  readonly op: 'attack' | 'block' | 'buff' | 'debuff' | 'cards' | 'special';
  /** What the game shows for it, if anything. */
  readonly intent: Intent['kind'] | undefined;
  readonly amount: Scaled;
  readonly times: Scaled;
  /** The power or the card. */
  readonly id: string | undefined;
  readonly pile: Destination | undefined;
  /** Added to the amount, and to the times. */
  readonly more: ((foe: Foe) => number) | undefined;
  readonly moreTimes: ((foe: Foe) => number) | undefined;
  readonly run: ((foe: Foe, amount: number) => void) | undefined;
}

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

export interface MonsterDef extends Omit<MonsterRecipe, 'moves' | 'powers'> {
  readonly id: string;
  /** A small number that no other monster has. It keeps it when a move is changed. */
  readonly serial: number;
  readonly powers: readonly (readonly [id: string, amount: Scaled])[];
  readonly moves: ReadonlyMap<string, MonsterMove>;
  /** By a move's index: the move that always comes after it, if there is one. */
  readonly followers: readonly (MonsterMove | undefined)[];
}

/** A monster's id, or that with what sets this one apart. Without a slot, it stands last. */
export type Spawn = string | { id: string; slot?: number; first?: string; memo?: number };

/** A move's index, plus one, fits in five bits. */
const MOST_MOVES = 31;

/** Gives branches one shape, which keeps reading them fast. */
function compilePattern(pattern: Pattern): Pattern {
  if (typeof pattern !== 'object') return pattern;
  return pattern.map(({ move, weight = 1, mostInARow = 0, cooldown = 0, once = false }) => ({
    move,
    weight,
    mostInARow,
    cooldown,
    once,
  }));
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
  return { id, index, name, zh, does, attack, next: compilePattern(next), whileDead, counted };
}

function followersOf(moves: MonsterDef['moves']): MonsterDef['followers'] {
  const all = [...moves.values()];
  return Array.from({ length: MOST_MOVES }, (_, index) => {
    const next = all.find((move) => move.index === index)?.next;
    return typeof next === 'string' ? moves.get(next) : undefined;
  });
}

/** The monster with one move changed, or added. */
export function withMove(def: MonsterDef, move: MonsterMove): MonsterDef {
  const moves = new Map(def.moves).set(move.id, move);
  return { ...def, moves, followers: followersOf(moves) };
}

let monsterCount = 0;

export function compileMonster(id: string, recipe: MonsterRecipe): MonsterDef {
  const { name, zh, text, hp, powers = {}, enters, first, afterStun, moves, asks = false } = recipe;
  const compiled = new Map(
    Object.entries(moves).map(([move, its], at) => [move, compileMove(move, at, its)]),
  );
  return {
    id,
    serial: monsterCount++,
    name,
    zh,
    text,
    hp,
    powers: Object.entries(powers),
    enters,
    first: compilePattern(first),
    afterStun,
    moves: compiled,
    followers: followersOf(compiled),
    asks,
  };
}

export function movePart(
  op: MovePart['op'],
  intent: MovePart['intent'],
  rest: Partial<MovePart> = {},
): MovePart {
  const { amount = 0, times = 1, id, pile, more, moreTimes, run } = rest;
  return { op, intent, amount, times, id, pile, more, moreTimes, run };
}

/** What any monster does while stunned. `Foe.queued` holds the move after it. */
export const STUNNED = compileMove('STUNNED', MOST_MOVES - 1, {
  zh: '眩晕',
  does: [movePart('special', 'stun')],
  next: [],
});
