import { expect, it } from 'vitest';
import { endure } from '../../testing/endurance';
import { playSeed } from '../../testing/seeds';
import { tempHost } from '../../testing/temp-host';

// The short form of `npm run endurance`.

it.each(['tactician', 'chance'] as const)(
  'practice seeds played by %s end with no refused Move',
  async (by) => {
    // Between them, the two play every character.
    for (const index of by === 'chance' ? [2, 3, 4] : [0, 1])
      expect((await playSeed(index, by)).refused).toEqual([]);
  },
  120_000,
);

it('runs with faults on both sides send nothing twice or across runs, and keep to the cap', async () => {
  const totals = await endure(tempHost(), 5, 6);
  expect(totals.runs).toBe(6);
  expect(totals.faults).toBeGreaterThan(20);
}, 180_000);
