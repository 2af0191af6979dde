import { EventEmitter } from 'node:events';
import type { TeammateDelay, TeammateSettings, TeammateState, TeammateWait } from '#shared/contract/teammate';
import type { Move } from '#shared/move';
import { type Notice, Problem, toNotice } from '#shared/notice';
import type { Order } from '#shared/orders';
import type { Lobby, Snapshot } from '#shared/snapshot';
import { nextStep } from '../play/next-step';
import { inRun } from '../play/places';
import type { LiveBoard } from '../play/game-link';
import type { Seat } from '../play/seat';
import type { Seats } from '../play/seats';
import type { Core } from '../core/feature';
import type { Game } from '../mods/game';
import type { Models } from '../models/model';
import type { LaunchRecord, TeammateEntry } from './launch-record';
import { delayOf } from './delay';
import { isOutOfPlay, lobbyMove, otherCharacter } from './lobby';
import { coopRule } from './coop-rule';
import { FacedPage } from './faced-page';
import { teammateModel, teammatePlay } from './play-settings';
import { driveTeammate, standInForAgent } from './driver';
import { PlayerFirst } from './player-first';
import { PlayerWatch } from './player-watch';
import { notice } from '../mods/install/problem';
import { isRunning } from '../mods/install/processes';
import type { CoopSaves } from './saves';
import { StartUp } from './start-up';
import { VoteLog } from './vote-log';

const CHECK_MS = 500;
export const AGENT_SILENT_MS = 60_000;

export interface SessionTools {
  core: Core;
  seats: Seats;
  models: Pick<Models, 'forRole'>;
  launches: LaunchRecord;
  saves: CoopSaves;
  talk(orders: Order[]): string[];
}

/** One teammate's game while the panel drives it: it keeps a driver in the seat, and knows what the player is waited for. */
export class Session extends EventEmitter<{ change: []; gone: ['died' | 'hostClosed'] }> {
  readonly seat: Seat;
  notes: Notice[] = [];
  characters: TeammateState['characters'];
  private startUp?: StartUp;
  private readonly closing = new AbortController();
  private readonly timer: NodeJS.Timeout;
  private readonly unsubscribe: () => void;
  private readonly playerWatch: PlayerWatch;
  private readonly playerFirst: PlayerFirst;
  private readonly voteLog?: VoteLog;
  private unwatch: (() => void)[] = [];
  private wasPaused?: boolean;
  private wasReady = false;
  private readonly page = new FacedPage(() => this.tools.seats.window('teammate').view().revision);
  private heldAt = performance.now();
  private backedUpOn?: string;

  constructor(
    private readonly tools: SessionTools,
    readonly game: Game,
    readonly entry: TeammateEntry,
  ) {
    super();
    const { seats, core } = tools;
    this.startUp = entry.startUp && new StartUp(entry.startUp.ends, entry.startUp.picksCharacter);
    this.seat = seats.open('teammate', game, {
      model: () => teammateModel(core.settings.get(), tools.models),
      talk: () => tools.talk(this.seat.orders),
      settings: () => teammatePlay(core.settings.get()),
      coop: {
        partner: () => this.player(),
        rule: (board) => this.rule(board),
        thinkingMs: () => this.settings.thinkingSeconds * 1000,
      },
    });
    this.voteLog = entry.voteLog ? new VoteLog(entry.voteLog) : undefined;
    this.playerFirst = new PlayerFirst(this.seat);
    this.playerWatch = new PlayerWatch(
      seats,
      () => this.seat.link.wake(),
      (option) => {
        this.page.notePlayersVote(option, this.player()?.run?.floor);
        this.seat.link.wake();
      },
    );
    this.seat.link.on(
      'sent',
      (move, { status }) => status !== 'refused' && this.page.noteSent(move, this.snapshot),
    );
    this.seat.link.on('board', ({ snapshot }) => this.see(snapshot));
    this.seat.link.on('lost', () => entry.processId ?? this.emit('gone', 'died'));
    if (entry.paused) this.seat.pause();
    this.seat.on('change', () => this.follow());
    let { driver } = this.settings;
    this.unsubscribe = core.settings.subscribe(({ teammate }) => {
      const changed = teammate.driver !== driver;
      driver = teammate.driver;
      if (changed) this.seat.dismissDriver();
      this.seat.link.wake();
    });
    this.follow();
    this.timer = setInterval(() => void this.check().catch(this.log), CHECK_MS).unref();
  }

