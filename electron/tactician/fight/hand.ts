import type { Card, Snapshot } from '#shared/snapshot';
import { cloneFight, type FightCard, readCard } from '../../rules';
import type { PlanContext } from '../context';
import { bestOf } from './aims';
import { startOf } from './line';
import { search } from './search';
import { situationOf } from './situation';

const budget = 250;

/** How much better this turn goes with a card in the hand than without it, in HP. */
export function worthThisTurn(snapshot: Snapshot, context: PlanContext, card: Card, held: boolean): number {
  const situation = situationOf(snapshot, context);
  if (!situation?.root.enemies.some(({ hp }) => hp > 0)) return 0;
  const { hand } = situation.root;
  const best = (cards: readonly FightCard[]): number => {
    const fight = { ...cloneFight(situation.root), hand: cards };
    return bestOf(
      search({ ...startOf(situation), fight }, situation, { allows: ({ potion }) => !potion }, budget),
    ).score;
  };
  if (!held) return best([...hand, readCard({ ...card, playable: undefined }, snapshot.game)]) - best(hand);
  const exact = hand.findIndex(({ key }) => key === card.key);
  const index = exact >= 0 ? exact : hand.findIndex(({ id }) => id === card.id);
  return index < 0 ? 0 : best(hand) - best(hand.toSpliced(index, 1));
}
