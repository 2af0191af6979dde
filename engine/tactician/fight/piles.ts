import type { Fight, FightCard } from '../../rules';

/** What the cards in the piles add to later turns, in HP. */
export function worthOfPiles({ hand, draw, discard }: Fight): number {
  let total = 0;
  for (const card of hand) if (!card.keywords.includes('ethereal')) total += worthOf(card);
  for (const card of draw) total += worthOf(card);
  for (const card of discard) total += worthOf(card);
  return total;
}

function worthOf({ id, type, effects, keywords, cost }: FightCard): number {
  if (type === 'status' || type === 'curse') return -0.8;
  if (id === 'SOVEREIGN_BLADE') return 0.25 * (effects[0]?.amount ?? 0);
  if (id === 'SOUL') return 0.7;
  // A skill that works only once is better kept for a turn that needs it.
  return type === 'skill' && cost !== 0 && keywords.includes('exhaust') ? 0.6 : 0;
}
