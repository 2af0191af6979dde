import type { Enemy, Snapshot } from '#shared/snapshot';
import { chinese } from './chinese';
import { namesOf } from './enemy-names';
import { english, SHORTHAND } from './english';

/**
 * Phrases, split by `|`, under the tags that they stand for. A tag may carry a value, as in `room:shop`.
 * Phrases under no tag add nothing to a line's meaning.
 */
export type Lexicon = Record<string, string>;

export interface Word {
  /** From a lexicon, or `name`, `number`, `ing`, `break`, `end` or `unknown`. */
  tag: string;
  value?: string;
  /** Those that a name or a whole phrase fits. */
  enemies?: Enemy[];
  isChinese?: boolean;
}

export const tagsOf = (words: Word[]): string => words.map(({ tag }) => `${tag},`).join('');

const LONGEST_PHRASE = 10;
const PUNCTUATION: Lexicon = { break: ',|;|、|-|—|(|)', end: '.|!|。|\n', '?': '?', hedge: '"|“|”|「|」' };
const VERB_TAGS =
  /^(?:hit|attack|focus|take|leave|touch|defend|play|use|keep|buy|go|avoid|lead|follow|pick|build|wait)$/;
/** Typos are mended only toward words that orders turn on, and never toward a negation. */
const MENDED_TAGS =
  /^(?:hit|attack|focus|defend|offence|potion|vulnerable|avoid|keep|wait|first|please|room|which)$/;

/** Phrases that hold a line back or turn it round are never taken apart, nor is "focus fire" a campfire. */
const UNSPLIT_TAGS =
  /^(?:not|no|wont|stop|if|hedge|soon|question|is|because|praise|chat|unknown|name|needless|focus)$/;
const MOST_WORDINGS = 12;

/** Latin words, numbers, single Chinese characters and punctuation. Emoji and the like are dropped. */
const unitsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’`]/g, '')
    .replace(/[a-z\d]+/g, (word) => SHORTHAND.get(word) ?? word)
    .replace(/(?<=[a-z])-(?=[a-z])|[:;]-?[()dp](?![a-z])/g, ' ')
    .match(/\d(?:st|nd|rd|th)|\d+|[a-z]+|->|[\p{L},;、—().!。?"“”「」>→&\n-]/gu) ?? [];

const entries = [english, chinese, PUNCTUATION].flatMap((lexicon) =>
  Object.entries(lexicon).flatMap(([tags, phrases]) => {
    const words = (tags.match(/\S+/g) ?? []).map((part): Word => {
      const [tag, value] = part.split(':');
      return { tag: tag!, value, isChinese: lexicon === chinese };
    });
    return phrases.split('|').map((phrase) => ({ units: unitsOf(phrase), words }));
  }),
);
const verbs = new Set(
  entries.filter(({ words }) => VERB_TAGS.test(words[0]?.tag ?? '')).map(({ units }) => units[0]!),
);

/** "attacking" becomes "ing attack", so that every phrase of a verb has its gerund. */
function splitGerund(unit: string): string[] {
  if (!unit.endsWith('ing')) return [unit];
  const stem = unit.slice(0, -3);
  const verb = [stem, `${stem}e`, stem.slice(0, -1)].find((form) => verbs.has(form));
  return verb ? ['ing', verb] : [unit];
}

const phrases = new Map(entries.map(({ units, words }) => [units.flatMap(splitGerund).join(' '), words]));
phrases.set('ing', [{ tag: 'ing' }]);
const knownUnits = new Set(entries.flatMap(({ units }) => units));
const mendable = entries
  .filter(({ units, words }) => units.length === 1 && MENDED_TAGS.test(words[0]?.tag ?? ''))
  .map(({ units }) => units[0]!);

const without = (word: string, at: number): string => word.slice(0, at) + word.slice(at + 1);

/** A letter dropped, doubled or swapped; in a long word also a wrong or extra one. A short word has too many real neighbours. */
function isSlipOf(typed: string, word: string): boolean {
  if (word.length < 4 || typed[0] !== word[0] || Math.abs(typed.length - word.length) > 1) return false;
  let at = 0;
  while (at < word.length && typed[at] === word[at]) at++;
  const long = word.length > 5;
  if (typed.length < word.length)
    return typed === without(word, at) && (word.length > 4 || word[at] === word[at - 1]);
  if (typed.length > word.length)
    return without(typed, at) === word && (typed[at] === typed[at - 1] || (long && at < word.length));
  const swapped = typed[at] === word[at + 1] && without(typed, at) === without(word, at + 1);
  return swapped || (long && without(typed, at) === without(word, at));
}

function mended(unit: string, names: Map<string, Enemy[]>): string {
  if (knownUnits.has(unit) || names.has(unit) || !/^[a-z]{3,20}$/.test(unit)) return unit;
  const named = [...names.keys()];
  return (
    named.find((name) => isSlipOf(unit, name) || (unit.length > 3 && name.startsWith(unit))) ??
    mendable.find((word) => isSlipOf(unit, word)) ??
    unit
  );
}

/** The one potion on the belt can be called by its name. Among several, no order holds just one. */
function potionPhrases({ run }: Snapshot): [string, Word[]][] {
  const potions = run?.potions ?? [];
  const words = potions.length === 1 ? [{ tag: 'potion' }] : [{ tag: 'unknown' }, { tag: 'potion' }];
  return potions.map(({ name }) => [unitsOf(name).join(' '), words]);
}

export const livingEnemies = (snapshot: Snapshot | undefined): Enemy[] =>
  snapshot?.combat?.enemies.filter(({ alive }) => alive) ?? [];

interface Phrase {
  at: number;
  length: number;
  words: Word[];
}

/** Takes the longest known phrase at each point, but a shorter one in place of `split`. */
function phrasesOf(units: string[], onBoard: Map<string, Word[]>, split?: Phrase): Phrase[] {
  const found: Phrase[] = [];
  for (let at = 0, length; at < units.length; at += length) {
    const longest = at === split?.at ? split.length - 1 : LONGEST_PHRASE;
    let words: Word[] | undefined;
    for (length = Math.min(longest, units.length - at); ; length--) {
      const key = units.slice(at, at + length).join(' ');
      words = onBoard.get(key) ?? phrases.get(key);
      if (words || length === 1) break;
    }
    words ??= [{ tag: /^\d+$/.test(units[at]!) ? 'number' : 'unknown', value: units[at] }];
    found.push({ at, length, words });
  }
  return found;
}

/**
 * The ways to tag a line. The first takes the longest phrases. Each other takes one of them apart,
 * since "go on" is no phrase in "go on the brute".
 */
export function wordingsOf(text: string, snapshot: Snapshot | undefined): Word[][] {
  const names = namesOf(livingEnemies(snapshot));
  const onBoard = new Map(snapshot && potionPhrases(snapshot));
  for (const [name, enemies] of names) {
    const key = unitsOf(name).join(' ');
    // One character of a Chinese name is no name where it is also a word.
    if (name.length > 1 || !phrases.has(key)) onBoard.set(key, [{ tag: 'name', enemies }]);
  }
  const units = unitsOf(text).flatMap((unit) =>
    names.has(unit) ? [unit] : splitGerund(mended(unit, names)),
  );
  const longest = phrasesOf(units, onBoard);
  const others = longest
    .filter(({ length, words }) => length > 1 && !words.some(({ tag }) => UNSPLIT_TAGS.test(tag)))
    .slice(0, MOST_WORDINGS - 1)
    .map((split) => phrasesOf(units, onBoard, split));
  return [longest, ...others].map((wording) => wording.flatMap(({ words }) => words));
}
