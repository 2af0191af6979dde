import type { Action } from '#shared/move';
import type { Enemy, Screen, Snapshot, WaitingFor } from '#shared/snapshot';
import type { MoveDraft } from './observation';

/** The part of a Snapshot that one screen gives, with its Moves. */
export type ScreenReading = Omit<Snapshot, 'game'> & { moves: MoveDraft[] };

export function waiting(screen: Screen, waitingFor: WaitingFor = 'game'): ScreenReading {
  return { screen, waitingFor, moves: [] };
}

export function moveIf(offered: unknown, action: Action, request: unknown, index?: number): MoveDraft[] {
  return offered ? [{ action, index, request }] : [];
}

/** A screen of a run that offers nothing is still being drawn or, in co-op, waits for the others. */
export function orWaiting(reading: ScreenReading, coop = false): ScreenReading {
  const idle = reading.moves.length === 0 && reading.screen !== 'gameOver' && reading.screen !== 'unknown';
  return idle ? { ...reading, waitingFor: reading.waitingFor ?? (coop ? 'partner' : 'game') } : reading;
}

/** One entry for each Move of a card or potion: every enemy that can be hit, or no target. */
export function targetsOf(aimed: boolean, enemies: readonly Enemy[]): { key?: string; place?: number }[] {
  if (!aimed) return [{}];
  return enemies.flatMap(({ key, alive, hittable }, place) =>
    alive && hittable !== false ? [{ key, place }] : [],
  );
}
