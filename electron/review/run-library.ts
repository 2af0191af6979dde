import { mkdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { writeFileSync } from 'atomically';
import {
  type FileProblem,
  type ImportResult,
  MAX_RUN_FILE_BYTES,
  MOST_RUN_FILES,
} from '#shared/contract/review';
import { Problem, toNotice } from '#shared/notice';
import { readRunFile, readRunHead, type RunFile, type RunHead } from '#engine/review/run-file';
import type { Machine } from '../mods/install/install';
import { type FoundFile, gameRunFiles, runFilesIn } from './game-history';
import type { ReviewCache } from './review-cache';
import { ownPlayer, runIdOf, runJson, runJsonAt, tooLarge, unreadable } from './run-files';

export interface LibraryRun {
  id: string;
  path: string;
  imported: boolean;
  own: number;
  writtenAt: number;
  head: RunHead;
}

const tooMany = (): Problem =>
  new Problem({ message: { key: 'review.tooMany', params: { limit: MOST_RUN_FILES.toLocaleString('en') } } });

function unzipped(base64: string): Buffer {
  try {
    return gunzipSync(Buffer.from(base64, 'base64'), { maxOutputLength: MAX_RUN_FILE_BYTES });
  } catch (error) {
    throw error instanceof RangeError ? tooLarge() : unreadable(error);
  }
}

/** The game's run files and our copies of imported ones, each run once. */
export class RunLibrary {
  /** The newest first, as of the last scan. */
  runs = new Map<string, LibraryRun>();
  problems: FileProblem[] = [];
  private accounts: (number | undefined)[] = [];

  constructor(
    /** Of the copies. */
    private readonly folder: string,
    private readonly machine: Machine,
    private readonly cache: ReviewCache,
  ) {}

  /** Reads only the files that are new or changed. */
  async scan(): Promise<void> {
    const [own, copies] = await Promise.all([gameRunFiles(this.machine), runFilesIn(this.folder)]);
    const files = [...own, ...copies];
    const known = this.cache.content.heads;
    const heads: typeof known = {};
    const runs = new Map<string, LibraryRun>();
    const problems = new Map<string, FileProblem>();
    this.accounts = [...new Set(own.map(({ account }) => account))];
    files.slice(0, MOST_RUN_FILES).forEach((file, at) => {
      const { path } = file;
      try {
        const found = statSync(path, { throwIfNoEntry: false });
        const stamp = `${found?.size} ${found?.mtimeMs}`;
        const { head } = (heads[path] =
          known[path]?.stamp === stamp ? known[path] : { stamp, head: readRunHead(runJsonAt(path)) });
        const run = this.listed(file, head, at >= own.length, found!.mtimeMs);
        if (!runs.has(run.id)) runs.set(run.id, run);
      } catch (error) {
        const { notice } = error instanceof Problem ? error : unreadable(error);
        problems.set(basename(path), { file: basename(path), notice });
      }
    });
    // Steam's copy may be whole where the game's is not.
    for (const { path } of runs.values()) problems.delete(basename(path));
    const [beyond] = files.slice(MOST_RUN_FILES);
    this.problems = [
      ...(beyond ? [{ file: basename(beyond.path), notice: tooMany().notice }] : []),
      ...problems.values(),
    ];
    this.runs = new Map([...runs].sort(([, a], [, b]) => (b.head.startTime ?? 0) - (a.head.startTime ?? 0)));
    this.cache.content.heads = heads;
    if (Object.keys(heads).some((path) => heads[path] !== known[path])) this.cache.save();
  }

  /** Keeps a copy of each file that holds a run which isn't listed yet. */
  import(files: { name: string; gzipped: string }[]): ImportResult {
    const result: ImportResult = { added: 0, known: 0, problems: [] };
    for (const { name, gzipped } of files) {
      try {
        result[this.keep(unzipped(gzipped)) ? 'added' : 'known']++;
      } catch (error) {
        result.problems.push({ file: basename(name), notice: toNotice(error) });
      }
    }
    return result;
  }

  remove(id: string): void {
    const { path, imported } = this.need(id);
    if (!imported) throw new Problem({ message: { key: 'review.notImported' } });
    rmSync(path, { force: true });
    this.runs.delete(id);
  }

  need(id: string): LibraryRun {
    const run = this.runs.get(id);
    if (!run) throw new Problem({ message: { key: 'runs.missing' } });
    return run;
  }

  read(id: string): RunFile {
    return readRunFile(runJsonAt(this.need(id).path));
  }

  private listed(
    { path, account }: FoundFile,
    head: RunHead,
    imported: boolean,
    writtenAt: number,
  ): LibraryRun {
    return {
      id: runIdOf(head),
      path,
      imported,
      own: ownPlayer(head, [account, ...this.accounts]),
      writtenAt,
      head,
    };
  }

  private keep(bytes: Buffer): boolean {
    const head = readRunHead(runJson(bytes));
    const run = this.listed({ path: join(this.folder, `${runIdOf(head)}.run`) }, head, true, Date.now());
    if (this.runs.has(run.id)) return false;
    if (this.runs.size >= MOST_RUN_FILES) throw tooMany();
    try {
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(run.path, bytes, { fsync: false, mode: 0o600 });
    } catch (error) {
      throw new Problem({
        message: { key: 'review.notCopied' },
        detail: (error as NodeJS.ErrnoException).code,
      });
    }
    this.runs.set(run.id, run);
    return true;
  }
}
