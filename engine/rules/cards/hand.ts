import type { FightCard } from '../fight';
import { changeHand, drawCards, shuffled } from '../piles';
import { moveFromHand } from '../resolve';
import { fire, mayFire } from '../traits';
import { special, type Amount, type Part } from './recipe';

export const isAttack = (card: FightCard): boolean => card.type === 'attack';
export const isStrike = (card: FightCard): boolean => card.id.includes('STRIKE');

/** Discards or exhausts every card in the hand that passes the test, and counts them in `play.moved`. */
export function clearHand(
  purpose: 'discard' | 'exhaust',
  test: (card: FightCard) => boolean = () => true,
): Part {
  return special((fight, play) => {
    const cards = fight.hand.filter(test);
    play.moved = cards.length;
    moveFromHand(fight, purpose, cards);
  });
}

/** Turns the cards that pass the test into a token, upgraded if the played card is. */
export function transformHand(test: (card: FightCard) => boolean, id: string): Part {
  return special((fight, play) => {
    const token = fight.setting.token(id, play.card?.upgraded ?? false);
    changeHand(fight, (card) => (test(card) ? token : card));
    if (fight.hand.includes(token)) mayFire(fight, 'created', play.source);
  });
}

export function capCosts(most: number): Part {
  return special((fight) =>
    changeHand(fight, (card) => (card.cost !== 'X' && card.cost > most ? { ...card, cost: most } : card)),
  );
}

export function reshuffleAndDraw(amount: Amount): Part {
  return special((fight, _, count) => {
    fight.draw = shuffled([...fight.draw, ...fight.discard, ...fight.hand], fight.setting.dealer);
    fight.hand = [];
    fight.discard = [];
    fire(fight, fight.player, 'shuffled', undefined);
    drawCards(fight, count);
  }, amount);
}

export function drawUpTo(amount: Amount): Part {
  return special((fight, _, count) => drawCards(fight, count - fight.hand.length), amount);
}
