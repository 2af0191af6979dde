// Visits the hooks that are present: powers in the order that they came, then relics.
// The busiest loops test a trait's bits first, which is faster than looking its hook up.
import { allyOf, type Creature, type Hero } from './creature';
import type { Fight } from './fight';
import type { Held, HookId } from './hooks';

export function hears(me: Creature, event: number): boolean {
  return (me.events & (1 << event)) !== 0;
}

export function modifies(me: Creature, modifier: number): boolean {
  return (me.modifiers & (1 << modifier)) !== 0;
}

/** What a trait answers, or undefined if it has no such hook. */
export function ask<Detail, Result>(
  me: Creature,
  held: Held,
  id: HookId<Detail, Result>,
  detail: Detail,
): Result | undefined {
  const hook = held.trait.hooks[id];
  return hook === undefined || held.gone ? undefined : (hook(me, held.amount, detail, held) as Result);
}

function tellAll<Detail>(me: Creature, event: HookId<Detail, void>, detail: Detail): void {
  const { traits } = me;
  for (let at = 0; at < traits.length; at++)
    if (traits[at]!.trait.events & (1 << event)) ask(me, traits[at]!, event, detail);
}

export function fire<Detail>(me: Creature, event: HookId<Detail, void>, detail: Detail): void {
  if (hears(me, event)) tellAll(me, event, detail);
}

/** Tells the other player, if there is a living one. */
export function fireAlly<Detail>(hero: Hero, event: HookId<Detail, void>, detail: Detail): void {
  const ally = hero.fight.heroes.length > 1 ? allyOf(hero) : undefined;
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
export function foesHear(fight: Fight, event: number): boolean {
  return (fight.foeEvents & (1 << event)) !== 0;
}

export function fireFoes<Detail>(fight: Fight, event: HookId<Detail, void>, detail: Detail): void {
  if (foesHear(fight, event)) fireEach(fight.foes, event, detail);
}

function addUp<Detail>(me: Creature, modifier: HookId<Detail, number>, detail: Detail): number {
  const { traits } = me;
  let total = 0;
  for (let at = 0; at < traits.length; at++)
    if (traits[at]!.trait.modifiers & (1 << modifier)) total += ask(me, traits[at]!, modifier, detail) ?? 0;
  return total;
}

export function sum<Detail>(me: Creature, modifier: HookId<Detail, number>, detail: Detail): number {
  return modifies(me, modifier) ? addUp(me, modifier, detail) : 0;
}

function multiply<Detail>(me: Creature, modifier: HookId<Detail, number>, detail: Detail): number {
  const { traits } = me;
  let total = 1;
  for (let at = 0; at < traits.length; at++)
    if (traits[at]!.trait.modifiers & (1 << modifier)) total *= ask(me, traits[at]!, modifier, detail) ?? 1;
  return total;
}

export function product<Detail>(me: Creature, modifier: HookId<Detail, number>, detail: Detail): number {
  return modifies(me, modifier) ? multiply(me, modifier, detail) : 1;
}

function search<Detail, Result>(
  me: Creature,
  id: HookId<Detail, Result>,
  detail: Detail,
): Result | undefined {
  const { traits } = me;
  for (let at = 0; at < traits.length; at++) {
    const answer = ask(me, traits[at]!, id, detail);
    if (answer) return answer;
  }
  return undefined;
}

/** The first answer that is not false or absent. Later traits aren't asked. */
export function first<Detail, Result>(
  me: Creature,
  modifier: HookId<Detail, Result>,
  detail: Detail,
): Result | undefined {
  return modifies(me, modifier) ? search(me, modifier, detail) : undefined;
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
  const { traits } = me;
  for (let at = 0; at < traits.length; at++) {
    const answer = ask(me, traits[at]!, modifier, detail);
    if (answer !== undefined) result = combine(result, answer, detail);
  }
  return result;
}
