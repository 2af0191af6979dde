import type { Enemy } from '#shared/snapshot';
import { oneOf, patternOf, shape, tagsOf, type Word } from './word';

type Narrowing = (enemies: Enemy[], amount?: number) => Enemy[];

const at =
  (index: number): Narrowing =>
  (enemies) =>
    enemies.slice(index).slice(0, 1);
const most =
  (measure: (enemy: Enemy) => number): Narrowing =>
  (enemies) => {
    const best = Math.max(...enemies.map(measure));
    return enemies.filter((enemy) => measure(enemy) === best);
  };
const intending =
  (kind: string): Narrowing =>
  (enemies) =>
    enemies.filter(({ intents }) => intents?.some((intent) => intent.kind === kind));
const has = ({ powers }: Enemy, power: string): boolean =>
  powers?.some(({ id }) => id.toUpperCase().startsWith(power)) ?? false;
const damageOf = ({ intents = [] }: Enemy): number =>
  intents.reduce((total, { damage = 0, hits = 1 }) => total + damage * hits, 0);

const biggest = most(({ maxHp }) => maxHp);
const hardestHitting: Narrowing = (enemies) => most(damageOf)(intending('attack')(enemies));

/** Enemies are listed from left to right. A tie keeps all, so the phrase stays in doubt. */
const PLACES: Record<string, Narrowing> = {
  left: at(0),
  second: at(1),
  third: at(2),
  fourth: at(3),
  fifth: at(4),
  right: at(-1),
  secondLast: at(-2),
  middle: (enemies) => enemies.slice((enemies.length - 1) >> 1, (enemies.length >> 1) + 1),
};
const WHICH: Record<string, Narrowing> = {
  ...PLACES,
  leastHp: most(({ hp }) => -hp),
  mostHp: most(({ hp }) => hp),
  smallest: most(({ maxHp }) => -maxHp),
  biggest,
  strongest: (enemies) => [...new Set([...biggest(enemies), ...hardestHitting(enemies)])],
  hardestHitting,
  attacking: intending('attack'),
  defending: intending('defend'),
  buffing: intending('buff'),
  debuffing: intending('debuff'),
  dealing: (enemies, amount) => enemies.filter((enemy) => damageOf(enemy) === amount),
  shielded: (enemies) => enemies.filter(({ block }) => block > 0),
  sleeping: intending('sleep'),
  vulnerable: (enemies) => enemies.filter((enemy) => has(enemy, 'VULNERABLE')),
  leader: (enemies) => enemies.filter((enemy) => !has(enemy, 'MINION')),
  minion: (enemies) => enemies.filter((enemy) => has(enemy, 'MINION')),
};

const isThing = oneOf('potion gold room');
const isPronoun = oneOf('it that');
/** After one of these, "it" is an enemy: "throw the potion at it". */
const aims = oneOf('on hit attack focus');
const tells = shape('(enemy|me|we|you|is) (is|got) (degree|now|ing)*');

const LINK = '(that|who) (is|got)* | on';
/** What may open a phrase: "that slime", "the weakest", "the 21 HP guy". */
const HEAD = patternOf('that? (name|which|one) | number (hp|damage)');
/** What may be added to one, and what its last word then stands for. */
const ADDITIONS: [RegExp, string?][] = [
  [patternOf(`((${LINK})? ing | (that|who) is*) attack (me|we|you)?`), 'attacking'],
  [patternOf(`(${LINK})? ing hit (me|we|you)?`), 'attacking'],
  [patternOf(`(${LINK})? ing defend`), 'defending'],
  [patternOf('(on | (that|who) got) defend'), 'shielded'],
  [patternOf(`(${LINK}) vulnerable`), 'vulnerable'],
  [patternOf(`(${LINK})? on? (name|which|one|trait|number (hp|damage)?) | who is*`)],
];
const LONGEST_ADDITION = 6;

