import { dirname, join, parse } from 'node:path';
import { stringify } from 'lossless-json';
import type { AddedFiles } from './added-files';
import { exists, isObject, type JsonObject, namesIn, readBytes, readObject } from '../mods/install/files';
import { APP_ID, MOD_ID } from '../mods/install/install';
import { readModSettings } from '../mods/install/mod-settings';
import { type HostFacts, lastProfile } from './saves';
import type { Site } from './site';

const PROGRESS = 'progress.save';
const SECRET = /api_?key|secret|password|authorization|token$/i;
const MODEL_SETUP = /^(?:endpoints|models|roleTests)$|ModelId$/i;

const TEAMMATE_MOD_SETTINGS: JsonObject = {
  companionAutoSelectCharacter: false,
  overlayVisibleOnStart: false,
  hasSeenFirstRunGuide: true,
  proactiveChatEnabled: false,
  mcpEnabled: false,
};

/** Clones the mod's settings with nothing that could spend money, and answers the clone's path. */
export async function cloneModSettings(source: string, added: AddedFiles): Promise<string> {
  const settings = await readModSettings(source);
  const replaced = new Set(Object.keys(TEAMMATE_MOD_SETTINGS).map((key) => key.toLowerCase()));
  const kept = Object.entries(settings).filter(
    ([key]) => !MODEL_SETUP.test(key) && !replaced.has(key.toLowerCase()),
  );
  const clone = { ...Object.fromEntries(kept), ...TEAMMATE_MOD_SETTINGS };
  const text = stringify(clone, (key, value) => (SECRET.test(key) ? undefined : value), 2)!;

  const { dir, name, ext } = parse(source);
  for (let copy = 1; ; copy++) {
    const path = join(dir, `${name}.companion${copy > 1 ? `-${copy}` : ''}${ext}`);
    if ((await exists(path)) && !added.paths().includes(path)) continue;
    await added.write(path, text, { rewritten: true });
    return path;
  }
}

/** Gives the teammate a profile of its own that skips the game's notices, and loads the mod and those of `switches`. */
export async function prepareProfile(
  data: string,
  clientId: string,
  added: AddedFiles,
  switches: ReadonlyMap<string, boolean> = new Map(),
): Promise<void> {
  const path = join(data, 'default', clientId, 'settings.save');
  const own = await readObject(path);
  const settings = own ?? (await playersSettings(data));
  const mods = isObject(settings.mod_settings) ? settings.mod_settings : {};
  let entries: unknown[] = Array.isArray(mods.mod_list) ? mods.mod_list : [];
  for (const [id, enabled] of new Map([...switches, [MOD_ID, true]])) {
    const isMod = (entry: unknown): entry is JsonObject => isObject(entry) && entry.id === id;
    const entry = { ...entries.find(isMod), id, is_enabled: enabled, source: 'mods_directory' };
    entries = entries.some(isMod)
      ? entries.map((other) => (isMod(other) ? entry : other))
      : [...entries, entry];
  }
  const prepared = {
    ...settings,
    schema_version: settings.schema_version ?? 8,
    mod_settings: { ...mods, mods_enabled: true, mod_list: [...new Set(entries)] },
    seen_ea_disclaimer: true,
    skip_intro_logo: true,
  };
  if (stringify(prepared) === stringify(own)) return;
  await added.write(path, stringify(prepared, undefined, 2)!, { rewritten: true, amends: true });
}

/** Those of `account`, else of the first Steam account that has any. */
export async function playersSettings(data: string, account?: string): Promise<JsonObject> {
  const steam = (await namesIn(join(data, 'steam'))).map((id) => join(data, 'steam', id));
  for (const folder of account ? [account, ...steam] : steam) {
    const settings = await readObject(join(folder, 'settings.save')).catch(() => undefined);
    if (settings) return settings;
  }
  return {};
}

/** Gives the teammate the player's characters and ascensions. The player's file is only read. */
export async function copyProgress(
  { data, saves, backups }: Pick<Site, 'data' | 'saves' | 'backups'>,
  host: HostFacts,
  clientId: string,
  added: AddedFiles,
): Promise<void> {
  const folder = await saves.folder(host);
  const source = folder && join(folder, PROGRESS);
  const bytes = source && (await readBytes(source));
  // The game would put a damaged file aside, and start the teammate with nothing.
  if (!bytes || !(await readObject(source).catch(() => undefined))) return;
  const modded = join(data, 'default', clientId, 'modded');
  const path = join(modded, `profile${(await lastProfile(modded)) ?? 1}`, 'saves', PROGRESS);
  await backups.keep(path);
  await added.write(path, bytes, { rewritten: true, amends: true });
}

/** Without this file, a game that Steam didn't start asks Steam to start it again, without our flags. */
export async function addAppId(executable: string, added: AddedFiles): Promise<void> {
  const path = join(dirname(executable), 'steam_appid.txt');
  if (!(await exists(path))) await added.write(path, APP_ID);
}
