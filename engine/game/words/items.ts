// The names and texts of cards, enchantments, potions and relics.
import type { Language } from '#shared/text';
import { afflictionOf, afflictions } from '../content/monsters/afflictions';
import {
  amountOf,
  type Card,
  type EnchantmentDef,
  type Hero,
  Keyword,
  keywordsOf,
  type PotionDef,
  type RelicDef,
} from '../fight';
import { titled, type Wording } from '../names';
import type { CharacterDef } from '../player';
import { cardNumbers } from './card-numbers';
import { partText } from './parts';
import { filled, inLanguage, nameOf, sentences } from './phrasing';

const KEYWORDS = {
  unplayable: '不能被打出',
  innate: '固有',
  ethereal: '虚无',
  retain: '保留',
  sly: '奇巧',
  exhaust: '消耗',
  eternal: '永恒',
} as const;
export type ShownKeyword = keyof typeof KEYWORDS;

const AFTER_THE_RULES: readonly ShownKeyword[] = ['exhaust', 'eternal'];
const WHILE_HELD: Wording = [
  'At the end of your turn, if this is in your Hand, ',
  '在你的回合结束时，如果这张牌在你的手牌中，',
];

export function characterName(character: CharacterDef, language: Language): string {
  return language === 'zh' ? character.zh : `The ${nameOf(character, language)}`;
}

export const cardName = ({ def, upgraded }: Card, language: Language): string =>
  nameOf(def, language) + (upgraded ? '+' : '');

/** With `hero`, those that a power or this turn gives it too. */
export function shownKeywords(card: Card, hero?: Hero): ShownKeyword[] {
  const bits = hero ? keywordsOf(hero, card) : card.keywords;
  return (Object.keys(KEYWORDS) as ShownKeyword[]).filter((name) => bits & Keyword[name]);
}

function rulesOf(card: Card, language: Language, hero: Hero | undefined): (string | undefined)[] {
  const { def, upgraded, effects, held } = card;
  const numbers = Object.fromEntries(
    Object.entries(cardNumbers(card, hero)).map(([name, { current }]) => [name, current]),
  );
  const own = (upgraded && def.upgraded?.text) || def.text;
  if (own) return [filled(inLanguage(own, language), numbers)];
  const whileHeld = (text = ''): string =>
    inLanguage(WHILE_HELD, language) + text.charAt(0).toLowerCase() + text.slice(1);
  return [
    ...effects.map((effect) => partText(effect, numbers, language)),
    ...held.map((effect) => whileHeld(partText(effect, numbers, language))),
  ];
}

/** What an enemy's power writes on a card. */
function afflictionText(card: Card, hero: Hero, language: Language): string | undefined {
  const id = afflictionOf(hero, card);
  const amount = (power: string): number => Math.max(...hero.fight.foes.map((foe) => amountOf(foe, power)));
  if (id === 'GALVANIZED')
    return inLanguage([`Take ${amount('GALVANIC')} damage`, `受到${amount('GALVANIC')}点伤害`], language);
  if (id === 'TAINTED')
    return inLanguage(
      [`Gain ${amount('VITAL_SPARK')} Tainted`, `获得${amount('VITAL_SPARK')}层污染`],
      language,
    );
  const isNamed = id === 'BOUND' || id === 'ENTANGLED' || id === 'RINGING';
  return isNamed ? nameOf({ id, ...afflictions[id] }, language) : undefined;
}

/**
 * Its rules and keywords, with the numbers that an enchantment changes. `hero` is given for a card in the hand,
 * which shows its owner's modifiers and its affliction. `enchantmentText` tells the rest of an enchantment.
 */
export function cardText(card: Card, language: Language, hero?: Hero): string {
  const keywords = shownKeywords(card, hero);
  const worded = (after: boolean): string[] =>
    keywords
      .filter((name) => AFTER_THE_RULES.includes(name) === after)
      .map((name) => inLanguage([titled(name), KEYWORDS[name]], language));
  const replays = card.replays + (card.enchantment?.replays?.(card) ?? 0);
  return sentences(
    [
      ...worded(false),
      ...rulesOf(card, language, hero),
      replays > 0 && inLanguage([`Replay ${replays}`, `重放${replays}`], language),
      hero && afflictionText(card, hero, language),
      ...worded(true),
    ],
    language,
  );
}

export function enchantmentText({ text }: EnchantmentDef, amount: number, language: Language): string {
  return text ? filled(inLanguage(text, language), { Amount: amount }) : '';
}

export function potionText({ text, vars, effects }: PotionDef, language: Language): string {
  if (text) return filled(inLanguage(text, language), vars);
  return sentences(
    effects.map((effect) => partText(effect, vars, language)),
    language,
  );
}

export const relicText = ({ text }: RelicDef, language: Language): string =>
  text ? inLanguage(text, language) : '';
