// Tells a creature's traits of an event, or asks them for a number. Most have nobody listening, so these are kept
// short enough for V8 always to inline them, which a call with three arguments would prevent.
import { allyOf, type Creature, type Hero } from './creature';
import type { Fight } from './fight';
import { type HookId, visited } from './hook-id';

type Bits = { readonly bit: number };

/** Several hooks, to be tested for at once. */
export const anyOf = (...hooks: Bits[]): Bits => ({ bit: hooks.reduce((bits, { bit }) => bits | bit, 0) });

export function hears(me: Creature, event: Bits): boolean {
  return (me.events & event.bit) !== 0;
}

export function modifies(me: Creature, modifier: Bits): boolean {
  return (me.modifiers & modifier.bit) !== 0;
}

export function fire<Detail>(me: Creature, event: HookId<Detail, void>, detail: Detail): void {
  if (hears(me, event)) event.tell(me, detail);
}

/** Tells the other player, if there is a living one. */
export function fireAlly<Detail>(hero: Hero, event: HookId<Detail, void>, detail: Detail): void {
  const ally = allyOf(hero);
  if (ally !== undefined) fire(ally, event, detail);
}

export function fireEach<Detail>(
  all: readonly Creature[],
  event: HookId<Detail, void>,
  detail: Detail,
): void {
  for (let at = 0; at < all.length; at++) fire(all[at]!, event, detail);
}

/** False where no enemy listens for it. */
export function foesHear(fight: Fight, event: Bits): boolean {
  return (fight.foeEvents & event.bit) !== 0;
}

export function fireFoes<Detail>(fight: Fight, event: HookId<Detail, void>, detail: Detail): void {
  if (foesHear(fight, event)) event.tellFoes(fight, detail);
}

export function sum<Detail>(me: Creature, modifier: HookId<Detail, number>, detail: Detail): number {
  if (modifies(me, modifier)) return modifier.addUp(me, detail);
  return 0;
}

export function product<Detail>(me: Creature, modifier: HookId<Detail, number>, detail: Detail): number {
  if (modifies(me, modifier)) return modifier.multiply(me, detail);
  return 1;
}

/** The first answer that is not false or absent. Later traits aren't asked. */
export function first<Detail, Result>(
  me: Creature,
  modifier: HookId<Detail, Result>,
  detail: Detail,
): Result | undefined {
  if (modifies(me, modifier)) return modifier.search(me, detail);
  return undefined;
}

/** Folds every answer into `start`. */
export function fold<Detail>(
  me: Creature,
  modifier: HookId<Detail, number>,
  detail: Detail,
  start: number,
  combine: (sofar: number, answer: number, detail: Detail) => number,
): number {
  if (!modifies(me, modifier)) return start;
  let result = start;
  const { traits, powerCount } = me;
  const holders = me.relicIndex.holders[modifier.index]!;
  for (let nth = 0; nth < powerCount + holders.length; nth++) {
    const answer = modifier.ask(me, visited(traits, powerCount, holders, nth), detail);
    if (answer !== undefined) result = combine(result, answer, detail);
  }
  return result;
}
