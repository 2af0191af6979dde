import { Problem } from '#shared/notice';
import type { Game, ModHealth } from '../mods/game';
import { problem } from '../mods/install/problem';
import { isRunning } from '../mods/install/processes';
import { confirmedGame } from './start-game';
import { poll } from './steps';

const LAUNCH_MS = 600_000;

async function runningTeammate(health: ModHealth | undefined): Promise<ModHealth['teammate']> {
  const { teammate, teammateExited } = health ?? {};
  if (!teammate || teammateExited) return undefined;
  return !teammate.processId || (await isRunning(teammate.processId)) ? teammate : undefined;
}

/** Whether the mod is launching a teammate or has one, so that another launch would make a third game. */
export async function modHasTeammate(health: ModHealth | undefined): Promise<boolean> {
  return health?.launch?.outcome === 'inProgress' || (await runningTeammate(health)) !== undefined;
}

/** The teammate that the mod launched and that still runs, with the mod's paid play switched off. */
export async function modTeammate(host: Game): Promise<Game | undefined> {
  const teammate = await runningTeammate(await host.health?.());
  if (!teammate) return undefined;
  const game = await confirmedGame(teammate.url, teammate.processId);
  // The session pauses it again for as long as it runs.
  await game?.modAutoplay?.pause().catch(() => undefined);
  return game;
}

/** Has the mod launch the teammate. That can't be called off, so this goes on after a Cancel, to pause it. */
export async function inviteThroughMod(
  host: Game,
  run: 'new' | 'saved',
  cancelled: AbortSignal,
): Promise<Game> {
  const health = await host.health?.(cancelled);
  if (health?.autoplay) throw new Problem({ message: { key: 'play.modAutoplay' }, next: 'pauseModAutoplay' });
  cancelled.throwIfAborted();
  if (!(await modHasTeammate(health))) {
    const sent = await host.inviteTeammate?.(run);
    if (sent?.status === 'refused') throw problem('modRefused', {}, sent.reason);
  }
  const game = await poll(async () => {
    const launched = await modTeammate(host);
    const launch = launched ? undefined : (await host.health?.())?.launch;
    if (launch?.outcome === 'failed') throw problem('modFailed', {}, launch.text);
    return launched;
  }, AbortSignal.timeout(LAUNCH_MS));
  if (cancelled.aborted) game.close();
  return game;
}
