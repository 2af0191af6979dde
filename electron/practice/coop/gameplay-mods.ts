import { join } from 'node:path';
import { APP_ID } from '../../mods/install/install';
import { isEnabled, modsUnder } from '../../mods/install/mod-list';
import { readModSettings } from '../../mods/install/mod-settings';

/** What a game in that folder of a Steam library would have loaded, as it tells a host. */
export async function gameplayMods(
  gameFolder: string,
  settingsPath: string,
  steam: boolean,
): Promise<string[]> {
  const workshop = join(gameFolder, '../../workshop/content', APP_ID);
  const mods = [
    ...(await modsUnder(join(gameFolder, 'mods'), 'mods_directory')),
    ...(steam ? await modsUnder(workshop, 'steam_workshop') : []),
  ];
  const settings = await readModSettings(settingsPath);
  const loaded = mods.filter((mod) => mod.gameplay && isEnabled(mod, settings));
  return [...new Map(loaded.map(({ id, version }) => [id, `${id}-${version}`])).values()].sort();
}
