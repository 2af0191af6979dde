import { join } from 'node:path';
import { connectGame } from '../mods/adapters';
import type { Game } from '../mods/game';
import { readObject } from '../mods/install/files';
import { problem } from '../mods/install/problem';
import { type Command, isRunning } from '../mods/install/processes';
import { voteLogFlags } from './vote-log';

export const hostCommand = (base: Command, run: 'new' | 'saved'): Command => ({
  ...base,
  args: [...base.args, '-fastmp', run === 'new' ? 'host_standard' : 'host'],
});

/** `STS2_AGENT_ROLE` is left out: that role would make the mod click through Neow's offer by itself. */
export function teammateCommand(
  base: Command,
  host: Game,
  clientId: string,
  { modSettings, voteLog }: { modSettings: string; voteLog: string },
): Command {
  const joining = ['--windowed', '--force-steam', 'off', '--clientId', clientId, '-fastmp', 'join'];
  const port = Number(new URL(host.info.url).port) + 1;
  const inherited = Object.entries(base.env).filter(([name]) => !name.startsWith('STS2_'));
  return {
    ...base,
    args: [...base.args, ...joining, ...voteLogFlags(voteLog)],
    env: {
      ...Object.fromEntries(inherited),
      STS2_API_PORT: `${port > 1 && port <= 65_535 ? port : 8081}`,
      STS2_API_ALLOW_FALLBACK: '1',
      STS2_AGENT_AUTOPLAY: '0',
      STS2_AGENT_SETTINGS_PATH: modSettings,
      STS2_AGENT_HOST_PID: host.info.processId?.toString(),
      STS2_MULTIPLAYER_HOST_IP: '127.0.0.1',
      STS2_MULTIPLAYER_NET_ID: clientId,
    },
  };
}

/** The game at an address, if it is that very process. */
export async function confirmedGame(
  url: string,
  processId: number | undefined,
  signal?: AbortSignal,
): Promise<Game | undefined> {
  const game = await connectGame(url, signal).catch(() => undefined);
  if (game?.info.processId === processId) return game;
  game?.close();
  return undefined;
}

/** The game of a process that was started, once it has announced its port. No port is ever guessed. */
export async function announcedGame(
  temp: string,
  processId: number,
  signal: AbortSignal,
): Promise<Game | undefined> {
  if (!(await isRunning(processId))) throw problem('exited');
  // The file may be half written.
  const file = await readObject(join(temp, `sts2-ai-agent-instance-${processId}.json`)).catch(
    () => undefined,
  );
  const port = Number(file?.api_port);
  return port > 0 ? confirmedGame(`http://127.0.0.1:${port}`, processId, signal) : undefined;
}
