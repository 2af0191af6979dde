// Tells a creature's traits of an event, or asks them for a number. The busiest code tests a hook's bit itself, and
// then calls the hook: V8 learns there which kind of creature it meets, and has less to inline.
import { allyOf, type Creature, type Hero } from './creature';
import type { Fight } from './fight';
import { askRelic, type HookId } from './hook-id';

/** The bits of several hooks, to be tested for at once. */
export const anyOf = (...hooks: { readonly bit: number }[]): number =>
  hooks.reduce((bits, { bit }) => bits | bit, 0);

export function fire<Detail>(me: Creature, event: HookId<Detail, void>, detail: Detail): void {
  if (me.events & event.bit) event.tell(me, detail);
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

export function fireFoes<Detail>(fight: Fight, event: HookId<Detail, void>, detail: Detail): void {
  if (fight.foeEvents & event.bit) event.tellFoes(fight, detail);
}

export function sum<Detail>(me: Creature, modifier: HookId<Detail, number>, detail: Detail): number {
  return me.modifiers & modifier.bit ? modifier.addUp(me, detail) : 0;
}

export function product<Detail>(me: Creature, modifier: HookId<Detail, number>, detail: Detail): number {
  return me.modifiers & modifier.bit ? modifier.multiply(me, detail) : 1;
}

/** The first answer that is not false or absent. Later traits aren't asked. */
export function first<Detail, Result>(
  me: Creature,
  modifier: HookId<Detail, Result>,
  detail: Detail,
): Result | undefined {
  return me.modifiers & modifier.bit ? modifier.search(me, detail) : undefined;
}

/** Folds every answer into `start`. */
export function fold<Detail>(
  me: Creature,
  modifier: HookId<Detail, number>,
  detail: Detail,
  start: number,
  combine: (sofar: number, answer: number, detail: Detail) => number,
): number {
  if ((me.modifiers & modifier.bit) === 0) return start;
  let result = start;
  const { powers } = me;
  for (let at = 0; at < powers.length; at++) {
    const answer = modifier.ask(me, powers[at]!, detail);
    if (answer !== undefined) result = combine(result, answer, detail);
  }
  for (let relic = me.relicIndex.listeners[modifier.index]; relic !== undefined; relic = relic.next) {
    const answer = askRelic<number>(me, relic, detail);
    if (answer !== undefined) result = combine(result, answer, detail);
  }
  return result;
}
