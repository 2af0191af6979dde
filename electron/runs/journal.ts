import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { RunHeader, RunSummary } from '#shared/contract/runs';
import type { Option } from '#shared/decision';
import type { DecisionRecord } from '#shared/journal';
import type { RunEnding, Run, Snapshot } from '#shared/snapshot';
import type { Usage } from '#shared/usage';
import type { Redactor } from '../core/feature';
import type { RunMemory } from '#engine/tactician/memory';
import { leaveOutUnchanged } from './board-delta';
import {
  emptySummary,
  type Entry,
  hold,
  JOURNAL_FILE,
  JOURNAL_VERSION,
  toRecord,
  withEntry,
} from './entries';
import { type SeatNotes, seatNotesSchema } from './seat-notes';

/** The end of a model's thinking holds its conclusion. */
const THINKING_KEPT = 4000;

export interface JournalHost {
  redactor: Pick<Redactor, 'redact'>;
  onWriteFailed(error: unknown): void;
  onWritten(): void;
  onClosed(): void;
  notes?: { read(): SeatNotes; change(edit: () => SeatNotes): unknown };
}

/** One run: its decisions, spending and memory. Nothing is written until there is something to keep. */
export class Journal {
  summary: RunSummary;
  /** As last seen, so that spending is put down to its floor. */
  run?: Run;
  readonly records: DecisionRecord[] = [];
  notes: SeatNotes;
  private started = false;
  /** The file may end in the middle of a line. */
  private torn = false;
  private lastSnapshot?: Snapshot;
  private savedMemory?: RunMemory;

  constructor(
    private readonly header: RunHeader,
    /** Nothing for a run that is not kept, such as the arena's. */
    private path: string | undefined,
    private readonly host: JournalHost,
    public memory: RunMemory,
  ) {
    this.summary = emptySummary(header);
    this.notes = host.notes?.read() ?? seatNotesSchema.parse({});
  }

  /** Goes on from what is already in the file. */
  async load(entries: AsyncIterable<Entry>): Promise<void> {
    this.started = this.torn = true;
    for await (const entry of entries) {
      this.take(entry);
      if ('memory' in entry && entry.memory) this.memory = entry.memory;
    }
  }

  get id(): string {
    return this.header.id;
  }

  /** Where a file that is kept with the run would lie. Call `folder` before writing it. */
  pathOf(fileName: string): string | undefined {
    return this.path && join(this.path, fileName);
  }

  /** The run's folder, which is made now if need be. Nothing for a run that is not kept, or was deleted. */
  folder(): string | undefined {
    this.write('');
    return this.path;
  }

  keepNotes(notes: SeatNotes): void {
    if (isDeepStrictEqual({ driver: undefined, ...this.notes }, notes)) return;
    this.notes = notes;
    if (!this.summary.outcome && this.folder()) this.host.notes?.change(() => notes);
  }

  /** Nobody plays this run here any more, so it may be deleted. A late request is still counted. */
  close(): void {
    this.host.onClosed();
  }

  /** The player deleted the run. */
  stopWriting(): void {
    this.path = undefined;
  }

  redact(text: string | undefined): string | undefined {
    return text && this.host.redactor.redact(text);
  }

  decide(
    record: Omit<DecisionRecord, 'number' | 'at'>,
    snapshot: Snapshot,
    tradeOff?: Option[],
  ): DecisionRecord {
    const routine = record.chooser === 'routine';
    const entry: Entry = {
      type: 'decision',
      number: this.summary.decisions + 1,
      ...placeOf(snapshot),
      ...record,
      model: this.redact(record.model),
      reason: this.redact(record.reason),
      thinking: this.redact(record.thinking)?.slice(-THINKING_KEPT),
      maxHp: snapshot.run?.maxHp,
      ...(routine ? {} : leaveOutUnchanged(snapshot, this.lastSnapshot)),
      tradeOff,
      memory: this.memory === this.savedMemory ? undefined : this.memory,
    };
    if (!routine) this.lastSnapshot = snapshot;
    this.savedMemory = this.memory;
    this.append(entry);
    return toRecord(entry);
  }

  /** Every request made for this run, whether or not a decision came of it. */
  spend(usage: Usage, model?: string): void {
    this.append({
      type: 'usage',
      ...placeOf({ run: this.run }),
      usage,
      model: this.redact(model),
    });
  }

  end(outcome: RunEnding, snapshot: Snapshot): void {
    if (this.summary.outcome) return;
    const entry: Entry = {
      type: 'end',
      ...placeOf(snapshot),
      outcome,
      hp: snapshot.run?.hp,
      memory: this.memory,
    };
    if (!this.started) return this.take(entry);
    this.append(entry);
  }

  private take(entry: Entry): void {
    this.summary = withEntry(this.summary, entry);
    if (entry.type === 'decision') hold(this.records, toRecord(entry));
  }

  private append(entry: Entry): void {
    this.take(entry);
    if (this.path) this.write(`${JSON.stringify(entry)}\n`);
  }

  private write(line: string): void {
    if (!this.path) return;
    const first = !this.started;
    const header = first
      ? `${JSON.stringify({ type: 'run', version: JOURNAL_VERSION, ...this.header })}\n`
      : '';
    try {
      if (first) mkdirSync(this.path, { recursive: true });
      appendFileSync(join(this.path, JOURNAL_FILE), `${this.torn ? '\n' : ''}${header}${line}`);
      this.started = true;
      this.torn = false;
      if (first || line) this.host.onWritten();
    } catch (error) {
      this.torn = true;
      this.lastSnapshot = this.savedMemory = undefined;
      this.host.onWriteFailed(error);
    }
  }
}

function placeOf({ run }: Pick<Snapshot, 'run'>): { at: string; act?: number; floor?: number } {
  return { at: new Date().toISOString(), act: run?.act, floor: run?.floor };
}
