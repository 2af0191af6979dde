import { EventEmitter } from 'node:events';
import type { Activity, AutoplaySetup, DriverKind } from '#shared/contract/play';
import type { Decision, Option } from '#shared/decision';
import type { DecisionRecord, PlayedMove } from '#shared/journal';
import { type Notice, Problem, toNotice } from '#shared/notice';
import type { Order } from '#shared/orders';
import type { Snapshot } from '#shared/snapshot';
import type { Usage } from '#shared/usage';
import type { PlanContext } from '#engine/tactician/context';
import { newMemory } from '#engine/tactician/memory';
import type { Model } from '../models/model';
import type { Game, Observation } from '../mods/game';
import type { Journal } from '../runs/journal';
import { unkeptJournals } from '../runs/run-store';
import type { SeatNotes } from '../runs/seat-notes';
import { BoardWatch } from './board-watch';
import { Controls } from './controls';
import { advise } from './drivers/advice';
import { autoplay, type AutoplayTask } from './drivers/autoplay';
import { setupLike } from './drivers/run-series';
import { Evidence } from './evidence';
import { GameLink, type LiveBoard } from './game-link';
import { lockGame } from './game-lock';
import { HandPlay } from './hand-play';
import { LineReadings } from './line-readings';
import { stillApplies } from './orders';
import { RunTracker } from './run-tracker';
import type { SeatOptions } from './seat-options';
import { activityOf, firstState, nextState, notesOf, type SeatEvent, type SeatState } from './seat-state';

const AGENT_PAUSED: Notice = { message: { key: 'connect.agentPaused' }, next: 'resume' };

/** How a driver's work ends by itself. */
export type DriveEnd = Extract<Activity, { kind: 'finished' | 'paused' }>;

/** An Option that a seat is about to play, or has played. */
export interface Intention {
  option: Option;
  /** The model's reason, or else the tactician's. */
  why?: string;
  snapshot: Snapshot;
}

