import type { Seat } from './seat';
import { inRun } from './places';
import type { Seats } from './seats';

/** A run whose game closed under it. When that run is open again, whatever was playing it goes on. */
export class Interruption {
  private run?: { id: string; autoplay: boolean };
  private advising = false;

  constructor(private readonly seats: Seats) {}

  /** The game of this seat has closed. */
  begin({ state: { control }, journal, board, driver }: Seat): void {
    const stoppedByLoss =
      control.mode === 'paused' && control.driver === 'autoplay' && control.gameLost === true;
    this.advising = driver === 'advice';
    if (!journal || !board || !inRun(board.snapshot)) return;
    this.run = { id: journal.id, autoplay: driver === 'autoplay' || stoppedByLoss };
    this.show();
  }

  follow(seat: Seat): void {
    if (this.advising && seat.owned) seat.advise();
    this.advising = false;
    const look = (): void => {
      const { run } = this;
      if (!run || !seat.journal) return;
      this.dismiss();
      const untouched = seat.owned && seat.driver === 'player' && seat.board && inRun(seat.board.snapshot);
      if (run.autoplay && run.id === seat.journal.id && untouched) void seat.start();
    };
    seat.link.on('board', look);
  }

  /** The run will wait for Resume. */
  pause(): void {
    if (this.run) this.run = { ...this.run, autoplay: false };
    this.show();
  }

  dismiss(): void {
    this.run = undefined;
    this.show();
  }

  private show(): void {
    const { run } = this;
    this.seats.showInterrupted(run && { autoplay: run.autoplay });
  }
}
