import { expect, it } from 'vitest';
import type { Option } from './decision';
import { briefNotes } from './insight-words';

const option = (winChance, hpBehind) =>
  ({
    why: 'A reason',
    estimate: { behind: hpBehind / 100, error: 0, fight: { winChance, hpBehind, hpCost: 10 + hpBehind } },
  }) as Option;

it('gives a fight’s rival its margin, and its chance only where that differs', () => {
  const options = [option(0.9, 0), option(0.901, 3), option(0.6, 12)];
  expect(options.map((each) => briefNotes(each, options))).toEqual([
    'A reason; Clear, by 3.0 HP; Win 90%, costs ~10 HP',
    '3.0 HP behind',
    '12 HP behind; Win 60%, costs ~22 HP',
  ]);
});
