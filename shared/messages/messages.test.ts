import { expect, it } from 'vitest';
import { setLanguage, t } from '../text';
import { messages } from './index';

const parameters = (text: string) => [...new Set(text.match(/\{\{\w+\}\}/g) ?? [])].sort();

it('has Chinese for every message, with the same parameters', () => {
  const differing = Object.entries(messages).filter(
    ([key, [english, chinese]]) =>
      !key.endsWith('_one') && (!chinese || String(parameters(english)) !== String(parameters(chinese))),
  );
  expect(differing).toEqual([]);
});

it('shows none of the code’s own terms', () => {
  const term =
    /\b([Ss]eats?|[Dd]riv(er|ing)|[Rr]evision|[Ss]napshot|adapter)\b|[a-z,] (Move|Option)s?\b|席位/;
  const texts = Object.values(messages).flat();
  expect(texts.filter((text) => term.test(text.replace(/\{\{\w+\}\}/g, '')))).toEqual([]);
});

it('keeps a parameter as text, and knows the singular', () => {
  const character = '<b>$t(play.noGame) {{open}} $&';
  expect(t('play.noCharacter', { character, open: 'X' })).toBe(
    `"${character}" is locked or unknown. Choose from: X.`,
  );
  expect(t('runs.count', { count: 1 })).toMatch(/^One run/);
  setLanguage('zh');
  expect(t('runs.count', { count: 1 })).toMatch(/^共 1 局/);
  setLanguage('en');
});
