// Removing, upgrading, transforming, enchanting and copying cards of the deck.
import { downgrade, upgrade, type Card } from '../fight';
import { editable, enchanted, newCard } from './belongings';
import { addToDeck } from './gains';
import type { DeckChange, DeckEdit } from './outcomes';
import { drawTransformation } from './random-cards';
import { PROCEED, type Climber, type Run, type ScreenAction, type ScreenOf, type ScreenRules } from './state';

function transformed(run: Run, card: Card, change: Extract<DeckChange, { does: 'transform' }>): Card {
  let result = change.into ? newCard(change.into) : drawTransformation(run, card);
  if (change.upgraded || (change.keeps && card.upgraded)) result = upgrade(result);
  if (change.keeps && card.enchantment)
    result = enchanted(result, card.enchantment.id, card.enchantmentAmount);
  return result;
}

function change(run: Run, climber: Climber, edit: DeckChange, places: readonly number[]): void {
  const { player } = climber;
  const cards = places.map((place) => player.deck[place]!);
  const rework = (make: (card: Card) => Card): void => {
    player.deck = player.deck.map((card, place) => (places.includes(place) ? make(card) : card));
  };
  if (edit.does === 'upgrade') return rework(upgrade);
  if (edit.does === 'downgrade') return rework(downgrade);
  if (edit.does === 'enchant') return rework((card) => enchanted(card, edit.enchantment, edit.amount));
  if (edit.does !== 'copy') player.deck = player.deck.filter((_, place) => !places.includes(place));
  if (edit.does === 'store') climber.stored = [...climber.stored, ...cards];
  if (edit.does === 'copy') for (const card of cards) addToDeck(run, climber, card);
  if (edit.does === 'transform')
    for (const card of cards) addToDeck(run, climber, transformed(run, card, edit));
}

/** Makes the edit, or asks the player which cards it is for. */
export function startDeckEdit(run: Run, climber: Climber, edit: DeckEdit): void {
  const among = editable(climber.player, edit);
  const max = edit.count === 'all' ? among.length : Math.min(edit.count, among.length);
  if (edit.by === 'random') change(run, climber, edit.change, run.random.sample(among, max));
  else if (edit.by === 'first' || max === 0 || (edit.by === 'choose' && max === among.length))
    change(run, climber, edit.change, among.slice(0, max));
  else
    climber.agenda.push({
      kind: 'deckChoice',
      edit,
      among,
      picked: [],
      min: edit.by === 'upTo' ? 0 : max,
      max,
    });
}

const picks = (indexes: readonly number[], mayLeave: boolean): ScreenAction[] => [
  ...indexes.map((index) => ({ kind: 'pick', index }) as const),
  ...(mayLeave ? [PROCEED] : []),
];

export const DECK_CHOICE: ScreenRules<ScreenOf<'deckChoice'>> = {
  actions: (_run, _climber, { among, picked, min }) =>
    picks(
      among.filter((place) => !picked.includes(place)),
      picked.length >= min,
    ),
  act(run, climber, screen, action) {
    const picked = action.kind === 'pick' ? [...screen.picked, action.index] : screen.picked;
    if (action.kind === 'pick' && picked.length < screen.max) climber.agenda.push({ ...screen, picked });
    else change(run, climber, screen.edit.change, picked);
  },
};

export function offerPacks(
  climber: Climber,
  packs: readonly (readonly Card[])[],
  min: number,
  max: number,
): void {
  if (max > 0 && packs.length > 0)
    climber.agenda.push({ kind: 'cardChoice', packs, min: Math.max(0, min), max });
}

export const CARD_CHOICE: ScreenRules<ScreenOf<'cardChoice'>> = {
  actions: (_run, _climber, { packs, min }) => picks([...packs.keys()], min === 0),
  act(run, climber, { packs, min, max }, action) {
    if (action.kind !== 'pick') return;
    offerPacks(climber, packs.toSpliced(action.index, 1), min - 1, max - 1);
    for (const card of packs[action.index]!) addToDeck(run, climber, card);
  },
};
