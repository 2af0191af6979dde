import type { TeammateDelay } from '#shared/contract/teammate';
import type { Snapshot } from '#shared/snapshot';
import { inRun } from '../play/places';

/** A read takes a few frames. */
export const SILENT_MS = 3000;
/** Longer than the enemies' turn stands still. */
export const STUCK_MS = 10_000;

interface TeammateGame {
  snapshot?: Snapshot;
  /** For how long a read has gone unanswered. */
  silentMs: number;
  /** For how long neither game has changed. */
  stillMs: number;
}

/** Set where the teammate's board says that it waits for the player, but that can't be so. */
export function delayOf(
  { snapshot, silentMs, stillMs }: TeammateGame,
  player?: Snapshot,
): TeammateDelay | undefined {
  if (silentMs > SILENT_MS) return 'silent';
  if (!snapshot || !inRun(snapshot) || snapshot.waitingFor !== 'partner') return undefined;
  // A mod that has nothing to offer in co-op is taken to be waiting for the other player.
  if (player?.waitingFor !== 'partner') return undefined;
  return stillMs > STUCK_MS ? 'stuck' : 'game';
}
