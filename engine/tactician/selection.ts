import type { Decision, Option } from '#shared/decision';
import type { Action, Board } from '#shared/move';
import type { Card, Selection, SelectionPurpose, Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import {
  asOption,
  cardName,
  firstMove,
  listNames,
  movesOf,
  ranked,
  sum,
  toDecision,
  uniqueBy,
} from './board';
import type { PlanContext } from './context';
import { fightPickRater } from './fight/selection';
import { baseRating, isBurden, pickRating, removalRating, upgradeRating } from './ratings/cards';
import { deckOf } from './ratings/deck';

const mostOptions = 16;
const plainLead = 8;

export function decideSelection(board: Board, context: PlanContext): Decision | undefined {
  const { snapshot } = board;
  const { selection } = snapshot;
  const keys = movesOf(board, 'selectCard').map(({ action }) => action.card);
  const cards = selection?.cards.filter(({ key, selected }) => !selected && keys.includes(key)) ?? [];
  if (!selection || cards.length === 0) {
    const move = firstMove(board, 'confirm', 'selectCard', 'skip', 'proceed');
    return move && { options: [asOption(move)], plain: true };
  }

  const blind = selection.purpose === 'unknown';
  const purpose = blind ? likelyPurpose(selection, snapshot) : selection.purpose;
  const { picked, min = 1, max = Math.max(1, min, picked + 1) } = selection;
  const option = (picks: Card[]): Option => {
    const steps = picks.map(({ key }): Action => ({ kind: 'selectCard', card: key }));
    if (picked + picks.length < max) steps.push({ kind: 'confirm' });
    return { label: t(`move.select.${selection.purpose}`, { name: listNames(picks.map(cardName)) }), steps };
  };
  const promised = cards.find(({ key }) => key === context.memory.room.picks?.[0]);
  if (promised) {
    return {
      options: [{ ...option([promised]), steps: [{ kind: 'selectCard', card: promised.key }] }],
      plain: true,
    };
  }

  const rate = rater(purpose, snapshot, context);
  const scores = new Map(uniqueBy(cards, ({ key }) => key).map((card) => [card.key, rate(card)]));
  const score = ({ key }: Card): number => scores.get(key)!;
  const order = ranked(cards, score);
  const count = Math.max(
    1,
    Math.min(max - picked, Math.max(min - picked, order.filter((card) => score(card) > 0).length)),
  );
  const core = order.slice(0, count - 1);
  const sets = uniqueBy(order.slice(count - 1), cardName)
    .slice(0, mostOptions)
    .map((last) => [...core, last]);
  const scored = sets.map((picks) => ({ option: option(picks), score: sum(picks, score) }));

  // Cancelling would only lead back to the choice that opened this one.
  const stop =
    (picked >= min ? firstMove(board, 'confirm') : undefined) ??
    (purpose === 'gain' ? firstMove(board, 'skip') : undefined);
  if (stop) scored.push({ option: asOption(stop), score: 0 });
  // In a fight the search settles it, except for a choice between lasting burdens.
  const settled = snapshot.combat && !(purpose === 'gain' && cards.every(isBurden));
  const decision = toDecision(scored, blind ? Infinity : settled ? 0 : plainLead);
  return decision && blind && !decision.plain ? { ...decision, blind } : decision;
}

/** Only orders the Options of a selection that nothing explains. */
function likelyPurpose({ cards }: Selection, { combat, run }: Snapshot): SelectionPurpose {
  const own = combat?.hand ?? run?.deck;
  const owned =
    own?.length && !run?.deckIsPartial
      ? cards.every(({ id }) => own.some((card) => card.id === id))
      : cards.some(({ rarity }) => rarity === 'basic');
  if (!owned) return 'gain';
  return combat ? 'exhaust' : 'remove';
}

/** Above 0 where picking the card is better than picking none. */
function rater(purpose: SelectionPurpose, snapshot: Snapshot, context: PlanContext): (card: Card) => number {
  const deck = deckOf(snapshot);
  if (snapshot.combat) return fightPickRater(snapshot, context, purpose);
  switch (purpose) {
    case 'upgrade':
      return upgradeRating;
    case 'gain':
      return (card) => pickRating(card, deck);
    case 'remove':
    case 'transform':
      return (card) => removalRating(card, deck);
    default:
      return (card) => (isBurden(card) ? -10 : 5 + baseRating(card));
  }
}
