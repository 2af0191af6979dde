import { setTimeout as sleep } from 'node:timers/promises';
import type { SeatName } from '#shared/contract/play';
import type { Core } from '../core/feature';
import type { Controls } from '../play/controls';
import type { Seat } from '../play/seat';
import type { Seats } from '../play/seats';
import { resumeSeat } from '../play/service';

/** What outside agents play with. */
export interface AgentServices {
  core: Core;
  seats: Pick<Seats, 'get' | 'need' | 'on'>;
  team?: {
    chat(): { id: number; from: string; text: string }[];
    say(text: string): void;
  };
  /** The longest that a call takes. Clients give up after a minute. */
  deadlineMs?: number;
}

/** A call that is not carried out. Its text is for the agent. */
export class CallRefused extends Error {}

export const DEADLINE_MS = 45_000;
const WAIT_CHECK_MS = 100;

/** One outside agent's hold on a Seat: taken to act, lost on Pause or on disconnecting. */
export class AgentDriver {
  private controls?: Controls;
  private work?: { done: Promise<unknown>; stop: AbortController };
  private busy = false;

  constructor(
    readonly services: AgentServices,
    readonly seatName: SeatName,
    private readonly onChange: () => void,
  ) {}

  get seat(): Seat {
    if (this.seatName === 'teammate' && !this.services.seats.get('teammate')) {
      throw new CallRefused('There is no teammate yet. Ask the player to invite one in the AI Teammate tab.');
    }
    return this.services.seats.need(this.seatName);
  }

  get driving(): boolean {
    return this.controls?.signal.aborted === false;
  }

  /** The seat keeps the pause, so it holds for every agent, and across their connections. */
  get paused(): boolean {
    const seat = this.services.seats.get(this.seatName);
    return seat !== undefined && (seat.state.agentsPaused || (this.seatName === 'teammate' && seat.paused));
  }

  /** The player chooses who drives the teammate. */
  get welcome(): boolean {
    return (
      this.seatName === 'player' ||
      !this.services.team ||
      this.services.core.settings.get().teammate.driver === 'agent'
    );
  }

  /** Throws while the player has paused this agent, or another driver has the Seat. */
  claim(): Controls {
    const { seat } = this;
    if (this.paused)
      throw new CallRefused('The player has paused you. Wait until they resume you in the panel.');
    if (!this.welcome)
      throw new CallRefused(
        'Ask the player to choose an outside agent under "Who plays it" in the AI Teammate tab.',
      );
    if (this.controls && this.driving) return this.controls;
    if (seat.driver === 'agent') throw new CallRefused('Another outside agent is playing this character.');
    const controls = (this.controls = seat.take('agent'));
    controls.signal.addEventListener('abort', () => this.stop());
    this.onChange();
    return controls;
  }

  release(): void {
    this.controls?.seat.release(this.controls);
  }

  /** Ends the call in progress after its present Move. */
  stop(): void {
    this.work?.stop.abort();
  }

  async setPaused(paused: boolean): Promise<void> {
    const seat = this.services.seats.get(this.seatName);
    if (this.seatName === 'player') seat?.pauseAgents(paused);
    else if (paused) seat?.pause();
    else if (seat) await resumeSeat(seat);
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
    if (this.busy) throw new CallRefused('Your last call is still running. Make one call at a time.');
    this.busy = true;
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    const stopped = new Promise<undefined>((resolve) =>
      stop.signal.addEventListener('abort', () => resolve(undefined)),
    );
    const deadline = setTimeout(abort, Math.min(limitMs, this.services.deadlineMs ?? DEADLINE_MS));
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
    if (this.controls?.seat.activity.kind === 'acting') this.controls.report({ kind: 'thinking' });
  }
}
