// Cards that count rooms from within the deck. The count is the card's `memo`.
import { changed } from '../fight';
import type { Player } from '../player';
import { hasCard } from './belongings';
import { editDeck, type DeckChange, type Outcome } from './outcomes';

function countTo(player: Player, id: string, goal: number, change: DeckChange): Outcome[] {
  if (!hasCard(player, id)) return [];
  player.deck = player.deck.map((card) =>
    card.def.id === id ? changed(card, { memo: card.memo + 1 }) : card,
  );
  const done = player.deck.flatMap(({ def, memo }, at) => (def.id === id && memo >= goal ? [at] : []));
  // The last first, so that the places of the others hold.
  return done.reverse().map((at) => ({ ...editDeck(change, 1, 'first', { id }), at }));
}

export const cardsAfterFight = (player: Player): Outcome[] =>
  countTo(player, 'GUILTY', 5, { does: 'remove' });

export const cardsInUnknownRoom = (player: Player): Outcome[] =>
  countTo(player, 'DOWSING', 5, { does: 'transform', into: 'ABUNDANCE' });
