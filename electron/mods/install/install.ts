import { realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { exists, isObject, namesIn, readObject, readText, statOf } from './files';
import { powerShell } from './processes';

export const APP_ID = '2868840';
export const MOD_ID = 'STS2AIAgent';
const WORKSHOP_ID = '3796486050';
const GAME_NAMES = ['Slay the Spire 2', 'SlayTheSpire2'];

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

export const thisMachine = (): Machine => ({ platform: process.platform, home: homedir(), env: process.env });

export interface DataFolders {
  /** The game's folder of accounts, profiles and saves. */
  data: string;
  /** The mod's `settings.json`, which may not exist yet. */
  modSettings: string;
}

export interface ModCopy {
  source: 'workshop' | 'byHand' | 'staged';
  folder: string;
}

export interface Install extends DataFolders {
  executable?: string;
  /** A `staged` copy was put in `mods/` for a teammate, by the panel or the mod, and is no double install. */
  modCopies: ModCopy[];
}

/** Marks a staged copy, in the mod's own format. */
export const STAGED_MARKER = '.sts2-companion-managed.json';

/** `picked` is the player's own choice: the executable, its folder or a macOS app. */
export async function findInstall(machine: Machine, picked?: string): Promise<Install> {
  const libraries = await steamLibraries(machine);
  const folders = picked
    ? [picked]
    : libraries.map((library) => join(library, 'steamapps/common', GAME_NAMES[0]!));
  const executable = (await Promise.all(folders.map((path) => executableAt(path, machine)))).find(Boolean);
  return { ...dataFolders(machine), executable, modCopies: await findModCopies(libraries, executable) };
}

export function dataFolders({ platform, home, env }: Machine): DataFolders {
  // The game follows Godot and the mod follows .NET, which differ on Linux.
  let game = env.XDG_DATA_HOME || join(home, '.local/share');
  let mod = env.XDG_CONFIG_HOME || join(home, '.config');
  if (platform === 'win32') game = mod = env.APPDATA || join(home, 'AppData/Roaming');
  if (platform === 'darwin') game = mod = join(home, 'Library/Application Support');
  return {
    data: join(game, 'SlayTheSpire2'),
    modSettings: env.STS2_AGENT_SETTINGS_PATH || join(mod, MOD_ID, 'settings.json'),
  };
}

export async function steamLibraries(machine: Machine): Promise<string[]> {
  const roots = await steamRoots(machine);
  const lists = await Promise.all(
    roots.map((root) => readText(join(root, 'steamapps/libraryfolders.vdf')).catch(() => undefined)),
  );
  const all = [...roots, ...lists.flatMap((list) => libraryPaths(list ?? ''))];
  const present = await Promise.all(all.map((path) => realpath(path).catch(() => undefined)));
  return [...new Set(present.filter((path) => path !== undefined))];
}

export function libraryPaths(vdf: string): string[] {
  return [...vdf.matchAll(/"path"\s+"((?:[^"\\]|\\.)*)"/gi)].map((match) =>
    match[1]!.replace(/\\(.)/g, '$1'),
  );
}

async function steamRoots({ platform, home, env }: Machine): Promise<string[]> {
  if (platform === 'darwin') return [join(home, 'Library/Application Support/Steam')];
  if (platform === 'win32') {
    const programs = [
      env['ProgramFiles(x86)'] || 'C:/Program Files (x86)',
      env.ProgramFiles || 'C:/Program Files',
    ];
    return [...(await registeredSteam(env)), ...programs.map((folder) => join(folder, 'Steam'))];
  }
  return [
    '.steam/steam',
    '.local/share/Steam',
    '.var/app/com.valvesoftware.Steam/.local/share/Steam',
    'snap/steam/common/.local/share/Steam',
  ].map((folder) => join(home, folder));
}

let steamInRegistry: Promise<string> | undefined;

/** Steam may be on any drive. PowerShell is asked because `reg` garbles a path outside the console's code page. */
async function registeredSteam(env: NodeJS.ProcessEnv): Promise<string[]> {
  if (!env.SystemRoot) return [];
  steamInRegistry ??= powerShell('(Get-ItemProperty HKCU:/Software/Valve/Steam).SteamPath').catch(() => '');
  return [await steamInRegistry].filter(Boolean);
}

/** The game's executable, given itself or a folder that holds it. */
export async function executableAt(path: string, { platform }: Machine): Promise<string | undefined> {
  const inApp = GAME_NAMES.map((name) => `Contents/MacOS/${name}`);
  const inside =
    platform === 'win32'
      ? ['SlayTheSpire2.exe']
      : platform === 'darwin'
        ? [...inApp, ...GAME_NAMES.flatMap((app) => inApp.map((file) => `${app}.app/${file}`))]
        : GAME_NAMES;
  for (const candidate of [path, ...inside.map((file) => join(path, file))]) {
    if ((await statOf(candidate).catch(() => undefined))?.isFile()) return candidate;
  }
  return undefined;
}

export const modsFolder = (executable: string): string => join(dirname(executable), 'mods');

async function findModCopies(libraries: string[], executable?: string): Promise<ModCopy[]> {
  const items = libraries.map((library) => join(library, 'steamapps/workshop/content', APP_ID, WORKSHOP_ID));
  const places = [
    ...items.map((folder) => ({ folder, workshop: true })),
    ...(executable ? [{ folder: modsFolder(executable), workshop: false }] : []),
  ];
  const copies: ModCopy[] = [];
  for (const place of places) {
    for (const folder of [place.folder, join(place.folder, MOD_ID)]) {
      if (!(await exists(join(folder, `${MOD_ID}.dll`)))) continue;
      const staged = await exists(join(folder, STAGED_MARKER));
      copies.push({ folder, source: place.workshop ? 'workshop' : staged ? 'staged' : 'byHand' });
    }
  }
  return copies;
}

/** The account folders: Steam's first, then those of a game without Steam. */
export async function accountFolders(data: string): Promise<string[]> {
  const folders = await Promise.all(
    ['steam', 'default'].map(async (kind) =>
      (await namesIn(join(data, kind))).map((id) => join(data, kind, id)),
    ),
  );
  return folders.flat();
}

/** Whether the player's game loads the mod; nothing where its settings can't be read. */
export async function modEnabled(data: string): Promise<boolean | undefined> {
  const steam = await namesIn(join(data, 'steam'));
  const accounts = steam.length > 0 ? steam.map((id) => `steam/${id}`) : ['default/1'];
  const files = await Promise.all(
    accounts.map((account) => readObject(join(data, account, 'settings.save')).catch(() => undefined)),
  );
  const known = files.filter((file) => file !== undefined);
  if (known.length === 0) return undefined;
  return known.some(({ mod_settings: mods }) => {
    if (!isObject(mods) || mods.mods_enabled !== true) return false;
    const list = Array.isArray(mods.mod_list) ? mods.mod_list.filter(isObject) : [];
    const entries = list.filter(({ id }) => id === MOD_ID);
    return entries.length === 0 || entries.some((entry) => entry.is_enabled !== false);
  });
}
