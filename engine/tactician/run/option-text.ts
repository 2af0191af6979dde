// What the words of an event's option, a rest option or a relic promise, in English or Chinese.
import { rulebook } from '../../game';
import type { Naming } from '../../game/names';
import type { Player } from '../../game/player';
import type { Outcome } from '../../game/run';
import * as does from '../../game/run/outcomes';
import { nameOf } from '../../game/words';

const COUNTS: Record<string, number> = { two: 2, three: 3, 两: 2, 二: 2, 三: 3 };
/** Far above any real option's. */
const LONGEST_TEXT = 600;
const MOST_THINGS = 6;

const countIn = (word = ''): number => Math.min(MOST_THINGS, COUNTS[word] ?? (Number(word) || 1));

/** `#` stands for a number and `@` for a count, which may be a word. What a phrase matches is not read again. */
const PHRASES: [patterns: string, read: (value: string | undefined, phrase: string) => Outcome[]][] = [
  ['lose # max hp|max hp -#|失去#点?最大生命值?', (amount) => [does.loseMaxHp(Number(amount))]],
  [
    '# max hp|max hp (?:\\+|by )#|#点?最大生命值?|最大生命值?(?:提升|提高|\\+)#',
    (amount) => [does.gainMaxHp(Number(amount))],
  ],
  ['(?:lose|pay) # hp|take # damage|失去#点?生命|受到#点?伤害', (amount) => [does.damage(Number(amount))]],
  ['heal (?:to full|all)[^.]*|回复(?:全部|所有)生命|回满', () => [does.healShare(1)]],
  ['heal # hp|回复#点?(?:生命)?', (amount) => [does.heal(Number(amount))]],
  ['lose all (?:of )?(?:your )?gold|失去(?:所有|全部)的?金币', () => [{ kind: 'loseAllGold' }]],
  ['(?:gain|obtain|receive) # gold|获得#枚?金币', (amount) => [does.gainGold(Number(amount))]],
  ['# gold|#枚?金币', (amount) => [does.pay(Number(amount))]],
  ['remove @ cards?|移除[^。]{0,8}?@张', (count) => [does.remove(countIn(count))]],
  ['transform @ cards?|card to transform|变化[^。]{0,8}?@张', (count) => [does.transform(countIn(count))]],
  ['upgrade all|升级所有', () => [does.upgrade('all')]],
  ['upgrade @ random|随机升级@张', (count) => [does.upgrade(countIn(count), 'random')]],
  ['upgrade @ cards?|升级[^。]{0,8}?@张', (count) => [does.upgrade(countIn(count))]],
  ['duplicate @ cards?|复制[^。]{0,8}?@张', (count) => [does.copy(countIn(count))]],
  ['\\bcursed?\\b|诅咒', () => [{ kind: 'addRandomCurses', count: 1 }]],
  [
    '(?:obtain|gain|find) @ (?:\\w+ ){0,2}relics?|获[得取]@[件个][^。]{0,4}遗物',
    (count, phrase) =>
      does.times(countIn(count), does.randomRelic(/rare|boss|稀有/.test(phrase) ? 'rare' : undefined)),
  ],
  [
    '(?:obtain|gain|procure|buy) @ (?:\\w+ ){0,2}potions?|获得@瓶',
    (count) => [does.rewards(...does.times(countIn(count), does.POTION))],
  ],
  [
    '(?:choose|obtain|gain|add) [\\w ]{0,30}?\\bcards?\\b|(?:选择|获得)[^。]{0,12}牌',
    (_, phrase) => [
      does.rewards(
        does.cardReward({
          rarity: /rare|稀有/.test(phrase) ? 'rare' : undefined,
          pool: /colorless|无色/.test(phrase) ? 'colorless' : undefined,
        }),
      ),
    ],
  ],
];

const READERS = PHRASES.map(([patterns, read]) => ({
  pattern: new RegExp(
    patterns.replaceAll('#', '(\\d{1,4})').replaceAll('@', '(\\d{1,2}|an?|one|two|three|[一两二三])'),
    'g',
  ),
  read,
}));

const plain = (text: string): string =>
  text
    .slice(0, LONGEST_TEXT)
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/\s+/g, /\p{Script=Han}/u.test(text) ? '' : ' ');

/** A gain that comes with odds, such as "25%: Find a Relic", is had that often. */
function withOdds(outcomes: Outcome[], before: string): Outcome[] {
  const odds = /(\d{1,2})%[:：] ?$/.exec(before);
  if (!odds) return outcomes;
  return [
    {
      kind: 'oneOf',
      branches: Array.from({ length: 10 }, (_, at) => (10 * at + 5 <= Number(odds[1]) ? outcomes : [])),
    },
  ];
}

export function readOutcomes(text: string): Outcome[] {
  const outcomes: Outcome[] = [];
  let left = plain(text);
  for (const { pattern, read } of READERS) {
    for (const match of left.matchAll(pattern)) {
      const value = match.slice(1).find(Boolean);
      outcomes.push(...withOdds(read(value, match[0]), left.slice(0, match.index)));
    }
    left = left.replace(pattern, '.');
  }
  return outcomes;
}

/** The thing with the longest name that the text holds as a whole. */
export function namedIn<Thing>(
  text: string,
  things: readonly Thing[],
  namesOf: (thing: Thing) => readonly string[],
): Thing | undefined {
  const words = plain(text);
  const holds = (name: string): boolean => {
    const at = words.indexOf(name);
    return at >= 0 && !/[a-z]/.test(`${words[at - 1] ?? ''}${words[at + name.length] ?? ''}`);
  };
  let best: { thing?: Thing; length: number } = { length: 0 };
  for (const thing of things)
    for (const name of namesOf(thing).map(plain))
      if (name.length > best.length && holds(name)) best = { thing, length: name.length };
  return best.thing;
}

export const namesOf = (def: Partial<Naming> & { id: string }): string[] => [
  nameOf(def, 'en'),
  nameOf(def, 'zh'),
];

/** The place in the deck of the card that the text names. `shownNames` are the game's, by the cards' keys. */
export function namedCard(text: string, { deck }: Player, shownNames: ReadonlyMap<string, string>): number {
  const card = namedIn(text, deck, ({ def, upgraded, key = '' }) =>
    [...namesOf(def), shownNames.get(key) ?? ''].flatMap((name) => (upgraded ? [name, `${name}+`] : name)),
  );
  return card ? deck.indexOf(card) : -1;
}

/** For an option that no table knows: its phrases, and the card that it adds or takes by name. */
export function guessOutcomes(
  text: string,
  player: Player,
  shownNames: ReadonlyMap<string, string>,
): Outcome[] {
  const outcomes = readOutcomes(text);
  if (/^lose (?!\d|all)|is removed|被移除/i.test(text)) {
    const at = namedCard(text, player, shownNames);
    if (at >= 0) outcomes.push({ ...does.remove(1, 'first'), at });
  }
  const starter = player.relics.find(({ def }) => def.rarity === 'starter');
  if (starter && /lose your starting relic/i.test(text)) outcomes.push(does.loseRelic(starter.def.id));
  const adding = /(?:add|receive) ([^.]*)|将([^。]*)(?:加入|添加)/i.exec(text.slice(0, LONGEST_TEXT));
  const added = adding && namedIn(adding[0], rulebook.cards.all, namesOf);
  return added ? [...outcomes, does.addCard(added.id)] : outcomes;
}
