import { EventEmitter } from 'node:events';
import type { TeammateSettings, TeammateState, TeammateWait } from '#shared/contract/teammate';
import type { Move } from '#shared/move';
import { type Notice, toNotice } from '#shared/notice';
import type { Settings } from '#shared/settings';
import type { Snapshot } from '#shared/snapshot';
import { turnOf } from '../play/pilot';
import type { Seen } from '../play/seat';
import type { Table } from '../play/table';
import type { Tables } from '../play/tables';
import type { Core } from '../core/feature';
import type { Game } from '../mods/game';
import type { Model, Models } from '../models/model';
import type { Ledger, TeammateEntry } from './ledger';
import { lobbyMove, otherCharacter } from './lobby';
import { manners } from './manners';
import { PlayerView } from './player-view';
import { notice } from '../mods/install/problem';
import { isRunning } from '../mods/install/processes';
import type { CoopSaves } from './saves';
import { StartUp } from './start-up';

const CHECK_MS = 500;
export const AGENT_SILENT_MS = 60_000;
/** Autoplay stops for these whenever the game is in its menus. */
const BETWEEN_RUNS = new Set<string | undefined>(['play.noRun', 'play.runLeft']);

export interface SessionTools {
  core: Core;
  tables: Tables;
  models: Pick<Models, 'forRole'>;
  ledger: Ledger;
  saves: CoopSaves;
  talk(): string[];
}

/** The model that drives and chats: only a verified one, and only where the player chose a model. */
export function teammateModel({ core, models }: Pick<SessionTools, 'core' | 'models'>): Model | undefined {
  const model = core.settings.get().teammate.driver === 'model' ? models.forRole('teammate') : undefined;
  return model?.verified ? model : undefined;
}

/** The Play tab's notes, and its ways of doing without a model or fights, are about the player's own character. */
const teammatePlay = (play: Settings['play']): Settings['play'] => ({
  ...play,
  ask: play.ask === 'never' ? 'whenItMatters' : play.ask,
  leaveFights: false,
  notes: '',
});

/** One teammate's game while the panel drives it: its lobby, its play and its manners. */
export class Session extends EventEmitter<{ change: []; gone: ['died' | 'hostClosed'] }> {
  readonly table: Table;
  paused: boolean;
  notes: Notice[] = [];
  characters: TeammateState['characters'];
  private startUp?: StartUp;
  private readonly closing = new AbortController();
  private readonly timer: NodeJS.Timeout;
  private readonly unsubscribe: () => void;
  private readonly playerView: PlayerView;
  private unwatch: (() => void)[] = [];
  private busy = false;
  private wasReady = false;
  private excusedOn?: string;
  private heldAt = performance.now();
  private backedUpOn?: string;

  constructor(
    private readonly tools: SessionTools,
    readonly game: Game,
    readonly entry: TeammateEntry,
  ) {
    super();
    const { tables, core } = tools;
    this.paused = entry.paused ?? false;
    this.startUp = entry.startUp && new StartUp(entry.startUp.ends, entry.startUp.picksCharacter);
    this.table = tables.open('teammate', game, {
      model: () => teammateModel(tools),
      talk: () => tools.talk(),
      settings: () => teammatePlay(core.settings.get().play),
      manners: {
        partner: () => this.player(),
        rule: (board) => {
          const rule = this.rule(board);
          return typeof rule === 'string' ? 'hold' : rule;
        },
        thinkingMs: () => this.settings.thinkingSeconds * 1000,
      },
    });
    this.playerView = new PlayerView(tables, () => this.table.seat.wake());
    this.table.seat.on('board', ({ snapshot }) => this.see(snapshot));
    this.table.seat.on('lost', () => entry.processId ?? this.emit('gone', 'died'));
    this.table.on('change', () => this.emit('change'));
    this.watch(!this.paused);
    let { driver } = this.settings;
    this.unsubscribe = core.settings.subscribe(({ teammate }) => {
      if (!this.paused && (teammate.driver === 'agent') !== (driver === 'agent')) {
        this.table.pause();
        this.table.pilot.setActivity({ kind: 'waiting', for: 'game' });
      }
      driver = teammate.driver;
      this.table.seat.wake();
    });
    this.timer = setInterval(() => void this.check().catch(this.log), CHECK_MS).unref();
  }

  get snapshot(): Snapshot | undefined {
    return this.table.seat.board?.snapshot;
  }

  /** In the lobby or in a run. */
  get joined(): boolean {
    const { lobby, run, screen } = this.snapshot ?? {};
    return lobby ? lobby.coop : run !== undefined && screen !== 'menu';
  }

  get wait(): TeammateWait | undefined {
    const { board } = this.table.seat;
    const lobby = board?.snapshot.lobby;
    if (lobby)
      return lobby.ready || lobby.loading || this.character() || this.startUp?.picksCharacter
        ? 'ready'
        : 'character';
    const rule = board && !board.snapshot.waitingFor ? this.rule(board) : undefined;
    return typeof rule === 'string' ? rule : undefined;
  }

  get agentSilent(): boolean {
    const { board, stillSince } = this.table.seat;
    if (this.settings.driver !== 'agent' || this.paused || !board?.moves.length || !this.inRun())
      return false;
    const since = Math.max(stillSince, this.heldAt);
    return !board.snapshot.waitingFor && !this.wait && performance.now() - since > AGENT_SILENT_MS;
  }

  player(): Snapshot | undefined {
    return this.playerView.snapshot;
  }

