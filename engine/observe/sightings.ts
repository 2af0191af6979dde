import type { Snapshot } from '#shared/snapshot';
import { readBoard } from './fight/board';
import { type FightSightings, sightingOf, sightingsBefore } from './fight/sighting';

/** Adds what a state shows of the enemies' moves. It gives the same object if that is nothing new. */
export function noteSighting(
  memory: FightSightings | undefined,
  snapshot: Snapshot,
): FightSightings | undefined {
  const { combat, waitingFor } = snapshot;
  // While the game plays on, intents are half made.
  if (!combat || combat.enemies.length === 0 || waitingFor === 'game') return memory;
  const { turn } = combat;
  const intents = combat.enemies
    .map(
      ({ key, moveId, intents: shown = [] }) => `${key}:${moveId ?? shown.map(({ kind }) => kind).join('+')}`,
    )
    .join();
  if (memory?.turn === turn && memory.intents === intents) return memory;
  const sighted = readBoard(snapshot, { memory })!.enemies.map(({ enemy, fit, memories, past, blow }) => {
    const blows = fit === 'none' ? [...(past?.blows ?? []), ...(blow ? [blow] : [])] : [];
    return [enemy.key, sightingOf(memories, blows)] as const;
  });
  return { turn, intents, thisTurn: Object.fromEntries(sighted), lastTurn: sightingsBefore(memory, turn) };
}
