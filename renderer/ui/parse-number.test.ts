import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNumber } from './parse-number';

test.each([
  [' 1500 ', 1500],
  ['３，０００', 3000],
  ['0。25', 0.25],
  ['.5', 0.5],
  ['', undefined],
  ['1,5', NaN],
  ['0,500', NaN],
  ['0x10', NaN],
  ['-', NaN],
])('"%s" is %s', (text, number) => {
  expect(parseNumber(text)).toBe(number);
});

test('a number reads back from the way it is shown', () => {
  fc.assert(
    fc.property(fc.nat(), (cents) => {
      expect(parseNumber((cents / 100).toLocaleString('en'))).toBe(cents / 100);
    }),
    { seed: 1 },
  );
});
