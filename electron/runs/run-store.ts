import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameInfo } from '#shared/contract/games';
import type { SeatName } from '#shared/contract/play';
import type { RunHeader, RunSummary } from '#shared/contract/runs';
import { Problem, toNotice } from '#shared/notice';
import type { Run } from '#shared/snapshot';
import type { Core } from '../core/feature';
import { newMemory, type RunMemory } from '#engine/tactician/memory';
import { restoreUnchanged } from './board-delta';
import { emptySummary, type Entry, JOURNAL_FILE, JOURNAL_VERSION, readEntries, withEntry } from './entries';
import { Journal, type JournalHost } from './journal';

/** A cache of the journal's totals, rebuilt whenever the journal has grown. */
const SUMMARY_FILE = 'summary.json';

/** Where a Pilot gets the Journal of the run that it finds in a game. */
export interface Journals {
  journalFor(game: GameInfo, seat: SeatName, run: Run): Journal;
}

function newHeader({ mod, practice }: GameInfo, seat: SeatName, run: Run): RunHeader {
  const startedAt = new Date().toISOString();
  const id = `${startedAt.replace(/\D/g, '')}-${randomBytes(3).toString('hex')}`;
  const { character, characterName, seed, ascension } = run;
  return { id, startedAt, mod, practice, seat, character, characterName, seed, ascension };
}

/** For runs that are played only to be measured. */
export const unkeptJournals: Journals = {
  journalFor: (game, seat, run) =>
    new Journal(
      newHeader(game, seat, run),
      undefined,
      { redactor: { redact: (text) => text }, onWriteFailed() {}, onListChanged() {} },
      newMemory(),
    ),
};

export function mayBeSameRun(known: Pick<Run, 'character' | 'seed' | 'ascension'>, run: Run): boolean {
  return (['character', 'seed', 'ascension'] as const).every(
    (field) => known[field] === undefined || run[field] === undefined || known[field] === run[field],
  );
}

/** The last decision written may have been the step to the next floor. */
function stoppedAt(summary: RunSummary, run: Run): boolean {
  const floorsOn = (run.floor ?? 0) - (summary.floor ?? 0);
  return floorsOn === 0 || floorsOn === 1;
}

function lastMemory(entries: Entry[]): RunMemory | undefined {
  return entries.reduce<RunMemory | undefined>(
    (last, entry) => ('memory' in entry && entry.memory) || last,
    undefined,
  );
}

/** The runs on disk, one folder each. */
export class RunStore implements Journals {
  private readonly root: string;
  private readonly journalHost: JournalHost;
  private readonly summaries = new Map<string, RunSummary>();
  private revision = 0;

  constructor(private readonly core: Core) {
    this.root = join(core.host.home, 'runs');
    this.journalHost = {
      redactor: core.redactor,
      onListChanged: () => this.listChanged(),
      onWriteFailed: (error) =>
        core.panel.report({
          message: { key: 'runs.writeFailed' },
          detail: (error as NodeJS.ErrnoException).code,
        }),
    };
    this.listChanged();
  }

  /** The unfinished run that this one continues, or else a new one. */
  journalFor(game: GameInfo, seat: SeatName, run: Run): Journal {
    const alike = this.list().runs.filter(
      (known) =>
        known.mod === game.mod &&
        known.practice === game.practice &&
        known.seat === seat &&
        mayBeSameRun(known, run),
    );
    // Only the latest can be the game's saved run.
    const [latest] = alike;
    if (latest && !latest.outcome && stoppedAt(latest, run)) {
      const { header, entries } = readEntries(this.journalFile(latest.id));
      return new Journal(
        header,
        this.folder(latest.id),
        this.journalHost,
        lastMemory(entries) ?? newMemory(),
        entries,
      );
    }
    const lost = alike.find(
      ({ seed, outcome }) => seed && seed === run.seed && outcome && outcome !== 'victory',
    );
    const header = newHeader(game, seat, run);
    const memory = newMemory(lost && lastMemory(this.entries(lost.id)));
    return new Journal(header, this.folder(header.id), this.journalHost, memory);
  }

  list(): { runs: RunSummary[]; unreadable: number; bytes: number } {
    const ids = this.ids();
    const runs = ids.flatMap((id) => {
      try {
        return [this.summary(id)];
      } catch {
        return [];
      }
    });
    return {
      runs,
      unreadable: ids.length - runs.length,
      bytes: runs.reduce((sum, run) => sum + run.bytes, 0),
    };
  }

  summary(id: string): RunSummary {
    const { size } = statSync(this.journalFile(id));
    let summary = this.summaries.get(id) ?? this.cachedSummary(id);
    if (summary?.bytes !== size) summary = this.rebuildSummary(id);
    this.summaries.set(id, summary);
    return summary;
  }

  /** With every Snapshot whole. */
  entries(id: string): Entry[] {
    let last: ReturnType<typeof restoreUnchanged> | undefined;
    return readEntries(this.journalFile(id)).entries.map((entry) => {
      if (entry.type !== 'decision' || !entry.snapshot) return entry;
      last = restoreUnchanged(entry.snapshot, entry.unchanged ?? [], last);
      return { ...entry, snapshot: last };
    });
  }

  text(id: string): string {
    return readFileSync(this.journalFile(id), 'utf8');
  }

  delete(id: string): void {
    rmSync(this.folder(id), { recursive: true, force: true });
    this.summaries.delete(id);
    this.listChanged();
  }

  private ids(): string[] {
    try {
      const folders = readdirSync(this.root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
      return folders
        .map(({ name }) => name)
        .sort()
        .reverse();
    } catch {
      return [];
    }
  }

  folder(id: string): string {
    return join(this.root, id);
  }

  private journalFile(id: string): string {
    const file = join(this.folder(id), JOURNAL_FILE);
    if (!existsSync(file)) throw new Problem({ message: { key: 'runs.missing' } });
    return file;
  }

  private cachedSummary(id: string): RunSummary | undefined {
    try {
      const cached = JSON.parse(readFileSync(join(this.folder(id), SUMMARY_FILE), 'utf8')) as {
        version: number;
        summary: RunSummary;
      };
      return cached.version === JOURNAL_VERSION ? { ...cached.summary, id } : undefined;
    } catch {
      return undefined;
    }
  }

  private rebuildSummary(id: string): RunSummary {
    const { header, entries, bytes } = readEntries(this.journalFile(id));
    const summary = { ...entries.reduce(withEntry, emptySummary(header)), id, bytes };
    try {
      writeFileSync(
        join(this.folder(id), SUMMARY_FILE),
        JSON.stringify({ version: JOURNAL_VERSION, summary }),
      );
    } catch (error) {
      this.core.log.error(`A run's summary was not cached: ${toNotice(error).detail}`);
    }
    return summary;
  }

  private listChanged(): void {
    this.core.panel.publish('runs', { revision: ++this.revision });
  }
}
