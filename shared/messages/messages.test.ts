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
