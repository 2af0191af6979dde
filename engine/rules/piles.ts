import type { PileName } from './effect';
import { handLimit, outcomeOf, replan, type Dealer, type Fight, type FightCard } from './fight';
import { fire, has } from './traits';

/** Stands for a card that was drawn in a prediction, or that the mod only counts. */
export const unseenCard: FightCard = {
  key: 'new:unseen',
  id: 'UNSEEN',
  name: '?',
  type: 'other',
  upgraded: false,
  cost: 0,
  starCost: 0,
  target: 'none',
  keywords: ['unplayable'],
  effects: [],
  held: [],
  modelled: true,
};

export function without<Item>(items: readonly Item[], item: Item): readonly Item[] {
  const index = items.indexOf(item);
  if (index < 0) return items;
  const rest = items.slice();
  rest.splice(index, 1);
  return rest;
}

export function shuffled(cards: readonly FightCard[], dealer: Dealer | undefined): readonly FightCard[] {
  if (!dealer) return cards;
  const result: FightCard[] = [];
  for (const card of cards) result.splice(dealer.random(result.length + 1), 0, card);
  return result;
}

/** Takes cards from the top of the draw pile, shuffling when it runs out. A prediction doesn't see them. */
export function takeTop(fight: Fight, count: number): FightCard[] {
  const { dealer } = fight.setting;
  const cards: FightCard[] = [];
  let left = fight.draw.length;
  while (cards.length < count && left + fight.discard.length > 0) {
    if (left === 0) {
      fight.draw = shuffled(fight.discard, dealer);
      fight.discard = [];
      left = fight.draw.length;
      fire(fight, fight.player, 'shuffled', undefined);
    }
    left--;
    cards.push((dealer && fight.draw[left]) || unseenCard);
  }
  fight.draw = fight.draw.slice(0, left);
  return cards;
}

export function dealHand(fight: Fight, count: number): FightCard[] {
  const cards = takeTop(fight, Math.min(count, handLimit - fight.hand.length));
  fight.hand = fight.hand.concat(cards);
  return cards;
}

export function drawCards(fight: Fight, count: number): void {
  const { player } = fight;
  const isBarred = has(player, 'NO_DRAW_POWER') || has(player, 'SCRUTINY_POWER') || has(player, 'FIDDLE');
  if (isBarred || outcomeOf(fight)) return;
  for (const card of dealHand(fight, count)) {
    replan(fight);
    fight.tally.drawn++;
    fire(fight, player, 'drew', card);
  }
}

export function addCard(fight: Fight, card: FightCard, pile: PileName): void {
  if (pile === 'hand' && fight.hand.length < handLimit) {
    fight.hand = [...fight.hand, card];
    replan(fight);
  } else if (pile === 'draw') {
    const place = fight.setting.dealer?.random(fight.draw.length + 1) ?? 0;
    fight.draw = [...fight.draw.slice(0, place), card, ...fight.draw.slice(place)];
  } else {
    fight.discard = [...fight.discard, card];
  }
}

/** The player makes a new card. */
export function createCard(fight: Fight, card: FightCard, pile: PileName, count = 1): void {
  for (let left = count; left > 0; left--) {
    addCard(fight, card, pile);
    fight.tally.created++;
    fire(fight, fight.player, 'created', card);
  }
}

/** The card must have left its pile already. */
export function exhaustCard(fight: Fight, card: FightCard): void {
  fight.exhaust = [...fight.exhaust, card];
  fight.tally.exhausted++;
  fire(fight, fight.player, 'exhausted', card);
}

export function exhaustFromHand(fight: Fight, cards: readonly FightCard[]): void {
  for (const card of cards) {
    fight.hand = without(fight.hand, card);
    exhaustCard(fight, card);
  }
}

/** Rewrites the cards in the hand, as an upgrade or a change of cost does. Their keys may change with them. */
export function changeHand(fight: Fight, change: (card: FightCard) => FightCard): void {
  fight.hand = fight.hand.map((card) => (card === unseenCard ? card : change(card)));
  replan(fight);
}

export function withExtraDamage(card: FightCard, extra: number): FightCard {
  const effects = card.effects.map((effect) =>
    effect.op === 'attack' ? { ...effect, amount: effect.amount + extra } : effect,
  );
  return { ...card, effects };
}
