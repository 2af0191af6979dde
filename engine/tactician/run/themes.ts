// Which cards serve a theme that the player has asked for.
import type { Theme } from '#shared/orders';
import { type Card, is, Keyword } from '../../game/fight';
import { cardText } from '../../game/words';
import { orderOf, type PlanContext } from '../context';

/** By the words of a card's text, which is always made in English here, or by a test. */
const SIGNS: Record<Theme, RegExp | ((card: Card) => boolean)> = {
  strength: /\bgains? [^.]*Strength/i,
  block: /\bBlock|Plating|Dexterity/,
  exhaust: /Exhaust(?:ed|s| \w)/i,
  vulnerable: /Vulnerable/,
  selfHarm: /\b(?:lose|lost) (?:\d+ )?HP/i,
  poison: /Poison/,
  shivs: /Shiv/,
  discard: /\bdiscard(?:ed)?\b(?! pile)|\bSly\b/i,
  orbs: /\bOrbs?\b|Channel|Evoke|Focus/i,
  lightning: /Lightning/,
  frost: /Frost/,
  powers: ({ type }) => type === 'power',
  zeroCost: (card) => card.cost === 0 && !is(card, Keyword.costsX | Keyword.unplayable),
  stars: (card) => card.starCost > 0 || cardText(card, 'en').includes('★'),
  forge: /Forge|Sovereign Blade/,
  colorless: (card) => card.def.pool === 'colorless' || /Colou?rless/i.test(cardText(card, 'en')),
  doom: /Doom/,
  souls: /\bSouls?\b/,
  osty: /Osty|Summon/,
  ethereal: (card) => is(card, Keyword.ethereal) || cardText(card, 'en').includes('Ethereal'),
  draw: /\bdraws? (?!pile)/i,
};

/** In log odds of winning: enough to take a fair card of the theme over a good one, but not a bad one. */
const THEME_LEAN = 0.3;

export function themeLean(context: PlanContext, cards: readonly Card[]): number {
  const theme = orderOf(context, 'theme')?.theme;
  if (!theme) return 0;
  const sign = SIGNS[theme];
  const serves = (card: Card): boolean =>
    sign instanceof RegExp ? sign.test(cardText(card, 'en')) : sign(card);
  return THEME_LEAN * cards.filter(serves).length;
}
