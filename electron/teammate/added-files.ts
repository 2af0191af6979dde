import { copyFile, mkdir, mkdtemp, open, rename, rm, rmdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { writeFile } from 'atomically';
import { exists, hashOf, hashOfFile, readBytes } from '../mods/install/files';
import { problem } from '../mods/install/problem';
import type { Entries, LaunchRecord } from './launch-record';

type AddedFile = Entries['added'][string];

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
    await mustBeFree([path]);
    const known = this.launches.get().added[path];
    const original = known ? known.original : amends ? present?.toString('base64') : undefined;
    const hash = rewritten && original === undefined ? undefined : hashOf(content);
    await this.note(path, { hash, original });
    await writeFile(path, content);
  }

  /** Brings copies of files of any size up to date, by their paths. One that someone has changed is kept. */
  async copy(sources: Map<string, string>): Promise<void> {
    const { added } = this.launches.get();
    const outdated = new Map<string, string | undefined>();
    for (const [path, source] of sources) {
      const [hash, present] = await Promise.all([hashOfFile(source), hashOfFile(path)]);
      if (present !== hash && (!present || present === added[path]?.hash)) outdated.set(path, hash);
      else if (present === hash && added[path]?.hash !== hash) await this.note(path, { hash });
    }
    await mustBeFree([...outdated.keys()]);
    for (const [path, hash] of outdated) {
      // After a crash at any point, the file matches its note or its source.
      await this.note(path, added[path] ?? { hash });
      await copyFile(sources.get(path)!, `${path}.part`);
      await rename(`${path}.part`, path);
      await this.note(path, { hash });
    }
  }

  /** Undoes all of these writes or none, and answers the files that it kept because they have changed since. */
  async remove(paths = this.paths()): Promise<string[]> {
    const { added, folders } = this.launches.get();
    const kept: string[] = [];
    for (const path of paths) {
      const [noted, present] = [added[path]?.hash, await hashOfFile(path)];
      if (noted && present && noted !== present) kept.push(path);
    }
    const undone = paths.filter((path) => !kept.includes(path));
    await allOrNothing(undone, (path) => {
      const original = added[path]?.original;
      return original === undefined
        ? rm(path, { force: true })
        : writeFile(path, Buffer.from(original, 'base64'));
    });
    const deepestFirst = [...new Set([...folders, ...undone.map(dirname)])].sort(
      (a, b) => b.length - a.length,
    );
    const staying: string[] = [];
    for (const folder of deepestFirst) await rmdir(folder).catch(() => staying.push(folder));
    this.launches.update({
      added: Object.fromEntries(Object.entries(added).filter(([path]) => !paths.includes(path))),
      folders: folders.filter((folder) => staying.includes(folder)),
    });
    return kept;
  }

  private async note(path: string, file: AddedFile): Promise<void> {
    const made: string[] = [];
    for (
      let folder = dirname(path);
      folder !== dirname(folder) && !(await exists(folder));
      folder = dirname(folder)
    )
      made.push(folder);
    const { added, folders } = this.launches.get();
    this.launches.update({ added: { ...added, [path]: file }, folders: [...new Set([...folders, ...made])] });
    await mkdir(dirname(path), { recursive: true });
  }
}

/** Windows lets nobody write to, replace or delete a file that a running game has loaded. */
export async function mustBeFree(paths: string[]): Promise<void> {
  for (const path of paths) {
    const file = await open(path, 'r+').catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw problem('fileInUse', { path }, error.message);
    });
    await file?.close();
  }
}

/** Puts every file back if the change to one of them fails. */
async function allOrNothing(paths: string[], change: (path: string) => Promise<void>): Promise<void> {
  await mustBeFree(paths);
  const spare = await mkdtemp(join(tmpdir(), 'spiremate-'));
  const changed: [copy: string, path: string][] = [];
  try {
    for (const [index, path] of paths.entries()) {
      const copy = (await exists(path)) && join(spare, `${index}`);
      if (copy) await copyFile(path, copy);
      await change(path).catch((error: Error) => {
        throw problem('fileInUse', { path }, error.message);
      });
      if (copy) changed.push([copy, path]);
    }
  } catch (error) {
    for (const [copy, path] of changed) await copyFile(copy, path);
    throw error;
  } finally {
    await rm(spare, { recursive: true, force: true });
  }
}
