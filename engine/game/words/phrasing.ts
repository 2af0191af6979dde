// Choosing a language, filling in numbers and joining sentences.
import type { Language } from '#shared/text';
import { type Naming, titled, type Wording } from '../names';

export const inLanguage = (wording: Wording, language: Language): string =>
  wording[language === 'zh' ? 1 : 0];

export const both = (word: (language: Language) => string): Wording => [word('en'), word('zh')];

/** Any record of content: a card's def, a relic, a potion, a monster, an encounter or an enchantment. */
export function nameOf(record: Partial<Naming> & { id: string }, language: Language): string {
  return (language === 'zh' && record.zh) || (record.name ?? titled(record.id));
}

export function filled(template: string, values: Readonly<Record<string, number | string>>): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name] ?? '?'));
}

/** Each gets a full stop, unless it has one. */
export function sentences(parts: readonly (string | false | undefined)[], language: Language): string {
  const [stop, gap] = language === 'zh' ? ['。', ''] : ['.', ' '];
  return parts.flatMap((part) => (part ? [/[.。]$/.test(part) ? part : part + stop] : [])).join(gap);
}

/** `1 card`, `2 cards`. */
export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 || noun.endsWith('s') ? '' : 's'}`;

/** As the game draws energy and stars: a few one by one, and more as a number. */
export const icons = (count: number, icon: string): string =>
  count > 0 && count < 4 ? icon.repeat(count) : `${count}${icon}`;
