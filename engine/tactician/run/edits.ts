// Choosing the cards of a selection outside a fight.
import { type Card, upgrade } from '../../game/fight';
import type { Player } from '../../game/player';
import type { DeckChange } from '../../game/run';
import { enchanted, newCard } from '../../game/run/belongings';
import { asNewCard } from '../../game/run/relics/standing';
import type { Appraisal, Appraiser } from './appraiser';
import { withUsualFinds } from './losses';

export const withCards = (player: Player, cards: readonly Card[]): Player => ({
  ...player,
  deck: [...player.deck, ...cards.map((card) => asNewCard(player, card))],
});

/** A random card is stood in for by a usual one, and a random curse by the curse itself. */
function replacements(player: Player, change: DeckChange, card: Card): Card[] {
  switch (change.does) {
    case 'remove':
      return [];
    case 'upgrade':
    case 'store':
      return [upgrade(card)];
    case 'downgrade':
      return [newCard(card.def.id)];
    case 'copy':
      return [card, card];
    case 'enchant':
      return [enchanted(card, change.enchantment, change.amount)];
    case 'transform':
      if (change.into)
        return [change.keeps && card.upgraded ? upgrade(newCard(change.into)) : newCard(change.into)];
      return card.type === 'curse' ? [card] : [withUsualFinds(player, 1, 0).deck.at(-1)!];
  }
}

/** `card` must be one of the deck's. */
export function withEdit(player: Player, change: DeckChange, card: Card): Player {
  return {
    ...player,
    deck: player.deck.toSpliced(player.deck.indexOf(card), 1, ...replacements(player, change, card)),
  };
}

export interface Picks<Item> {
  items: readonly Item[];
  player: Player;
  appraisal: Appraisal;
}

export interface Picking<Item> {
  items: readonly Item[];
  min: number;
  max: number;
  /** Equal for items that are interchangeable. It also breaks ties. */
  nameOf: (item: Item) => string;
  taking: (player: Player, item: Item) => Player;
}

/**
 * Picks the best item again and again, while that helps or is required. Gives the best set first, then those that
 * differ from it in the last pick or go without it. With no pick that helps, it gives none first, then each alone.
 */
export function bestPicks<Item>(appraiser: Appraiser, picking: Picking<Item>): Picks<Item>[] {
  const { min, max, nameOf, taking } = picking;
  const left = picking.items.map((item) => ({ item, name: nameOf(item) }));
  left.sort((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)));
  let best: Picks<Item> = { items: [], player: appraiser.player, appraisal: appraiser.of(appraiser.player) };
  let ranking = [best];
  while (best.items.length < max && left.length > 0) {
    const before = best;
    const distinct = left.filter(({ name }, at) => name !== left[at - 1]?.name);
    const longer = distinct.map(({ item }) => {
      const player = taking(before.player, item);
      return { items: [...before.items, item], player, appraisal: appraiser.of(player) };
    });
    const rivals = [...(before.items.length >= min ? [before] : []), ...longer];
    best = rivals.sort((a, b) => b.appraisal.chance - a.appraisal.chance)[0]!;
    if (best === before) return before.items.length > 0 ? ranking : rivals;
    ranking = rivals;
    left.splice(
      left.findIndex(({ item }) => item === best.items.at(-1)),
      1,
    );
  }
  return ranking;
}

export const cardIdentity = ({ def, upgraded, enchantment }: Card): string =>
  `${def.id}${upgraded ? '+' : ''} ${enchantment?.id ?? ''}`;

/** Each of the deck's `cards` as the one to be changed, the best first. */
export function bestEdits(appraiser: Appraiser, change: DeckChange, cards: readonly Card[]): Picks<Card>[] {
  const taking = (player: Player, card: Card): Player => withEdit(player, change, card);
  const picks = bestPicks(appraiser, { items: cards, min: 1, max: 1, nameOf: cardIdentity, taking });
  return picks.filter(({ items }) => items.length > 0);
}
