import type { Enemy } from '#shared/snapshot';
import { tagsOf, type Word } from './words';

type Narrowing = (enemies: Enemy[]) => Enemy[];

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
const WHICH: Record<string, Narrowing> = {
  left: at(0),
  second: at(1),
  third: at(2),
  fourth: at(3),
  fifth: at(4),
  right: at(-1),
  middle: (enemies) => enemies.slice((enemies.length - 1) >> 1, (enemies.length >> 1) + 1),
  leastHp: most(({ hp }) => -hp),
  mostHp: most(({ hp }) => hp),
  smallest: most(({ maxHp }) => -maxHp),
  biggest,
  strongest: (enemies) => [...new Set([...biggest(enemies), ...hardestHitting(enemies)])],
  hardestHitting,
  attacking: intending('attack'),
  defending: intending('defend'),
  buffing: intending('buff'),
  sleeping: intending('sleep'),
  vulnerable: (enemies) => enemies.filter((enemy) => has(enemy, 'VULNERABLE')),
  leader: (enemies) => enemies.filter((enemy) => !has(enemy, 'MINION')),
  minion: (enemies) => enemies.filter((enemy) => has(enemy, 'MINION')),
};

const THING = /^(?:potion|gold|room)$/;
/** After one of these, "it" is an enemy: "throw the potion at it". */
const AIMS = /^(?:on|hit|attack|focus)$/;
const TELLS = /^(?:enemy|me|we|you|is),is,$/;

/** How many words from `start` describe an enemy: one, or more for "with 21 HP" and "the one hitting for 14". */
function describingWords(words: Word[], start: number): number {
  const [first, second] = [words[start]?.tag, words[start + 1]?.tag];
  if (
    (first === 'number' && /^(?:hp|damage)$/.test(second ?? '')) ||
    (first === 'dealing' && second === 'number')
  )
    return 2;
  if (first === 'on' && second === 'number') return words[start + 2]?.tag === 'hp' ? 3 : 0;
  // "That" points at the enemy that follows it.
  if (first === 'it' && /^(?:name|which|one)$/.test(second ?? '')) return 1;
  if (first === 'number' && second === 'moment') return 0;
  if (first === 'number') return /^[1-5]$/.test(words[start]!.value!) ? 1 : 0;
  return first === 'name' || first === 'which' || first === 'one' ? 1 : 0;
}

function fitting(phrase: Word[], all: Enemy[]): Enemy[] {
  let enemies = all.filter((enemy) => phrase.every((word) => word.enemies?.includes(enemy) ?? true));
  const ways = phrase.filter(({ tag }) => tag === 'which').map(({ value }) => WHICH[value!]!);
  // Two descriptions must agree: "the second from the left" is not the left one.
  enemies = enemies.filter((enemy) => ways.every((narrow) => narrow(enemies).includes(enemy)));
  for (const [index, { tag, value }] of phrase.entries()) {
    if (tag !== 'number') continue;
    const number = Number(value);
    if (phrase[index + 1]?.tag === 'hp') enemies = enemies.filter(({ hp }) => hp === number);
    else if (phrase[index - 1]?.tag === 'dealing' || phrase[index + 1]?.tag === 'damage')
      enemies = enemies.filter((enemy) => damageOf(enemy) === number);
    else enemies = at(number - 1)(enemies);
  }
  return enemies;
}

/**
 * Turns each phrase such as "the big slime on the left" into one `enemy` word that holds all whom it fits.
 * "It" and "them" stand for the enemy, potion, gold or room last spoken of.
 */
export function withEnemies(words: Word[], enemies: Enemy[]): Word[] {
  const folded: Word[] = [];
  let spokenOf = enemies;
  for (let start = 0, end; start < words.length; start = end) {
    end = start;
    for (let length; (length = describingWords(words, end)) > 0;) end += length;
    if (end > start) {
      const phrase = words.slice(start, end);
      // In "the brute is low", "low" tells of the brute and picks out nobody.
      if (TELLS.test(tagsOf(folded.slice(-2))) && phrase.every(({ tag }) => tag === 'which')) {
        folded.push({ tag: 'state' });
        continue;
      }
      if (phrase.some(({ tag }) => tag !== 'one' && tag !== 'it')) spokenOf = fitting(phrase, enemies);
      folded.push({
        tag: 'enemy',
        enemies: spokenOf,
        value: phrase.length === 1 ? phrase[0]!.value : undefined,
      });
    } else {
      const word = words[end++]!;
      const noun = folded.findLast(({ tag }) => tag === 'enemy' || THING.test(tag));
      if (word.tag !== 'it') folded.push(word);
      else if (THING.test(words[end]?.tag ?? '')) continue;
      else if (noun && noun.tag !== 'enemy' && !AIMS.test(folded.at(-1)!.tag)) folded.push(noun);
      else folded.push({ tag: 'enemy', enemies: spokenOf, value: 'it' });
    }
  }
  return folded;
}
