import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeFileSync } from 'atomically';
import { isInteger, parse, stringify } from 'lossless-json';
import { z } from 'zod';
import { readText } from '../../platform/text-file';
import { type SavedRun, savedRunSchema } from '../run/saved-run';

const modSettingsSchema = z.looseObject({
  overlayPlayMode: z.string().default('solo'),
  companionAutoSelectCharacter: z.boolean().default(true),
  endpoints: z.array(z.looseObject({ apiKey: z.string().nullish() }).nullable()).default([]),
});
export type ModSettings = z.infer<typeof modSettingsSchema>;

const profileSchema = z.object({ mod_settings: z.object({ mods_enabled: z.literal(true) }) });

function exactNumber(text: string): number | bigint {
  return isInteger(text) && !Number.isSafeInteger(Number(text)) ? BigInt(text) : Number(text);
}

/** Nothing where the file is missing or doesn't fit. */
export function readJson<Value>(path: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(parse(readText(path), undefined, exactNumber));
  } catch {
    return undefined;
  }
}

export function writeJson(path: string, value: unknown): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, stringify(value)!, { fsync: false });
}

/** Stands for the system's application-data folder, with the game's and the mod's own layout inside. */
export class DataFolder {
  readonly steamId = '76561198000000001';
  readonly savePath: string;
  readonly lobbyPath: string;

  constructor(
    readonly path: string,
    readonly modSettingsPath: string = join(path, 'STS2AIAgent/settings.json'),
  ) {
    this.savePath = join(
      path,
      'SlayTheSpire2/steam',
      this.steamId,
      'modded/profile1/saves/current_run_mp.save',
    );
    this.lobbyPath = join(path, 'lobby.json');
  }

  readSave(): SavedRun | undefined {
    return readJson(this.savePath, savedRunSchema);
  }

  writeSave(saved: SavedRun | undefined): void {
    if (!saved) return this.saveFiles().forEach((file) => rmSync(file));
    for (const file of [this.savePath, `${this.savePath}.backup`]) writeJson(file, saved);
  }

  renameSaveAsCorrupt(): void {
    const seconds = Math.floor(Date.now() / 1000);
    for (const file of this.saveFiles())
      renameSync(file, `${file.replace(/\.\w+$/, '')}.${seconds}.VAL.corrupt`);
  }

  /** Without a file, the mod is set up for co-op and has no model. */
  modSettings(): ModSettings {
    return (
      readJson(this.modSettingsPath, modSettingsSchema) ??
      modSettingsSchema.parse({ overlayPlayMode: 'coop' })
    );
  }

  /** Whether the mod's own paid loop could play. */
  hasModel(): boolean {
    return this.modSettings().endpoints.some((endpoint) => endpoint?.apiKey);
  }

  /** The settings of a game without Steam. */
  profilePath(clientId: string): string {
    return join(this.path, 'SlayTheSpire2/default', clientId, 'settings.save');
  }

  modsEnabled(clientId: string): boolean {
    return readJson(this.profilePath(clientId), profileSchema) !== undefined;
  }

  private saveFiles(): string[] {
    return [this.savePath, `${this.savePath}.backup`].filter((file) => existsSync(file));
  }
}
