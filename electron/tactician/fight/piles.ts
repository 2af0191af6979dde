import type { Fight, FightCard } from '../../rules';

/** What the cards in the piles add to later turns, in HP. Read before the turn ends, which hides the next hand. */
export function worthOfPiles({ hand, draw, discard }: Fight): number {
  let total = 0;
  for (const pile of [hand, draw, discard]) for (const card of pile) total += worthOf(card);
  return total;
}

function worthOf({ id, type, effects }: FightCard): number {
  if (type === 'status' || type === 'curse') return -0.8;
  if (id === 'SOVEREIGN_BLADE') return 0.25 * (effects[0]?.amount ?? 0);
  return id === 'SOUL' ? 0.7 : 0;
}
