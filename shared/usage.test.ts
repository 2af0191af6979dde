import { expect, it } from 'vitest';
import { formatCost } from './usage';

it('shows money in whole cents, and a fraction of a cent as more than nothing', () => {
  expect([0, 0.6, 5, 0.0042].map(formatCost)).toEqual(['$0.00', '$0.60', '$5.00', '$0.0042']);
});
