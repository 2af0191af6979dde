import { type Fight, type Meaning, meaningOf } from './grammar';
import { tagsOf, type Word } from './words';

export interface ReadClause {
  /** A `claim` is what the player will do themselves. A `doubt` could be anything, so it holds back the whole line. */
  role: 'request' | 'claim' | 'remark' | 'question' | 'doubt';
  words: Word[];
  meaning?: Meaning;
}

/** No request is this long, and the search for where its clauses end stays small. */
const MOST_WORDS = 24;

/** Shapes of a clause that tells and asks for nothing. It may hold unknown words. */
const STATEMENTS = [
  /^(?:(?:chat|no|done|ask|please|you|is|on),)*$/,
  /^(?:chat,)*(?:because|praise|(?:we|you),got|me,(?!not,)|me,not,is|is,(?:unknown|damage))/,
  /^(?:chat,)*(?:enemy|potion|room|gold|we|you|your|mine|unknown|damage)\b.*\b(?:is|done|must),/,
  /^enemy,(?:ing|want),/,
  /^we,want,(?:potion|gold),/,
];
/** A reason may follow a request with no comma. */
const REASON_AFTER = /^(?:because|(?:enemy|me|we|you),is),/;
/** Or come before it: "I'm low", "the brute is almost dead". */
const REASON_BEFORE = /^(?:enemy|me|we|you),(?:is,)+state,(?!on,)/;

/** Chinese marks mood with particles, which depend on their neighbours. */
function withoutParticles(words: Word[]): Word[] {
  const aboutEnemy = words[0]?.tag === 'enemy';
  const plain = words.map((word) => (word.tag === 'wont' ? { tag: aboutEnemy ? 'is' : 'not' } : word));
  // 了 reports the past, except after "don't", "time to", "may" and 把.
  const urges =
    /^(?:(?:you|we|first|potion|gold|room),)*(?:not|stop|must|may|object),|^(?:room|potion|gold),(?:wont|all,not),|^enemy,(?:first,)?(?:not|stop|alone|leave|doomed)|^(?:you,)?(?:direction|anyhow)/;
  return urges.test(tagsOf(plain)) ? plain.filter(({ tag }) => tag !== 'done') : plain;
}

function request(words: Word[], fight: Fight): ReadClause | undefined {
  const meaning = meaningOf(withoutParticles(words), fight);
  if (meaning) return { role: 'request', words, meaning };
  const claimed = words[0]?.tag === 'me' && (words[1]?.tag === 'got' || meaningOf(words.slice(1), fight));
  return claimed ? { role: 'claim', words } : undefined;
}

/** Splits words with no punctuation into requests, claims and a closing reason, if nothing is left over. */
function split(words: Word[], fight: Fight, failed = new Set<number>()): ReadClause[] | undefined {
  if (failed.has(words.length)) return undefined;
  for (let end = words.length; end > 0; end--) {
    const first = request(words.slice(0, end), fight);
    if (!first) continue;
    if (end === words.length) return [first];
    const rest = words.slice(end);
    if (first.meaning?.weak === 'name' || !mayFollow(first, rest)) continue;
    if (REASON_AFTER.test(tagsOf(rest))) return [first, { role: 'remark', words: rest }];
    const others = split(rest, fight, failed);
    if (others && others[0]!.meaning?.weak !== 'name') return [first, ...others];
  }
  failed.add(words.length);
  return undefined;
}

/** With no "and" or new subject between them, two clauses need two words each: "attack block" is not two orders. */
function mayFollow(first: ReadClause, rest: Word[]): boolean {
  // In "hold on let me go first", "me" begins the second clause.
  if (/^(?:me|you)$/.test(first.words.at(-1)!.tag) && /^(?:go|play|first|not|stop)$/.test(rest[0]!.tag))
    return false;
  if (/^(?:and|then|you|we|me|not|stop|because|first|wait)$/.test(rest[0]!.tag)) return true;
  if (first.role === 'claim') return false;
  return first.meaning?.weak === 'wait' || (first.words.length > 1 && rest.length > 1);
}

function readPart(words: Word[], fight: Fight): ReadClause[] {
  const tags = tagsOf(words);
  if (/\bquestion,/.test(tags)) return [{ role: 'question', words }];
  // "Right, ..." opens a sentence, and names nobody.
  if (words.length === 1 && words[0]!.value === 'right') return [];
  // "Your attack" is a thing, and no verb.
  if (/^your,(?:attack|defend|hit|damage),$/.test(tags)) return [{ role: 'remark', words }];
  const telling = words.filter(({ tag }) => tag !== 'chat' && tag !== 'your');
  const told = (REASON_BEFORE.exec(tagsOf(telling))?.[0].match(/,/g) ?? []).length;
  // One word after it may still belong to it: "the brute has low block".
  const asked = telling.slice(telling.length - told > 1 || telling[0]?.tag === 'me' ? told : 0);
  const clauses = telling.length <= MOST_WORDS ? split(asked, fight) : undefined;
  if (clauses) return clauses;
  return [{ role: STATEMENTS.some((shape) => shape.test(tags)) ? 'remark' : 'doubt', words }];
}

function splitAt(words: Word[], ends: (word: Word) => boolean): Word[][] {
  const parts: Word[][] = [[]];
  for (const word of words) {
    parts.at(-1)!.push(word);
    if (ends(word)) parts.push([]);
  }
  return parts;
}

function readSentence(sentence: Word[], fight: Fight): ReadClause[] {
  const tags = tagsOf(sentence);
  const asksFavour = /\bask,/.test(tags) || /^(?:you,|we,)?may,.*\?,$/.test(tags);
  const isQuestion = tags.endsWith('?,') && !asksFavour;
  const clauses = splitAt(sentence, ({ tag }) => tag === 'break' || tag === 'done')
    .map((part) => part.filter(({ tag }) => !/^(?:break|end|\?)$/.test(tag)))
    .filter((part) => part.length > 0)
    .flatMap((words): ReadClause[] => (isQuestion ? [{ role: 'question', words }] : readPart(words, fight)));
  // In "I'll kill the slime and block", the player does both.
  for (const [index, clause] of clauses.entries()) {
    const before = clauses[index - 1]?.role;
    const carriesOn = /^(?:and|then),(?!you,|we,|ask,|please,|not,)/.test(tagsOf(clause.words));
    if (carriesOn && before && before !== 'request')
      clauses[index] = { role: before === 'claim' ? 'claim' : 'doubt', words: clause.words };
  }
  return clauses;
}

export function readClauses(words: Word[], fight: Fight): ReadClause[] {
  return splitAt(words, ({ tag }) => tag === 'end' || tag === '?').flatMap((sentence) =>
    readSentence(sentence, fight),
  );
}
