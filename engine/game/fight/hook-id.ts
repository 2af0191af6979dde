// A hook visits the traits that have it: powers in the order that they came, then relics.
import type { Creature } from './creature';
import type { Fight } from './fight';
import type { Held } from './hooks';
import type { Listener } from './relics';

/** The commonest modifier, as of Strength. It is answered without a call. */
export const itsAmount = (_: unknown, amount: number): number => amount;

let hookCount = 0;

/** A moment that traits can react to, or a number that they can change. */
export class HookId<Detail, Result> {
  /** Its place in `Trait.hooks`. */
  readonly index = hookCount++;
  /** Hooks 32 apart share one. */
  readonly bit = 1 << this.index;

  /** What a trait answers, or undefined if it has no such hook. */
  ask(me: Creature, held: Held, detail: Detail): Result | undefined {
    const hook = held.trait.hooks[this.index];
    if (hook === undefined || held.gone) return undefined;
    return (hook === itsAmount ? held.amount : hook(me, held.amount, detail, held)) as Result;
  }

  tellPowers(me: Creature, detail: Detail): void {
    const { powers } = me;
    for (let at = 0; at < powers.length; at++)
      if (powers[at]!.trait.events & this.bit) this.ask(me, powers[at]!, detail);
  }

  tell(me: Creature, detail: Detail): void {
    if (me.powerHooks & this.bit) this.tellPowers(me, detail);
    for (let relic = me.relicIndex.listeners[this.index]; relic !== undefined; relic = relic.next)
      askRelic(me, relic, detail);
  }

  tellFoes({ foes }: Fight, detail: Detail): void {
    for (let at = 0; at < foes.length; at++) if (foes[at]!.events & this.bit) this.tell(foes[at]!, detail);
  }

  addUp(this: HookId<Detail, number>, me: Creature, detail: Detail): number {
    let total = 0;
    if (me.powerHooks & this.bit) {
      const { powers } = me;
      for (let at = 0; at < powers.length; at++)
        if (powers[at]!.trait.modifiers & this.bit) total += this.ask(me, powers[at]!, detail) ?? 0;
    }
    for (let relic = me.relicIndex.listeners[this.index]; relic !== undefined; relic = relic.next)
      total += askRelic<number>(me, relic, detail) ?? 0;
    return total;
  }

  multiply(this: HookId<Detail, number>, me: Creature, detail: Detail): number {
    let total = 1;
    if (me.powerHooks & this.bit) {
      const { powers } = me;
      for (let at = 0; at < powers.length; at++)
        if (powers[at]!.trait.modifiers & this.bit) total *= this.ask(me, powers[at]!, detail) ?? 1;
    }
    for (let relic = me.relicIndex.listeners[this.index]; relic !== undefined; relic = relic.next)
      total *= askRelic<number>(me, relic, detail) ?? 1;
    return total;
  }

  search(me: Creature, detail: Detail): Result | undefined {
    const { powers } = me;
    let answer: Result | undefined;
    for (let at = 0; at < powers.length; at++)
      if (powers[at]!.trait.modifiers & this.bit && (answer = this.ask(me, powers[at]!, detail)))
        return answer;
    for (let relic = me.relicIndex.listeners[this.index]; relic !== undefined; relic = relic.next)
      if ((answer = askRelic<Result>(me, relic, detail))) return answer;
    return undefined;
  }
}

export function askRelic<Result>(
  me: Creature,
  { hook, place }: Listener,
  detail: unknown,
): Result | undefined {
  const held = me.relics[place]!;
  return held.gone ? undefined : (hook(me, held.amount, detail, held) as Result);
}
