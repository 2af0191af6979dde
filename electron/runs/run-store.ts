import { randomBytes } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { GameInfo } from '#shared/contract/games';
import type { SeatName } from '#shared/contract/play';
import type { RunHeader, RunSummary } from '#shared/contract/runs';
import { Problem } from '#shared/notice';
import type { Run, Snapshot } from '#shared/snapshot';
import { newMemory, type RunMemory } from '#engine/tactician/memory';
import type { Core } from '../core/feature';
import { STEAM_ID } from '../core/redactor';
import { tryLock, type Unlock } from '../storage/process-lock';
import { VersionedFile } from '../storage/versioned-file';
import { type Entry, readEntries, wholeEntries } from './entries';
import { Journal } from './journal';
import { carriesOn, mayBeSameRun } from './run-identity';
import { RunIndex } from './run-index';
import { SEAT_NOTES_FILE, seatNotesSchema } from './seat-notes';

/** How often the list hears of a run that is being played. */
const LIVE_INTERVAL_MS = 1000;
const READ_AT_ONCE = 8;
/** A whole run has about 3 MB. */
const LARGEST_EXPORT_BYTES = 20_000_000;

/** Where a seat gets the Journal of the run that it finds in a game. */
export interface Journals {
  /** The unfinished run that the game is in, or else a new one. */
  open(game: GameInfo, seat: SeatName, snapshot: Snapshot, startedAnew?: boolean): Promise<Journal>;
  /** Only the unfinished run. */
  reopen(game: GameInfo, seat: SeatName, snapshot: Snapshot): Promise<Journal | undefined>;
}

function newHeader({ mod, practice }: GameInfo, seat: SeatName, run: Run = {}): RunHeader {
  const startedAt = new Date().toISOString();
  const id = `${startedAt.replace(/\D/g, '')}-${randomBytes(3).toString('hex')}`;
  const { character, characterName, seed, ascension } = run;
  return { id, startedAt, mod, practice, seat, character, characterName, seed, ascension };
}

/** For runs that are played only to be measured, or only watched. */
export const unkeptJournals: Journals = {
  open: async (game, seat, { run }) =>
    new Journal(
      newHeader(game, seat, run),
      undefined,
      { redactor: { redact: (text) => text }, onWriteFailed() {}, onWritten() {}, onClosed() {} },
      newMemory(),
    ),
  reopen: async () => undefined,
};

/** The runs on disk, one folder each. */
export class RunStore implements Journals {
  private readonly root: string;
  private readonly index: RunIndex;
  /** The runs that this process is playing. */
  private readonly live = new Map<string, Journal>();
  private revision = 0;
  private liveTimer?: NodeJS.Timeout;

  constructor(private readonly core: Core) {
    this.root = join(core.host.home, 'runs');
    this.index = new RunIndex(this.root, core.log);
    this.listChanged();
  }

  async open(game: GameInfo, seat: SeatName, snapshot: Snapshot, startedAnew = false): Promise<Journal> {
    const latest = await this.latestAlike(game, seat, snapshot.run);
    const continued = latest && carriesOn(latest, snapshot, startedAnew) && (await this.continue(latest.id));
    if (continued) return continued;
    const retried = latest?.seed && latest.outcome && latest.outcome !== 'victory';
    const header = newHeader(game, seat, snapshot.run);
    const memory = newMemory(retried ? await this.lastMemory(latest.id) : undefined);
    return this.journal(header, memory, this.lock(header.id));
  }

  async reopen(game: GameInfo, seat: SeatName, snapshot: Snapshot): Promise<Journal | undefined> {
    const latest = await this.latestAlike(game, seat, snapshot.run);
    return latest && carriesOn(latest, snapshot, false) ? this.continue(latest.id) : undefined;
  }

  async list(): Promise<{ runs: RunSummary[]; unreadable: number; bytes: number }> {
    const ids = await this.index.ids();
    const runs: RunSummary[] = [];
    for (let at = 0; at < ids.length; at += READ_AT_ONCE) {
      const read = await Promise.allSettled(ids.slice(at, at + READ_AT_ONCE).map((id) => this.summary(id)));
      runs.push(...read.flatMap((result) => (result.status === 'fulfilled' ? result.value : [])));
    }
    return {
      runs,
      unreadable: ids.length - runs.length,
      bytes: runs.reduce((sum, run) => sum + run.bytes, 0),
    };
  }

