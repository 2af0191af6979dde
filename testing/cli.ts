import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';

export interface Ended {
  code: number | null;
  stdout: string;
  stderr: string;
}

const THINKERS = ['play', 'advise', 'arena', 'mcp'];

/** Starts the built command with a home of its own, no game discovery and, unless told otherwise, quick effort. */
export function startCli(home: string, args: string[], env: Record<string, string> = {}): ChildProcess {
  const effort = THINKERS.includes(args[0] ?? '') ? ['--effort', 'quick'] : [];
  return spawn(
    process.execPath,
    [resolve(import.meta.dirname, '../dist/cli.cjs'), ...args.toSpliced(1, 0, ...effort)],
    {
      env: { ...process.env, LC_ALL: 'en_US.UTF-8', SPIREMATE_HOME: home, SPIREMATE_GAMES: 'none', ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    },
  );
}

export async function runCli(...args: Parameters<typeof startCli>): Promise<Ended> {
  const child = startCli(...args);
  const [stdout, stderr] = await Promise.all([
    text(child.stdout!),
    text(child.stderr!),
    once(child, 'close'),
  ]);
  return { code: child.exitCode, stdout, stderr };
}
