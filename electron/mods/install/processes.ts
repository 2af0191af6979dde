import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, readlink } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { isAlive } from '../../platform/processes';
import { problem } from './problem';

export interface Started {
  processId: number;
  /** Tells it from a later process with the same id. */
  stamp?: string;
}

const QUIT_MS = 3000;

export interface Command {
  file: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
}

export interface ProcessFacts {
  executable?: string;
  commandLine: string;
  /** Its start time, in the system's own form. */
  stamp: string;
}

const PRIVATE_VARIABLE = /^(?:SPIREMATE|ELECTRON|NODE|npm)_|KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL/i;

/** A game runs other people's mods, so it gets none of the panel's variables and nothing like a secret. */
export const gameEnvironment = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !PRIVATE_VARIABLE.test(name)));

const children = new Set<number>();

/** Starts a game that outlives the panel, and answers its process id. */
export async function startProcess({ file, args, cwd, env }: Command): Promise<number> {
  const child = spawn(file, args, { cwd, env, detached: true, stdio: 'ignore' });
  await once(child, 'spawn').catch((error: Error) => {
    throw problem('cannotStart', { path: file }, error.message);
  });
  const processId = child.pid!;
  children.add(processId);
  child.once('exit', () => children.delete(processId)).unref();
  return processId;
}

/** On Linux a process that has ended stays listed until its parent collects it. */
export async function isRunning(processId: number): Promise<boolean> {
  return process.platform === 'linux' ? (await linuxStamp(processId)) !== undefined : isAlive(processId);
}

/** Whether the very process that was started still runs, and not another with its id. */
export async function stillRuns({ processId, stamp }: Started): Promise<boolean> {
  return (
    children.has(processId) || (stamp !== undefined && (await describeProcess(processId))?.stamp === stamp)
  );
}

export async function endProcess(started: Started): Promise<void> {
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    if (!(await stillRuns(started))) return;
    try {
      process.kill(started.processId, signal);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
    const deadline = Date.now() + QUIT_MS;
    while (Date.now() < deadline && (await isRunning(started.processId))) await sleep(20);
  }
}

/** Nothing where the process is gone, or the system won't say. */
export async function describeProcess(processId: number): Promise<ProcessFacts | undefined> {
  const describe = process.platform === 'linux' ? onLinux : process.platform === 'win32' ? onWindows : onMac;
  // PowerShell's first start after a boot can outlast its time limit.
  return describe(processId)
    .catch(() => (isAlive(processId) ? describe(processId) : undefined))
    .catch(() => undefined);
}

/** The value of a flag such as `--clientId 5` or `-fastmp=host`; empty for a flag without one. */
export function flagValue(commandLine: string, name: string): string | undefined {
  const match = new RegExp(`(?:^|\\s)"?--?${name}"?(?:[=\\s]+"?(?!--?[a-z])([^\\s"]+)|(?=\\s|$))`, 'i').exec(
    commandLine,
  );
  return match ? (match[1] ?? '') : undefined;
}

async function linuxStamp(processId: number): Promise<string | undefined> {
  const stat = await readFile(`/proc/${processId}/stat`, 'utf8').catch(() => undefined);
  const fields = stat?.slice(stat.lastIndexOf(')') + 2).split(' ');
  return fields?.[0] === 'Z' ? undefined : fields?.[19];
}

async function onLinux(processId: number): Promise<ProcessFacts | undefined> {
  const ticks = await linuxStamp(processId);
  if (!ticks) return undefined;
  return {
    stamp: `${(await readFile('/proc/sys/kernel/random/boot_id', 'utf8')).trim()} ${ticks}`,
    executable: await readlink(`/proc/${processId}/exe`).catch(() => undefined),
    commandLine: (await readFile(`/proc/${processId}/cmdline`, 'utf8')).replaceAll('\0', ' '),
  };
}

const run = async (file: string, args: string[]): Promise<string> =>
  (await promisify(execFile)(file, args, { windowsHide: true, timeout: 5000 })).stdout.trim();

export const powerShell = (script: string): Promise<string> =>
  run('powershell.exe', [
    '-NoProfile',
    '-Command',
    `[Console]::OutputEncoding = [Text.Encoding]::UTF8; ${script}`,
  ]);

async function onMac(processId: number): Promise<ProcessFacts> {
  const column = (name: string): Promise<string> =>
    run('/bin/ps', ['-ww', '-p', `${processId}`, '-o', `${name}=`]);
  const [executable, commandLine, stamp] = await Promise.all([
    column('comm'),
    column('args'),
    column('lstart'),
  ]);
  return { executable, commandLine, stamp };
}

async function onWindows(processId: number): Promise<ProcessFacts | undefined> {
  const lines = await powerShell(
    `$p = Get-CimInstance Win32_Process -Filter 'ProcessId=${processId}'; $p.CreationDate.Ticks; $p.ExecutablePath; $p.CommandLine`,
  );
  const [stamp, executable, commandLine = ''] = lines.split(/\r?\n/);
  return stamp ? { stamp, executable, commandLine } : undefined;
}
