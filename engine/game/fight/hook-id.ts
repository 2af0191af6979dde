// A hook visits the traits that have it: powers in the order that they came, then relics.
import type { Creature } from './creature';
import type { Fight } from './fight';
import type { Held } from './hooks';

let hookCount = 0;

/** The `nth` of all powers and then the relics that have a hook. */
export const visited = (
  traits: readonly Held[],
  powerCount: number,
  holders: readonly number[],
  nth: number,
): Held => traits[nth < powerCount ? nth : powerCount + holders[nth - powerCount]!]!;

/** A moment that traits can react to, or a number that they can change. */
export class HookId<Detail, Result> {
  /** Its place in `Trait.hooks`. */
  readonly index = hookCount++;
  /** Hooks 32 apart share one. */
  readonly bit = 1 << this.index;

  /** What a trait answers, or undefined if it has no such hook. */
  ask(me: Creature, held: Held, detail: Detail): Result | undefined {
    const hook = held.trait.hooks[this.index];
    return hook === undefined || held.gone ? undefined : (hook(me, held.amount, detail, held) as Result);
  }

  tell(me: Creature, detail: Detail): void {
    const { traits, powerCount } = me;
    const holders = me.relicIndex.holders[this.index]!;
    for (let nth = 0; nth < powerCount + holders.length; nth++)
      this.ask(me, visited(traits, powerCount, holders, nth), detail);
  }

  tellFoes({ foes }: Fight, detail: Detail): void {
    for (let at = 0; at < foes.length; at++) if (foes[at]!.events & this.bit) this.tell(foes[at]!, detail);
  }

  addUp(this: HookId<Detail, number>, me: Creature, detail: Detail): number {
    const { traits, powerCount } = me;
    const holders = me.relicIndex.holders[this.index]!;
    let total = 0;
    for (let nth = 0; nth < powerCount + holders.length; nth++)
      total += this.ask(me, visited(traits, powerCount, holders, nth), detail) ?? 0;
    return total;
  }

  multiply(this: HookId<Detail, number>, me: Creature, detail: Detail): number {
    const { traits, powerCount } = me;
    const holders = me.relicIndex.holders[this.index]!;
    let total = 1;
    for (let nth = 0; nth < powerCount + holders.length; nth++)
      total *= this.ask(me, visited(traits, powerCount, holders, nth), detail) ?? 1;
    return total;
  }

  search(me: Creature, detail: Detail): Result | undefined {
    const { traits, powerCount } = me;
    const holders = me.relicIndex.holders[this.index]!;
    for (let nth = 0; nth < powerCount + holders.length; nth++) {
      const answer = this.ask(me, visited(traits, powerCount, holders, nth), detail);
      if (answer) return answer;
    }
    return undefined;
  }
}
