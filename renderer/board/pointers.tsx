import { createContext, type ReactNode, use } from 'react';
import type { Action } from '#shared/move';

/** What an action is done with, as the board names it. */
export function subjectOf(action: Action): string {
  switch (action.kind) {
    case 'playCard':
    case 'takeCard':
    case 'selectCard':
      return action.card;
    case 'travel':
      return `${action.row},${action.col}`;
    case 'claimReward':
      return action.reward;
    case 'takeBundle':
      return `bundle ${action.bundle}`;
    case 'takeRelic':
      return action.relic;
    case 'eventOption':
    case 'restOption':
      return action.option;
    case 'buy':
      return action.item;
    case 'divine':
      return `${action.x},${action.y}`;
    default:
      return '';
  }
}

/** The recommended steps, which the board points out. */
export const PlanContext = createContext<readonly Action[]>([]);

/** For each of these things, its place in the plan from 1, or 0. Twins take their turns from the left. */
export function usePlaces(subjects: readonly string[]): number[] {
  const steps: (string | undefined)[] = use(PlanContext).map(subjectOf).filter(Boolean);
  return subjects.map((subject) => {
    const index = steps.indexOf(subject);
    if (index >= 0) steps[index] = undefined;
    return index + 1;
  });
}

export function useIsTargeted(key: string): boolean {
  return use(PlanContext).some((step) => 'target' in step && step.target === key);
}

export function Place({ place }: { place?: number }): ReactNode {
  return place ? <span className="plan-place">{place}</span> : null;
}
