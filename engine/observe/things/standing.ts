import type { Card, CardDef, MonsterDef, PotionDef, RelicDef, Trait } from '../../game/fight';

/**
 * How far a rule can be trusted. `known`: it is ours, and fits what the mod says. `read`: it was made from a text
 * whose every sentence is plain. `guessed`: some of what it does may be missing or wrong.
 */
export type Standing = 'known' | 'read' | 'guessed';

type Rule = CardDef | PotionDef | RelicDef | MonsterDef | Trait;

const standings = new WeakMap<Rule, Standing>();

export function withStanding<Def extends Rule>(def: Def, standing: Standing): Def {
  standings.set(def, standing);
  return def;
}

function standingOf(thing: Card | Rule): Standing {
  return standings.get('def' in thing ? thing.def : thing) ?? 'known';
}

/** Whether its rule was made from its numbers and text, since none of ours fits it. */
export function isUnknown(thing: Card | Rule): boolean {
  return standingOf(thing) !== 'known';
}

export const isGuessed = (thing: Card | Rule): boolean => standingOf(thing) === 'guessed';

/** Far more than a run meets, and a bound for a host that runs for days. */
const MOST_KEPT = 5000;

/** Gives one object for one key, so that a thing read twice is the same thing. */
export function interning<Value>(): (key: unknown, make: () => Value) => Value {
  const kept = new Map<string, Value>();
  return (key, make) => {
    const name = JSON.stringify(key);
    if (!kept.has(name)) {
      if (kept.size >= MOST_KEPT) kept.clear();
      kept.set(name, make());
    }
    return kept.get(name)!;
  };
}
