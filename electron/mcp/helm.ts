import { setTimeout as sleep } from 'node:timers/promises';
import type { SeatName } from '#shared/contract/play';
import type { Seat } from '../play/seat';
import type { Table } from '../play/table';
import type { Tables } from '../play/tables';
import type { Core } from '../core/feature';

/** What outside agents play with. */
export interface Venue {
  core: Core;
  tables: Pick<Tables, 'get' | 'need'>;
  team?: {
    chat(): { id: number; from: string; text: string }[];
    paused(): boolean;
    say(text: string): void;
    control(running: boolean): unknown;
  };
  /** The longest that a call takes. Clients give up after a minute. */
  deadlineMs?: number;
}

/** A call that is not carried out. Its text is for the agent. */
export class Refusal extends Error {}

export const DEADLINE_MS = 45_000;
const WAIT_CHECK_MS = 100;

const holders = new WeakMap<Seat, Helm>();

/** One outside agent's hold on a Seat: taken to act, lost on Pause or on disconnecting. */
export class Helm {
  private pausedByPlayer = false;
  private letGo?: () => void;
  private work?: { done: Promise<unknown>; stop: AbortController };
  private busy = false;

  constructor(
    readonly venue: Venue,
    readonly seatName: SeatName,
    private readonly onChange: () => void,
  ) {}

  get table(): Table {
    if (this.seatName === 'teammate' && !this.venue.tables.get('teammate')) {
      throw new Refusal('There is no teammate yet. Ask the player to invite one in the AI Teammate tab.');
    }
    return this.venue.tables.need(this.seatName);
  }

  get driving(): boolean {
    return this.letGo !== undefined;
  }

  get paused(): boolean {
    return this.seatName === 'teammate' ? (this.venue.team?.paused() ?? false) : this.pausedByPlayer;
  }

  /** The player chooses who drives the teammate. */
  get welcome(): boolean {
    return (
      this.seatName === 'player' ||
      !this.venue.team ||
      this.venue.core.settings.get().teammate.driver === 'agent'
    );
  }

  /** Throws while the player has paused this agent, or another driver has the Seat. */
  claim(): Table {
    const { table } = this;
    const { seat, pilot } = table;
    if (this.paused) throw new Refusal('The player has paused you. Wait until they resume you in the panel.');
    if (!this.welcome)
      throw new Refusal('Ask the player to choose an outside agent as the driver in the AI Teammate tab.');
    if (holders.get(seat) === this) return table;
    if (holders.has(seat)) throw new Refusal('Another outside agent is driving this seat.');
    this.release();
    seat.claim('agent');
    holders.set(seat, this);
    const pause = (): void => {
      // A Table that closes pauses too, and that is not the player's doing.
      this.pausedByPlayer = this.venue.tables.get(this.seatName) === table;
      this.release();
      if (this.paused)
        pilot.setActivity({ kind: 'paused', notice: { message: { key: 'connect.agentPaused' } } });
    };
    const replaced = (): void => this.release();
    seat.on('pause', pause).on('driver', replaced);
    this.letGo = () => {
      seat.off('pause', pause).off('driver', replaced);
      holders.delete(seat);
      seat.release('agent');
    };
    this.onChange();
    return table;
  }

  release(): void {
    const { letGo } = this;
    if (!letGo) return;
    this.letGo = undefined;
    this.stop();
    letGo();
    this.onChange();
  }

  /** Ends the call in progress after its present Move. */
  stop(): void {
    this.work?.stop.abort();
  }

  async setPaused(paused: boolean): Promise<void> {
    const table = this.venue.tables.get(this.seatName);
    this.pausedByPlayer = paused;
    if (this.seatName === 'teammate') await this.venue.team?.control(!paused);
    else if (paused && this.driving) table?.pause();
    if (!paused && table?.seat.driver === 'player') table.pilot.setActivity({ kind: 'idle' });
    this.onChange();
  }

  async whilePaused(signal: AbortSignal): Promise<void> {
    while (this.paused) await sleep(WAIT_CHECK_MS, undefined, { signal });
  }

  /**
   * Resolves to nothing if the deadline, `cancel` or Pause comes first. A Move that is already out can't be
   * called back, so the next call waits for it.
   */
  async run<Result>(
    task: (signal: AbortSignal) => Promise<Result>,
    cancel: AbortSignal,
    limitMs = Infinity,
  ): Promise<Result | undefined> {
    if (this.busy) throw new Refusal('Your last call is still running. Make one call at a time.');
    this.busy = true;
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    const stopped = new Promise<undefined>((resolve) =>
      stop.signal.addEventListener('abort', () => resolve(undefined)),
    );
    const deadline = setTimeout(abort, Math.min(limitMs, this.venue.deadlineMs ?? DEADLINE_MS));
    cancel.addEventListener('abort', abort);
    const done = Promise.resolve(this.work?.done).then(() => {
      cancel.throwIfAborted();
      stop.signal.throwIfAborted();
      return task(stop.signal);
    });
    this.work = { done: done.catch(() => undefined).then(() => this.rest()), stop };
    try {
      return await Promise.race([stopped, done]);
    } finally {
      this.busy = false;
      clearTimeout(deadline);
      cancel.removeEventListener('abort', abort);
    }
  }

  /** Between calls it is the agent that is thinking. */
  private rest(): void {
    const pilot = this.venue.tables.get(this.seatName)?.pilot;
    if (this.driving && pilot?.activity.kind === 'acting') pilot.setActivity({ kind: 'thinking' });
  }
}