  get snapshot(): Snapshot | undefined {
    return this.seat.board?.snapshot;
  }

  get paused(): boolean {
    return this.seat.paused;
  }

  /** In the lobby or in a run. */
  get joined(): boolean {
    const { snapshot } = this;
    return (
      snapshot !== undefined &&
      (snapshot.lobby?.coop ?? (snapshot.run !== undefined && !isOutOfPlay(snapshot)))
    );
  }

  get delay(): TeammateDelay | undefined {
    const { silentMs, stillSince } = this.seat.link;
    const stillMs = performance.now() - Math.max(stillSince, this.playerWatch.stillSince);
    return this.paused ? undefined : delayOf({ snapshot: this.snapshot, silentMs, stillMs }, this.player());
  }

  get vote(): string | undefined {
    return this.page.vote;
  }

  /** Whether a vote that the player makes in the game reaches the panel through the log. */
  get seesVotes(): boolean {
    return this.voteLog?.isKept ?? false;
  }

  get wait(): TeammateWait | undefined {
    const { board } = this.seat;
    if (board?.snapshot.lobby) return this.lobbyWait(board.snapshot.lobby);
    if (board && isOutOfPlay(board.snapshot)) return undefined;
    const step = board && inRun(board.snapshot) ? nextStep(this.seat, board) : undefined;
    return step?.kind === 'hold' ? step.for : undefined;
  }

  get agentSilent(): boolean {
    const { board, stillSince } = this.seat.link;
    if (this.settings.driver !== 'agent' || this.paused || !board?.moves.length || !inRun(board.snapshot))
      return false;
    const since = Math.max(stillSince, this.heldAt);
    return !board.snapshot.waitingFor && !this.wait && performance.now() - since > AGENT_SILENT_MS;
  }

  player(): Snapshot | undefined {
    return this.playerWatch.snapshot;
  }

  /** Throws unless the teammate still faces what the window showed at that revision. */
  at(revision: number): this {
    if (revision < this.page.since) throw new Problem({ message: { key: 'play.outdated' } });
    return this;
  }

  /** The character, or the option of a shared event, that it waits to be told. */
  choose(id: string): void {
    const { wait, snapshot } = this;
    const offered =
      wait === 'character'
        ? snapshot?.lobby?.characters
        : wait === 'eventVote'
          ? snapshot?.event?.options
          : [];
    if (!offered?.some((one) => one.id === id && !one.locked))
      throw new Problem({ message: { key: 'play.outdated' } });
    this.page.told = id;
    this.seat.link.wake();
  }

  goAhead(): void {
    const { seat } = this;
    this.playerFirst.goAhead();
    if (this.wait === 'turn') seat.setOrders(seat.orders.filter(({ kind }) => kind !== 'wait'));
    else this.page.excused = true;
    seat.link.wake();
  }

  async close(): Promise<void> {
    this.closing.abort();
    this.removeAllListeners();
    clearInterval(this.timer);
    this.unsubscribe();
    this.watch(false);
    const closed = this.tools.seats.close('teammate');
    this.game.close();
    await Promise.all([closed, this.backUp()]);
  }

  private readonly log = (error: unknown): void =>
    this.tools.core.log.error('Looking after the teammate failed', error);

  private get settings(): TeammateSettings {
    return this.tools.core.settings.get().teammate;
  }

  private character(): string {
    return this.startUp?.picksCharacter ? '' : (this.page.told ?? this.settings.character);
  }

  private lobbyWait(lobby: Lobby | undefined): TeammateWait {
    return !lobby || lobby.ready || lobby.loading || this.character() || this.startUp?.picksCharacter
      ? 'ready'
      : 'character';
  }