  pause(why?: Notice): void {
    if (this.paused) return;
    this.setPaused(true);
    this.table.pause();
    this.table.pilot.setActivity({ kind: 'paused', notice: why });
  }

  async resume(): Promise<void> {
    if (!this.paused) return;
    const { activity } = this.table.pilot;
    if (activity.kind === 'paused' && activity.notice?.next === 'pauseModAutoplay')
      await this.game.modAutoplay?.pause();
    this.setPaused(false);
    this.table.pilot.setActivity({ kind: 'waiting', for: 'game' });
    this.table.seat.wake();
  }

  goAhead(): void {
    const { snapshot, table } = this;
    if (this.wait === 'turn') table.pilot.dropOrder('wait');
    else this.excusedOn = snapshot && turnOf(snapshot);
    table.seat.wake();
  }

  async close(): Promise<void> {
    this.closing.abort();
    this.removeAllListeners();
    clearInterval(this.timer);
    this.unsubscribe();
    this.watch(false);
    const closed = this.tools.tables.close('teammate');
    this.game.close();
    await Promise.all([closed, this.backUp()]);
  }

  private readonly log = (error: unknown): void =>
    this.tools.core.log.error('Looking after the teammate failed', error);

  private get settings(): TeammateSettings {
    return this.tools.core.settings.get().teammate;
  }

  private character(): string {
    return this.startUp?.picksCharacter ? '' : this.settings.character;
  }

  private inRun(): boolean {
    const { run, screen } = this.snapshot ?? {};
    return run !== undefined && screen !== 'menu' && screen !== 'lobby' && screen !== 'gameOver';
  }

  private setPaused(paused: boolean): void {
    this.paused = paused;
    this.watch(!paused);
    this.tools.ledger.updateTeammate({ paused });
    this.emit('change');
  }

  /** On some mods a read has side effects, so a paused teammate makes none. */
  private watch(wanted: boolean): void {
    for (const release of this.unwatch) release();
    this.unwatch = wanted ? [this.table.watch(), this.playerView.watch()] : [];
  }

  private note(note: Notice | undefined): void {
    if (note && !this.notes.some(({ message }) => message.key === note.message.key))
      this.notes = [...this.notes, note];
  }

  private rule(board: Seen): TeammateWait | Move | undefined {
    if (this.startUp) return 'startUp';
    return manners(board, {
      player: this.player(),
      orders: this.table.pilot.orders,
      settings: this.settings,
      chestOpenMs: this.playerView.chestOpenMs(board.snapshot.run?.floor),
      excused: this.excusedOn === turnOf(board.snapshot),
    });
  }

  private see(snapshot: Snapshot): void {
    if (this.closing.signal.aborted) return;
    const { lobby } = snapshot;
    if (lobby?.characters.length) this.characters = lobby.characters;
    if (lobby?.ready && !this.wasReady) this.note(otherCharacter(lobby, this.settings.character));
    this.wasReady = lobby?.ready ?? false;
    if (this.startUp?.see(snapshot)) {
      this.note(this.startUp.report());
      this.startUp = undefined;
      this.tools.ledger.updateTeammate({ startUp: undefined });
    }
    const place = `${snapshot.run?.floor} ${snapshot.screen}`;
    if ((snapshot.run || lobby) && place !== this.backedUpOn) void this.backUp();
    this.backedUpOn = place;
    this.act();
    this.emit('change');
  }

  private backUp(): Promise<void> {
    return this.tools.saves
      .backUp()
      .catch((error: Error) => this.tools.core.panel.report(notice('backupFailed', {}, error.message)));
  }

  private act(): void {
    const { seat, pilot } = this.table;
    const { board } = seat;
    if (this.busy || this.paused || !board || this.closing.signal.aborted) return;
    if (this.inRun()) {
      if (this.settings.driver !== 'agent' && seat.driver === 'player') void this.keepBusy(() => this.play());
      return;
    }
    const leftToMod = this.startUp && board.snapshot.modal;
    const move = seat.awaitingResult || leftToMod ? undefined : lobbyMove(board, this.character());
    if (!move) return;
    void this.keepBusy(async () => {
      await pilot.playMove(board, move, 'routine', this.closing.signal);
      pilot.setActivity({ kind: 'waiting', for: 'partner' });
    });
  }

  private async play(): Promise<void> {
    const stop = await this.table.start();
    const why = stop.kind === 'paused' ? stop.notice : undefined;
    if (BETWEEN_RUNS.has(why?.message.key)) this.table.pilot.setActivity({ kind: 'waiting', for: 'partner' });
    else if (why) this.setPaused(true);
  }

  private async keepBusy(work: () => Promise<unknown>): Promise<void> {
    this.busy = true;
    try {
      await work();
    } catch (error) {
      if (!this.closing.signal.aborted) this.pause(toNotice(error));
    }
    this.busy = false;
    setImmediate(() => this.act());
  }

  private async check(): Promise<void> {
    const { processId, hostProcessId } = this.entry;
    if (hostProcessId && !(await isRunning(hostProcessId))) return void this.emit('gone', 'hostClosed');
    if (processId && !(await isRunning(processId))) return void this.emit('gone', 'died');
    const { wait, paused, snapshot } = this;
    if (wait || paused) this.heldAt = performance.now();
    if (snapshot) this.see(snapshot);
    // The mod starts its own paid play as its start-up routine ends.
    const mod = this.game.info.role === 'teammate' ? this.game.modAutoplay : undefined;
    if (await mod?.running().catch(() => false)) await mod?.pause();
  }
}
