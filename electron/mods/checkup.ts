import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { GamesState } from '#shared/contract/games';
import type { Notice } from '#shared/notice';
import { findInstall, type Machine, modEnabled } from './install/install';

/** What the game's files and the process list say. */
export interface Checkup {
  checklist: GamesState['checklist'];
  /** A copy of the mod in `mods/`, beside the Workshop's or another. */
  spareCopy?: string;
}

const GAME_PROCESS = /slay ?the ?spire ?2/i;

/** The names of the running programs, one for each line. */
export async function listProcesses(): Promise<string> {
  const [command, args] =
    process.platform === 'win32' ? ['tasklist', ['/fo', 'csv', '/nh']] : ['ps', ['-A', '-o', 'comm=']];
  return (await promisify(execFile)(command, args, { windowsHide: true, timeout: 5000 })).stdout;
}

export async function checkUp(
  machine: Machine,
  processes: () => Promise<string>,
  gamePath?: string,
): Promise<Checkup> {
  const { executable, modCopies, data } = await findInstall(machine, gamePath);
  const copies = modCopies.filter(({ source }) => source !== 'staged');
  // Linux cuts a program's name to 15 characters.
  const isGame = (names: string): boolean => GAME_PROCESS.test(names) || /^Slay the Spire ?$/m.test(names);
  return {
    checklist: {
      gameFound: executable !== undefined,
      modInstalled: modCopies.length > 0,
      modEnabled: await modEnabled(data),
      gameRunning: executable ? await processes().then(isGame, () => undefined) : undefined,
    },
    spareCopy: copies.length > 1 ? copies.findLast(({ source }) => source === 'byHand')?.folder : undefined,
  };
}

/** Why no mod answers, as far as this machine can tell. */
export function whyUnconnected({ checklist }: Checkup): Notice {
  const { gameFound, modInstalled, modEnabled, gameRunning } = checklist;
  if (!gameFound) return { message: { key: 'games.notFound' }, next: 'startPractice' };
  if (!modInstalled) return { message: { key: 'games.modMissing' }, next: 'openWorkshop' };
  if (modEnabled === false) return { message: { key: 'games.modDisabled' } };
  return { message: { key: gameRunning ? 'games.modNotLoaded' : 'games.closed' } };
}
