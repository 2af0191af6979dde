import { join, sep } from 'node:path';
import type { JsonObject } from '../mods/install/files';
import { MOD_ID } from '../mods/install/install';
import { filesUnder, type InstalledMod, isEnabled, modsUnder } from '../mods/install/mod-list';
import { problem } from '../mods/install/problem';
import type { AddedFiles } from './added-files';

const COPIES_FOLDER = 'SpiremateTeammate';

/** The game's `mods` folder, and the Workshop's folder in each library. */
export interface ModFolders {
  local?: string;
  workshop: string[];
}

/** The player's other mods. A join needs the same gameplay mods, and a game without Steam loads no Workshop item. */
export class OtherMods {
  private constructor(
    private readonly mods: InstalledMod[],
    private readonly folders: ModFolders,
    private readonly settings: JsonObject,
    private readonly added: AddedFiles,
  ) {}

  /** `settings` is the player's `settings.save`. */
  static async find(folders: ModFolders, settings: JsonObject, added: AddedFiles): Promise<OtherMods> {
    const { local, workshop } = folders;
    const found = local
      ? await Promise.all([
          modsUnder(local, 'mods_directory'),
          ...workshop.map((folder) => modsUnder(folder, 'steam_workshop')),
        ])
      : [];
    return new OtherMods(
      found.flat().filter(({ id }) => id !== MOD_ID),
      folders,
      settings,
      added,
    );
  }

  /** The names of those that must be copied and have not been before. */
  uncopied(): string[] {
    return this.needed()
      .filter((mod) => this.addedUnder(this.copyOf(mod)).length === 0)
      .map(({ name }) => name);
  }

  /** Refreshes the copies that are there, and with the player's yes makes the others. */
  async copy(agreed: boolean): Promise<void> {
    const sources = new Map<string, string>();
    const dropped: string[] = [];
    for (const mod of this.needed()) {
      const copy = this.copyOf(mod);
      const earlier = this.addedUnder(copy);
      if (!agreed && earlier.length === 0) continue;
      for (const file of await filesUnder(mod.folder)) sources.set(join(copy, file), join(mod.folder, file));
      dropped.push(...earlier.filter((path) => !sources.has(path)));
    }
    await this.added.copy(sources);
    if (dropped.length > 0) await this.added.remove(dropped);
  }

  /** The player's game loads the copies too, so one must not outlast its Workshop item. Only while no game runs. */
  async dropUnused(): Promise<void> {
    const used = new Set(this.needed().flatMap((mod) => this.addedUnder(this.copyOf(mod))));
    const unused = this.addedUnder(this.copies).filter((path) => !used.has(path));
    if (unused.length > 0) await this.added.remove(unused);
  }

  /** For each mod, whether the player's game loads it from anywhere. */
  switches(): Map<string, boolean> {
    const loaded = new Set(this.enabled().map(({ id }) => id));
    return new Map(this.mods.map(({ id }) => [id, loaded.has(id)]));
  }

  private get copies(): string {
    return join(this.folders.local ?? '', COPIES_FOLDER);
  }

  private copyOf({ id }: InstalledMod): string {
    return join(this.copies, encodeURIComponent(id).replace(/[.*]/g, '_'));
  }

  private addedUnder(folder: string): string[] {
    return this.added.paths().filter((path) => path.startsWith(folder + sep));
  }

  private enabled(): InstalledMod[] {
    return this.mods.filter((mod) => isEnabled(mod, this.settings));
  }

  /** The Workshop's gameplay mods and what they build on, less those that the player has put in `mods/`. */
  private needed(): InstalledMod[] {
    const isCopy = ({ folder }: InstalledMod): boolean => folder.startsWith(this.copies + sep);
    const enabled = this.enabled().filter((mod) => !isCopy(mod));
    const ids = new Set(enabled.filter(({ gameplay }) => gameplay).map(({ id }) => id));
    for (const id of ids) for (const need of enabled.find((mod) => mod.id === id)?.needs ?? []) ids.add(need);
    return [...ids].flatMap((id) => {
      const workshop = enabled.find((mod) => mod.id === id && mod.source === 'steam_workshop');
      const own = this.mods.find((mod) => mod.id === id && mod.source === 'mods_directory' && !isCopy(mod));
      if (!workshop || !own) return workshop ?? [];
      // Of two copies the player's game loads the newer.
      if (workshop.gameplay && workshop.version.localeCompare(own.version, 'en', { numeric: true }) > 0)
        throw problem('otherModDiffers', { name: own.name, path: own.folder });
      return [];
    });
  }
}
