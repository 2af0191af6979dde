import type { Enemy, Snapshot } from '#shared/snapshot';
import { dictionary, type PhraseNode, entryFor } from './dictionary';
import { namesOf } from './enemy-names';
import { mended, tidied, unitsOf } from './spelling';
import { oneOf, type Word } from './word';

/** These may stand inside any phrase: "play it really safe", "叠点甲". */
const INSERTED = new Set('the a an your some really very just damn fucking 个 点 一 些'.split(' '));
/** Phrases that hold a line back or turn it round are never taken apart, nor is "focus fire" a campfire. */
const isFixed = oneOf(
  'not no wont stop if hedge later question is because praise chat regret revoke fault name needless focus potion noun',
);
const isUnsplit = (word: Word): boolean => isFixed(word) || word.value === 'undo';
const MOST_WORDINGS = 16;

export const livingEnemies = (snapshot: Snapshot | undefined): Enemy[] =>
  snapshot?.combat?.enemies.filter(({ alive }) => alive) ?? [];

/** The names of this board's enemies, potions and Attack cards. */
function boardEntries(names: Map<string, Enemy[]>, snapshot: Snapshot | undefined): PhraseNode {
  const root: PhraseNode = {};
  const add = (name: string, words: Word[], overrides: boolean): void => {
    const units = unitsOf(tidied(name));
    if (overrides || !dictionary().root.next!.get(units.join(' '))?.words)
      entryFor(root, units).words = words;
  };
  for (const { name, type } of snapshot?.combat?.hand ?? [])
    if (type === 'attack') add(name, [{ tag: 'attack' }, { tag: 'cards' }], false);
  for (const { name } of snapshot?.run?.potions ?? []) add(name, [{ tag: 'potion', value: 'named' }], true);
  for (const [name, enemies] of names) {
    add(`${name}s`, [{ tag: 'name', enemies }, { tag: 'is' }], false);
    // One character of a Chinese name is no name where it is also a word.
    add(name, [{ tag: 'name', enemies }], name.length > 1);
  }
  return root;
}

interface Phrase {
  at: number;
  length: number;
  words: Word[];
  secondSense?: Word[];
}

/** Every known phrase that starts at a unit. Those with nothing inserted come first. */
function phrasesAt(units: string[], at: number, entry: PhraseNode | undefined, end = at): Phrase[] {
  if (!entry) return [];
  const unit = units[end] ?? '';
  const closing = /^[\p{L}\d]/u.test(unit) ? undefined : entry.next?.get('$');
  const { words } = closing ?? entry;
  const found: Phrase[] =
    words && end > at ? [{ at, length: end - at, words, secondSense: entry.secondSense }] : [];
  const onward = (from: number): Phrase[] => {
    const next = units[from] ?? '';
    const steps = /^\d+$/.test(next) ? [next, '#'] : [next];
    return [
      ...steps.flatMap((step) => phrasesAt(units, at, entry.next?.get(step), from + 1)),
      ...(end > at && from < end + 2 && INSERTED.has(next) ? onward(from + 1) : []),
    ];
  };
  return [...found, ...onward(end)];
}

/** A number, a form of a known verb, or an unknown word. */
function unlisted(unit: string): Word[] {
  const { root, verbBefore } = dictionary();
  if (/^\d+$/.test(unit)) return [{ tag: 'number' }];
  const past = verbBefore('ed', unit);
  if (past) return [{ tag: 'was' }, ...(root.next!.get(past)?.words ?? [])];
  return [verbBefore('s', unit) || verbBefore('es', unit) ? { tag: 'is' } : { tag: 'unknown', value: unit }];
}

/** Takes the longest known phrase at each point, but a shorter one in place of `split`. */
function phrasesOf(units: string[], roots: PhraseNode[], split?: Phrase): Phrase[] {
  const found: Phrase[] = [];
  for (let at = 0; at < units.length; at += found.at(-1)!.length) {
    const [longest] = roots
      .flatMap((root) => phrasesAt(units, at, root))
      .filter(({ length }) => at !== split?.at || length < split.length)
      .sort((one, other) => other.length - one.length);
    const secondSense = dictionary().root.next!.get(units[at]!)?.secondSense;
    const phrase = longest ?? { at, length: 1, words: unlisted(units[at]!), secondSense };
    const digits = units.slice(at, at + phrase.length).find((unit) => /^\d+$/.test(unit));
    found.push(
      digits
        ? { ...phrase, words: phrase.words.map((word) => ({ ...word, amount: Number(digits) })) }
        : phrase,
    );
  }
  return found;
}

/**
 * The ways to tag a line. The first takes the longest phrases, and a space in Chinese for a comma. Each other
 * changes one thing: it takes a phrase apart, since "go on" is none in "go on the brute", or takes a word in its second sense.
 */
export function wordingsOf(text: string, snapshot: Snapshot | undefined): Word[][] {
  const { root, known, mendable, splitGerund } = dictionary();
  const names = namesOf(livingEnemies(snapshot));
  const board = boardEntries(names, snapshot);
  const roots = [board, root];
  const isKnown = (unit: string): boolean =>
    known.has(unit) ||
    board.next?.has(unit) === true ||
    unlisted(unit)[0]!.tag !== 'unknown' ||
    splitGerund(unit).length > 1;
  const spelling = { isKnown, names: [...names.keys()], mendable };
  const spelled = (line: string): string[] =>
    unitsOf(line).flatMap((unit) => (names.has(unit) ? [unit] : splitGerund(mended(unit, spelling))));

  const line = tidied(text);
  const spaced = line.replace(/(?<=\p{Script=Han}) +(?=\p{Script=Han})/gu, ',');
  const units = spelled(spaced);
  const longest = phrasesOf(units, roots);
  const variants = longest.flatMap((phrase, index) => [
    ...(phrase.length > 1 && !phrase.words.some(isUnsplit) ? [() => phrasesOf(units, roots, phrase)] : []),
    ...(phrase.secondSense ? [() => longest.with(index, { ...phrase, words: phrase.secondSense! })] : []),
  ]);
  if (spaced !== line) variants.unshift(() => phrasesOf(spelled(line), roots));

  // An order about potions covers them all, so one can be named only where it is the only one.
  const severalPotions = (snapshot?.run?.potions?.length ?? 0) > 1;
  const checked = (word: Word): Word[] =>
    severalPotions && word.tag === 'potion' && word.value === 'named' ? [{ tag: 'unknown' }, word] : [word];
  return [longest, ...variants.slice(0, MOST_WORDINGS - 1).map((variant) => variant())].map((wording) =>
    wording.flatMap(({ words }) => words.flatMap(checked)),
  );
}
