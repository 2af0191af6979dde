import { setTimeout as sleep } from 'node:timers/promises';
import type { SeatView } from '#shared/contract/play';
import type { GameLink } from './game-link';

type SeatDriver = SeatView['driver'];

const WATCH_AGAIN_MS = 2000;

/** Keeps a link's board up to date while anyone wants that, unless a driver reads for itself. */
export class BoardWatch {
  private reading?: AbortController;
  private watchers = 0;
  private driver: SeatDriver = 'player';
  private closed = false;

  constructor(private readonly link: GameLink) {}

  /** Until the returned function is called. */
  watch(): () => void {
    this.watchers++;
    this.update();
    return () => {
      this.watchers--;
      this.update();
    };
  }

  follow(driver: SeatDriver): void {
    this.driver = driver;
    this.update();
  }

  close(): void {
    this.closed = true;
    this.update();
  }

  private update(): void {
    const { driver } = this;
    const readsItself = driver === 'autoplay' || driver === 'teammate';
    const on = !this.closed && !readsItself && (this.watchers > 0 || driver === 'advice');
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
