import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Activity, RunSetup, SeatView } from '#shared/contract/play';
import type { DecisionRecord } from '#shared/journal';
import { type Notice, Problem } from '#shared/notice';
import { noUsage, type Usage } from '#shared/usage';
import { Evidence } from './evidence';
import type { Game } from '../mods/game';
import { Advisor } from './advisor';
import { Autoplay, type AutoplayOptions } from './autoplay';
import { Pilot, type PilotOptions } from './pilot';
import { type Patience, Seat } from './seat';

export interface TableOptions extends PilotOptions, AutoplayOptions {
  /** Who holds the game's lock, for others to be told. */
  owner: string;
  patience?: Patience;
}

const WATCH_AGAIN_MS = 2000;

/** One connected game with all that can drive it: the player's clicks, autoplay and advice. */
export class Table extends EventEmitter<{ change: [] }> {
  readonly seat: Seat;
  readonly pilot: Pilot;
  readonly autoplay: Autoplay;
  readonly evidence: Evidence;
  private readonly advisor: Advisor;
  private watchers = 0;
  private watching?: AbortController;
  private clicking?: AbortController;
  private closed = false;

  constructor(
    readonly game: Game,
    private readonly options: TableOptions,
  ) {
    super();
    this.seat = new Seat(game, options.owner, options.patience);
    this.pilot = new Pilot(this.seat, options);
    this.autoplay = new Autoplay(this.pilot, options);
    this.advisor = new Advisor(this.pilot, options, (error) => options.onFault?.(error));
    this.pilot.on('change', () => this.emit('change'));
    this.evidence = new Evidence(this.pilot);
    this.seat.on('board', () => this.emit('change'));
    this.seat.on('driver', () => {
      this.clicking?.abort();
      this.advisor.stop();
      this.pilot.setActivity({ kind: 'idle' });
    });
    this.on('change', () => this.updateWatch());
  }

  view(): SeatView {
    const { seat, pilot, advisor } = this;
    const snapshot = seat.board?.snapshot;
    // A finished run stays on show only while the game does.
    const outdated = pilot.activity.kind === 'finished' && snapshot?.screen !== 'gameOver';
    return {
      driver: seat.driver,
      advising: advisor.on,
      activity: outdated ? { kind: 'idle' } : pilot.activity,
      revision: seat.board?.revision ?? 0,
      snapshot,
      moves: seat.board?.moves.map(({ label }) => label) ?? [],
      actions: seat.board?.moves.map(({ action }) => action) ?? [],
      advice: advisor.current?.advice,
      route: pilot.journal?.memory.route,
      orders: pilot.orders,
      model: this.options.settings().ask === 'never' ? undefined : this.options.model()?.name,
      runId: pilot.journal?.id,
      usage: pilot.journal?.summary.usage ?? noUsage,
    };
  }

  /** Resolves to how play stopped. */
  start(setup?: RunSetup): Promise<Activity> {
    return this.autoplay.start({ setup });
  }

  step(): Promise<Activity> {
    return this.autoplay.start({ step: true });
  }

  /** Stops autoplay and advice at once. An outside agent listens for the Seat's `pause`. */
  pause(notice?: Notice): void {
    this.clicking?.abort();
    this.autoplay.pause(notice);
    this.seat.emit('pause');
    if (!this.advisor.on) return;
    this.advisor.stop();
    this.pilot.setActivity({ kind: 'idle' });
  }

  advise(): void {
    this.autoplay.pause();
    this.seat.claim('player');
    this.advisor.start();
  }

  /** The player's click on an Option of the advice, or on a Move. */
  async choose(
    revision: number,
    list: 'options' | 'moves',
    index: number,
  ): Promise<DecisionRecord | undefined> {
    const { seat, pilot, advisor } = this;
    seat.claim('player');
    const { board } = seat;
    const move = board?.moves[index];
    const decision = advisor.current?.decision;
    const listed = list === 'moves' ? move : decision?.options[index];
    if (board?.revision !== revision || !listed) throw new Problem({ message: { key: 'play.stale' } });
    if (this.clicking) throw new Problem({ message: { key: 'play.moveInFlight' } });
    const { signal } = (this.clicking = new AbortController());
    try {
      if (list === 'moves' && move) return await pilot.playMove(board, move, 'player', signal);
      return (
        decision && (await pilot.play(board, decision, { choice: index + 1, chooser: 'player' }, signal))
      );
    } catch (error) {
      if (!signal.aborted) throw error;
      return undefined;
    } finally {
      this.clicking = undefined;
      if (pilot.activity.kind === 'acting') pilot.setActivity({ kind: advisor.on ? 'advising' : 'idle' });
    }
  }

  /** Counts a request that was made for this run outside play, such as chat. */
  spend(usage: Usage, model?: string): void {
    this.pilot.journal?.spend(usage, model);
    this.emit('change');
  }

  /** Keeps the board up to date until the returned function is called. */
  watch(): () => void {
    this.watchers++;
    this.updateWatch();
    return () => {
      this.watchers--;
      this.updateWatch();
    };
  }

  async close(): Promise<void> {
    this.closed = true;
    this.pause();
    this.updateWatch();
    this.seat.close();
    await this.autoplay.idle();
  }

  /** Autoplay reads for itself. */
  private updateWatch(): void {
    const wanted = !this.closed && this.seat.driver !== 'autoplay' && (this.watchers > 0 || this.advisor.on);
    if (wanted === (this.watching !== undefined)) return;
    this.watching?.abort();
    this.watching = wanted ? new AbortController() : undefined;
    if (this.watching) void this.keepReading(this.watching.signal);
  }

  private async keepReading(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        await this.seat.read(signal);
        for (;;) await this.seat.next(signal);
      } catch {
        // The Seat has reported the loss, and the game may come back.
        await sleep(WATCH_AGAIN_MS, undefined, { signal }).catch(() => undefined);
      }
    }
  }
}
