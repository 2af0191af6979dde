import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { playSettings } from '#shared/contract/play';
import { quickPlanner } from '../planner';
import { Seat } from '../../electron/play/seat';
import type { SeatOptions } from '../../electron/play/seat-options';
import { unkeptJournals } from '../../electron/runs/run-store';
import { RELAY_ADDRESS } from '../../electron/mods/communicationmod/connection';
import type { Game } from '../../electron/mods/game';
import type { Timing } from '../../electron/mods/settling';
import { type Dialect, type MockMod, Script } from './mock-mod';

/** A mock game that shows `state`, and a connection to it, for the current test. */
export async function connected(
  dialect: Dialect,
  state: unknown,
  timing?: Timing,
): Promise<{ game: Game; script: Script; mod: MockMod }> {
  const script = new Script(state);
  const mod = await dialect.serve(script);
  onTestFinished(() => mod.close());
  const game = await mod.connect(timing);
  if (!game) throw new Error('The adapter did not recognise its own mod');
  onTestFinished(() => game.close());
  // A game's lock goes by its address, which every relay shares, and tests run side by side.
  if (game.info.url === RELAY_ADDRESS) game.info.url = mod.url = `${RELAY_ADDRESS}-${randomUUID()}`;
  return { game, script, mod };
}

/** The real seat, with the tactician alone. */
export function seatFor(game: Game, options: Partial<SeatOptions> = {}): Seat {
  const seat = new Seat(game, {
    name: 'player',
    owner: 'test',
    planner: quickPlanner,
    journals: unkeptJournals,
    model: () => undefined,
    settings: () => playSettings.parse({}),
    ...options,
  });
  onTestFinished(() => seat.close());
  return seat;
}
