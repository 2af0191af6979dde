import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RunHeader, RunSummary } from '#shared/contract/runs';
import { Problem, toNotice } from '#shared/notice';
import type { Log } from '../core/feature';
import { emptySummary, JOURNAL_FILE, JOURNAL_VERSION, readEntries, readHeader, withEntry } from './entries';

/** A cache of the journal's totals, rebuilt whenever the journal has grown. */
const SUMMARY_FILE = 'summary.json';

/** Which runs are on disk, with their headers and totals. Nothing here blocks, however many or long they are. */
export class RunIndex {
  private readonly headers = new Map<string, RunHeader>();
  private readonly summaries = new Map<string, { bytes: number; summary: Promise<RunSummary> }>();

  constructor(
    private readonly root: string,
    private readonly log: Log,
  ) {}

  /** The newest first. */
  async ids(): Promise<string[]> {
    const found = await readdir(this.root, { withFileTypes: true }).catch(() => []);
    return found
      .flatMap((entry) => (entry.isDirectory() ? entry.name : []))
      .sort()
      .reverse();
  }

  file(id: string): string {
    return join(this.root, id, JOURNAL_FILE);
  }

  /** Throws a Problem for a run that is gone. */
  async bytes(id: string): Promise<number> {
    const found = await stat(this.file(id)).catch(() => undefined);
    if (!found) throw new Problem({ message: { key: 'runs.missing' } });
    return found.size;
  }

  /** Throws a Problem for a journal that is damaged or from a newer version. */
  async header(id: string): Promise<RunHeader> {
    const header = this.headers.get(id) ?? { ...(await readHeader(this.file(id))), id };
    this.headers.set(id, header);
    return header;
  }

  async summary(id: string): Promise<RunSummary> {
    const bytes = await this.bytes(id);
    let known = this.summaries.get(id);
    if (known?.bytes !== bytes)
      this.summaries.set(id, (known = { bytes, summary: this.summarise(id, bytes) }));
    return known.summary.catch((error: unknown) => {
      this.summaries.delete(id);
      throw error;
    });
  }

  forget(id: string): void {
    this.headers.delete(id);
    this.summaries.delete(id);
  }

  private async summarise(id: string, bytes: number): Promise<RunSummary> {
    const cacheFile = join(this.root, id, SUMMARY_FILE);
    const cached = await readFile(cacheFile, 'utf8')
      .then((text) => JSON.parse(text) as { version?: number; summary?: RunSummary } | null)
      .catch(() => undefined);
    if (cached?.version === JOURNAL_VERSION && cached.summary?.bytes === bytes)
      return { ...cached.summary, id };
    let summary = { ...emptySummary(await this.header(id)), bytes };
    for await (const entry of readEntries(this.file(id), { end: bytes - 1 }))
      summary = withEntry(summary, entry);
    await writeFile(cacheFile, JSON.stringify({ version: JOURNAL_VERSION, summary })).catch(
      (error: unknown) => this.log.error(`A run's summary was not cached: ${toNotice(error).detail}`),
    );
    return summary;
  }
}
