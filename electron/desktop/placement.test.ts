import fc from 'fast-check';
import { expect, test } from 'vitest';
import { place } from './placement';

const main = { x: 0, y: 0, width: 1366, height: 728 };
const left = { x: -1920, y: 0, width: 1920, height: 1080 };

test('a window stays on a second monitor only while that is there', () => {
  const wanted = { x: -600, y: 40, width: 440, height: 860 };
  expect(place(wanted, main, [main, left])).toEqual(wanted);
  expect(place(wanted, main, [main])).toEqual({ x: 910, y: 16, width: 440, height: 696 });
});

test('wherever a window was, its top edge ends up within reach', () => {
  const [position, size] = [fc.integer({ min: -3000, max: 3000 }), fc.integer({ min: 200, max: 3000 })];
  fc.assert(
    fc.property(fc.record({ x: position, y: position, width: size, height: size }), (wanted) => {
      const { x, y, width } = place(wanted, main, [main]);
      expect(Math.min(x + width, main.width - x)).toBeGreaterThanOrEqual(100);
      expect(Math.min(y + 40, main.height - y)).toBeGreaterThanOrEqual(20);
    }),
    { seed: 1 },
  );
});
