import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import { type Budget, type Cap, caps, type ModelsState, type Prices } from '#shared/contract/models';
import { Problem } from '#shared/notice';
import { addUsage, noUsage, totalTokens, type Usage } from '#shared/usage';
import type { Core } from '../core/feature';
import { isAlive } from '../platform/processes';
import { VersionedFile } from '../storage/versioned-file';
import { pause } from './pause';
import { estimatedUsage } from './pricing';
import { LEAST_OUTPUT } from './window-fit';

const WAIT_MS = 50;
/** Longer than any request lives, in case a dead process's id is in use again. */
const HOLD_MS = 2 * 3_600_000;
const NEARLY = 0.9;
const LEAST_RAISE: Record<Cap, number> = { requests: 50, tokens: 100_000, dollars: 0.25 };

const amount = z.number().min(0);
const usageSchema = z.object({
  requests: amount,
  promptTokens: amount,
  completionTokens: amount,
  cachedTokens: amount,
  unreported: amount,
  cost: amount,
  unpriced: amount,
});

const bookSchema = z.object({
  since: z.string().optional(),
  spent: usageSchema.default(noUsage),
  spentLocally: usageSchema.default(noUsage),
  /** The most that each request in flight can use. */
  holds: z.array(z.object({ id: z.string(), pid: z.int(), at: z.number(), most: usageSchema })).default([]),
});
type Book = z.infer<typeof bookSchema>;
type Hold = Book['holds'][number];

export interface Claim {
  promptTokens: number;
  outputCap: number;
  prices?: Prices;
  /** One of the local-server presets. */
  local: boolean;
}

export interface Grant {
  /** Lower than the claim's where the budget has no room for more. */
  outputCap: number;
  settle(usage: Usage): void;
}

const usedOf = (usage: Usage): Record<Cap, number> => ({
  requests: usage.requests,
  tokens: totalTokens(usage),
  dollars: usage.cost,
});

const withHolds = (usage: Usage, holds: Hold[]): Usage =>
  holds.reduce((sum, { most }) => addUsage(sum, most), usage);

const abandoned = ({ pid, at }: Hold): boolean => !isAlive(pid) || Date.now() - at > HOLD_MS;

/** The output tokens that each cap leaves room for. */
function outputRoom(budget: Budget, usage: Usage, { promptTokens, prices }: Claim): Record<Cap, number> {
  const used = usedOf(usage);
  const left = (cap: Cap): number => (budget[cap] ?? Infinity) - used[cap];
  const dollars = left('dollars') - estimatedUsage(promptTokens, 0, prices).cost;
  const perToken = (prices?.completion ?? 0) / 1e6;
  return {
    requests: left('requests') >= 1 ? Infinity : 0,
    tokens: left('tokens') - promptTokens,
    dollars: dollars > 0 ? Math.floor(dollars / perToken) : 0,
  };
}

/** Spending and its caps, shared by every process on one home folder. */
export class Ledger {
  private readonly file: VersionedFile<Book>;
  /** Set by the command line, in place of the saved budget. */
  private own?: { budget: Budget; spent: Usage; holds: Set<string> };
  private reached?: Cap;

  constructor(
    private readonly core: Core,
    private readonly onChange: () => void,
  ) {
    this.file = new VersionedFile(join(core.host.home, 'spending.json'), bookSchema, core.panel);
  }

  private get budget(): Budget {
    return this.own?.budget ?? this.core.settings.get().models.budget;
  }

  counts(local: boolean): boolean {
    return !local || this.budget.countLocal;
  }

  view(): Pick<ModelsState, 'spent' | 'spentLocally' | 'since' | 'nearestCap'> {
    const { spent, spentLocally, since } = this.file.read();
    const used = usedOf(spent);
    const share = (use: { used: number; limit: number }): number => (use.limit ? use.used / use.limit : 1);
    const [nearestCap] = caps
      .map((cap) => ({ cap, used: used[cap], limit: this.budget[cap] ?? Infinity }))
      .filter(({ limit }) => limit < Infinity)
      .sort((a, b) => share(b) - share(a));
    return { spent, spentLocally, since, nearestCap };
  }

