import type { Game } from '../mods/game';
import { describeProcess, flagValue, type ProcessFacts } from '../mods/install/processes';
import type { HostFacts } from './saves';

const described = new WeakMap<Game, Promise<ProcessFacts | undefined>>();

/** Only an answer is kept, so a call that failed is made again. */
async function describeGame(game: Game): Promise<ProcessFacts | undefined> {
  const { processId } = game.info;
  if (processId && !described.has(game)) described.set(game, describeProcess(processId));
  const facts = await described.get(game);
  if (!facts?.commandLine) described.delete(game);
  return facts;
}

/** How the player's game was started. With no game, how Steam would start it. */
export async function hostFacts(
  host: Game | undefined,
  profile?: number,
): Promise<HostFacts & { executable?: string }> {
  if (!host) return { commandLine: '', local: false };
  const { commandLine = '', executable } = (await describeGame(host)) ?? {};
  // The mod's invite adds the flag to a running game.
  const invited = async (): Promise<boolean> =>
    (await host.health?.().catch(() => undefined))?.launch?.outcome === 'succeeded';
  const local = flagValue(commandLine, 'fastmp') !== undefined || (await invited());
  return { commandLine, executable, local: local || (commandLine ? false : undefined), profile };
}
