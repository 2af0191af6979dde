import { Problem } from '#shared/notice';
import type { Game, ModHealth } from '../mods/game';
import { problem } from '../mods/install/problem';
import { describeProcess, flagValue, isRunning, type Started } from '../mods/install/processes';
import { isOutOfPlay } from './lobby';
import { confirmedGame } from './start-game';
import { poll } from './steps';

const LAUNCH_MS = 600_000;

/** What the mod has by way of a second game. One that is `spent` has left the run and won't join another.
 * One `onMenu` beside an open lobby may have just started, and be on its way in. */
export type ModTeammate =
  { is: 'none' | 'launching' } | { is: 'playing' | 'onMenu' | 'spent'; processId?: number };

async function running(health: ModHealth | undefined): Promise<ModHealth['teammate']> {
  const { teammate, teammateExited } = health ?? {};
  if (!teammate || teammateExited) return undefined;
  return !teammate.processId || (await isRunning(teammate.processId)) ? teammate : undefined;
}

export async function modTeammate(host: Game): Promise<ModTeammate> {
  const health = await host.health?.().catch(() => undefined);
  if (health?.launch?.outcome === 'inProgress') return { is: 'launching' };
  const teammate = await running(health);
  if (!teammate) return { is: 'none' };
  const game = await confirmedGame(teammate.url, teammate.processId);
  const [own, hosts] = await Promise.all(
    [game, host].map(async (side) => side?.observe().catch(() => undefined)),
  );
  game?.close();
  const { processId } = teammate;
  if (!own || !isOutOfPlay(own.snapshot)) return { is: 'playing', processId };
  return {
    is: own.snapshot.screen === 'menu' && hosts?.snapshot.lobby?.coop ? 'onMenu' : 'spent',
    processId,
  };
}

/** Nothing unless the system shows a game that joins, since a sandboxed game's process id is another program's here. */
export async function asStarted(processId: number | undefined): Promise<Started | undefined> {
  const facts = processId ? await describeProcess(processId) : undefined;
  return processId && facts && flagValue(facts.commandLine, 'fastmp') === 'join'
    ? { processId, stamp: facts.stamp }
    : undefined;
}

/** Asks the mod for a teammate. It closes an earlier one first. */
export async function askMod(host: Game, run: 'new' | 'saved', cancelled: AbortSignal): Promise<void> {
  const health = await host.health?.(cancelled);
  if (health?.autoplay) throw new Problem({ message: { key: 'play.modAutoplay' }, next: 'pauseModAutoplay' });
  cancelled.throwIfAborted();
  const sent = await host.inviteTeammate?.(run);
  if (sent?.status === 'refused') throw problem('modRefused', {}, sent.reason);
}

/** Waits for the mod's teammate, other than the process `spent`, and switches off the mod's paid play in it. */
export function launchedByMod(host: Game, spent?: number): Promise<Game> {
  return poll(async () => {
    const health = await host.health?.();
    const teammate = await running(health);
    const isNew = teammate && (!spent || teammate.processId !== spent);
    const game = isNew && (await confirmedGame(teammate.url, teammate.processId));
    if (!game && health?.launch?.outcome === 'failed') throw problem('modFailed', {}, health.launch.text);
    // The session pauses it again for as long as it runs.
    if (game) await game.modAutoplay?.pause().catch(() => undefined);
    return game;
  }, AbortSignal.timeout(LAUNCH_MS));
}
