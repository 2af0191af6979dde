// The vocabulary of monsters' moves and patterns.
import {
  type Branch,
  type Destination,
  type Foe,
  heal,
  kill,
  type MonsterRecipe,
  moveOf,
  type MovePart,
  movePart,
  type MoveRecipe,
  type PartRecipe,
  type Pattern,
  type Scaled,
} from '../../fight';

export const attacks = (amount: Scaled, times: Scaled = 1): MovePart =>
  movePart('attack', 'attack', { amount, times });
/** An attack whose damage or hits depend on the fight. */
export const attacksWith = (numbers: PartRecipe): MovePart => movePart('attack', 'attack', numbers);
export const guards = (amount: Scaled, more?: MovePart['more']): MovePart =>
  movePart('block', 'defend', { amount, more });
export const gains = (id: string, amount: Scaled, more?: MovePart['more']): MovePart =>
  movePart('buff', 'buff', { id, amount, more });
export const grows = (amount: Scaled): MovePart => gains('STRENGTH', amount);
export const inflicts = (id: string, amount: Scaled): MovePart =>
  movePart('debuff', 'debuff', { id, amount });
export const adds = (id: string, amount: Scaled, pile: Destination = 'discard'): MovePart =>
  movePart('cards', 'status', { id, amount, pile });
export const acts = (intent: MovePart['intent'], run: MovePart['run'], amount: Scaled = 0): MovePart =>
  movePart('special', intent, { run, amount });
/** By this much for each player. */
export const heals = (amount: Scaled): MovePart =>
  acts('heal', (foe, hp) => heal(foe, hp * foe.fight.heroes.length), amount);
/** A part that no intent shows. */
export const quietly = (run: MovePart['run']): MovePart => acts(undefined, run);

export const sleeps = movePart('special', 'sleep');
export const reels = movePart('special', 'stun');
export const dies = quietly((foe) => kill(foe));

type Step = Omit<MoveRecipe, 'next'> & Partial<Pick<MoveRecipe, 'next'>>;

/** It opens with the first move. One that names no `next` leads to the one below it, and the last to the first. */
export function inOrder(steps: Record<string, Step>): Pick<MonsterRecipe, 'first' | 'moves'> {
  const ids = Object.keys(steps);
  const moves = Object.entries(steps).map(
    ([id, step], at) => [id, { next: ids[(at + 1) % ids.length]!, ...step }] as const,
  );
  return { first: ids[0]!, moves: Object.fromEntries(moves) };
}

/** Every move leads to the same pick. */
export function atRandom(next: Pattern, steps: Record<string, Step>): MonsterRecipe['moves'] {
  return Object.fromEntries(Object.entries(steps).map(([id, step]) => [id, { next, ...step }]));
}

export const anyOf = (...moves: string[]): Branch[] => moves.map((move) => ({ move }));
export const noRepeat = (...moves: string[]): Branch[] => moves.map((move) => ({ move, mostInARow: 1 }));
export const twiceAtMost = (...moves: string[]): Branch[] => moves.map((move) => ({ move, mostInARow: 2 }));

export function hasPicked(foe: Foe, id: string): boolean {
  return (foe.picked & (1 << moveOf(foe.def, id).index)) !== 0;
}

/** The first of these slots in which no enemy stands. */
export function freeSlot({ fight }: Foe, slots: readonly number[]): number | undefined {
  return slots.find((slot) => !fight.foes.some((other) => other.slot === slot));
}

/** The same for places counted from the summoner's own. */
export function freeSlotBeside(foe: Foe, places: readonly number[]): number | undefined {
  return freeSlot(
    foe,
    places.map((place) => foe.slot + place),
  );
}
