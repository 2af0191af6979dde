import type { Snapshot } from '#shared/snapshot';
import type { Seats } from '../play/seats';

/** The player's game as the teammate sees it. */
export class PlayerWatch {
  private unfollow?: () => void;
  private chest?: { floor?: number; openedAt: number };

  constructor(
    private readonly seats: Seats,
    private readonly changed: () => void,
  ) {}

  get snapshot(): Snapshot | undefined {
    return this.seats.get('player')?.board?.snapshot;
  }

  chestOpenMs(floor: number | undefined): number {
    return this.chest && this.chest.floor === floor ? performance.now() - this.chest.openedAt : 0;
  }

  /** Keeps the player's board up to date, also across a reconnection, until the returned function is called. */
  watch(): () => void {
    const reconnected = (name: string): void => (name === 'player' ? this.follow() : undefined);
    this.seats.on('open', reconnected);
    this.follow();
    return () => {
      this.seats.off('open', reconnected);
      this.unfollow?.();
      this.unfollow = undefined;
    };
  }

  private follow(): void {
    this.unfollow?.();
    const seat = this.seats.get('player');
    const release = seat?.watch();
    seat?.link.on('board', this.look);
    this.unfollow = () => {
      seat?.link.off('board', this.look);
      release?.();
    };
    this.look();
  }

  private readonly look = (): void => {
    const { screen, relics, run } = this.snapshot ?? {};
    if (screen === 'chest' && relics?.length && this.chest?.floor !== run?.floor) {
      this.chest = { floor: run?.floor, openedAt: performance.now() };
    }
    this.changed();
  };
}
