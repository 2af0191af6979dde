import { setTimeout as sleep } from 'node:timers/promises';
import type { GameLink } from './game-link';

const WATCH_AGAIN_MS = 2000;

/** Keeps a link's board up to date while it is switched on. */
export class BoardWatch {
  private reading?: AbortController;

  constructor(private readonly link: GameLink) {}

  switch(on: boolean): void {
    if (on === (this.reading !== undefined)) return;
    this.reading?.abort();
    this.reading = on ? new AbortController() : undefined;
    if (this.reading) void this.keepReading(this.reading.signal);
  }

  private async keepReading(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        await this.link.read(signal);
        for (;;) await this.link.next(signal);
      } catch {
        // The link has reported the loss, and the game may come back.
        await sleep(WATCH_AGAIN_MS, undefined, { signal }).catch(() => undefined);
      }
    }
  }
}
