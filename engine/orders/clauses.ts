import { meaningOf } from './grammar';
import { isReasonAfter, isReasonBefore, isStatement } from './remarks';
import type { FightInView, Meaning } from './senses';
import { oneOf, shape, type Word } from './word';

export interface ReadClause {
  /** A `claim` is what the player will do themselves. A `doubt` could be anything, so it holds back the whole line. */
  role: 'request' | 'claim' | 'remark' | 'question' | 'doubt';
  words: Word[];
  meaning?: Meaning;
}

/** No request is this long, and the search for where its clauses end stays small. */
const MOST_WORDS = 24;

/** 了 reports the past, except after "don't", "time to", "may" and 把. */
const urges = shape(
  '(you|we|first|potion|gold|room|enemy|noun|now|so|please)* (not|stop) _*',
  '(you|we|first|potion|gold|room|now|so|please|ask)* (must|may|object) _*',
  'potion _* done now',
  '(room|potion|gold) all not _*',
  'enemy first? (alone|leave|doomed) _*',
  'you? (direction|anyhow) _*',
  'please _*',
);

/** Chinese marks mood with particles, which depend on their neighbours. */
function withoutParticles(words: Word[]): Word[] {
  // 不 tells what an enemy or "you" doesn't do, and otherwise forbids.
  const tells = (index: number): boolean =>
    words[index - 1]?.tag === 'you' || (words[0]!.tag === 'enemy' && words[index + 1]?.tag !== 'hit');
  const plain = words.map((word, index) =>
    word.tag === 'wont' ? { tag: tells(index) ? 'is' : 'not' } : word,
  );
  return urges(plain) ? plain.filter(({ tag }) => tag !== 'done') : plain;
}

/** These have the words of an order, and describe: "you block too much", "very aggressive". */
const describes = shape(
  '(and|so|actually)* (you|we) (play|be|defend|attack|hit|go|use)* (degree|anymore) _*',
  'degree+ (defend|offence|attack|hit|play) _*',
);
const isClaim = shape('(and|so|ask)? let? me _+');
const isHeld = shape('me (got|on|is on) enemy');

function request(words: Word[], fight: FightInView): ReadClause | undefined {
  const meaning = describes(words) ? undefined : meaningOf(withoutParticles(words), fight);
  if (meaning) return { role: 'request', words, meaning };
  const deed = words.slice(words.findIndex(oneOf('me')) + 1);
  return isClaim(words) && (isHeld(words) || meaningOf(deed, fight)) ? { role: 'claim', words } : undefined;
}

const opensClause = oneOf('and then you we me let not stop because first wait please ask now');

/** With no "and" or new subject between them, two clauses need two words each: "attack block" is not two orders. */
function mayFollow(first: ReadClause, rest: Word[]): boolean {
  // In "hold on let me go first", "me" begins the second clause.
  if (oneOf('me you')(first.words.at(-1)) && oneOf('go play first')(rest[0])) return false;
  if (opensClause(rest[0])) return true;
  if (first.role === 'claim') return false;
  const refuses = oneOf('not stop forget')(first.words[0]) && !first.words.some(oneOf('enemy'));
  return first.meaning?.weak === 'wait' || (first.words.length > 1 && (rest.length > 1 || refuses));
}

function mayExplain(first: ReadClause, rest: Word[], fight: FightInView): boolean {
  if (!isReasonAfter(rest) || (rest[0]!.tag === 'to' && !first.meaning?.orders?.length)) return false;
  // "防御我没有" says that the player has no Block, and "等我回家" is "once I am home".
  if (first.words.length === 1 && first.words[0]!.isChinese && !oneOf('because until')(rest[0]))
    return first.meaning?.weak === 'wait' && first.words[0]!.value !== 'until';
  // In "attack the brute is a bad plan", the brute may belong to either side.
  const rival = rest[0]!.tag === 'enemy' && !rest[0]!.isPronoun && request([...first.words, rest[0]!], fight);
  return !rival || JSON.stringify(rival.meaning) === JSON.stringify(first.meaning);
}

/** Splits words with no punctuation into requests, claims and a closing reason, if nothing is left over. */
function split(words: Word[], fight: FightInView, failed = new Set<number>()): ReadClause[] | undefined {
  if (failed.has(words.length)) return undefined;
  for (let end = words.length; end > 0; end--) {
    const first = request(words.slice(0, end), fight);
    if (!first) continue;
    if (end === words.length) return [first];
    if (first.meaning?.weak === 'name') continue;
    const rest = words.slice(end);
    const others = mayFollow(first, rest) ? split(rest, fight, failed) : undefined;
    if (others && others[0]!.meaning?.weak !== 'name') return [first, ...others];
    if (mayExplain(first, rest, fight)) return [first, { role: 'remark', words: rest }];
  }
  failed.add(words.length);
  return undefined;
}

/** After a reason with no comma, "attack" and "block" may be nouns: "that is a big attack". */
const isPlainRequest = shape(
  '(you|we|not|stop|please|ask|now|first|must) _+',
  '(hit|attack|focus|take|leave|use|keep|play|go|object) _* (enemy|potion|defend) _*',
  'defend _* (please|now|ask)',
);
const isCryForBlock = shape('(me|we|you) (is|ing)+ on? state+ defend');
const followsPraise = shape('praise+ (now|please|ask) _+');

function afterReason(words: Word[], fight: FightInView): ReadClause[] | undefined {
  if (followsPraise(words)) return split(words.slice(words.findIndex(({ tag }) => tag !== 'praise')), fight);
  for (let end = words.length - 1; end > 0; end--) {
    const [reason, rest] = [words.slice(0, end), words.slice(end)];
    if (!isReasonBefore(reason) || !(isPlainRequest(rest) || isCryForBlock(words))) continue;
    const clauses = split(rest, fight);
    if (clauses) return [{ role: 'remark', words: reason }, ...clauses];
  }
  return undefined;
}

