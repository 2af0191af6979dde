import type { ProviderFault } from './fault';

/** A provider that asks for a longer wait is not waited for. */
const LONGEST_WAIT_MS = 300_000;
/** Further waits, as multiples of the last usual one, so that a limit per minute is outlasted. */
const RATE_WAITS = [2, 4, 4, 4];

/** The tries that one request has left. */
export class Backoff {
  /** A time-out may have been paid for in full, so it is repeated once, with more patience. */
  timedOut = false;
  private tries = 0;
  private readonly started = Date.now();

  /** `testMs` is set during Test, which waits that long for a model to load and names a dead address at once. */
  constructor(
    private readonly waitsMs: readonly number[],
    private readonly testMs?: number,
  ) {}

  /** The wait before the next try. Throws the fault where another is of no use. */
  waitAfter(fault: ProviderFault): number {
    const { testMs, waitsMs } = this;
    const { kind } = fault;
    if (!fault.passing || (testMs && kind === 'unreachable')) throw fault;
    if (kind === 'timeout' && (testMs || this.timedOut)) throw fault;
    this.timedOut ||= kind === 'timeout';
    const last = waitsMs.at(-1) ?? 0;
    const waits = kind === 'rate' ? [...waitsMs, ...RATE_WAITS.map((times) => times * last)] : waitsMs;
    const loading = testMs && /loading/i.test(fault.said) && Date.now() - this.started < testMs;
    const usual = waits[this.tries++] ?? (loading ? last : undefined);
    if (usual === undefined) throw fault;
    const wait = Math.max(fault.response.retryAfterMs ?? 0, usual * (0.75 + Math.random() / 2));
    if (wait > LONGEST_WAIT_MS) throw fault;
    return wait;
  }
}
