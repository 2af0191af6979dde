import type { PileName } from './effect';
import { handLimit, outcomeOf, type Dealer, type Fight, type FightCard } from './fight';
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

/** Takes the top card of the draw pile, shuffling first if it is empty. */
export function takeTop(fight: Fight): FightCard | undefined {
  if (fight.draw.length === 0) {
    if (fight.discard.length === 0) return undefined;
    fight.draw = shuffled(fight.discard, fight.setting.dealer);
    fight.discard = [];
    fire(fight, fight.player, 'shuffled', undefined);
  }
  const top = fight.setting.dealer ? fight.draw.at(-1) : unseenCard;
  fight.draw = fight.draw.slice(0, -1);
  return top;
}

export function dealHand(fight: Fight, count: number, drew?: (card: FightCard) => void): void {
  for (let left = count; left > 0 && fight.hand.length < handLimit; left--) {
    const card = takeTop(fight);
    if (!card) return;
    fight.hand = [...fight.hand, card];
    fight.reveal ??= 'draw';
    drew?.(card);
  }
}

export function drawCards(fight: Fight, count: number): void {
  const { player } = fight;
  if (
    outcomeOf(fight) ||
    has(player, 'NO_DRAW_POWER') ||
    has(player, 'SCRUTINY_POWER') ||
    has(player, 'FIDDLE')
  )
    return;
  dealHand(fight, count, (card) => {
    fight.tally.drawn++;
    fire(fight, player, 'drew', card);
  });
}

export function addCard(fight: Fight, card: FightCard, pile: PileName): void {
  if (pile === 'hand' && fight.hand.length < handLimit) {
    fight.hand = [...fight.hand, card];
    fight.reveal ??= 'draw';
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
  fight.reveal ??= 'draw';
}

export function withExtraDamage(card: FightCard, extra: number): FightCard {
  const effects = card.effects.map((effect) =>
    effect.op === 'attack' ? { ...effect, amount: effect.amount + extra } : effect,
  );
  return { ...card, effects };
}
