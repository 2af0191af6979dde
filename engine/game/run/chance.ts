// Ways of drawing that the run's rules share.
import type { Random } from '../random';
import type { AmountOrRange } from './outcomes';

export const roll = (random: Random, amount: AmountOrRange): number =>
  typeof amount === 'number' ? amount : random.between(...amount);

/** A whole number near `mean`, with a standard deviation of 1, drawn again until it is in range. */
export function bell(random: Random, mean: number, low: number, high: number): number {
  for (;;) {
    const spread =
      Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.sin(2 * Math.PI * random.fraction());
    const value = Math.round(mean + spread);
    if (value >= low && value <= high) return value;
  }
}
