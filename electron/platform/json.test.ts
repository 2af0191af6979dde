import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_JSON_LENGTH, parseJson } from './json';

it('reads ordinary JSON as JSON.parse does', () => {
  fc.assert(
    fc.property(fc.json({ maxDepth: 10 }), (text) => {
      expect(parseJson(text)).toEqual(JSON.parse(text));
    }),
    { seed: 1 },
  );
});

it('refuses what is too large or too deep, and never quotes the text', () => {
  expect(() => parseJson(`"${'x'.repeat(MAX_JSON_LENGTH)}"`)).toThrow(/over the limit/);
  expect(() => parseJson('['.repeat(100_000) + ']'.repeat(100_000))).toThrow(/nested more than 64/);
  expect(() => parseJson('{"key": hunter22}')).toThrow(/^This is not valid JSON\.( \(position \d+\))?$/);
});
