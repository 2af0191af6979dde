import { readdir } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { exists, isObject, type JsonObject } from './files';
import { readModSettings } from './mod-settings';

export interface InstalledMod {
  id: string;
  name: string;
  version: string;
  /** Both games of a co-op run must have it. */
  gameplay: boolean;
  /** The ids of the mods that it needs. */
  needs: string[];
  folder: string;
  /** As the game's settings spell it. */
  source: 'steam_workshop' | 'mods_directory';
}

/** Every file in a folder and below it, by its path from there. */
export async function filesUnder(folder: string): Promise<string[]> {
  if (!(await exists(folder))) return [];
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)))
    .sort();
}

/** The game takes any JSON file with an `id`, at any depth, for a mod's manifest. */
export async function modsUnder(root: string, source: InstalledMod['source']): Promise<InstalledMod[]> {
  const mods: InstalledMod[] = [];
  for (const file of (await filesUnder(root)).filter((name) => name.endsWith('.json'))) {
    const { id, name, version, affects_gameplay, dependencies } = await readModSettings(join(root, file));
    if (typeof id !== 'string') continue;
    const needs: unknown[] = Array.isArray(dependencies) ? dependencies : [];
    mods.push({
      id,
      name: typeof name === 'string' && name ? name : id,
      version: typeof version === 'string' ? version.replace(/^v/i, '') : '',
      gameplay: affects_gameplay !== false,
      needs: needs.map((need) => String(isObject(need) ? need.id : need)),
      folder: dirname(join(root, file)),
      source,
    });
  }
  return mods;
}

/** By the game's `settings.save`, where a mod is on until it is switched off. */
export function isEnabled({ id, source }: InstalledMod, { mod_settings: mods }: JsonObject): boolean {
  const list = isObject(mods) && Array.isArray(mods.mod_list) ? mods.mod_list.filter(isObject) : [];
  return !list.some(
    (entry) => entry.id === id && (entry.source ?? source) === source && entry.is_enabled === false,
  );
}
