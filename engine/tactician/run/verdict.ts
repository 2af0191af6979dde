// From valued choices on a real game's board to a Decision.
import { uniqBy } from 'es-toolkit';
import type { Decision, Option } from '#shared/decision';
import { actionKey } from '#shared/move';
import type { Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import { ranked } from '../board';
import type { PlanContext } from '../context';
import type { Appraisal, Appraiser } from './appraiser';
import { CLOSE_MARGIN, logitOf } from './odds';
import { reasonFor } from './reasons';
import { appraiserAt, SAMPLES } from './scene';
import { standpointOf } from './standpoint';

export interface Candidate {
  /** Its `why` is kept, if it has one. */
  option: Option;
  appraisal: Appraisal;
  /** Its worth rests on content that we don't know. */
  guessed?: boolean;
  /** What an order adds to its log odds, for ranking only. */
  lean?: number;
  /** It is listed, but is never a rival of the favourite. */
  aside?: boolean;
}

/** More than any difference in log odds, for an order that must be obeyed. */
export const COMMAND = 100;
const MOST_CLOSE = 4;

export function appraiserOn(snapshot: Snapshot, context: PlanContext, event?: string): Appraiser {
  const { player, model } = standpointOf(snapshot, context);
  return appraiserAt(player, model, SAMPLES[context.effort ?? 'normal'], event);
}

const scoreOf = ({ appraisal, lean = 0 }: Candidate): number => logitOf(appraisal.chance) + lean;
const stepsOf = ({ option }: Candidate): string =>
  JSON.stringify([option.steps.map(actionKey), option.route]);

/** Equals are ordered by what they are called, never by their place in the game's list. */
export function verdictOn(appraiser: Appraiser, candidates: readonly Candidate[]): Decision | undefined {
  const named = candidates.toSorted(
    (a, b) =>
      a.option.label.localeCompare(b.option.label, 'en') || stepsOf(a).localeCompare(stepsOf(b), 'en'),
  );
  const order = uniqBy(ranked(named, scoreOf), stepsOf);
  const [best] = order;
  if (!best) return undefined;
  const top = Math.max(...order.map(({ appraisal }) => appraisal.chance));
  const errorOf = (other: Candidate): number =>
    other === best ? 0 : Math.hypot(best.appraisal.error, other.appraisal.error);
  const isClose = (other: Candidate): boolean => {
    const gap = scoreOf(best) - scoreOf(other);
    if (other.aside || gap > COMMAND / 2 || other.appraisal.chance === 0) return false;
    return other.guessed === true || best.guessed === true || gap < CLOSE_MARGIN;
  };
  const close = order.slice(1).filter(isClose).slice(0, MOST_CLOSE);
  const options = order.map((candidate): Option => {
    const { option, appraisal, guessed, lean = 0 } = candidate;
    const isOrdered = candidate === best && lean > 0 && appraisal.chance < top;
    return {
      ...option,
      why: isOrdered ? t('reason.run.ordered') : (option.why ?? reasonFor(appraiser, appraisal, guessed)),
      estimate: { runChance: appraisal.chance, behind: top - appraisal.chance, error: errorOf(candidate) },
      ...(close.includes(candidate) && { close: true }),
    };
  });
  return { options, plain: close.length === 0 };
}
