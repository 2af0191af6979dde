// Where the game keeps its run files on this computer. Nothing here writes.
import { join } from 'node:path';
import { isRunFileName } from '#shared/contract/review';
import { namesIn } from '../mods/install/files';
import { accountFolders, APP_ID, dataFolders, type Machine, steamLibraries } from '../mods/install/install';

/** A Steam id is this plus the account's number. */
const FIRST_STEAM_ID = 76561197960265728n;

export interface FoundFile {
  path: string;
  /** The id that its owner has in a co-op run, rounded as one from a file is. */
  account?: number;
}

/** A folder that may not be read has no runs to show. */
const namesOrNone = (folder: string): Promise<string[]> => namesIn(folder).catch(() => []);

async function accountsOn(machine: Machine): Promise<FoundFile[]> {
  const libraries = await steamLibraries(machine);
  const underProton = libraries.flatMap((library) =>
    ['Roaming', 'Local'].map((kind) =>
      join(
        library,
        'steamapps/compatdata',
        APP_ID,
        'pfx/drive_c/users/steamuser/AppData',
        kind,
        'SlayTheSpire2',
      ),
    ),
  );
  const accounts: FoundFile[] = [];
  for (const data of [dataFolders(machine).data, ...underProton])
    for (const path of await accountFolders(data).catch(() => []))
      accounts.push({ path, account: Number(/\d+$/.exec(path)?.[0]) || undefined });
  for (const library of libraries)
    for (const number of (await namesOrNone(join(library, 'userdata'))).filter((name) => /^\d+$/.test(name)))
      accounts.push({
        path: join(library, 'userdata', number, APP_ID, 'remote'),
        account: Number(FIRST_STEAM_ID + BigInt(number)),
      });
  return accounts;
}

export async function runFilesIn(folder: string, account?: number): Promise<FoundFile[]> {
  return (await namesOrNone(folder))
    .filter(isRunFileName)
    .map((name) => ({ path: join(folder, name), account }));
}

/** In every profile of every account, modded or not. Steam's own copies come last. */
export async function gameRunFiles(machine: Machine): Promise<FoundFile[]> {
  const found: FoundFile[][] = [];
  for (const { path, account } of await accountsOn(machine))
    for (const side of [path, join(path, 'modded')])
      for (const profile of (await namesOrNone(side)).filter((name) => /^profile\d+$/.test(name)))
        found.push(await runFilesIn(join(side, profile, 'saves/history'), account));
  return found.flat();
}