/** "Your attack" is a thing, and no verb. */
const isPossession = shape('your (attack|defend|hit|damage)');

function readPart(words: Word[], fight: FightInView): ReadClause[] {
  if (words.some(oneOf('question'))) return [{ role: 'question', words }];
  // "Right, ..." opens a sentence, and names nobody.
  if (words.length === 1 && words[0]!.value === 'right' && !words[0]!.isChinese) return [];
  const telling = words.filter((word) => !oneOf('chat your')(word));
  const isShort = telling.length <= MOST_WORDS && !isPossession(words);
  const clauses = isShort ? (split(telling, fight) ?? afterReason(telling, fight)) : undefined;
  return clauses ?? [{ role: isStatement(words) || isPossession(words) ? 'remark' : 'doubt', words }];
}

const lacksObject = shape(
  '(you|we|so|first|please|now|must)* (not|stop)? (hit|focus|leave|keep|use|avoid|touch|alone|doomed) (now|please|first|reserve)*',
);

/** In "左边的快死了，补一下" the second clause is about the first one's subject. */
function withTopic(
  words: Word[],
  before: ReadClause | undefined,
  fight: FightInView,
): ReadClause | undefined {
  const isTold = before?.role === 'remark' || before?.role === 'request';
  const topic = isTold ? before.words.find((word) => !oneOf('chat your')(word)) : undefined;
  if (!oneOf('enemy potion room')(topic) || !lacksObject(words)) return undefined;
  const verb = words.findLastIndex((word) => !oneOf('now please first reserve')(word));
  return request(words.toSpliced(oneOf('alone doomed')(words[verb]) ? verb : verb + 1, 0, topic!), fight);
}

/** Cuts after each word that ends a part, and before each that starts one. */
function splitAt(words: Word[], ends: (word: Word) => boolean, starts?: typeof ends): Word[][] {
  const parts: Word[][] = [[]];
  for (const word of words) {
    if (starts?.(word)) parts.push([]);
    parts.at(-1)!.push(word);
    if (ends(word)) parts.push([]);
  }
  return parts;
}

const endsInParticles = shape('potion (use|keep) done now');

/** 了 ends a clause in "别打了先防守", and none in "我挂了易伤". */
function atParticles(words: Word[], fight: FightInView): Word[][] {
  const pieces = splitAt(words, oneOf('done')).filter((piece) => piece.length > 0);
  const isWhole = pieces
    .slice(1)
    .some((piece) => readPart(piece, fight)[0]?.role === 'doubt' && !lacksObject(piece));
  return isWhole || endsInParticles(words) ? [words] : pieces;
}

/** In "block now, attack next turn" the second clause asks for nothing yet. */
function isForLater(words: Word[], fight: FightInView): boolean {
  const now = words.filter(
    ({ tag, value }) => tag !== 'later' || (!value && words.some(oneOf('enemy potion'))),
  );
  const isPlain = now.length < words.length && !now.some(({ isPronoun }) => isPronoun);
  return isPlain && (request(now, fight)?.meaning?.orders?.length ?? 0) > 0;
}

const isFavour = shape('_* (ask|please) _*', '(you|we|enemy)* may _*', '_* break (you|we)? may _*');
const carriesOn = (words: Word[]): boolean =>
  oneOf('and then')(words[0]) && !oneOf('you we ask please not')(words[1]);
/** In "brb, need to go to the store", the player still speaks of themselves. */
const dropsSubject = ([first]: Word[], before: ReadClause | undefined): boolean =>
  first!.tag === 'must' && !first!.isChinese && before?.words[0]!.tag === 'me';

function readSentence(sentence: Word[], fight: FightInView): ReadClause[] {
  const parts = splitAt(sentence, oneOf('break regret'), oneOf('regret'))
    .map((part) => part.filter((word) => !oneOf('break end ?')(word)))
    .flatMap((part) => atParticles(part, fight));
  // A question mark covers the whole sentence, unless the last part has a question word of its own.
  const isQuestion =
    sentence.at(-1)?.tag === '?' && !isFavour(sentence) && !parts.at(-1)?.some(oneOf('question'));
  const clauses: ReadClause[] = [];
  for (const words of parts) {
    const elliptic = withTopic(words, clauses.at(-1), fight);
    // "So" after a request gives its purpose.
    const isPurpose =
      words[0]!.tag === 'so' && clauses.at(-1)?.meaning?.orders && !clauses.at(-1)!.meaning!.weak;
    if (isQuestion) clauses.push({ role: 'question', words });
    else if (isPurpose) clauses.push({ role: 'remark', words: [{ tag: 'because' }, ...words] });
    else if (clauses.at(-1)?.meaning && isForLater(words, fight)) clauses.push({ role: 'remark', words });
    else clauses.push(...(elliptic ? [elliptic] : readPart(words, fight)));
  }
  // In "I'll kill the slime and block", the player does both.
  for (const [index, { words }] of clauses.entries()) {
    const before = clauses[index - 1]?.role;
    if (dropsSubject(words, clauses[index - 1])) clauses[index] = { role: 'claim', words };
    else if (carriesOn(words) && before && before !== 'request')
      clauses[index] = { role: before === 'claim' ? 'claim' : 'doubt', words };
  }
  return clauses;
}

export const readClauses = (words: Word[], fight: FightInView): ReadClause[] =>
  splitAt(words, oneOf('end ?')).flatMap((sentence) => readSentence(sentence, fight));
