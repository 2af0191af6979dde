import { rm, rmdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeFile } from 'atomically';
import { hashOf, readBytes } from '../mods/install/files';
import type { LaunchRecord } from './launch-record';

/** Every write outside the panel's own folder, noted first so that it can be undone. */
export class AddedFiles {
  constructor(private readonly launches: LaunchRecord) {}

  paths(): string[] {
    return Object.keys(this.launches.get().added);
  }

  /** `rewritten` is for a file of the teammate's own, which its game changes as it runs. */
  async write(
    path: string,
    content: Buffer | string,
    { rewritten = false, amends = false } = {},
  ): Promise<void> {
    const present = await readBytes(path);
    if (present?.equals(Buffer.from(content))) return;
    const { added } = this.launches.get();
    const original = added[path] ? added[path].original : amends ? present?.toString('base64') : undefined;
    const hash = rewritten && original === undefined ? undefined : hashOf(content);
    this.launches.update({ added: { ...added, [path]: { hash, original } } });
    await writeFile(path, content);
  }

  /** Undoes every write, and answers the files that it kept because they have changed since. */
  async remove(): Promise<string[]> {
    const kept: string[] = [];
    for (const [path, { hash, original }] of Object.entries(this.launches.get().added)) {
      const present = await readBytes(path);
      if (present && hash && hash !== hashOf(present)) kept.push(path);
      else if (original !== undefined) await writeFile(path, Buffer.from(original, 'base64'));
      else {
        await rm(path, { force: true });
        await removeIfEmpty(dirname(path));
      }
    }
    this.launches.update({ added: {} });
    return kept;
  }
}

const removeIfEmpty = (folder: string): Promise<void> => rmdir(folder).catch(() => undefined);
