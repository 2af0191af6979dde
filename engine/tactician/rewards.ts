import type { Decision } from '#shared/decision';
import type { Board } from '#shared/move';
import { asOption, cardName, firstMove, listNames, movesOf, ranked } from './board';
import type { PlanContext } from './context';
import { fightPickRater } from './fight/selection';
import type { Appraiser } from './run/appraiser';
import { valueRelic } from './run/event-options';
import { IN_PLACE_OF_CARDS } from './run/hauls';
import { valueCards } from './run/offers';
import { readOutcomes } from './run/option-text';
import { appraiserOn, type Candidate, verdictOn } from './run/verdict';

/** The first game offers the cards that are made for one fight as a reward. */
function decideCardForFight(board: Board, context: PlanContext): Decision | undefined {
  const { cards = [] } = board.snapshot;
  const selection = { purpose: 'gain', picked: 0, cards } as const;
  const rate = fightPickRater({ ...board.snapshot, selection }, context, 'gain');
  const moves = ranked(movesOf(board, 'takeCard'), ({ action }) => {
    const card = cards.find(({ key }) => key === action.card);
    return card ? rate(card) : 0;
  });
  const options = [...moves, ...movesOf(board, 'skip')].map((move) => asOption(move));
  return options.length > 0 ? { options, plain: true } : undefined;
}

/** What relics offer in place of the cards. */
function alternative(appraiser: Appraiser, id: string, label: string): Omit<Candidate, 'option'> {
  const { model, player } = appraiser;
  const haul = /reroll/i.test(id)
    ? IN_PLACE_OF_CARDS.reroll
    : /sacrifice/i.test(id)
      ? IN_PLACE_OF_CARDS.sacrifice
      : undefined;
  if (haul) return { appraisal: { ...appraiser.of(player), chance: model.chanceWith(player, haul) } };
  return { appraisal: appraiser.after(readOutcomes(label)), guessed: true };
}

export function decideCardReward(board: Board, context: PlanContext): Decision | undefined {
  const { snapshot } = board;
  if (snapshot.combat) return decideCardForFight(board, context);
  const appraiser = appraiserOn(snapshot, context);
  const picks = movesOf(board, 'takeCard').map((move) => {
    const cards = snapshot.cards?.filter(({ key }) => key === move.action.card).slice(0, 1) ?? [];
    return { option: asOption(move), ...valueCards(appraiser, cards, snapshot, context) };
  });
  const skip = firstMove(board, 'skip', 'proceed');
  const others = movesOf(board, 'other').map((move) => ({
    option: asOption(move),
    ...alternative(appraiser, move.action.option, move.label),
  }));
  return verdictOn(appraiser, [
    ...picks,
    ...(skip ? [{ option: asOption(skip), appraisal: appraiser.of(appraiser.player) }] : []),
    ...others,
  ]);
}

export function decideRelic(board: Board, context: PlanContext): Decision | undefined {
  const { snapshot } = board;
  const appraiser = appraiserOn(snapshot, context);
  return verdictOn(
    appraiser,
    movesOf(board, 'takeRelic').map((move) => {
      const id = move.action.relic;
      const relic = snapshot.relics?.find((other) => other.id === id) ?? { id, name: move.label };
      return { option: asOption(move), ...valueRelic(appraiser, relic, snapshot) };
    }),
  );
}

export function decideBundle(board: Board, context: PlanContext): Decision | undefined {
  const { snapshot } = board;
  const appraiser = appraiserOn(snapshot, context);
  return verdictOn(
    appraiser,
    movesOf(board, 'takeBundle').map(({ action, label }) => {
      const cards = snapshot.bundles?.[action.bundle] ?? [];
      const option = { label: listNames(cards.map(cardName)) || label, steps: [action] };
      return { option, ...valueCards(appraiser, cards, snapshot, context) };
    }),
  );
}
