import type { PlayedMove } from '#shared/journal';
import type { Seat } from './seat';

const STATES_KEPT = 5;
const MISSES_KEPT = 10;

/** A seat's latest raw states and missed predictions: what it takes to reproduce a fault. */
export class Evidence {
  states: unknown[] = [];
  missed: (PlayedMove & { state: unknown })[] = [];

  constructor(seat: Seat) {
    const keep = (raw: unknown): void => {
      if (this.states.at(-1) !== raw) this.states = [...this.states, raw].slice(-STATES_KEPT);
    };
    seat.link.on('board', ({ raw }) => keep(raw));
    seat.on(
      'missed',
      (state, move) => (this.missed = [...this.missed, { ...move, state }].slice(-MISSES_KEPT)),
    );
  }
}
