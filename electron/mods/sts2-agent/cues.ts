import { createParser } from 'eventsource-parser';
import type { GameHttp } from '../http';

const FIRST_POLL_MS = 10;
/** Each read blocks a frame of the game, so a still screen is read less and less often. */
const SLOW_POLL_MS = 500;
/** With nobody at the game, events alone would do, but they miss a purchase or a partner's vote. */
const IDLE_POLL_MS = 2000;
const IDLE_AFTER_MS = 30_000;
const REOPEN_AFTER_MS = 5000;
const MAX_EVENT_LENGTH = 1_000_000;

/** Tells when to read the state again: on the mod's events, with polling for what they miss. */
export class Cues {
  private readonly closed = new AbortController();
  private readonly waiters = new Set<() => void>();
  private pollMs = FIRST_POLL_MS;
  private lastStir = Date.now();
  private streaming = false;
  private unread = false;
  private reopenAt = 0;

  constructor(private readonly http: GameHttp) {}

  /** A read is starting, which covers every event so far. */
  reading(): void {
    this.unread = false;
  }

  /** Something happened, so more is likely to. */
  hurry(): void {
    this.pollMs = FIRST_POLL_MS;
    this.lastStir = Date.now();
  }

  next(signal: AbortSignal): Promise<void> {
    if (Date.now() >= this.reopenAt && !this.closed.signal.aborted) void this.follow();
    if (this.unread || signal.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', wake);
        this.waiters.delete(wake);
        resolve();
      };
      const idle = this.streaming && Date.now() - this.lastStir > IDLE_AFTER_MS;
      const timer = setTimeout(wake, idle ? IDLE_POLL_MS : this.pollMs);
      this.pollMs = Math.min(this.pollMs * 1.5, SLOW_POLL_MS);
      signal.addEventListener('abort', wake);
      this.waiters.add(wake);
    });
  }

  close(): void {
    this.closed.abort();
    this.cue();
  }

  private cue(): void {
    this.unread = !this.closed.signal.aborted;
    for (const wake of this.waiters) wake();
  }

  private async follow(): Promise<void> {
    this.reopenAt = Infinity;
    const parser = createParser({ onEvent: () => this.cue(), maxBufferSize: MAX_EVENT_LENGTH });
    try {
      const stream = await this.http.open('/events/stream', this.closed.signal);
      this.streaming = stream.statusCode === 200;
      for await (const text of stream.setEncoding('utf8') as AsyncIterable<string>) parser.feed(text);
    } catch {
      // Polling carries on, and a read reports a game that is gone.
    }
    this.streaming = false;
    this.reopenAt = Date.now() + REOPEN_AFTER_MS;
  }
}
