// Arithmetic for HP, Block and damage. `Math.min` and `Math.max` would work in floating point.

const LARGEST = 999_999_999;

/** The game counts in decimals, where 10 × 0.7 is exactly 7. */
export function roundDown(value: number): number {
  return value >= LARGEST ? LARGEST : value > 0 ? (value + 1e-6) | 0 : 0;
}

/** `roundDown` would leave it as it is. */
export const isWhole = (value: number): boolean => (value & 0xfffffff) === value;

export const lesser = (a: number, b: number): number => (a < b ? a : b);
