import { expect, test } from 'vitest';
import { Random } from './random';

test('a whole number is that share of its bound which the fraction would have been', () => {
  const random = Random.from('bounds');
  for (const bound of [1, 2, 7, 1000, 65_535, 65_536, 10_000_000])
    for (let left = 500; left > 0; left--) {
      const share = random.clone().fraction();
      expect(random.int(bound)).toBe(Math.floor(share * bound));
    }
});
