import type { ArenaConditions } from '#shared/contract/arena';

/**
 * What the arena plays under. Raise `simulator` to the release's number whenever the practice game or the
 * tactician changes, so that older results are shown apart and are not paired with new ones.
 */
export const usualConditions: ArenaConditions = { simulator: '0.2.0', acts: 1, effort: 'normal' };

export function sameConditions(a: ArenaConditions, b: ArenaConditions): boolean {
  return a.simulator === b.simulator && a.acts === b.acts && a.effort === b.effort;
}