  async summary(id: string): Promise<RunSummary> {
    const live = this.live.get(id);
    return live ? { ...live.summary, bytes: await this.index.bytes(id) } : this.index.summary(id);
  }

  /** Throws a Problem for a run that is gone, damaged or from a newer version. */
  async journalFile(id: string): Promise<string> {
    await this.index.bytes(id);
    await this.index.header(id);
    return this.index.file(id);
  }

  /** In order, with every Snapshot whole. */
  async *entries(id: string): AsyncGenerator<Exclude<Entry, { type: 'run' }>> {
    yield* wholeEntries(await this.journalFile(id));
  }

  async text(id: string): Promise<string> {
    const file = this.index.file(id);
    if ((await this.index.bytes(id)) > LARGEST_EXPORT_BYTES)
      throw new Problem({ message: { key: 'runs.tooLarge', params: { file } } });
    // A co-op partner's key is their Steam id. Each gets a small number, which is valid wherever the id stood.
    const ids = new Map<string, number>();
    return (await readFile(file, 'utf8')).replace(STEAM_ID, (found) =>
      String(ids.get(found) ?? ids.set(found, 1001 + ids.size).get(found)),
    );
  }

  /** Throws a Problem while the run is being played, here or by another process. */
  async delete(id: string): Promise<void> {
    const live = this.live.get(id);
    if (live?.summary.outcome) {
      live.stopWriting();
      live.close();
    }
    const unlock = this.lock(id);
    if (!unlock) throw new Problem({ message: { key: 'runs.inUse' } });
    await rm(this.folder(id), { recursive: true, force: true }).finally(unlock);
    this.index.forget(id);
    this.listChanged();
  }

  folder(id: string): string {
    return join(this.root, id);
  }

  /** Nothing while the run is being played. A home that can't be written keeps no locks, and no runs either. */
  private lock(id: string): Unlock | undefined {
    try {
      return tryLock(join(this.core.host.home, 'locks', `run-${id}`));
    } catch {
      return () => undefined;
    }
  }

  /** Only the latest run of a character and seed can be the game's saved one. */
  private async latestAlike(game: GameInfo, seat: SeatName, run: Run = {}): Promise<RunSummary | undefined> {
    for (const id of await this.index.ids()) {
      const known = await this.index.header(id).catch(() => undefined);
      if (
        known?.mod === game.mod &&
        known.practice === game.practice &&
        known.seat === seat &&
        mayBeSameRun(known, run)
      )
        return this.summary(id).catch(() => undefined);
    }
    return undefined;
  }

  /** Nothing if another game is in that run. */
  private async continue(id: string): Promise<Journal | undefined> {
    const header = await this.index.header(id);
    const unlock = this.lock(id);
    if (!unlock) return undefined;
    const journal = this.journal(header, newMemory(), unlock);
    try {
      await journal.load(readEntries(this.index.file(id)));
      return journal;
    } catch (error) {
      this.core.log.error('A run could not be continued', error);
      journal.close();
      return undefined;
    }
  }

  private journal(header: RunHeader, memory: RunMemory, unlock: Unlock | undefined): Journal {
    const { panel, redactor } = this.core;
    const folder = this.folder(header.id);
    const host = {
      redactor,
      notes: new VersionedFile(join(folder, SEAT_NOTES_FILE), seatNotesSchema, panel),
      onWritten: () =>
        void (this.liveTimer ??= setTimeout(() => this.listChanged(), LIVE_INTERVAL_MS).unref()),
      onWriteFailed: (error: unknown) =>
        panel.report({ message: { key: 'runs.writeFailed' }, detail: (error as NodeJS.ErrnoException).code }),
      onClosed: () => {
        if (this.live.get(header.id) === journal) this.live.delete(header.id);
        unlock?.();
      },
    };
    const journal = new Journal(header, folder, host, memory);
    this.live.set(header.id, journal);
    return journal;
  }

  private async lastMemory(id: string): Promise<RunMemory | undefined> {
    let memory: RunMemory | undefined;
    for await (const entry of readEntries(this.index.file(id)))
      if ('memory' in entry) memory = entry.memory ?? memory;
    return memory;
  }

  private listChanged(): void {
    this.liveTimer = undefined;
    this.core.panel.publish('runs', { revision: ++this.revision });
  }
}
