import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeFileSync } from 'atomically';
import { isInteger, parse, stringify } from 'lossless-json';
import { z } from 'zod';
import { characterIds } from '#engine/game/player';
import { readText } from '../../platform/text-file';
import { resumeRun, type PracticeSave, savedRunSchema } from '../run/saved-run';

const modSettingsSchema = z.looseObject({
  overlayPlayMode: z.string().default('solo'),
  companionAutoSelectCharacter: z.boolean().default(true),
  endpoints: z.array(z.looseObject({ apiKey: z.string().nullish() }).nullable()).default([]),
});
export type ModSettings = z.infer<typeof modSettingsSchema>;

const profileSchema = z.object({ mod_settings: z.object({ mods_enabled: z.literal(true) }) });

const progressSchema = z.object({
  epochs: z.array(z.object({ id: z.string(), state: z.string() })).default([]),
  max_multiplayer_ascension: z.int().default(0),
});

/** What a profile may choose in a lobby. */
export interface Unlocks {
  characters: string[];
  ascension: number;
}

export const allUnlocks = (): Unlocks => ({ characters: [...characterIds], ascension: 10 });

const epochOf = (character: string): string => `${character}1_EPOCH`;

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

function mirror(from: string, to: string): void {
  if (existsSync(from)) copyFileSync(from, to);
  else rmSync(to, { force: true });
}

/** Adds the fields by which a real save tells its run and floor. */
function asTheGameWrites(saved: PracticeSave, startTime: number): object {
  const { climbers, ascension, floor } = resumeRun(saved);
  return {
    ...saved,
    ascension,
    start_time: startTime,
    map_point_history: [Array.from({ length: floor }, () => ({}))],
    players: saved.players.map((player, place) => ({
      character_id: `CHARACTER.${climbers[place]!.player.character.id}`,
      ...player,
    })),
  };
}

/** Stands for the system's application-data folder, with the game's and the mod's own layout inside. */
export class DataFolder {
  readonly steamId = '76561198000000001';
  readonly savePath: string;
  readonly lobbyPath: string;
  /** Steam Cloud's copy of the save. The cloud is on where its folder exists. */
  readonly cloudPath: string;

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
    this.cloudPath = join(path, 'SteamCloud/current_run_mp.save');
  }

  readSave(): PracticeSave | undefined {
    return readJson(this.savePath, savedRunSchema);
  }

  /** In seconds since 1970: when the saved run began, if that is the one which goes on, or else now. */
  startTime(goesOn: boolean): number {
    const saved = goesOn ? readJson(this.savePath, z.object({ start_time: z.int() })) : undefined;
    return saved?.start_time ?? Math.floor(Date.now() / 1000);
  }

  writeSave(saved: PracticeSave | undefined, startTime = this.startTime(false)): void {
    const written = saved && asTheGameWrites(saved, startTime);
    for (const file of [this.savePath, `${this.savePath}.backup`]) {
      if (written) writeJson(file, written);
      else rmSync(file, { force: true });
    }
    this.upload();
  }

  renameSaveAsCorrupt(): void {
    const seconds = Math.floor(Date.now() / 1000);
    for (const file of this.saveFiles())
      renameSync(file, `${file.replace(/\.\w+$/, '')}.${seconds}.VAL.corrupt`);
    this.upload();
  }

  /** What a game with Steam does as it starts. Its player has unlocked everything. */
  startWithSteam(): void {
    const progress = join(dirname(this.savePath), 'progress.save');
    const epochs = characterIds.slice(1).map((id) => ({ id: epochOf(id), state: 'revealed' }));
    if (!existsSync(progress))
      writeJson(progress, { epochs, max_multiplayer_ascension: allUnlocks().ascension });
    if (existsSync(dirname(this.cloudPath))) mirror(this.cloudPath, this.savePath);
  }

  /** Those of a game without Steam. */
  unlocks(clientId: string): Unlocks {
    const path = join(dirname(this.profilePath(clientId)), 'modded/profile1/saves/progress.save');
    const progress = readJson(path, progressSchema) ?? progressSchema.parse({});
    const revealed = progress.epochs.filter(({ state }) => state === 'revealed').map(({ id }) => id);
    return {
      characters: characterIds.filter((id, place) => place === 0 || revealed.includes(epochOf(id))),
      ascension: progress.max_multiplayer_ascension,
    };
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

  private upload(): void {
    if (existsSync(dirname(this.cloudPath))) mirror(this.savePath, this.cloudPath);
  }

  private saveFiles(): string[] {
    return [this.savePath, `${this.savePath}.backup`].filter((file) => existsSync(file));
  }
}