/** The words from `start` that describe one enemy, and where they end. */
function phraseAt(words: Word[], start: number): { phrase: Word[]; end: number } {
  const fits = (pattern: RegExp, at: number, length: number): boolean =>
    at + length <= words.length && pattern.test(tagsOf(words.slice(at, at + length)));
  const phrase: Word[] = [];
  const { tag, amount } = words[start]!;
  // A bare number is a place in the row, unless it counts something: "2 minutes", "5 block".
  const counts = /^(?:moment|defend|attack|hit|noun|cards|gold|potion)$/.test(words[start + 1]?.tag ?? '');
  const isNumbered = tag === 'number' && !counts && (amount! <= 5 || words[start + 1]?.tag === 'one');
  if (!isNumbered && !fits(HEAD, start, 1) && !fits(HEAD, start, 2)) return { phrase, end: start };
  let end = tag === 'that' ? start + 1 : start;
  for (let length = LONGEST_ADDITION; length > 0; length--) {
    const addition = ADDITIONS.find(([pattern]) => fits(pattern, end, length));
    if (!addition) continue;
    phrase.push(...(addition[1] ? [{ tag: 'which', value: addition[1] }] : words.slice(end, end + length)));
    end += length;
    length = LONGEST_ADDITION + 1;
  }
  return { phrase, end };
}

function fitting(phrase: Word[], all: Enemy[], spokenOf: Enemy[]): Enemy[] {
  const named = all.filter((enemy) => phrase.every((word) => word.enemies?.includes(enemy) ?? true));
  const narrowed = (word: Word, index: number): Enemy[] => {
    const { tag, value = '', amount } = word;
    if (value === 'other') return named.filter((enemy) => !spokenOf.includes(enemy));
    if (value === 'middle' && named.length === 2) return PLACES.middle!(all);
    // A place beside a unique name must be its own, since "壮汉左边的" is the one to the brute's left.
    if (tag === 'which' || tag === 'trait')
      return WHICH[value]!(value in PLACES && named.length === 1 ? all : named, amount);
    if (tag !== 'number') return named;
    const unit = phrase[index + 1]?.tag;
    const byHp = unit === 'damage' ? [] : named.filter(({ hp }) => hp === amount);
    const byDamage = unit === 'hp' ? [] : WHICH.dealing!(named, amount);
    const isPlace =
      !/^(?:hp|damage|one)$/.test(unit ?? '') && phrase[index - 1]?.tag !== 'on' && amount! <= 5;
    return isPlace ? at(amount! - 1)(named) : [...byHp, ...byDamage];
  };
  // Two descriptions must agree.
  const each = phrase.map(narrowed);
  return named.filter((enemy) => each.every((fit) => fit.includes(enemy)));
}

/**
 * Turns each phrase such as "the big slime on the left" into one `enemy` word that holds all whom it fits.
 * "It" and "them" stand for the enemy, potion, gold or room last spoken of.
 */
export function withEnemies(words: Word[], enemies: Enemy[]): Word[] {
  const folded: Word[] = [];
  let spokenOf = enemies;
  let inClause: Enemy[] = [];
  const describes = (): boolean =>
    (folded.at(-1)?.isPronoun && folded.at(-1)!.isChinese) ||
    [2, 3].some((length) => tells(folded.slice(-length)));
  for (let start = 0; start < words.length;) {
    const { phrase, end } = phraseAt(words, start);
    const word = words[start]!;
    start = Math.max(end, start + 1);
    // In "the brute is low", "low" tells of the brute and picks out nobody.
    if (word.tag === 'trait' || (phrase.length > 0 && describes() && !phrase.some(oneOf('name one')))) {
      folded.push({ tag: 'state', value: 'board' });
    } else if (phrase.length > 0) {
      const isVague = phrase.every(oneOf('one who is'));
      const fit = isVague ? spokenOf : fitting(phrase, enemies, spokenOf);
      // After "the brute is worse than the axe", "it" could be either.
      // In "a big hit", "big" is of no enemy.
      const isAdjective =
        !word.isChinese &&
        phrase.every(oneOf('which')) &&
        oneOf('unknown noun hit attack damage')(words[end]);
      if (!isVague && !isAdjective) spokenOf = inClause = [...new Set([...inClause, ...fit])];
      folded.push({
        tag: 'enemy',
        enemies: fit,
        value: phrase.length === 1 ? word.value : undefined,
        isChinese: word.isChinese,
      });
    } else if (isPronoun(word)) {
      if (isThing(words[start]) || oneOf('cards noun')(words[start])) continue;
      const noun = folded.findLast((each) => each.tag === 'enemy' || isThing(each));
      const value = word.value ?? word.tag;
      const isOfThing = isThing(noun) && !aims(folded.at(-1));
      folded.push(
        isOfThing
          ? noun!
          : { tag: 'enemy', enemies: spokenOf, value, isPronoun: true, isChinese: word.isChinese },
      );
    } else {
      if (oneOf('break end ? and then not you me')(word)) inClause = [];
      folded.push(word.tag === 'who' ? { tag: 'question' } : word);
    }
  }
  return folded;
}
