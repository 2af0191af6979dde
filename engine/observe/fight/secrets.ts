// What a Snapshot doesn't tell, as alternatives with odds.
import type { Fight } from '../../game/fight';
import type { Random } from '../../game/random';

export interface Possibility {
  /** At 0, it is taken only if nothing else explains the board. */
  odds: number;
  /** Sets it on any copy of the fight, whatever was set before. */
  adopt(fight: Fight): void;
}

/** The ways that one hidden thing may be, the likeliest first. */
export type Secret = readonly Possibility[];

export function secret<Value>(
  values: readonly (readonly [Value, odds: number])[],
  adopt: (fight: Fight, value: Value) => void,
): Secret {
  return values
    .map(([value, odds]) => ({ odds, adopt: (fight: Fight) => adopt(fight, value) }))
    .sort((a, b) => b.odds - a.odds);
}

/** 1 with these odds, or else 0. */
export const maybe = (odds: number): [number, number][] => [
  [0, 1 - odds],
  [1, odds],
];

/** Every number below `bound`, alike. */
export const anyBelow = (bound: number): [number, number][] =>
  Array.from({ length: bound }, (_, value) => [value, 1]);

export function drawFrom(possibilities: Secret, random: Random): Possibility {
  let roll = random.fraction() * possibilities.reduce((sum, { odds }) => sum + odds, 0);
  return possibilities.find(({ odds }) => (roll -= odds) < 0) ?? possibilities[0]!;
}

/**
 * Keeps the possibilities that explain the board best, and leaves the fight with the likeliest of them.
 * `discrepancies` gives 0 for each thing shown that the fight, as it stands, would show too. `isExplained`: all are 0.
 */
export function narrow(
  possibilities: Secret,
  fight: Fight,
  discrepancies: () => readonly number[],
  isExplained: boolean,
): Secret {
  if (possibilities[1]?.odds === 0 && isExplained) return possibilities.slice(0, 1);
  const tried = possibilities.map((possibility) => {
    possibility.adopt(fight);
    const found = possibilities.length > 1 ? discrepancies() : [];
    return { possibility, misses: found.filter(Boolean).length, signature: found.join() };
  });
  const best = tried.reduce((a, b) => (b.misses < a.misses ? b : a));
  best.possibility.adopt(fight);
  return tried
    .filter((one) => one === best || (one.signature === best.signature && one.possibility.odds > 0))
    .map(({ possibility }) => possibility);
}
