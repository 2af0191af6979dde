import type { Card, Snapshot } from '#shared/snapshot';
import { cloneFight, type FightCard, readCard } from '../../rules';
import type { PlanContext } from '../context';
import { bestOf } from './aims';
import { startOf } from './opening';
import { cardsOnly, search } from './search';
import { situationOf } from './situation';

const budget = 200;

/** How much better this turn goes with a card in the hand than without it, in HP. */
export interface HandJudge {
  held: (card: Card) => number;
  added: (card: Card) => number;
}

export function judgeHand(snapshot: Snapshot, context: PlanContext): HandJudge {
  const situation = situationOf(snapshot, context);
  if (!situation?.root.enemies.some(({ hp }) => hp > 0)) return { held: () => 0, added: () => 0 };
  const { hand } = situation.root;
  const best = (cards: readonly FightCard[]): number =>
    bestOf(search(startOf({ ...cloneFight(situation.root), hand: cards }), situation, cardsOnly, budget))
      .score;
  const asItIs = best(hand);
  return {
    held(card) {
      const own = hand.find(({ key }) => key === card.key) ?? hand.find(({ id }) => id === card.id);
      return own ? asItIs - best(hand.toSpliced(hand.indexOf(own), 1)) : 0;
    },
    added: (card) => best([...hand, readCard(card, snapshot.game)]) - asItIs,
  };
}
