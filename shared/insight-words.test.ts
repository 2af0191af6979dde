import { expect, it } from 'vitest';
import type { Option } from './decision';
import { briefNotes, marginOf } from './insight-words';

const option = (winChance, hpBehind) =>
  ({
    why: 'A reason',
    estimate: { behind: hpBehind / 100, error: 0, fight: { winChance, hpBehind, hpCost: 10 + hpBehind } },
  }) as Option;

it('gives a fight’s rival its margin, and its chance only where that differs', () => {
  const options = [option(0.9, 0), option(0.901, 3), option(0.6, 12)];
  expect(options.map((each) => briefNotes(each, options))).toEqual([
    'A reason; Win 90%, costs ~10 HP',
    '3.0 HP behind',
    '12 HP behind; Win 60%, costs ~22 HP',
  ]);
});

it('measures a route’s lead against another first step, and not against itself', () => {
  const route = (col, runChance, behind) =>
    ({
      route: [{ row: 1, col }],
      steps: [{ kind: 'travel', row: 1, col }],
      estimate: { runChance, behind, error: 0 },
    }) as Option;
  const margins = (...options) => options.map((each) => marginOf(each, options)?.text);
  expect(margins(route(0, 0.8, 0), route(1, 0.77, 0.03), route(0, 0.7, 0))).toEqual([
    'Clear, by 3.0 points',
    '3.0 points behind',
    'Same first step',
  ]);
  expect(margins(route(0, 0.8, 0), route(0, 0.7, 0))).toEqual([undefined, 'Same first step']);
});
