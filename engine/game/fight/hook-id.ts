// A hook visits the traits that have it: powers in the order that they came, then relics.
import type { Creature } from './creature';
import type { Fight } from './fight';
import type { Held } from './hooks';

let hookCount = 0;

/** A moment that traits can react to, or a number that they can change. */
export class HookId<Detail, Result> {
  /** Its place in `Trait.hooks`. */
  readonly index = hookCount++;
  /** Hooks 32 apart share one. */
  readonly bit = 1 << this.index;

  /** What a trait answers, or undefined if it has no such hook. */
  ask(me: Creature, held: Held, detail: Detail): Result | undefined {
    const { trait } = held;
    if (((trait.events | trait.modifiers) & this.bit) === 0) return undefined;
    const hook = trait.hooks[this.index];
    return hook === undefined || held.gone ? undefined : (hook(me, held.amount, detail, held) as Result);
  }

  tell(me: Creature, detail: Detail): void {
    const { powers, relics } = me;
    for (let at = 0; at < powers.length; at++) this.ask(me, powers[at]!, detail);
    const holders = me.relicIndex.holders[this.index]!;
    for (let at = 0; at < holders.length; at++) this.ask(me, relics[holders[at]!]!, detail);
  }

  tellFoes({ foes }: Fight, detail: Detail): void {
    for (let at = 0; at < foes.length; at++) if (foes[at]!.events & this.bit) this.tell(foes[at]!, detail);
  }

  addUp(this: HookId<Detail, number>, me: Creature, detail: Detail): number {
    const { powers, relics } = me;
    let total = 0;
    for (let at = 0; at < powers.length; at++) total += this.ask(me, powers[at]!, detail) ?? 0;
    const holders = me.relicIndex.holders[this.index]!;
    for (let at = 0; at < holders.length; at++) total += this.ask(me, relics[holders[at]!]!, detail) ?? 0;
    return total;
  }

  multiply(this: HookId<Detail, number>, me: Creature, detail: Detail): number {
    const { powers, relics } = me;
    let total = 1;
    for (let at = 0; at < powers.length; at++) total *= this.ask(me, powers[at]!, detail) ?? 1;
    const holders = me.relicIndex.holders[this.index]!;
    for (let at = 0; at < holders.length; at++) total *= this.ask(me, relics[holders[at]!]!, detail) ?? 1;
    return total;
  }

  search(me: Creature, detail: Detail): Result | undefined {
    const { powers, relics } = me;
    let answer: Result | undefined;
    for (let at = 0; at < powers.length; at++)
      if ((answer = this.ask(me, powers[at]!, detail))) return answer;
    const holders = me.relicIndex.holders[this.index]!;
    for (let at = 0; at < holders.length; at++)
      if ((answer = this.ask(me, relics[holders[at]!]!, detail))) return answer;
    return undefined;
  }
}
