import { sumBy, uniqBy } from 'es-toolkit';
import type { Decision, Option } from '#shared/decision';
import type { Action, Board } from '#shared/move';
import type { Card, Selection, SelectionPurpose, Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import { asOption, cardName, firstMove, listNames, movesOf, ranked } from './board';
import type { PlanContext } from './context';
import { fightPickRater } from './fight/selection';
import { type SelectionAsk, valueSelection } from './run/deck-selection';
import { verdictOn } from './run/verdict';

const MOST_OPTIONS = 16;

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
  // Cancelling would only lead back to the choice that opened this one.
  const stop =
    (picked >= min ? firstMove(board, 'confirm') : undefined) ??
    (purpose === 'gain' ? firstMove(board, 'skip') : undefined);
  const optionFor = (picks: readonly Card[]): Option | undefined => {
    if (picks.length === 0) return stop && asOption(stop);
    const steps = picks.map(({ key }): Action => ({ kind: 'selectCard', card: key }));
    if (picked + picks.length < max) steps.push({ kind: 'confirm' });
    return { label: t(`move.select.${selection.purpose}`, { name: listNames(picks.map(cardName)) }), steps };
  };
  const promised = cards.find(({ key }) => key === context.memory.room.picks?.[0]);
  if (promised)
    return {
      options: [{ ...optionFor([promised])!, steps: [{ kind: 'selectCard', card: promised.key }] }],
      plain: true,
    };

  const least = stop && min - picked <= 1 ? 0 : Math.max(1, min - picked);
  const ask: SelectionAsk = { purpose, cards, min: least, max: Math.max(1, max - picked), optionFor };
  const decision = (snapshot.combat ? inFight : outsideFights)(snapshot, context, ask);
  if (!decision || !blind || decision.options.length === 1) return decision;
  // Nothing is known of what the picks do, so no number or reason is given.
  const options = decision.options.map(({ label, steps }, at) => ({
    label,
    steps,
    ...(at > 0 && { close: true }),
  }));
  return { options, plain: false, blind };
}

function outsideFights(snapshot: Snapshot, context: PlanContext, ask: SelectionAsk): Decision | undefined {
  const { appraiser, candidates } = valueSelection(snapshot, context, ask);
  return verdictOn(appraiser, candidates);
}

function inFight(snapshot: Snapshot, context: PlanContext, ask: SelectionAsk): Decision {
  const { purpose, cards, min, max, optionFor } = ask;
  const rate = fightPickRater(snapshot, context, purpose);
  const scores = new Map(uniqBy(cards, ({ key }) => key).map((card) => [card.key, rate(card)]));
  const score = ({ key }: Card): number => scores.get(key)!;
  const order = ranked(
    cards.toSorted((a, b) => a.key.localeCompare(b.key, 'en')),
    score,
  );
  const helpful = order.filter((card) => score(card) > 0).length;
  const count = Math.max(1, Math.min(max, order.length, Math.max(min, helpful)));
  const sets = uniqBy(order.slice(count - 1), cardName)
    .slice(0, MOST_OPTIONS)
    .map((last) => [...order.slice(0, count - 1), last]);
  const options = ranked([...sets, []], (picks) => sumBy(picks, score)).flatMap(
    (picks) => optionFor(picks) ?? [],
  );
  return { options, plain: true };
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