  /** Keeps all else in step with the seat, and puts a driver in it whenever it is free. */
  private follow(): void {
    const { seat, paused, tools } = this;
    if (this.closing.signal.aborted) return;
    if (paused !== this.wasPaused) {
      if (this.wasPaused !== undefined) tools.launches.updateTeammate({ paused });
      this.wasPaused = paused;
      this.watch(!paused);
    }
    // After the present change has run its course, in which another driver may take the seat.
    if (seat.state.control.mode === 'manual') queueMicrotask(() => this.drive());
    this.emit('change');
  }

  private drive(): void {
    const { seat } = this;
    if (this.closing.signal.aborted || seat.state.control.mode !== 'manual') return;
    try {
      void seat.drive(
        'teammate',
        this.settings.driver === 'agent'
          ? standInForAgent
          : (controls) => driveTeammate(controls, this.playerFirst),
      );
    } catch (error) {
      seat.pause(toNotice(error));
    }
  }

  /** On some mods a read has side effects, so a paused teammate makes none. */
  private watch(wanted: boolean): void {
    for (const release of this.unwatch) release();
    this.unwatch = wanted ? [this.seat.watch(), this.playerWatch.watch()] : [];
  }

  private note(note: Notice | undefined): void {
    if (note && !this.notes.some(({ message }) => message.key === note.message.key))
      this.notes = [...this.notes, note];
  }

  private rule(board: LiveBoard): TeammateWait | Move | undefined {
    const { snapshot } = board;
    if (!inRun(snapshot)) {
      const leftToMod = this.startUp && snapshot.modal;
      return (leftToMod ? undefined : lobbyMove(board, this.character())) ?? this.lobbyWait(snapshot.lobby);
    }
    if (this.startUp) return 'startUp';
    if (this.playerFirst.holds(snapshot)) return 'playerFirst';
    return coopRule(board, {
      player: this.player(),
      orders: this.seat.orders,
      settings: this.settings,
      chestOpenMs: this.playerWatch.chestOpenMs(board.snapshot.run?.floor),
      chestLog: this.voteLog?.isKept ? this.voteLog : undefined,
      eventVote: this.page.eventVote(snapshot),
      excused: this.page.excused,
    });
  }

  private see(snapshot: Snapshot): void {
    if (this.closing.signal.aborted) return;
    const { lobby } = snapshot;
    this.page.see(snapshot);
    if (lobby?.characters.length) this.characters = lobby.characters;
    if (lobby?.ready && !this.wasReady)
      this.note(otherCharacter(lobby, this.page.told ?? this.settings.character));
    this.wasReady = lobby?.ready ?? false;
    if (this.startUp?.see(snapshot)) {
      this.note(this.startUp.report());
      this.startUp = undefined;
      this.tools.launches.updateTeammate({ startUp: undefined });
    }
    const place = `${snapshot.run?.floor} ${snapshot.screen}`;
    if ((snapshot.run || lobby) && place !== this.backedUpOn) void this.backUp();
    this.backedUpOn = place;
    this.emit('change');
  }

  private backUp(): Promise<void> {
    return this.tools.saves
      .backUp()
      .catch((error: Error) => this.tools.core.panel.report(notice('backupFailed', {}, error.message)));
  }

  private async readVotes(): Promise<void> {
    const { voteLog, snapshot } = this;
    if (!voteLog) return;
    const tell = this.page.listen();
    await voteLog.catchUp();
    const option = snapshot?.event?.options[voteLog.eventOption ?? -1];
    if (option) tell(option.id);
    if (option || (voteLog.relic && snapshot?.screen === 'chest')) this.seat.link.wake();
  }

  private async check(): Promise<void> {
    const { processId, hostProcessId } = this.entry;
    if (hostProcessId && !(await isRunning(hostProcessId))) return void this.emit('gone', 'hostClosed');
    if (processId && !(await isRunning(processId))) return void this.emit('gone', 'died');
    const { wait, paused } = this;
    if (wait || paused) this.heldAt = performance.now();
    await this.readVotes();
    if (this.snapshot) this.see(this.snapshot);
    // The mod starts its own paid play as its start-up routine ends.
    const mod = this.game.info.role === 'teammate' ? this.game.modAutoplay : undefined;
    if (await mod?.running().catch(() => false)) await mod?.pause();
  }
}