/** One character in one game, and the one owner of its driver, activity, pause, orders and run. */
export class Seat extends EventEmitter<{
  change: [];
  /** Pause was pressed, whoever was driving. */
  pause: [];
  /** The orders or the model changed, so thinking that is under way is void. */
  rethink: [];
  intent: [Intention];
  decision: [DecisionRecord, runId: string];
  missed: [raw: unknown, move: PlayedMove];
}> {
  readonly link: GameLink;
  readonly run: RunTracker;
  readonly evidence: Evidence;
  readonly readings = new LineReadings(() => this.link.wake());
  private readonly handPlay: HandPlay;
  private readonly boardWatch: BoardWatch;
  private current = firstState;
  /** Ends the present driver's hold, or the player's click. */
  private hold = new AbortController();
  private lastWork: Promise<unknown> = Promise.resolve();
  private unlock?: () => void;
  /** The first run's saved driver and pause count until the player says otherwise. */
  private mayRestore = true;
  private closed = false;

  constructor(
    readonly game: Game,
    readonly options: SeatOptions,
  ) {
    super();
    this.link = new GameLink(game, (observation) => this.admit(observation), options.patience);
    this.run = new RunTracker(game.info, options.name, () =>
      this.unlock ? options.journals : unkeptJournals,
    );
    this.evidence = new Evidence(this);
    this.boardWatch = new BoardWatch(this.link);
    this.handPlay = new HandPlay(this);
    this.link.on('board', () => this.emit('change'));
    this.link.on('back', () => this.apply({ type: 'gameBack' }));
    this.link.on('sent', (move) => this.run.noteSent(move));
  }

  get state(): SeatState {
    return this.current;
  }

  get board(): LiveBoard | undefined {
    return this.link.board;
  }

  get journal(): Journal | undefined {
    return this.run.journal;
  }

  get orders(): Order[] {
    return this.current.orders;
  }

  get activity(): Activity {
    return activityOf(this.current.control);
  }

  get driver(): DriverKind | 'player' {
    const { control } = this.current;
    return control.mode === 'driven' ? control.driver : 'player';
  }

  get paused(): boolean {
    return this.current.control.mode === 'paused';
  }

  /** The model that may be asked. */
  get model(): Model | undefined {
    return this.options.settings().ask === 'never' ? undefined : this.options.model();
  }

  get owned(): boolean {
    return this.unlock !== undefined;
  }

  /** Throws a Problem that names the owner, if another program has this game. */
  own(): void {
    if (this.closed) throw new Problem({ message: { key: 'play.noGame' } });
    if (this.unlock) return;
    this.unlock = lockGame(this.game.info.url, this.options.owner);
    // A run that was only watched is journalled from here on.
    this.run.leave();
    this.link.readAfresh();
  }

  /** Gives the seat to a driver, until `release` or a pause. Throws a Problem if it can't be had. */
  take(driver: DriverKind): Controls {
    this.own();
    if (this.driver === 'agent' || (this.driver === 'autoplay' && driver === 'agent'))
      throw new Problem({ message: { key: `play.drivenBy.${this.driver}` } });
    const { signal } = this.endHold();
    this.apply({ type: 'take', driver });
    this.link.startOver();
    return new Controls(this, signal, (event) => {
      if (signal.aborted) return;
      const stuck = event.type === 'report' && event.activity.kind === 'needsPlayer' && event.activity.notice;
      if (stuck && this.options.stopWhenStuck) this.pause(stuck);
      else this.apply(event);
    });
  }

  /** The driver that was given `controls` lets go. */
  release(controls: Controls): void {
    if (controls.signal === this.hold.signal) this.dismissDriver();
  }

  /** `take`s the seat for `work`, and resolves to how that stopped. A fault pauses it. */
  drive(driver: DriverKind, work: (controls: Controls) => Promise<DriveEnd>): Promise<Activity> {
    const controls = this.take(driver);
    const { signal } = controls;
    // A Move that the last driver had out is seen through first.
    const done = this.lastWork.then(async () => {
      try {
        signal.throwIfAborted();
        const ending = await work(controls);
        signal.throwIfAborted();
        if (ending.kind === 'finished') this.stop({ type: 'release', outcome: ending.outcome });
        else this.stop({ type: 'pause', driver, notice: ending.notice });
      } catch (error) {
        if (!signal.aborted) {
          this.options.onFault?.(error);
          const notice: Notice = { next: 'resume', ...toNotice(error) };
          this.stop({ type: 'pause', driver, notice, gameLost: this.link.lost });
        }
      }
      return this.activity;
    });
    this.lastWork = done;
    return done;
  }

  /** Autoplay, to the run's end or for one decision. With a setup it starts a run from the menu first. */
  start(setup?: AutoplaySetup, step = false): Promise<Activity> {
    return this.autoplay({ series: setup && { setup, number: 1 }, step });
  }

  /** Autoplay from the end of a run, through a new one like it. */
  playAgain(): Promise<Activity> {
    const snapshot = this.board?.snapshot;
    if (snapshot?.screen !== 'gameOver' || snapshot.partners)
      throw new Problem({ message: { key: 'play.outdated' } });
    const setup = setupLike(snapshot, this.game.info.abilities.includes('ascension'));
    return this.autoplay({ series: { setup, number: 1, again: true } });
  }

  advise(): void {
    if (this.driver !== 'advice') void this.drive('advice', advise);
  }

  /** Frees the seat for another driver. A pause stays. */
  dismissDriver(): void {
    if (this.driver !== 'player') this.stop({ type: 'release' });
  }

  /** The player plays on with no advice. */
  stopAdvising(): void {
    this.mayRestore = false;
    if (this.driver === 'advice') this.dismissDriver();
  }

  /** For a click of the player's, which Pause or a new driver cuts short. */
  byPlayer<Result>(click: (controls: Controls) => Promise<Result>): Promise<Result> {
    this.own();
    const { driver } = this;
    if (driver !== 'player' && driver !== 'advice')
      throw new Problem({ message: { key: `play.drivenBy.${driver === 'agent' ? driver : 'autoplay'}` } });
    this.link.acceptStall();
    const clicked = click(new Controls(this, this.hold.signal, () => undefined));
    this.lastWork = Promise.allSettled([this.lastWork, clicked]);
    return clicked;
  }

  /** Takes hold at once: the request in flight is cancelled, and no further Move is sent. */
  pause(notice?: Notice): void {
    const { driver } = this;
    const idleTeammate = this.options.coop && this.current.control.mode === 'manual';
    this.emit('pause');
    if (driver === 'advice') this.stopAdvising();
    else if (driver === 'agent' && this.options.name === 'player')
      this.stop({
        type: 'pause',
        driver,
        notice: AGENT_PAUSED,
      });
    else if (driver !== 'player') this.stop({ type: 'pause', driver, notice });
    else if (idleTeammate) this.stop({ type: 'pause', driver: 'teammate', notice });
    else this.endHold();
  }

  /** Goes on with the driver that stopped, and never with another. */
  resume(): void {
    const { control } = this.current;
    this.mayRestore = false;
    if (control.mode === 'driven' && control.activity.kind === 'needsPlayer') this.link.dismissRefusals();
    if (control.mode !== 'paused') return;
    switch (control.driver) {
      case 'autoplay':
        return void this.start();
      case 'advice':
        return this.advise();
      case 'agent':
      case 'teammate':
        // They take a free seat by themselves.
        this.apply({ type: 'pauseAgents', paused: false });
        if (this.paused) this.stop({ type: 'release' });
    }
  }

  /** Keeps outside agents from acting, or lets them, and leaves any other driver alone. */
  pauseAgents(paused: boolean): void {
    this.mayRestore &&= paused;
    if (paused && this.driver === 'agent') this.pause();
    else this.apply({ type: 'pauseAgents', paused });
  }

  setOrders(orders: Order[]): void {
    this.apply({ type: 'setOrders', orders });
  }

  /** A model is reading a line of the player's, so the panel's own play waits. */
  get listening(): boolean {
    return this.readings.underWay && (this.driver === 'autoplay' || this.driver === 'teammate');
  }

  /** Ends the thinking that is under way, so that it starts again. */
  rethink(): void {
    this.emit('rethink');
    this.link.wake();
  }

  context(cardByCard = false): PlanContext {
    const memory = this.journal?.memory ?? newMemory();
    const { effort } = this.options.settings();
    return { memory, orders: this.orders, partner: this.options.coop?.partner(), cardByCard, effort };
  }

  /** The tactician's Options for a board, without touching the game. */
  decide(board: LiveBoard, signal?: AbortSignal, cardByCard = false): Promise<Decision | undefined> {
    const context = this.context(cardByCard || this.run.isCardByCard(board.snapshot));
    // It takes time, so the panel's own play works it out only as it asks a model.
    const insight = this.driver !== 'autoplay' && this.driver !== 'teammate';
    return this.options.planner.decide(board, { ...context, insight }, signal);
  }

  /** Counts a request that was made for this run. */
  spend(usage: Usage, model?: string, journal = this.journal): void {
    journal?.spend(usage, model);
    this.emit('change');
  }

  /** Keeps the board up to date until the returned function is called. */
  watch(): () => void {
    return this.boardWatch.watch();
  }

  /** Leaves the state as it is, in memory and in the run's folder. Resolves once no Move is out. */
  async close(): Promise<void> {
    this.closed = true;
    this.endHold();
    this.boardWatch.close();
    this.unlock?.();
    this.unlock = undefined;
    await this.lastWork;
    this.run.close();
  }

  private autoplay(task: AutoplayTask): Promise<Activity> {
    this.mayRestore = false;
    if (this.driver === 'autoplay') return this.lastWork.then(() => this.activity);
    return this.drive('autoplay', (controls) => autoplay(controls, task));
  }

  private endHold(): AbortController {
    const ended = this.hold;
    this.hold = new AbortController();
    ended.abort();
    return this.hold;
  }

  private stop(event: SeatEvent): void {
    this.endHold();
    this.apply(event);
  }

  private apply(event: SeatEvent): void {
    const before = this.current;
    if (this.closed) return;
    this.current = nextState(before, event);
    if (this.current === before) return;
    if (event.type !== 'report' && this.journal?.id === this.current.runId)
      this.journal?.keepNotes(notesOf(this.current));
    if (this.current.orders !== before.orders) this.rethink();
    this.boardWatch.follow(this.driver);
    this.emit('change');
  }

  /** Brings the run, its orders and its journal up to a new state of the game. */
  private async admit(observation: Observation): Promise<void> {
    const { journal: before, lastSnapshot } = this.run;
    this.handPlay.see(observation);
    await this.run.see(observation);
    const { journal } = this;
    if (journal !== before) {
      if (before) this.apply({ type: 'leaveRun' });
      if (journal) this.enterRun(journal.id, journal.notes);
    }
    if (this.run.lastSnapshot !== lastSnapshot)
      this.dropSpentOrders(journal === before ? lastSnapshot : undefined);
  }

  private enterRun(runId: string, notes: SeatNotes): void {
    this.apply({ type: 'enterRun', runId, notes });
    if (!this.mayRestore || !this.unlock) return;
    this.mayRestore = false;
    const { driver, paused, agentsPaused } = notes;
    const free = this.current.control.mode === 'manual';
    if (agentsPaused) this.pauseAgents(true);
    if (this.options.coop) {
      if (paused) this.pause();
    } else if (free && driver === 'advice') this.advise();
    // Autoplay never starts by itself in a panel that has just opened.
    else if (free && driver && (paused || driver === 'autoplay'))
      this.stop({ type: 'pause', driver, notice: driver === 'agent' ? AGENT_PAUSED : undefined });
  }

  private dropSpentOrders(before: Snapshot | undefined): void {
    const now = this.run.lastSnapshot;
    const standing = this.orders.filter((order) => !now || stillApplies(order, before ?? now, now));
    if (standing.length < this.orders.length) this.setOrders(standing);
  }
}
