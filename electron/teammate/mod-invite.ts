import { Problem } from '#shared/notice';
import type { Game } from '../games/game';
import { problem } from './problem';
import { isRunning } from './processes';
import { confirmedGame } from './start-game';
import { poll } from './steps';

const LAUNCH_MS = 600_000;

/** The teammate that the mod launched and that still runs, with the mod's paid play switched off. */
export async function modTeammate(host: Game): Promise<Game | undefined> {
  const { teammate, teammateExited } = (await host.health?.()) ?? {};
  if (!teammate || teammateExited) return undefined;
  if (teammate.processId && !(await isRunning(teammate.processId))) return undefined;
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
  if (health?.launch?.outcome !== 'inProgress') {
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
