import { sum } from 'es-toolkit';
import type { Interval } from '#shared/contract/arena';

/** Student's t at 97.5%, for 1 to 10 degrees of freedom. */
const T_VALUES = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];

/** Past the table, the series in 1/n is within 0.001. */
const tValue = (freedom: number): number =>
  T_VALUES[freedom - 1] ?? 1.96 + 2.372 / freedom + 3.05 / freedom ** 2;

/** Enough of a list of values for its mean and interval. */
export interface Moments {
  count: number;
  sum: number;
  squares: number;
}

export const momentsOf = (values: number[]): Moments => ({
  count: values.length,
  sum: sum(values),
  squares: sum(values.map((value) => value ** 2)),
});

/** The 95% interval of the mean of all the values. One value gives none. */
export function intervalOf(moments: Moments[]): Interval {
  const total = (field: keyof Moments): number => sum(moments.map((part) => part[field]));
  const count = total('count');
  const centre = count > 0 ? total('sum') / count : 0;
  if (count < 2) return { mean: centre, low: null, high: null };
  const variance = Math.max(0, total('squares') - count * centre ** 2) / (count - 1);
  const margin = tValue(count - 1) * Math.sqrt(variance / count);
  return { mean: centre, low: centre - margin, high: centre + margin };
}

export const pairedInterval = (differences: number[]): Interval => intervalOf([momentsOf(differences)]);
