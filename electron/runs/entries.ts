import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import type { RunHeader, RunSummary } from '#shared/contract/runs';
import type { Option } from '#shared/decision';
import type { DecisionRecord } from '#shared/journal';
import { Problem } from '#shared/notice';
import type { RunEnding, Snapshot } from '#shared/snapshot';
import { addUsage, noUsage, type Usage } from '#shared/usage';
import type { RunMemory } from '#engine/tactician/memory';
import { restoreUnchanged, type Unchanged } from './board-delta';

export const JOURNAL_VERSION = 1;
export const JOURNAL_FILE = 'journal.jsonl';

/** A whole run has about 2,000. Of a longer one, the latest are held and shown. */
const DECISIONS_HELD = 10_000;

/** A real line has some 20 KB. One past this is skipped as damaged. */
const LONGEST_LINE = 2_000_000;
const LONGEST_HEADER = 4096;
/** A longer gap between two entries is a break, not play. */
const BREAK_MS = 5 * 60_000;

interface Place {
  at: string;
  act?: number;
  floor?: number;
}

export interface DecisionEntry extends DecisionRecord, Place {
  type: 'decision';
  maxHp?: number;
  /** Left out for routine steps. */
  snapshot?: Snapshot;
  /** The parts of `snapshot` that were left out because the last one had the same. */
  unchanged?: Unchanged[];
  /** The Options in full, where there was a real trade-off or advice was on show. */
  tradeOff?: Option[];
  /** Only where it changed. */
  memory?: RunMemory;
}

/** One line of a run's journal. */
export type Entry =
  | ({ type: 'run'; version: number } & RunHeader)
  | DecisionEntry
  | ({ type: 'usage'; usage: Usage; model?: string } & Place)
  | ({ type: 'end'; outcome: RunEnding; hp?: number; memory: RunMemory } & Place);

function parseLine(line: string): Entry[] {
  try {
    const entry = JSON.parse(line) as Entry | null;
    return typeof entry?.type === 'string' ? [entry] : [];
  } catch {
    // A line cut off by a crash or a full disk.
    return [];
  }
}

/** The entries in a range of bytes, read a little at a time so that a large journal blocks nothing. */
export async function* readEntries(
  file: string,
  range: { start?: number; end?: number } = {},
): AsyncGenerator<Entry> {
  const input = createReadStream(file, { encoding: 'utf8', ...range });
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity }))
      if (line.length <= LONGEST_LINE) yield* parseLine(line.trim());
  } finally {
    input.destroy();
  }
}

/** What follows the header, with every Snapshot whole. */
export async function* wholeEntries(file: string): AsyncGenerator<Exclude<Entry, { type: 'run' }>> {
  let last: Snapshot | undefined;
  for await (const entry of readEntries(file)) {
    if (entry.type === 'run') continue;
    if (entry.type !== 'decision' || !entry.snapshot) yield entry;
    else yield { ...entry, snapshot: (last = restoreUnchanged(entry.snapshot, entry.unchanged ?? [], last)) };
  }
}

/** Whether a file begins with a journal's line, whatever it is called. */
export async function isJournal(file: string): Promise<boolean> {
  try {
    if ((await stat(file)).isFile())
      for await (const { type } of readEntries(file, { end: LONGEST_HEADER }))
        return ['run', 'decision', 'usage', 'end'].includes(type);
  } catch {
    // Whoever reads it next says why it can't be read.
  }
  return false;
}

export async function readHeader(file: string): Promise<RunHeader> {
  for await (const first of readEntries(file, { end: LONGEST_HEADER })) {
    if (first.type !== 'run') break;
    const { type: _type, version, ...header } = first;
    if (version > JOURNAL_VERSION) throw new Problem({ message: { key: 'runs.newer' } });
    return header;
  }
  throw new Problem({ message: { key: 'runs.damaged' } });
}

export function emptySummary(header: RunHeader): RunSummary {
  return { ...header, decisions: 0, models: [], usage: noUsage, ms: 0, lastAt: header.startedAt, bytes: 0 };
}

export function withEntry(summary: RunSummary, entry: Entry): RunSummary {
  if (entry.type === 'run') return summary;
  const gap = Date.parse(entry.at) - Date.parse(summary.lastAt);
  const next = {
    ...summary,
    act: entry.act ?? summary.act,
    floor: entry.floor ?? summary.floor,
    lastAt: entry.at,
    ms: summary.ms + (gap > 0 && gap < BREAK_MS ? gap : 0),
  };
  if (entry.type === 'end') return { ...next, outcome: entry.outcome };
  if (entry.model && !next.models.includes(entry.model)) next.models = [...next.models, entry.model];
  if (entry.type === 'usage') return { ...next, usage: addUsage(next.usage, entry.usage) };
  return { ...next, decisions: entry.number };
}

export function toRecord(entry: DecisionEntry): DecisionRecord {
  const {
    type: _type,
    snapshot: _board,
    unchanged: _same,
    tradeOff: _full,
    memory: _memory,
    ...record
  } = entry;
  return record;
}

/** Adds to a list of decisions, which keeps its latest. */
export function hold<Item>(decisions: Item[], decision: Item): void {
  if (decisions.push(decision) > DECISIONS_HELD) decisions.shift();
}
