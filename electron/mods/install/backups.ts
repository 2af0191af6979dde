import { rm } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { writeFile } from 'atomically';
import { hashOf, namesIn, readBytes } from './files';
import { accountFolders } from './install';

/** For each file: more than a whole run writes. */
const KEPT_BACKUPS = 150;
const BACKUP_NAME = /^(\d{13})-([0-9A-F]{16})\.save$/;

const suffixOf = (bytes: Buffer): string => `-${hashOf(bytes).slice(0, 16)}.save`;

export interface Backup {
  path: string;
  /** Milliseconds since 1970. */
  at: number;
}

/** The `saves` folder of every modded profile. */
export async function saveFolders(data: string): Promise<string[]> {
  const folders = await Promise.all(
    (await accountFolders(data)).map(async (account) =>
      (await namesIn(join(account, 'modded')))
        .filter((name) => /^profile\d+$/.test(name))
        .map((profile) => join(account, 'modded', profile, 'saves')),
    ),
  );
  return folders.flat();
}

/** Byte-for-byte copies of the game's saves, in a tree under `root` that mirrors `data`. */
export class Backups {
  constructor(
    private readonly data: string,
    private readonly root: string,
  ) {}

  /** Copies the file, unless it is missing or was last copied as it is. */
  async keep(file: string): Promise<void> {
    const bytes = await readBytes(file);
    if (!bytes) return;
    const suffix = suffixOf(bytes);
    const earlier = await this.of(file);
    if (earlier[0]?.path.endsWith(suffix)) return;
    const at = Math.max(Date.now(), (earlier[0]?.at ?? 0) + 1);
    await writeFile(join(this.folderOf(file), `${at}${suffix}`), bytes);
    for (const { path } of earlier.slice(KEPT_BACKUPS - 1)) await rm(path, { force: true });
  }

  /** Backs up the named files of every modded profile. */
  async keepAll(names: string[]): Promise<void> {
    for (const folder of await saveFolders(this.data)) {
      await Promise.all(names.map((name) => this.keep(join(folder, name))));
    }
  }

  /** The newest first. */
  async of(file: string): Promise<Backup[]> {
    const folder = this.folderOf(file);
    return (await namesIn(folder)).reverse().flatMap((name) => {
      const match = BACKUP_NAME.exec(name);
      return match ? [{ path: join(folder, name), at: Number(match[1]) }] : [];
    });
  }

  /** Whether a copy with these bytes had been made by that time. */
  async had(file: string, bytes: Buffer, by: number): Promise<boolean> {
    return (await this.of(file)).some(({ path, at }) => at <= by && path.endsWith(suffixOf(bytes)));
  }

  folderOf(file: string): string {
    return join(this.root, relative(this.data, dirname(file)), basename(file, '.save'));
  }
}

/** The backups of the real game's saves, in the panel's home folder. */
export const gameBackups = (data: string, home: string): Backups =>
  new Backups(data, join(home, 'backups/v1'));
