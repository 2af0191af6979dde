import { EventEmitter } from 'node:events';
import type { PlayState, SeatName } from '#shared/contract/play';
import { Problem } from '#shared/notice';
import type { Core } from '../core/feature';
import type { Game } from '../mods/game';
import { Seat } from './seat';
import type { SeatOptions } from './seat-options';
import { SeatWindow } from './seat-window';

/** The least time between two Moves that a person can follow. */
const WATCHABLE_PACE_MS = 450;
const THINKING_INTERVAL_MS = 50;

/** The panel's two seats, the player's and the teammate's, and their mirror in the window. */
export class Seats extends EventEmitter<{ open: [SeatName, Seat] }> {
  private readonly windows = new Map<SeatName, SeatWindow>();
  private readonly opened = new Map<SeatName, Seat>();
  /** Whom each seat asks and when, as last seen. */
  private readonly asking = new WeakMap<Seat, string>();
  private interrupted: PlayState['interrupted'];

  constructor(
    private readonly core: Core,
    private readonly shared: Pick<SeatOptions, 'planner' | 'journals' | 'owner' | 'patience'>,
  ) {
    super();
    this.publish();
    core.settings.subscribe(() => {
      for (const { seat } of this.windows.values()) this.followModel(seat);
      this.publish();
    });
  }

  get(name: SeatName): Seat | undefined {
    return this.windows.get(name)?.seat;
  }

  /** Also after it was closed, since a lost game is what diagnostics are for. */
  latest(name: SeatName): Seat | undefined {
    return this.opened.get(name);
  }

  /** Throws a Problem where no game is connected. */
  window(name: SeatName): SeatWindow {
    const window = this.windows.get(name);
    if (!window) throw new Problem({ message: { key: 'play.noGame' }, next: 'startPractice' });
    return window;
  }

  /** Throws a Problem where no game is connected. */
  need(name: SeatName): Seat {
    return this.window(name).seat;
  }

  /** Takes the place of the seat of that name. */
  open(name: SeatName, game: Game, options: Pick<SeatOptions, 'model'> & Partial<SeatOptions>): Seat {
    const { panel, settings, log } = this.core;
    const agentsPaused = this.opened.get(name)?.state.agentsPaused;
    void this.close(name);
    let thought: { text: string; timer: NodeJS.Timeout } | undefined;
    const seat = new Seat(game, {
      ...this.shared,
      name,
      settings: () => settings.get().play,
      paceMs: () => (settings.get().play.pace === 'watch' ? WATCHABLE_PACE_MS : 0),
      onFault: (error) => log.error(`Play stopped in the ${name}'s game`, error),
      onThinking(text) {
        thought ??= { text, timer: setTimeout(sendThought, THINKING_INTERVAL_MS) };
        thought.text = text;
      },
      ...options,
    });
    function sendThought(): void {
      if (thought && seat.activity.kind === 'thinking')
        panel.emit('play.thinking', { seat: name, text: thought.text });
      thought = undefined;
    }
    try {
      seat.own();
    } catch (error) {
      // The game can still be watched. Any attempt to act names its owner.
      log.error('The game has another owner', error);
    }
    if (agentsPaused && name === 'player') seat.pauseAgents(true);
    this.windows.set(name, new SeatWindow(seat));
    this.opened.set(name, seat);
    this.followModel(seat);
    seat.on('change', () => this.publish());
    seat.on('decision', (record, runId) => panel.emit('play.decision', { seat: name, runId, record }));
    if (game.info.abilities.includes('quietReads')) seat.watch();
    this.publish();
    this.emit('open', name, seat);
    return seat;
  }

  /** The game's connection stays open: it belongs to whoever made it. */
  async close(name: SeatName): Promise<void> {
    const seat = this.get(name);
    if (!seat) return;
    this.windows.delete(name);
    const closed = seat.close();
    this.publish();
    await closed;
  }

  showInterrupted(run: PlayState['interrupted']): void {
    this.interrupted = run;
    this.publish();
  }

  /** A request to a model that is no longer to be asked ends at once. */
  private followModel(seat: Seat): void {
    const asking = seat.model?.id ?? '';
    if (asking !== (this.asking.get(seat) ?? asking)) seat.rethink();
    this.asking.set(seat, asking);
  }

  private publish(): void {
    const state: PlayState = { interrupted: this.interrupted };
    for (const [name, window] of this.windows) state[name] = window.view();
    this.core.panel.publish('play', state);
  }
}
