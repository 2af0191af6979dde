import type { Option } from '#shared/decision';
import type { Order } from '#shared/orders';
import type { Snapshot } from '#shared/snapshot';
import { partnerIsPlaying } from '../play/orders';
import { turnOf } from '../play/places';
import type { Seat } from '../play/seat';

/** Lets the player make the plays that should come before the teammate's. */
export class PlayerFirst {
  private waiting?: { situation: string; orders: Order[] };
  private excusedOn?: string;

  constructor(private readonly seat: Seat) {}

  /** Whether the Option has to wait for the player. */
  defers({ partnerFirst }: Option, snapshot: Snapshot): boolean {
    const { seat } = this;
    this.waiting = partnerFirst?.length
      ? { situation: this.situation(snapshot), orders: seat.orders }
      : undefined;
    return this.holds(snapshot);
  }

  /** Once the player has played anything, the turn is planned again. */
  holds(snapshot: Snapshot): boolean {
    const { seat, waiting } = this;
    return (
      waiting?.orders === seat.orders &&
      waiting.situation === this.situation(snapshot) &&
      this.excusedOn !== turnOf(snapshot) &&
      partnerIsPlaying(snapshot, seat.options.coop?.partner())
    );
  }

  /** For the rest of this turn. */
  goAhead(): void {
    const snapshot = this.seat.board?.snapshot;
    this.excusedOn = snapshot && turnOf(snapshot);
  }

  private situation(snapshot: Snapshot): string {
    const theirs = this.seat.options.coop?.partner()?.combat;
    const { hand, player, enemies } = snapshot.combat ?? {};
    return JSON.stringify([turnOf(snapshot), hand, player, enemies, theirs?.hand, theirs?.player]);
  }
}
