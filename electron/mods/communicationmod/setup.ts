import { mkdir, readdir, readFile as readBytes, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { writeFile } from 'atomically';
import type { RelayStatus } from '#shared/contract/mods';
import { type RelayLauncher, launcher, type LauncherOptions, RELAY_BUNDLE } from './launcher';
import { getProperty, setProperty } from './properties';
import { localAppData } from './rendezvous';

const BACKUP_MARK = '.before-spiremate-';

export interface SetupOptions extends LauncherOptions {
  configFile: string;
  /** The built relay, which is copied out. */
  bundle: string;
}

export function modConfigFile(): string {
  const roots: Partial<Record<NodeJS.Platform, string>> = {
    win32: localAppData(),
    darwin: join(homedir(), 'Library', 'Preferences'),
  };
  const root = roots[process.platform] ?? join(homedir(), '.config');
  return join(root, 'ModTheSpire', 'CommunicationMod', 'config.properties');
}

/** Points CommunicationMod at the relay, and back. */
export class RelaySetup {
  private readonly launcher: RelayLauncher;

  constructor(private readonly options: SetupOptions) {
    this.launcher = launcher(options);
  }

  async status(): Promise<RelayStatus> {
    const { configFile } = this.options;
    const config = await readIfThere(configFile);
    const command = commandOf(config);
    const status = { configFile, configFound: config !== undefined, backupFile: await this.newestBackup() };
    if (command !== this.launcher.command)
      return { ...status, state: 'notSetUp', otherCommand: command || undefined };
    const starts = getProperty(config ?? '', 'runAtGameStart') === 'true';
    return { ...status, state: starts && (await this.filesAreCurrent()) ? 'ready' : 'outdated' };
  }

  async install(): Promise<void> {
    const { folder, configFile } = this.options;
    await mkdir(folder, { recursive: true, mode: 0o700 });
    for (const [file, bytes] of await this.files()) await writeFile(file, bytes, { mode: 0o700 });

    const config = await readIfThere(configFile);
    if (config !== undefined && commandOf(config) !== this.launcher.command) {
      const time = new Date().toISOString().replace(/\D/g, '');
      await writeFile(`${configFile}${BACKUP_MARK}${time}`, config, 'latin1');
    }
    await this.writeConfig(config, this.launcher.command, 'true');
  }

  /** Puts back the two settings that were changed, and keeps any others made since. */
  async remove(): Promise<void> {
    const config = await readIfThere(this.options.configFile);
    if (commandOf(config) === this.launcher.command) {
      const backupFile = await this.newestBackup();
      const backup = backupFile && (await readIfThere(backupFile));
      await this.writeConfig(
        config,
        commandOf(backup),
        getProperty(backup ?? '', 'runAtGameStart') ?? 'false',
      );
    }
    await rm(this.options.folder, { recursive: true, force: true });
  }

  private async writeConfig(config: string | undefined, command: string, starts: string): Promise<void> {
    const text = setProperty(setProperty(config ?? '', 'command', command), 'runAtGameStart', starts);
    await writeFile(this.options.configFile, text, 'latin1');
  }

  private async files(): Promise<[file: string, bytes: Buffer][]> {
    const { folder, bundle } = this.options;
    return [
      [join(folder, RELAY_BUNDLE), await readBytes(bundle)],
      [join(folder, this.launcher.name), Buffer.from(this.launcher.script)],
    ];
  }

  private async filesAreCurrent(): Promise<boolean> {
    for (const [file, bytes] of await this.files())
      if ((await readIfThere(file)) !== bytes.toString('latin1')) return false;
    return true;
  }

  private async newestBackup(): Promise<string | undefined> {
    const { configFile } = this.options;
    const names = await readdir(dirname(configFile)).catch(() => []);
    const newest = names
      .filter((name) => name.startsWith(basename(configFile) + BACKUP_MARK))
      .sort()
      .at(-1);
    return newest && join(dirname(configFile), newest);
  }
}

function commandOf(config = ''): string {
  return getProperty(config, 'command')?.trim() ?? '';
}

/** Latin-1 is the format's own charset, and keeps every byte. */
async function readIfThere(file: string): Promise<string | undefined> {
  try {
    return await readBytes(file, 'latin1');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}
