import type { Comparison, Interval } from './contract/arena';
import { t } from './text';

/** With fewer, a few equal differences make an interval look narrower than it is. */
export const FEWEST_SEEDS_TO_CALL = 5;

const rounded = (value: number | null): string => (value === null ? '?' : String(Number(value.toFixed(2))));
const span = ({ mean, low, high }: Interval): string =>
  `${rounded(mean)} [${rounded(low)}, ${rounded(high)}]`;

/** In points of the chance of winning. */
export function givenUpPoints({ mean, low, high }: Interval): Record<'mean' | 'low' | 'high', string> {
  const points = (chance: number | null): string =>
    chance === null ? '?' : (100 * Math.max(0, chance)).toFixed(2);
  return { mean: points(mean), low: points(low), high: points(high) };
}

export function givenUpText(interval: Interval): string {
  const { mean, low, high } = givenUpPoints(interval);
  return `${mean} [${low}, ${high}]`;
}

export function describeComparison({ a, b, seeds, difference, better, givesUpLess, undecided }: Comparison): {
  verdict: string;
  figures: string;
} {
  const { wins, floors, hpLost } = difference;
  return {
    verdict:
      better === null && givesUpLess && undecided !== 'tacticianPlayed'
        ? t('arena.givesUpLess', { a: givesUpLess, b: givesUpLess === a ? b : a })
        : better === null
          ? t(`arena.${undecided ?? 'tooClose'}`, { a, b, least: FEWEST_SEEDS_TO_CALL })
          : t('arena.better', { a: better, b: better === a ? b : a }),
    figures: t('arena.differences', {
      a,
      b,
      seeds,
      wins: span(wins),
      floors: span(floors),
      hpLost: span(hpLost),
    }),
  };
}
