import { rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { writeFile } from 'atomically';
import type { CoopSave, RestorableSave, SavedRun } from '#shared/contract/teammate';
import { type Notice, toNotice } from '#shared/notice';
import { oneAtATime } from '../platform/one-at-a-time';
import { type Backups, saveFolders } from '../mods/install/backups';
import {
  isObject,
  type JsonObject,
  namesIn,
  parseObject,
  readBytes,
  readObject,
  readText,
  statOf,
} from '../mods/install/files';
import { notice, problem } from '../mods/install/problem';
import { flagValue } from '../mods/install/processes';

const COOP_SAVE = 'current_run_mp.save';
/** Beside the backups: the save that was restored, until a game has loaded it. */
const RESTORED = 'restored.save';
const RENAMED_SAVE = /^current_run_mp\..*\.corrupt$/;
/** A file's time may lag the clock. */
const FILE_TIME_MS = 20;
const LARGEST_ID = 2n ** 64n - 1n;

/** The player's game, as far as it decides which save is loaded and who may be in it. */
export interface HostFacts {
  /** Empty for a game that is yet to be started. */
  commandLine: string;
  /** It plays co-op on this machine and not through Steam. Absent where the system won't say. */
  local?: boolean;
  profile?: number;
}

export function playerIds(commandLine: string): { host: string; teammate: string } {
  const id = flagValue(commandLine, 'clientId');
  if (!id) return { host: '1', teammate: '1001' };
  if (!/^\d+$/.test(id) || BigInt(id) >= LARGEST_ID) throw problem('badClientId', { id });
  return { host: `${BigInt(id)}`, teammate: `${BigInt(id) + 1n}` };
}

/** The co-op save of the player's profile. Only a restore writes to it. */
export class CoopSaves {
  private readonly inTurn = oneAtATime();

  constructor(
    private readonly data: string,
    private readonly backups: Backups,
  ) {}

  /** Every profile's, so that a wrong guess at the profile loses nothing. */
  backUp(): Promise<void> {
    return this.inTurn(() => this.backups.keepAll([COOP_SAVE]));
  }

  async current(host: HostFacts): Promise<CoopSave | undefined> {
    const path = await this.pathFor(host);
    const stat = path && (await statOf(path));
    if (!stat) return undefined;
    const found = { path, at: stat.mtimeMs };
    try {
      const save = (await readObject(path)) ?? {};
      const players = Array.isArray(save.players) ? save.players.filter(isObject) : [];
      const ids = players.map((player) => String(player.net_id));
      const wanted = playerIds(host.commandLine);
      const loadsAs = host.local ? wanted.host : basename(accountOf(dirname(path)));
      const fault = idFault(ids, wanted);
      const loadButtonSafe = host.local !== undefined && ids.includes(loadsAs);
      return { ...found, ...runOf(save), playerIds: ids, fault, loadButtonSafe };
    } catch (error) {
      return { ...found, playerIds: [], fault: toNotice(error), loadButtonSafe: false };
    }
  }

  /** The backups, and the saves that the game renamed as corrupt; the newest first. */
  async restorable(host: HostFacts): Promise<RestorableSave[]> {
    const path = await this.pathFor(host);
    if (!path) return [];
    const saves = (await this.backups.of(path)).map((backup) => ({ ...backup, renamed: false }));
    for (const name of (await namesIn(dirname(path))).filter((other) => RENAMED_SAVE.test(other))) {
      const renamed = join(dirname(path), name);
      saves.push({ path: renamed, at: (await statOf(renamed))?.mtimeMs ?? 0, renamed: true });
    }
    return saves.sort((a, b) => b.at - a.at);
  }

  /** Backs up the save that it replaces, and leaves `from` in place. */
  async restore(host: HostFacts, from: string): Promise<void> {
    const listed = (await this.restorable(host)).some(({ path }) => path === from);
    const bytes = listed ? await readBytes(from) : undefined;
    if (!bytes) throw problem('backupGone');
    parseObject(bytes, from);
    const path = (await this.pathFor(host))!;
    await this.inTurn(async () => {
      await this.backups.keep(path);
      await writeFile(path, bytes);
      await writeFile(this.restoredCopy(path), bytes);
    });
  }

  /**
   * Steam Cloud overwrites or deletes a restored save at the game's next start, so this puts it back.
   * A save from play since the restore is newer, and stays.
   */
  keepRestored(): Promise<void> {
    return this.eachRestored(async (path, copy, restoredAt) => {
      const [wanted, present] = [await readBytes(copy), await readBytes(path)];
      if (!wanted || present?.equals(wanted)) return;
      const writtenAt = (await statOf(path))?.mtimeMs ?? 0;
      if (
        present &&
        writtenAt > restoredAt &&
        !(await this.backups.had(path, present, restoredAt + FILE_TIME_MS))
      )
        return rm(copy);
      await this.backups.keep(path);
      await writeFile(path, wanted);
    });
  }

  /** Once a co-op run is open, the game's own saves count again. */
  forgetRestored(): Promise<void> {
    return this.eachRestored((_path, copy) => rm(copy));
  }

  /** The `saves` folder of the player's profile. */
  async folder(host: HostFacts): Promise<string | undefined> {
    const path = await this.pathFor(host);
    return path && dirname(path);
  }

  async account(host: HostFacts): Promise<string | undefined> {
    const folder = await this.folder(host);
    return folder && accountOf(folder);
  }

  private restoredCopy(path: string): string {
    return join(this.backups.folderOf(path), RESTORED);
  }

  private eachRestored(
    work: (path: string, copy: string, restoredAt: number) => Promise<void>,
  ): Promise<void> {
    return this.inTurn(async () => {
      for (const path of (await saveFolders(this.data)).map((folder) => join(folder, COOP_SAVE))) {
        const stat = await statOf(this.restoredCopy(path));
        if (stat) await work(path, this.restoredCopy(path), stat.mtimeMs);
      }
    });
  }

  /** In the account that was played last, and the profile that it has open. */
  private async pathFor({ commandLine, profile }: HostFacts): Promise<string | undefined> {
    const all = await saveFolders(this.data);
    const offline = join(this.data, 'default', flagValue(commandLine, 'clientId') || '1');
    const steam = all.filter((folder) => dirname(accountOf(folder)) === join(this.data, 'steam'));
    const steamOff = flagValue(commandLine, 'force-steam') === 'off' || steam.length === 0;
    const folders = steamOff ? all.filter((folder) => accountOf(folder) === offline) : steam;
    const times = await Promise.all(folders.map(async (folder) => (await statOf(folder))?.mtimeMs ?? 0));
    const latest = folders[times.indexOf(Math.max(...times))];
    if (!latest) return undefined;
    const modded = join(accountOf(latest), 'modded');
    const open = profile ?? (await lastProfile(modded));
    return join(open ? join(modded, `profile${open}`, 'saves') : latest, COOP_SAVE);
  }
}

const accountOf = (saveFolder: string): string => join(saveFolder, '../../..');

export async function lastProfile(modded: string): Promise<number | undefined> {
  const file = await readObject(join(modded, 'profile.save')).catch(() => undefined);
  return Number(file?.last_profile_id) || undefined;
}

function idFault(ids: string[], wanted: { host: string; teammate: string }): Notice | undefined {
  if (ids.includes(wanted.host) && ids.includes(wanted.teammate)) return undefined;
  return notice('wrongIds', { found: ids.join(', ') || '?', ...wanted });
}

function runOf({ map_point_history: acts, players, ascension, start_time: started }: JsonObject): SavedRun {
  const party = Array.isArray(players) ? players.filter(isObject) : [];
  return {
    floor: Array.isArray(acts) ? acts.flat().length : undefined,
    characters: party.flatMap(({ character_id: id }) =>
      typeof id === 'string' ? id.replace(/^CHARACTER\./, '') : [],
    ),
    ascension: Number(ascension) || undefined,
    startedAt: Number(started) * 1000 || undefined,
  };
}

/** Nothing for a save that can't be read. */
export async function savedRun(path: string): Promise<SavedRun> {
  try {
    return runOf(JSON.parse((await readText(path)) ?? '') as JsonObject);
  } catch {
    return {};
  }
}
