import type { Decision, Option } from '#shared/decision';
import type { DecisionRecord, PlayedMove } from '#shared/journal';
import { actionKey, type Board } from '#shared/move';
import type { Journal } from '../runs/journal';
import type { Seat } from './seat';
import type { ShownAdvice } from './seat-state';

/** Which Option was picked, by whom and why. */
export type OptionPick = Pick<
  DecisionRecord,
  'choice' | 'chooser' | 'byHand' | 'model' | 'reason' | 'thinking' | 'usage'
> & { ms?: number };

interface Played {
  board: Board;
  decision: Decision;
  pick: OptionPick;
  moves: PlayedMove[];
  /** The advice that was on show for this board. */
  shown?: ShownAdvice;
}

/** A single Move has the estimate of the Option that it is, or of the best one if it begins that. */
function estimateOf(
  chosen: Option | undefined,
  weighed: Option[],
): Pick<DecisionRecord, 'estimate' | 'better'> {
  const first = chosen?.steps[0];
  const ranked = weighed
    .filter(({ estimate }) => estimate)
    .sort((a, b) => a.estimate!.behind - b.estimate!.behind);
  const stands = ({ steps }: Option, rank: number): boolean =>
    !!first && !!steps[0] && actionKey(steps[0]) === actionKey(first) && (rank === 0 || steps.length === 1);
  const { estimate } = (chosen?.estimate ? chosen : ranked.find(stands)) ?? {};
  return { estimate, better: estimate?.behind ? ranked[0]?.label : undefined };
}

/** Writes one decision to the journal of the run that it was made in. */
export function recordDecision(
  seat: Seat,
  journal: Journal | undefined,
  { board: { snapshot }, decision, pick, moves, shown }: Played,
): DecisionRecord {
  const { screen, run, combat } = snapshot;
  const chosen = decision.options[pick.choice - 1];
  const { gist, outcome, steps = [] } = chosen ?? {};
  const weighed = shown?.decision ?? decision;
  const advised = shown?.advice.options[shown.advice.choice - 1];
  const draft: Omit<DecisionRecord, 'number' | 'at'> = {
    screen,
    floor: run?.floor,
    hp: combat?.player.hp ?? run?.hp,
    options: decision.options.map(({ label }) => label),
    chosen: gist && { gist, outcome },
    action: steps[0],
    ...estimateOf(chosen, weighed.options),
    ...pick,
    ms: Math.round(pick.ms ?? 0),
    moves,
    advice: advised && {
      label: advised.label,
      reason: journal?.redact(shown?.advice.reason),
      model: journal?.redact(shown?.advice.model),
      followed: steps[0] && advised.steps[0] && actionKey(steps[0]) === actionKey(advised.steps[0]),
    },
  };
  if (!journal) return { ...draft, number: 0, at: new Date().toISOString() };
  const record = journal.decide(draft, snapshot, weighed.plain && !shown ? undefined : weighed.options);
  seat.emit('decision', record, journal.id);
  return record;
}
