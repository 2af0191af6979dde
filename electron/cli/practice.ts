import { join } from 'node:path';
import { setLanguage, t } from '#shared/text';
import type { CharacterId } from '#engine/game/player';
import { launchGame, readLaunch } from '../practice/coop/launch';
import { isRunning } from '../mods/install/processes';
import { asUsage } from './usage';

const watchdogMs = 3000;

export interface PracticeFlags {
  /** The folder of settings and runs. Co-op files go in its `practice` folder. */
  home: string;
  port?: number;
  seed?: string;
  acts?: number;
  character?: CharacterId;
}

/** `spiremate practice`. Resolves once the game has been told to end, or a teammate's host has gone. */
export async function runPractice(
  { home, port, seed, acts, character }: PracticeFlags,
  gameArgs: string[],
): Promise<void> {
  const locale = process.env.SPIREMATE_PRACTICE_LANGUAGE || Intl.DateTimeFormat().resolvedOptions().locale;
  setLanguage(locale.startsWith('zh') ? 'zh' : 'en');
  const launch = asUsage(() => readLaunch(gameArgs, process.env, join(home, 'practice')));
  if (port !== undefined) launch.ports = [port];
  launch.options.seed = seed ?? launch.options.seed;
  launch.options.acts = acts;
  launch.options.character = character;
  launch.options.command = [process.execPath, ...process.execArgv, process.argv[1]!, 'practice'];

  const practice = launch.loadsMod ? await launchGame(launch) : undefined;
  const ended = untilEnded(launch.hostPid);
  if (practice) console.log(practice.url);
  console.error(t(practice ? 'practice.running' : 'practice.modsOff'));
  await ended;
  await practice?.close();
}

function untilEnded(hostPid: number | undefined): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearInterval(watchdog);
      resolve();
    };
    const watch = async (): Promise<void> => {
      if (hostPid && !(await isRunning(hostPid))) end();
    };
    const watchdog = setInterval(() => void watch(), watchdogMs);
    process.once('SIGINT', end).once('SIGTERM', end);
  });
}
