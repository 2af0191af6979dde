import type { GamesState } from '#shared/contract/games';
import { connectGame } from '../mods/adapters';
import { sameAddress } from '../mods/discovery';
import type { Game } from '../mods/game';
import type { TeammateEntry } from './launch-record';
import { sharesRun } from './coop-rule';
import { problem } from '../mods/install/problem';
import { isRunning, stillRuns } from '../mods/install/processes';
import { announcedGame, confirmedGame } from './start-game';
import { mayBeStartingUp, START_UP_MS } from './start-up';
import type { Steps } from './steps';

/** Connects to a second game that the player started, if it can be their teammate. */
export async function secondGame(
  url: string,
  host: Game | undefined,
): Promise<{ game: Game; entry: TeammateEntry }> {
  if (!host) throw problem('noHost');
  const game = await connectGame(url);
  try {
    const { processId, abilities, modName, role } = game.info;
    if (sameAddress(host.info.url, game.info.url) || (processId && processId === host.info.processId))
      throw problem('ownGame');
    if (!abilities.includes('coop')) throw problem('noCoop', { mod: modName });
    const { snapshot } = await game.observe();
    const { run, screen } = snapshot;
    const inRun = run && screen !== 'menu' && screen !== 'lobby';
    if (inRun && !sharesRun(snapshot, (await host.observe()).snapshot)) throw problem('soloRun');
    await game.modAutoplay?.pause();
    const startingUp = role === 'teammate' && mayBeStartingUp(snapshot);
    const entry: TeammateEntry = {
      practice: host.info.practice,
      startedBy: 'player',
      processId,
      hostUrl: host.info.url,
      hostProcessId: host.info.processId,
      startUp: startingUp ? { ends: Date.now() + START_UP_MS, picksCharacter: true } : undefined,
    };
    return { game, entry };
  } catch (error) {
    game.close();
    throw error;
  }
}

/** The teammate that an earlier panel left, if it still runs. One that the panel started may be loading yet. */
export async function earlierTeammate(
  { url, processId, stamp }: TeammateEntry,
  temp: string,
  steps: Steps,
): Promise<Game | undefined> {
  const atAddress = async (signal: AbortSignal): Promise<Game | undefined> =>
    url ? confirmedGame(url, processId, signal) : undefined;
  if (!processId || !(await stillRuns({ processId, stamp }))) return steps.run('reconnect', atAddress);
  return steps.until(
    'reconnect',
    async (signal) => (await atAddress(signal)) ?? announcedGame(temp, processId, signal),
  );
}

/** Throws where two real games are open already. Discovery may not have seen one that was just `left`. */
export async function refuseThirdGame({ found, connected }: GamesState, left?: TeammateEntry): Promise<void> {
  const game = left?.url && left.url !== connected?.url && (await confirmedGame(left.url, left.processId));
  if (game) {
    game.close();
    throw problem(connected ? 'secondGame' : 'noHost');
  }
  for (const { processId, practice, abilities } of found) {
    const other = processId && processId !== connected?.processId && !practice && abilities.includes('coop');
    if (other && (await isRunning(processId))) throw problem(connected ? 'secondGame' : 'noHost');
  }
}
