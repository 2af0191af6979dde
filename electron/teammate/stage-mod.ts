import { join } from 'node:path';
import { writeFile } from 'atomically';
import { type AddedFiles, mustBeFree } from './added-files';
import { hashOf, readBytes, readObject } from '../mods/install/files';
import { MOD_ID, type ModCopy, modsFolder, STAGED_MARKER } from '../mods/install/install';
import { problem } from '../mods/install/problem';

const FILES = ['dll', 'pck', 'json'].map((extension) => `${MOD_ID}.${extension}`);

/** Puts the Workshop's mod where a game without Steam can load it. A player's own copy is never written to. */
export async function stageMod(executable: string, copies: ModCopy[], added: AddedFiles): Promise<void> {
  const workshop = copies.find(({ source }) => source === 'workshop');
  const [local, second] = copies.filter(({ source }) => source !== 'workshop');
  if (local && second) throw problem('modTwice', { first: local.folder, second: second.folder });
  const source = workshop ?? local;
  if (!source) throw problem('modMissing');
  const wanted = await readMod(source.folder);
  const missing = FILES.find((name) => !wanted.get(name)?.length);
  if (missing) throw problem('modIncomplete', { path: join(source.folder, missing) });
  if (!workshop) return;

  const folder = local?.folder ?? join(modsFolder(executable), MOD_ID);
  const present = await readMod(folder);
  const outdated = FILES.filter((name) => !present.get(name)?.equals(wanted.get(name)!));
  if (outdated.length === 0) return;
  const markerPath = join(folder, STAGED_MARKER);
  const marker = await readObject(markerPath);
  const ours = (name: string): boolean => !present.has(name) || marker?.[name] === hashOf(present.get(name)!);
  if (!(marker ? outdated.every(ours) : present.size === 0)) throw problem('modDiffers', { path: folder });
  await mustBeFree(outdated.map((name) => join(folder, name)));

  const hashes = JSON.stringify(Object.fromEntries(FILES.map((name) => [name, hashOf(wanted.get(name)!)])));
  // A copy that the mod staged stays the mod's: removing only the refreshed files would break it.
  const staging = marker && !added.paths().includes(markerPath) ? { write: writeFile } : added;
  // Whichever write is the last before a crash, each file matches the marker or the source.
  if (!marker) await staging.write(markerPath, hashes);
  for (const name of outdated) await staging.write(join(folder, name), wanted.get(name)!);
  await staging.write(markerPath, hashes);
}

async function readMod(folder: string): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for (const name of FILES) {
    const bytes =
      (await readBytes(join(folder, name))) ??
      (name.endsWith('.json') ? await readBytes(join(folder, 'mod_id.json')) : undefined);
    if (bytes) files.set(name, bytes);
  }
  return files;
}
