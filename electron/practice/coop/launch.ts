import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '#shared/notice';
import { type Practice, type PracticeOptions, startPractice } from '../server';
import { DataFolder, writeJson } from './data-folder';
import { gameplayMods } from './gameplay-mods';

const fallbackPorts = 32;
const portTries = 20;
const portRetryMs = 250;
const maxId = 2n ** 64n - 1n;

export interface PracticeLaunch {
  options: PracticeOptions & { dataFolder: DataFolder };
  /** The ports to try, in order. */
  ports: number[];
  /** A game without Steam loads no mod until its own profile says so. */
  loadsMod: boolean;
  /** The Steam copy that it stands in for, whose mods it then has. */
  gameFolder?: string;
  tempFolder: string;
  startupPath?: string;
  hostPid?: number;
}

function badValue(name: string, value: string): Problem {
  return new Problem({ message: { key: 'practice.badValue', params: { name, value } } });
}

function readFlags(args: string[]): Record<string, string | undefined> {
  const allowed: Record<string, (value: string) => boolean> = {
    '-fastmp': (value) => ['host_standard', 'host', 'join', 'load'].includes(value),
    '--clientId': (value) => /^\d+$/.test(value) && BigInt(value) < maxId,
    '--force-steam': (value) => value === 'on' || value === 'off',
    '--log-file': (value) => value !== '',
    '-log': (value) => value === 'GameSync Debug',
  };
  const words = args
    .flatMap((arg) => /^(-[^=]*)=(.*)$/s.exec(arg)?.slice(1) ?? arg)
    .filter((word) => word !== '--windowed');
  const flags: Record<string, string> = {};
  while (words.length > 0) {
    const name = words.shift()!;
    const value = words.splice(0, name === '-log' ? 2 : 1).join(' ');
    if (!Object.hasOwn(allowed, name)) {
      throw new Problem({ message: { key: 'practice.unknownFlag', params: { name } } });
    }
    if (!allowed[name]!(value)) throw badValue(name, value);
    flags[name] = value;
  }
  return flags;
}

function portsFrom(env: NodeJS.ProcessEnv): number[] {
  const text = env.STS2_API_PORT?.trim() || '0';
  const port = Number(text);
  if (!/^\d+$/.test(text) || port > 65535) throw badValue('STS2_API_PORT', text);
  if (env.STS2_API_ALLOW_FALLBACK !== '1') return Array<number>(portTries).fill(port);
  const range = Array.from({ length: fallbackPorts + 1 }, (_, step) => port + step);
  return [...range.filter((next) => next <= 65535), 0];
}

/** Reads the real game's flags and the mod's variables. */
export function readLaunch(args: string[], env: NodeJS.ProcessEnv, defaultFolder: string): PracticeLaunch {
  const flags = readFlags(args);
  const clientId = flags['--clientId'];
  const folder = env.SPIREMATE_PRACTICE_DATA || defaultFolder;
  const dataFolder = new DataFolder(folder, env.STS2_AGENT_SETTINGS_PATH || undefined);
  const ownProfile = flags['--force-steam'] === 'off' && clientId !== undefined;
  const role = env.STS2_AGENT_ROLE === 'companion' ? 'companion' : 'human';
  return {
    options: {
      dataFolder,
      clientId,
      role,
      fastmp: flags['-fastmp'],
      logFile: flags['-log'] && flags['--log-file'],
      seed: env.SPIREMATE_PRACTICE_SEED || undefined,
      autoplay: role === 'companion' && env.STS2_AGENT_AUTOPLAY !== '0',
      freshProfile: ownProfile,
      unlocks: ownProfile ? dataFolder.unlocks(clientId) : undefined,
      debugActions: env.STS2_ENABLE_DEBUG_ACTIONS === '1',
      sessionToken: env.STS2_COMPANION_SESSION_TOKEN,
    },
    ports: portsFrom(env),
    loadsMod: !ownProfile || dataFolder.modsEnabled(clientId),
    gameFolder: env.SPIREMATE_PRACTICE_GAME || undefined,
    tempFolder: env.SPIREMATE_PRACTICE_TEMP || join(folder, 'tmp'),
    startupPath: role === 'companion' ? env.STS2_COMPANION_STARTUP_PATH : undefined,
    hostPid: (role === 'companion' && Number(env.STS2_AGENT_HOST_PID)) || undefined,
  };
}

async function listen({ options, ports }: PracticeLaunch): Promise<Practice | undefined> {
  for (const [index, port] of ports.entries()) {
    if (port === ports[index - 1]) await sleep(portRetryMs);
    try {
      return await startPractice({ ...options, port });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).syscall !== 'listen') throw error;
    }
  }
  return undefined;
}

/** Starts the game, and leaves the files by which a launcher finds its port. */
export async function launchGame(launch: PracticeLaunch): Promise<Practice> {
  const { options, ports, tempFolder, startupPath } = launch;
  const { pid } = process;
  const { dataFolder, freshProfile: withoutSteam, clientId = '' } = options;
  if (!withoutSteam) dataFolder.startWithSteam();
  const settings = withoutSteam
    ? dataFolder.profilePath(clientId)
    : join(dataFolder.savePath, '../../../../settings.save');
  if (launch.gameFolder) options.mods = await gameplayMods(launch.gameFolder, settings, !withoutSteam);
  const practice = await listen(launch);
  if (!practice) {
    const problem = new Problem({ message: { key: 'practice.portBusy', params: { port: ports[0]! } } });
    if (startupPath) writeJson(startupPath, { Pid: pid, Phase: 'failed', Port: 0, Error: problem.message });
    throw problem;
  }

  const { port } = practice;
  const instancePath = join(tempFolder, `sts2-ai-agent-instance-${pid}.json`);
  const portPath = join(tempFolder, `sts2-ai-agent-companion-${pid}.port`);
  writeJson(instancePath, { process_id: pid, instance_role: options.role, api_port: port });
  if (options.role === 'companion') writeJson(portPath, port);
  if (startupPath) writeJson(startupPath, { Pid: pid, Phase: 'listening', Port: port, Error: null });
  return {
    ...practice,
    close() {
      for (const path of [instancePath, portPath]) rmSync(path, { force: true });
      return practice.close();
    },
  };
}
