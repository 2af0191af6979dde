import type { Game } from '../mods/game';
import { describeProcess, flagValue, type ProcessFacts } from '../mods/install/processes';
import type { HostFacts } from './saves';

const described = new WeakMap<Game, Promise<ProcessFacts | undefined>>();

/** How the player's game was started. With no game, how Steam would start it. */
export async function hostFacts(
  host: Game | undefined,
  profile?: number,
): Promise<HostFacts & { executable?: string }> {
  if (!host) return { commandLine: '', local: false };
  const { processId } = host.info;
  if (processId && !described.has(host)) described.set(host, describeProcess(processId));
  const { commandLine = '', executable } = (await described.get(host)) ?? {};
  // The mod's invite adds the flag to a running game.
  const invited = async (): Promise<boolean> =>
    (await host.health?.().catch(() => undefined))?.launch?.outcome === 'succeeded';
  const local = flagValue(commandLine, 'fastmp') !== undefined || (await invited());
  return { commandLine, executable, local, profile };
}
