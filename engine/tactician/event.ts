import type { Decision } from '#shared/decision';
import type { Board } from '#shared/move';
import type { EventOption } from '#shared/snapshot';
import { EVENTS } from '../game/run';
import { asOption, firstMove, movesOf } from './board';
import { orderOf, type PlanContext } from './context';
import { valueEventOption } from './run/event-options';
import { appraiserOn, type Candidate, COMMAND, verdictOn } from './run/verdict';

/** Locked options are hidden, and so are those that kill while there is another. */
export function decideEvent(board: Board, context: PlanContext): Decision | undefined {
  const { snapshot } = board;
  const { game, event } = snapshot;
  const known = game === 'sts2' && event && Object.hasOwn(EVENTS, event.id) ? event.id : undefined;
  const appraiser = appraiserOn(snapshot, context, known);
  const { player } = appraiser;
  const offered = movesOf(board, 'eventOption').flatMap((move): Candidate[] => {
    const id = move.action.option;
    const shown: EventOption = event?.options.find((other) => other.id === id) ?? { id, name: move.label };
    const option = asOption(move);
    if (shown.locked) return [];
    if (shown.kills) return [{ option, appraisal: appraiser.after([{ kind: 'die' }]) }];
    if (shown.proceeds) return [{ option, appraisal: appraiser.of(player) }];
    return [{ option, ...valueEventOption(appraiser, shown, snapshot) }];
  });
  const leave = firstMove(board, 'proceed');
  if (leave) offered.push({ option: asOption(leave), appraisal: appraiser.of(player) });
  const survivable = offered.filter(({ appraisal }) => appraisal.chance > 0);
  const saving = orderOf(context, 'saveGold') !== undefined;
  return verdictOn(
    appraiser,
    (survivable.length > 0 ? survivable : offered).map((candidate) => ({
      ...candidate,
      lean: saving && candidate.appraisal.ends.every(({ gold }) => gold >= player.gold) ? COMMAND : 0,
    })),
  );
}
