import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Activity, SeatName } from '#shared/contract/play';
import type { Decision, Option } from '#shared/decision';
import type { Order } from '#shared/orders';
import type { Chooser, DecisionRecord, PlayedMove } from '#shared/journal';
import type { Move } from '#shared/move';
import type { Outcome, Snapshot } from '#shared/snapshot';
import type { Usage } from '#shared/usage';
import type { Sent } from '../mods/game';
import { predict } from '#engine/rules/predict';
import type { Journal } from '../runs/journal';
import { type Journals, unkeptJournals } from '../runs/run-store';
import type { PlanContext } from '#engine/tactician/context';
import { afterChoice, afterMove, newMemory } from '#engine/tactician/memory';
import { routineMove } from '#engine/tactician/routine';
import { mismatch } from './check-prediction';
import { Line } from './line';
import { toldToWait } from './orders';
import type { Planner } from './planner';
import { RunTracker } from './run-tracker';
import type { Seat, Seen } from './seat';
import { whyWaiting } from './waiting';

/** How a Seat behaves beside a co-op partner. */
export interface Manners {
  /** The partner's own view of the game. */
  partner(): Snapshot | undefined;
  /** Asked before every step, and on `seat.wake()`: `hold` waits for the partner, and a Move is played with no decision. */
  rule(board: Seen): 'hold' | Move | undefined;
  /** Past this, the tactician's line is played. */
  thinkingMs?(): number;
}

/** Where `advance` ends. */
export type Stop =
  | { kind: 'decision'; board: Seen; decision: Decision; readyAt: number }
  | { kind: 'over'; board: Seen; outcome: Outcome }
  /** The game is in its menus, or in another run than the one asked for. */
  | { kind: 'outsideRun'; board: Seen };

export interface Choice {
  /** From 1. */
  choice: number;
  chooser: Chooser;
  model?: string;
  reason?: string;
  thinking?: string;
  usage?: Usage;
  ms?: number;
}

export interface PilotOptions {
  name: SeatName;
  planner: Planner;
  journals: Journals;
  manners?: Manners;
  /** The least time between two Moves. */
  paceMs?: () => number;
}

/** Acting this often in one unchanged state means that play is going in circles. */
const MOST_VISITS = 8;

export const singleMove = (move: Move): Option => ({ label: move.label, steps: [move.action] });

