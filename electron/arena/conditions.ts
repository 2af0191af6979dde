import type { ArenaConditions } from '#shared/contract/arena';
import { PRACTICE_ACTS } from '#shared/contract/play';

/**
 * What the arena plays under. Raise `simulator` to the release's number whenever the practice game or the
 * tactician changes, so that older results are shown apart and are not paired with new ones.
 */
export const usualConditions: ArenaConditions = { simulator: '0.2.0', acts: PRACTICE_ACTS, effort: 'normal' };

export function conditionsFor({
  acts = usualConditions.acts,
  effort = usualConditions.effort,
  character,
}: Partial<Omit<ArenaConditions, 'simulator'>>): ArenaConditions {
  return { ...usualConditions, acts, effort, ...(character && { character }) };
}

export function sameConditions(a: ArenaConditions, b: ArenaConditions): boolean {
  return (
    a.simulator === b.simulator && a.acts === b.acts && a.character === b.character && a.effort === b.effort
  );
}
