import { once } from 'es-toolkit';
import { unitsOf } from './spelling';
import { chineseEnemies } from './vocabulary/chinese-enemies';
import { chineseGrammar, chineseSecondSenses } from './vocabulary/chinese-grammar';
import { chineseOrders } from './vocabulary/chinese-orders';
import { chineseRemarks } from './vocabulary/chinese-remarks';
import { englishEnemies } from './vocabulary/english-enemies';
import { englishGrammar, englishSecondSenses } from './vocabulary/english-grammar';
import { englishOrders } from './vocabulary/english-orders';
import { englishRemarks } from './vocabulary/english-remarks';
import { type Lexicon, phrasesIn } from './vocabulary/lexicon';
import type { Word } from './word';

/** Where two give one phrase, the later counts. */
export const LEXICONS = [
  ...[englishRemarks, englishGrammar, englishOrders, englishEnemies],
  ...[chineseRemarks, chineseGrammar, chineseOrders, chineseEnemies],
];
const PUNCTUATION = { break: ',;、-—()', end: '.!。\n', '?': '?', hedge: '"“”「」' };

const VERB_TAGS =
  /^(?:hit|attack|focus|take|leave|touch|defend|play|use|keep|buy|go|avoid|lead|follow|pick|build|wait|think)$/;
/** Typos are mended only toward words that orders turn on. */
const MENDED_TAGS =
  /^(?:hit|attack|focus|defend|offence|potion|vulnerable|avoid|keep|leave|wait|first|please|room|which|all|damage|because|must|except)$/;

/** A node of a tree of phrases, with a branch for each unit. */
export interface PhraseNode {
  words?: Word[];
  secondSense?: Word[];
  next?: Map<string, PhraseNode>;
}

export function entryFor(root: PhraseNode, units: string[]): PhraseNode {
  return units.reduce((entry, unit) => {
    const next = (entry.next ??= new Map());
    if (!next.has(unit)) next.set(unit, {});
    return next.get(unit)!;
  }, root);
}

const listed = (lexicons: Lexicon[]): { units: string[]; words: Word[] }[] =>
  lexicons.flatMap(Object.entries<string>).flatMap(([tags, entry]) => {
    const isChinese = /\p{Script=Han}/u.test(entry);
    const words = (tags.match(/\S+/g) ?? []).map((part): Word => {
      const [tag, value] = part.split(':');
      return { tag: tag!, value, isChinese };
    });
    return phrasesIn(entry).map((phrase) => ({ units: unitsOf(phrase), words }));
  });

export interface Dictionary {
  root: PhraseNode;
  known: Set<string>;
  mendable: string[];
  /** The verb that a unit is a form of, as "hitting" is of "hit". */
  verbBefore: (ending: string, unit: string) => string | undefined;
  /** "attacking" becomes "ing attack", so that every phrase of a verb has its gerund. */
  splitGerund: (unit: string) => string[];
}

/** Built at the first line of chat, since most runs of the program read none. */
export const dictionary = once((): Dictionary => {
  const phrases = listed(LEXICONS);
  const tagged = (tags: RegExp): typeof phrases =>
    phrases.filter(({ words }) => tags.test(words[0]?.tag ?? ''));
  const verbs = new Set(tagged(VERB_TAGS).map(({ units }) => units[0]!));
  const verbBefore = (ending: string, unit: string): string | undefined => {
    if (!unit.endsWith(ending) || unit.length < ending.length + 2) return undefined;
    const stem = unit.slice(0, -ending.length);
    return [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1')].find((form) => verbs.has(form));
  };
  const splitGerund = (unit: string): string[] => {
    const verb = verbBefore('ing', unit);
    return verb ? ['ing', verb] : [unit];
  };

  const root: PhraseNode = {};
  for (const { units, words } of phrases) entryFor(root, units.flatMap(splitGerund)).words = words;
  for (const { units, words } of listed([englishSecondSenses, chineseSecondSenses]))
    entryFor(root, units).secondSense ??= words;
  for (const [tag, marks] of Object.entries(PUNCTUATION))
    for (const mark of marks) entryFor(root, [mark]).words = [{ tag }];
  entryFor(root, ['ing']).words = [{ tag: 'ing' }];

  const known = new Set(phrases.flatMap(({ units }) => units));
  const mendable = tagged(MENDED_TAGS).flatMap(({ units }) => (units.length === 1 ? units : []));
  return { root, known, mendable, verbBefore, splitGerund };
});