/** Brings a Seat from one real decision to the next, and journals what it does. It never chooses. */
export class Pilot extends EventEmitter<{
  change: [];
  missed: [raw: unknown, move: PlayedMove];
  orders: [];
  decision: [DecisionRecord, runId: string];
}> {
  activity: Activity = { kind: 'idle' };
  private readonly tracker: RunTracker;
  private visits = new Map<string, number>();
  private cardByCardTurn?: string;
  private lastMoveAt = 0;

  constructor(
    readonly seat: Seat,
    readonly options: PilotOptions,
  ) {
    super();
    this.tracker = new RunTracker((run) => {
      this.visits.clear();
      return (seat.owned ? options.journals : unkeptJournals).journalFor(seat.game.info, options.name, run);
    });
    seat.on('board', (board) => this.tracker.see(board.snapshot));
    seat.on('driver', () => this.visits.clear());
    seat.on('owned', () => {
      this.tracker.leave();
      seat.wake();
    });
  }

  get journal(): Journal | undefined {
    return this.tracker.journal;
  }

  get orders(): Order[] {
    return this.tracker.orders;
  }

  setActivity(activity: Activity): void {
    this.activity = activity;
    this.emit('change');
  }

  /** An order replaces the one of its kind. */
  order(order: Order): void {
    this.setOrders([...this.orders.filter(({ kind }) => kind !== order.kind), order]);
  }

  dropOrder(kind: string): void {
    this.setOrders(this.orders.filter((order) => order.kind !== kind));
  }

  context(snapshot: Snapshot, cardByCard = false): PlanContext {
    return {
      memory: this.journal?.memory ?? newMemory(),
      orders: this.orders,
      partner: this.options.manners?.partner(),
      cardByCard: cardByCard || this.cardByCardTurn === turnOf(snapshot),
    };
  }

  /** The tactician's Options for a board, without touching the game. */
  decide(board: Seen, signal?: AbortSignal, cardByCard = false): Promise<Decision | undefined> {
    return this.options.planner.decide(board, this.context(board.snapshot, cardByCard), signal);
  }

  /** Whether nothing is to be waited for or done first. */
  mayDecide(board: Seen): boolean {
    return this.nextStep(board) === 'decide';
  }

  /** Waits out the game and does the routine steps, until there is something to choose. */
  async advance(
    signal: AbortSignal,
    { runId, cardByCard }: { runId?: string; cardByCard?: boolean } = {},
  ): Promise<Stop> {
    let board = await this.seat.fresh(signal);
    for (;;) {
      signal.throwIfAborted();
      const { screen, outcome } = board.snapshot;
      if (screen === 'gameOver') return { kind: 'over', board, outcome: outcome ?? 'ended' };
      if (screen === 'menu' || screen === 'lobby' || (runId && runId !== this.journal?.id)) {
        return { kind: 'outsideRun', board };
      }
      const step = this.nextStep(board);
      if (typeof step === 'object') {
        await this.playMove(board, step, 'routine', signal);
        board = await this.seat.fresh(signal);
        continue;
      }
      const readyAt = performance.now();
      const { orders } = this;
      const decision = step === 'decide' ? await this.decide(board, signal, cardByCard) : undefined;
      signal.throwIfAborted();
      if (orders !== this.orders) continue;
      if (decision) return { kind: 'decision', board, decision, readyAt };
      const cause = step === 'hold' ? step : this.circling(board) ? 'circling' : 'other';
      this.setActivity(whyWaiting(this.seat, board.snapshot, cause));
      board = await this.seat.next(signal);
    }
  }

  /** Plays one Move as a decision of its own. */
  playMove(
    board: Seen,
    move: Move,
    chooser: Chooser,
    signal: AbortSignal,
  ): Promise<DecisionRecord | undefined> {
    return this.play(
      board,
      { options: [singleMove(move)], plain: true },
      { choice: 1, chooser },
      signal,
      move,
    );
  }

  /**
   * Plays an Option step by step, for as long as the game does as predicted and the orders stand.
   * Resolves to nothing if the board had changed, so that no Move was sent.
   */
  play(
    board: Seen,
    decision: Decision,
    choice: Choice,
    signal: AbortSignal,
    exactly?: Move,
  ): Promise<DecisionRecord | undefined> {
    const option = decision.options[choice.choice - 1];
    if (!option) throw new RangeError(`There is no Option ${choice.choice}`);
    const { journal, seat } = this;
    const line = new Line(option, board, exactly);
    const reason = choice.chooser === 'model' ? journal?.redact(choice.reason) : undefined;
    const remember = (): void => {
      if (choice.chooser !== 'routine')
        this.tracker.remember((memory) => afterChoice(memory, board, option, reason));
    };
    const record = (): DecisionRecord => this.record(journal, board, decision, choice, line.played);
    if (option.steps.length === 0) {
      this.cardByCardTurn = turnOf(board.snapshot);
      this.visit(board);
      remember();
      return Promise.resolve(record());
    }
    return this.tracker.whileDeciding(async () => {
      let recorded: DecisionRecord | undefined;
      // The choice is remembered as it is sent, before the boards that it leads to are seen.
      seat.once('sent', remember);
      try {
        await this.follow(line, board, signal);
      } finally {
        seat.off('sent', remember);
        if (line.played.length > 0) recorded = record();
        else this.visit(board);
      }
      return recorded;
    });
  }

  private async follow(line: Line, start: Seen, signal: AbortSignal): Promise<void> {
    const { journal, orders } = this;
    let board = start;
    let move = line.next(board);
    while (move) {
      const sent = await this.send(board, move, signal);
      if (!sent) return;
      line.played.push(sent.played);
      board = sent.board;
      if (this.orders !== orders || this.journal !== journal || line.finished) return;
      const step = this.nextStep(board);
      if (step === 'hold' || step === 'wait') return;
      move = line.next(board, step === 'decide' ? undefined : step);
    }
  }

  private record(
    journal: Journal | undefined,
    { snapshot }: Seen,
    decision: Decision,
    choice: Choice,
    moves: PlayedMove[],
  ): DecisionRecord {
    const { screen, run, combat } = snapshot;
    const options = decision.options.map(({ label }) => label);
    const { gist, outcome } = decision.options[choice.choice - 1] ?? {};
    const draft = {
      chosen: gist && { gist, outcome },
      screen,
      floor: run?.floor,
      hp: combat?.player.hp ?? run?.hp,
      options,
      ...choice,
      ms: Math.round(choice.ms ?? 0),
      moves,
    };
    if (!journal) return { ...draft, number: 0, at: new Date().toISOString() };
    const record = journal.decide(draft, snapshot, decision.plain ? undefined : decision.options);
    this.emit('decision', record, journal.id);
    return record;
  }

  /** Nothing if the board had changed. */
  private async send(
    board: Seen,
    move: Move,
    signal: AbortSignal,
  ): Promise<{ played: PlayedMove; board: Seen } | undefined> {
    const pause = this.lastMoveAt + (this.options.paceMs?.() ?? 0) - performance.now();
    if (pause > 0) await sleep(pause, undefined, { signal });
    signal.throwIfAborted();
    this.setActivity({ kind: 'acting', label: move.label });
    const before = board.snapshot;
    const predicted = predict(before, move.action);
    const note = (_move: Move, sent: Sent): void => {
      if (sent.status !== 'refused')
        this.tracker.remember((memory) => afterMove(memory, before, move.action));
    };
    this.seat.once('sent', note);
    const { status, board: now } = await this.seat
      .play(move, board.revision, signal)
      .finally(() => this.seat.off('sent', note));
    if (status === 'stale') return undefined;
    this.lastMoveAt = performance.now();
    this.visit(board);
    if (status !== 'done') return { board: now, played: { label: move.label, status } };
    const after = now.snapshot;
    if (after.run?.floor !== before.run?.floor) this.visits.clear();
    const actual = predicted && mismatch(move.action, predicted, before, after);
    const played = { label: move.label, status, predicted, actual };
    if (actual) this.emit('missed', board.raw, played);
    return { board: now, played };
  }

  private visit({ fingerprint }: Seen): void {
    this.visits.set(fingerprint, (this.visits.get(fingerprint) ?? 0) + 1);
  }

  private circling({ fingerprint }: Seen): boolean {
    return (this.visits.get(fingerprint) ?? 0) >= MOST_VISITS;
  }

  private nextStep(board: Seen): Move | 'decide' | 'hold' | 'wait' {
    if (this.seat.awaitingResult || board.snapshot.waitingFor || this.circling(board)) return 'wait';
    if (toldToWait(this.orders, board.snapshot, this.options.manners?.partner())) return 'hold';
    return (
      this.options.manners?.rule(board) ?? routineMove(board, this.journal?.memory ?? newMemory()) ?? 'decide'
    );
  }

  private setOrders(orders: Order[]): void {
    this.tracker.orders = orders;
    this.emit('orders');
    this.emit('change');
    this.seat.wake();
  }
}

/** Equal for two states of one turn, or of one screen outside a fight. */
export function turnOf({ run, screen, combat }: Snapshot): string {
  return `${run?.act} ${run?.floor} ${screen} ${combat?.turn}`;
}
