import { existsSync, readFileSync, statSync } from 'node:fs';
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
  /** The game's Workshop folder in each library. */
  workshop: string[];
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
  const workshop = libraries.map((library) => join(library, 'steamapps/workshop/content', APP_ID));
  return {
    ...dataFolders(machine),
    executable,
    workshop,
    modCopies: await findModCopies(workshop, executable),
  };
}

/** Steam's folder in a Linux home, and the homes that Flatpak and Snap give to Steam and its games. */
const LINUX_ROOTS = ['.steam/steam', '.local/share/Steam'];
const SANDBOX_HOMES = ['.var/app/com.valvesoftware.Steam', 'snap/steam/common'];

/** When the Steam in this home last noted anything about the game, or 0 if it doesn't have it. */
function gameNotedAt(home: string): number {
  const times = LINUX_ROOTS.flatMap((root) => {
    const list = join(home, root, 'steamapps/libraryfolders.vdf');
    return [join(home, root), ...(existsSync(list) ? libraryPaths(readFileSync(list, 'utf8')) : [])]
      .filter((library) => existsSync(join(library, 'steamapps/common', GAME_NAMES[0]!)))
      .map(() => (existsSync(list) ? statSync(list).mtimeMs : 1));
  });
  return Math.max(0, ...times);
}

/** Where the game comes from a sandboxed Steam, the variables that lead to its files. A game that we start needs them too. */
export function sandboxVariables({ platform, home }: Machine): NodeJS.ProcessEnv {
  if (platform !== 'linux') return {};
  const homes = [home, ...SANDBOX_HOMES.map((folder) => join(home, folder))];
  const times = homes.map(gameNotedAt);
  const used = homes[times.indexOf(Math.max(...times))]!;
  if (used === home) return {};
  // Flatpak's own names for these folders, which its Steam has used in some versions.
  const folder = (usual: string, flatpaks: string, inside: string): string =>
    join(
      used,
      !existsSync(join(used, usual, inside)) && existsSync(join(used, flatpaks, inside)) ? flatpaks : usual,
    );
  return {
    XDG_DATA_HOME: folder('.local/share', 'data', 'SlayTheSpire2'),
    XDG_CONFIG_HOME: folder('.config', 'config', MOD_ID),
  };
}

export function dataFolders(machine: Machine): DataFolders {
  const { platform, home } = machine;
  const env = { ...machine.env, ...sandboxVariables(machine) };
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
  return ['', ...SANDBOX_HOMES].flatMap((sandbox) => LINUX_ROOTS.map((root) => join(home, sandbox, root)));
}

let steamInRegistry: Promise<string> | undefined;

/** Steam may be on any drive. PowerShell is asked because `reg` garbles a path outside the console's code page. */
async function registeredSteam(env: NodeJS.ProcessEnv): Promise<string[]> {
  if (!env.SystemRoot) return [];
  steamInRegistry ??= powerShell(
    '(Get-ItemProperty HKCU:/Software/Valve/Steam -ErrorAction Ignore).SteamPath; exit 0',
  ).catch(() => {
    // Only an answer is kept.
    steamInRegistry = undefined;
    return '';
  });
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

async function findModCopies(workshop: string[], executable?: string): Promise<ModCopy[]> {
  const items = workshop.map((folder) => join(folder, WORKSHOP_ID));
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