  limit({ requests, tokens }: { requests?: number; tokens?: number }): void {
    const budget = { requests: requests ?? null, tokens: tokens ?? null, dollars: null, countLocal: true };
    this.own = { budget, spent: noUsage, holds: new Set() };
  }

  /** Sets aside the most that a request can use. Waits while only requests in flight are in the way. */
  async reserve(claim: Claim, signal: AbortSignal): Promise<Grant> {
    const id = randomUUID();
    let outputCap = claim.outputCap;
    while (this.counts(claim.local)) {
      signal.throwIfAborted();
      const hold = this.file
        .change((book) => this.withHold(book, id, claim))
        .holds.find((each) => each.id === id);
      if (hold) {
        this.own?.holds.add(id);
        outputCap = hold.most.completionTokens;
        break;
      }
      await pause(WAIT_MS, signal);
    }
    return { outputCap, settle: (usage) => this.settle(id, claim, usage) };
  }

  raise(): void {
    const used = usedOf(this.file.read().spent);
    const tight = caps.filter(
      (cap) => cap === this.reached || used[cap] >= (this.budget[cap] ?? Infinity) * NEARLY,
    );
    const raised = Object.fromEntries(tight.map((cap) => [cap, this.raised(cap, used[cap])]));
    this.reached = undefined;
    this.core.settings.update('models', ({ budget }) => ({ budget: { ...budget, ...raised } }));
  }

  reset(): void {
    this.reached = undefined;
    this.file.change(({ holds }) => ({
      since: new Date().toISOString(),
      spent: noUsage,
      spentLocally: noUsage,
      holds,
    }));
    this.onChange();
  }

  private raised(cap: Cap, used: number): number | null {
    const limit = this.budget[cap];
    if (limit === null) return null;
    const precision = cap === 'dollars' ? 100 : 1;
    return Math.ceil((Math.max(limit, used) + Math.max(limit / 2, LEAST_RAISE[cap])) * precision) / precision;
  }

  private withHold(saved: Book, id: string, claim: Claim): Book {
    // What a crashed process had in flight may have been charged.
    const lost = saved.holds.filter(abandoned);
    const holds = saved.holds.filter((hold) => !lost.includes(hold));
    const book = lost.length > 0 ? { ...saved, holds, spent: withHolds(saved.spent, lost) } : saved;

    const spent = this.own?.spent ?? book.spent;
    const room = outputRoom(this.budget, spent, claim);
    const full = caps.find((cap) => room[cap] < Math.min(LEAST_OUTPUT, claim.outputCap));
    if (full) throw this.capProblem(full, usedOf(spent)[full]);
    const outputCap = Math.min(claim.outputCap, ...Object.values(room));
    const inFlight = holds.filter((hold) => this.own?.holds.has(hold.id) ?? true);
    if (Math.min(...Object.values(outputRoom(this.budget, withHolds(spent, inFlight), claim))) < outputCap)
      return book;
    const most = estimatedUsage(claim.promptTokens, outputCap, claim.prices);
    return { ...book, holds: [...holds, { id, pid: process.pid, at: Date.now(), most }] };
  }

  private capProblem(cap: Cap, used: number): Problem {
    this.reached = cap;
    const figure = (value: number | null): string => value?.toLocaleString('en') ?? '';
    const params = { limit: figure(this.budget[cap]), raised: figure(this.raised(cap, used)) };
    if (this.own)
      return new Problem({ message: { key: 'models.cap.own', params: { ...params, flag: `--max-${cap}` } } });
    return new Problem({ message: { key: `models.cap.${cap}`, params }, next: 'raiseBudget' });
  }

  private settle(id: string, { local }: Claim, usage: Usage): void {
    if (this.own) this.own.spent = addUsage(this.own.spent, usage);
    const column = local && !this.core.settings.get().models.budget.countLocal ? 'spentLocally' : 'spent';
    this.file.change((book) => ({
      ...book,
      [column]: addUsage(book[column], usage),
      holds: book.holds.filter((hold) => hold.id !== id),
    }));
    this.onChange();
  }
}
