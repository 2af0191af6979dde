import type { Fault } from './fault';
import { pause } from './pause';

/** A provider that asks for a longer wait is not waited for. */
const LONGEST_WAIT_MS = 60_000;

/** The tries that one request has left. */
export class Backoff {
  private tries = 0;
  private readonly started = Date.now();

  /** `testMs` is set during Test, which waits that long for a model to load and names a dead address at once. */
  constructor(
    private readonly waitsMs: readonly number[],
    private readonly testMs?: number,
  ) {}

  /** Resolves when it is time to try again. Throws the fault where that is of no use. */
  async after(fault: Fault, signal: AbortSignal): Promise<void> {
    const { testMs, waitsMs } = this;
    if (!fault.passing || (testMs && (fault.kind === 'unreachable' || fault.kind === 'timeout'))) throw fault;
    const loading = testMs && /loading/i.test(fault.said) && Date.now() - this.started < testMs;
    const usual = waitsMs[this.tries++] ?? (loading ? waitsMs.at(-1) : undefined);
    if (usual === undefined) throw fault;
    const wait = fault.refusal.retryAfterMs ?? usual * (0.75 + Math.random() / 2);
    if (wait > LONGEST_WAIT_MS) throw fault;
    await pause(wait, signal);
  }
}
