import { mkdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { currentLanguage } from '#shared/text';
import type { Core } from '../core/feature';
import { checkUp, listProcesses } from '../mods/checkup';
import type { Game } from '../mods/game';
import type { AddedFiles } from './added-files';
import { Backups, gameBackups } from '../mods/install/backups';
import { exists } from '../mods/install/files';
import {
  type DataFolders,
  dataFolders,
  findInstall,
  type Install,
  type Machine,
  MOD_ID,
  modsFolder,
  sandboxVariables,
} from '../mods/install/install';
import { modSetting, readModSettings } from '../mods/install/mod-settings';
import type { ModFolders } from './other-mods';
import { addAppId } from './prepare';
import { problem } from '../mods/install/problem';
import { type Command, gameEnvironment } from '../mods/install/processes';
import { CoopSaves } from './saves';
import { stageMod } from './stage-mod';

/** Where a game lives and how it is started: the real one, or the practice game in the panel's own folder. */
export interface Site extends DataFolders {
  practice: boolean;
  /** Where a game announces its port. */
  temp: string;
  /** Where the teammate's game is told to write its log. */
  voteLog: string;
  backups: Backups;
  saves: CoopSaves;
  modFolders(runningExecutable?: string): Promise<ModFolders>;
  /** Readies the game's folder, and answers the command with no flags. */
  prepare(runningExecutable?: string): Promise<Command>;
  /** Whether a game is open although no mod answers. */
  runsSilently(): Promise<boolean>;
  allowsModInvite(): Promise<boolean>;
  /** For a game with no window in which the player could press Load. */
  pressLoad?(host: Game, signal: AbortSignal): Promise<unknown>;
}

const GAME_LOG = 'teammate-game.log';

const inCoopMode = async (modSettings: string): Promise<boolean> =>
  /^\s*coop\s*$/i.test(String(modSetting(await readModSettings(modSettings), 'overlayPlayMode')));

export function realSite({ host, settings }: Core, machine: Machine, added: AddedFiles): Site {
  const folders = dataFolders(machine);
  const picked = (): string | undefined => settings.get().teammate.gamePath || undefined;
  const backups = gameBackups(folders.data, host.home);
  const install = (running = ''): Promise<Install> =>
    findInstall(machine, /slay ?the ?spire/i.test(basename(running)) ? running : picked());
  return {
    ...folders,
    practice: false,
    temp: tmpdir(),
    voteLog: join(host.home, GAME_LOG),
    backups,
    saves: new CoopSaves(folders.data, backups),
    async modFolders(runningExecutable) {
      const { executable, workshop } = await install(runningExecutable);
      return { local: executable && modsFolder(executable), workshop };
    },
    async prepare(runningExecutable) {
      const { executable, modCopies } = await install(runningExecutable);
      if (!executable) throw problem('gameNotFound');
      await stageMod(executable, modCopies, added);
      await addAppId(executable, added);
      const env = { ...gameEnvironment(machine.env), ...sandboxVariables(machine) };
      return { file: executable, args: [], cwd: dirname(executable), env };
    },
    runsSilently: async () =>
      (await checkUp(machine, listProcesses, picked())).checklist.gameRunning === true,
    allowsModInvite: () => inCoopMode(folders.modSettings),
  };
}

export function practiceSite({ host }: Core, machine: Machine): Site {
  const root = join(host.home, 'practice');
  const data = join(root, 'SlayTheSpire2');
  const modSettings = join(root, MOD_ID, 'settings.json');
  const temp = join(root, 'tmp');
  const backups = new Backups(data, join(root, 'backups/v1'));
  return {
    practice: true,
    data,
    modSettings,
    temp,
    voteLog: join(root, GAME_LOG),
    backups,
    saves: new CoopSaves(data, backups),
    modFolders: async () => ({ workshop: [] }),
    async prepare() {
      await mkdir(temp, { recursive: true });
      const inherited = Object.entries(gameEnvironment(machine.env)).filter(
        ([name]) => !name.startsWith('STS2_'),
      );
      const env = {
        ...Object.fromEntries(inherited),
        ELECTRON_RUN_AS_NODE: '1',
        SPIREMATE_PRACTICE_DATA: root,
        SPIREMATE_PRACTICE_TEMP: temp,
        SPIREMATE_PRACTICE_LANGUAGE: currentLanguage(),
        SPIREMATE_PRACTICE_SEED: machine.env.SPIREMATE_PRACTICE_SEED,
      };
      return { file: process.execPath, args: [join(host.bundles, 'cli.cjs'), 'practice'], cwd: root, env };
    },
    runsSilently: async () => false,
    allowsModInvite: async () => !(await exists(modSettings)) || inCoopMode(modSettings),
    pressLoad: ({ info }, signal) =>
      fetch(`${info.url}/practice/click`, {
        method: 'POST',
        body: JSON.stringify({ button: 'load' }),
        signal,
      }),
  };
}
