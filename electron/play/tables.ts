import { EventEmitter } from 'node:events';
import type { PlayState, SeatName } from '#shared/contract/play';
import { Problem } from '#shared/notice';
import type { Core } from '../core/feature';
import type { Game } from '../mods/game';
import { Table, type TableOptions } from './table';

/** The least time between two Moves that a person can follow. */
const WATCHABLE_PACE_MS = 450;
const THINKING_INTERVAL_MS = 50;

/** The panel's two Tables, the player's and the teammate's, and their mirror in the window. */
export class Tables extends EventEmitter<{ open: [SeatName, Table]; close: [SeatName, Table] }> {
  private readonly tables = new Map<SeatName, Table>();

  private readonly opened = new Map<SeatName, Table>();

  constructor(
    private readonly core: Core,
    private readonly shared: Pick<TableOptions, 'planner' | 'journals' | 'owner' | 'patience'>,
  ) {
    super();
    this.publish();
    core.settings.subscribe(() => this.publish());
  }

  get(name: SeatName): Table | undefined {
    return this.tables.get(name);
  }

  /** Also after it was closed, since a lost game is what diagnostics are for. */
  latest(name: SeatName): Table | undefined {
    return this.opened.get(name);
  }

  /** Throws a Problem where no game is connected. */
  need(name: SeatName): Table {
    const table = this.tables.get(name);
    if (!table) throw new Problem({ message: { key: 'play.noGame' }, next: 'startPractice' });
    return table;
  }

  /** Takes the place of the Table of that name. */
  open(
    name: SeatName,
    game: Game,
    options: Pick<TableOptions, 'model' | 'talk'> & Partial<TableOptions>,
  ): Table {
    const { panel, settings, log } = this.core;
    void this.close(name);
    let thought: { text: string; timer: NodeJS.Timeout } | undefined;
    const table = new Table(game, {
      ...this.shared,
      name,
      settings: () => settings.get().play,
      paceMs: () =>
        settings.get().play.pace === 'watch' && table.seat.driver === 'autoplay' ? WATCHABLE_PACE_MS : 0,
      onFault: (error) => log.error(`Play stopped in the ${name}'s game`, error),
      onThinking(text) {
        thought ??= { text, timer: setTimeout(sendThought, THINKING_INTERVAL_MS) };
        thought.text = text;
      },
      ...options,
    });
    function sendThought(): void {
      if (thought && table.pilot.activity.kind === 'thinking')
        panel.emit('play.thinking', { seat: name, text: thought.text });
      thought = undefined;
    }
    try {
      table.seat.own();
    } catch (error) {
      // The game can still be watched. Any attempt to act names its owner.
      log.error('The game has another owner', error);
    }
    table.on('change', () => this.publish());
    table.pilot.on('decision', (record, runId) => panel.emit('play.decision', { seat: name, runId, record }));
    if (game.info.abilities.includes('quietReads')) table.watch();
    this.tables.set(name, table);
    this.opened.set(name, table);
    this.publish();
    this.emit('open', name, table);
    return table;
  }

  /** The game's connection stays open: it belongs to whoever made it. */
  async close(name: SeatName): Promise<void> {
    const table = this.tables.get(name);
    if (!table) return;
    this.tables.delete(name);
    const closed = table.close();
    this.publish();
    this.emit('close', name, table);
    await closed;
  }

  private publish(): void {
    const state: PlayState = {};
    for (const [name, table] of this.tables) state[name] = table.view();
    this.core.panel.publish('play', state);
  }
}
