import type { Option } from '#shared/decision';
import { actionKey, type Board, type Move } from '#shared/move';
import type { Snapshot } from '#shared/snapshot';
import { turnOf } from './places';

/** Options as they were listed for one state. */
export interface OptionList {
  snapshot: Snapshot;
  options: Option[];
}

export const singleMove = (move: Move): Option => ({ label: move.label, steps: [move.action] });

const moveList = ({ snapshot, moves }: Board): OptionList => ({
  snapshot,
  options: moves.map(singleMove),
});

/** The one hard rule: the Option to play instead of one that surely dies, from 1, if any survives. */
export function overrule({ outcome }: Option, options: Option[]): number | undefined {
  if (!outcome?.dies || !outcome.certain) return undefined;
  return options.findIndex((other) => other.outcome && !other.outcome.dies) + 1 || undefined;
}

const identity = ({ steps, label }: Option): string => steps.map(actionKey).join() || label;

/**
 * Where a choice made from `before` stands now that someone else has changed the board, from 1, if it still
 * holds. With `weighed` it was a judgement between all the Options: it also holds for another way to the same
 * aim, but outside a fight not once there is anything new to weigh.
 */
export function findAgain(
  choice: number,
  before: OptionList,
  now: OptionList,
  weighed = false,
): number | undefined {
  const wanted = before.options[choice - 1];
  if (!wanted || turnOf(before.snapshot) !== turnOf(now.snapshot)) return undefined;
  const known = before.options.map(identity);
  const { options, snapshot } = now;
  // Skipping one card reward says nothing about the next.
  if (weighed && snapshot.screen !== 'combat' && options.some((other) => !known.includes(identity(other))))
    return undefined;
  const same =
    options.find((other) => identity(other) === identity(wanted)) ??
    options.find(({ aim }) => weighed && aim !== undefined && aim === wanted.aim);
  return same && !overrule(same, options) ? options.indexOf(same) + 1 : undefined;
}

export function findMoveAgain(move: Move, before: Snapshot, now: Board): Move | undefined {
  const place = findAgain(1, { snapshot: before, options: [singleMove(move)] }, moveList(now));
  return place ? now.moves[place - 1] : undefined;
}
