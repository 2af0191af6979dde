import type { Snapshot } from '#shared/snapshot';

/** Equal for two states of one turn, or of one screen outside a fight. */
export function turnOf({ run, screen, combat }: Snapshot): string {
  return `${run?.act} ${run?.floor} ${screen} ${combat?.turn}`;
}

export const inMenus = ({ screen }: Snapshot): boolean => screen === 'menu' || screen === 'lobby';

/** In a run that has not ended. */
export const inRun = (snapshot: Snapshot): boolean =>
  snapshot.run !== undefined && !inMenus(snapshot) && snapshot.screen !== 'gameOver';

export const inCoop = ({ partners, lobby }: Snapshot): boolean =>
  partners !== undefined || lobby?.coop === true;
