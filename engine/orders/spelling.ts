import { once } from 'es-toolkit';
import { Converter } from 'opencc-js/t2cn';
import { SHORTHAND } from './vocabulary/english-grammar';

/** Latin words, numbers, single Chinese characters and punctuation, with a lexicon's `#` and `$`. */
export const unitsOf = (text: string): string[] =>
  text.match(/\d(?:st|nd|rd|th)|\d+|[a-z]+|->|[\p{L},;、—().!。?"“”「」>→&\n#$-]/gu) ?? [];

/** A line as the lexicons would spell it. Emoji are dropped, but those that mock or forbid count as a quote. */
export const tidied = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\bwe['’]ll\b/g, 'we will')
    .replace(/['’`#$]/g, '')
    .replace(/[🙄🙃🤡🤔❌🚫⛔👎🙅]|\/s\b/gu, '"')
    .replace(/[a-z\d]+/g, (word) => SHORTHAND.get(word) ?? word)
    .replace(/(?<=[a-z])-(?=[a-z])|[:;]-?[()dp](?![a-z])|<3/g, ' ');

const simplifier = once(() => Converter({ from: 'tw', to: 'cn' }));

const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const areNeighbours = (one: string, other: string): boolean =>
  KEY_ROWS.some((row) => row.includes(one + other) || row.includes(other + one));

const without = (word: string, at: number): string => word.slice(0, at) + word.slice(at + 1);

/** A letter dropped, doubled, swapped or a key off; in a long word any wrong or extra one. A short word has too many real neighbours. */
function isSlipOf(typed: string, word: string): boolean {
  if (typed[0] !== word[0] || Math.abs(typed.length - word.length) > 1) return false;
  let at = 0;
  while (at < word.length && typed[at] === word[at]) at++;
  const long = word.length > 5;
  if (typed.length < word.length)
    return typed === without(word, at) && (word.length > 4 || word[at] === word[at - 1]);
  if (typed.length > word.length)
    return without(typed, at) === word && (typed[at] === typed[at - 1] || (long && at < word.length));
  if (typed[at] === word[at + 1] && without(typed, at) === without(word, at + 1)) return true;
  const nearMiss = word.length > 3 && areNeighbours(typed[at]!, word[at]!);
  return (long || nearMiss) && without(typed, at) === without(word, at);
}

export interface Spelling {
  isKnown: (unit: string) => boolean;
  /** The names on the board, which may also be cut short. */
  names: string[];
  /** The other words toward which a typo is mended. */
  mendable: string[];
}

/** The known word that a unit stands for, if it is traditional, drawn out ("waaait") or mistyped. */
export function mended(unit: string, { isKnown, names, mendable }: Spelling): string {
  if (isKnown(unit)) return unit;
  if (/\p{Script=Han}/u.test(unit)) return simplifier()(unit);
  if (!/^[a-z]{3,30}$/.test(unit)) return unit;
  const shortened = ['$1$1', '$1'].map((kept) => unit.replace(/(.)\1{2,}/g, kept));
  return (
    shortened.map((word) => SHORTHAND.get(word) ?? word).find(isKnown) ??
    names.find((name) => isSlipOf(unit, name) || (unit.length > 3 && name.startsWith(unit))) ??
    mendable.find((word) => isSlipOf(unit, word)) ??
    unit
  );
}
