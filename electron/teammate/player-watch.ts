import type { Move } from '#shared/move';
import type { Snapshot } from '#shared/snapshot';
import type { Sent } from '../mods/game';
import type { Seats } from '../play/seats';

/** The player's game as the teammate sees it. */
export class PlayerWatch {
  private unfollow?: () => void;
  private chest?: { floor?: number; openedAt: number };

  constructor(
    private readonly seats: Seats,
    private readonly changed: () => void,
    /** Told of an event's option that the player chose through the panel. */
    private readonly chose: (option: string) => void,
  ) {}

  get snapshot(): Snapshot | undefined {
    return this.seats.get('player')?.board?.snapshot;
  }

  get stillSince(): number {
    return this.seats.get('player')?.link.stillSince ?? 0;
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
    seat?.link.on('board', this.look).on('sent', this.hear);
    this.unfollow = () => {
      seat?.link.off('board', this.look).off('sent', this.hear);
      release?.();
    };
    this.look();
  }

  private readonly hear = ({ action }: Move, { status }: Sent): void => {
    if (action.kind === 'eventOption' && status !== 'refused') this.chose(action.option);
  };

  private readonly look = (): void => {
    const { screen, relics, run } = this.snapshot ?? {};
    if (screen === 'chest' && relics?.length && this.chest?.floor !== run?.floor) {
      this.chest = { floor: run?.floor, openedAt: performance.now() };
    }
    this.changed();
  };
}
