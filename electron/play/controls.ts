import { setTimeout as sleep } from 'node:timers/promises';
import type { Activity } from '#shared/contract/play';
import type { Decision } from '#shared/decision';
import type { Decider, DecisionRecord, PlayedMove } from '#shared/journal';
import type { Move } from '#shared/move';
import type { RunEnding } from '#shared/snapshot';
import { predict } from '#engine/observe/index';
import { afterChoice, afterMove } from '#engine/tactician/memory';
import { mismatch } from './check-prediction';
import type { RunSeries } from './drivers/run-series';
import { singleMove } from './find-again';
import type { LiveBoard, MoveExtras } from './game-link';
import { askBeforeExit, circling, nextStep, whyWaiting } from './next-step';
import { OptionSteps } from './option-steps';
import { type OptionPick, recordDecision } from './record';
import type { Seat } from './seat';
import type { SeatEvent, ShownAdvice } from './seat-state';

/** Where `advance` ends. */
export type Arrival =
  | { kind: 'decision'; board: LiveBoard; decision: Decision; readyAt: number }
  | { kind: 'over'; board: LiveBoard; outcome: RunEnding }
  /** The game is in its menus, or in another run than the one asked for. */
  | { kind: 'outsideRun'; board: LiveBoard };

/** Acting this often in one unchanged state means that play is going in circles. */
const MOST_VISITS = 8;

/** What a seat hands to its driver. It does all but choose, and nothing once `signal` has ended the hold. */
export class Controls {
  private readonly visits = new Map<string, number>();
  private lastMoveAt = 0;

  constructor(
    readonly seat: Seat,
    readonly signal: AbortSignal,
    private readonly tell: (event: Extract<SeatEvent, { type: 'report' | 'advise' | 'series' }>) => void,
  ) {}

  report(activity: Activity): void {
    this.tell({ type: 'report', activity });
  }

  setSeries(series: RunSeries): void {
    this.tell({ type: 'series', series });
  }

  showAdvice(advice: ShownAdvice): void {
    this.tell({ type: 'advise', advice });
  }

  /** Resolves to nothing if the orders or the model change first, or with `board`, that does. */
  async unlessOutdated<Result>(
    work: (signal: AbortSignal) => Promise<Result>,
    { board = false } = {},
  ): Promise<Result | undefined> {
    const { seat, signal } = this;
    signal.throwIfAborted();
    const current = new AbortController();
    const cancel = (): void => current.abort();
    signal.addEventListener('abort', cancel);
    seat.on('rethink', cancel);
    if (board) seat.link.on('board', cancel);
    try {
      const result = await work(current.signal);
      current.signal.throwIfAborted();
      return result;
    } catch (error) {
      if (signal.aborted || !current.signal.aborted) throw error;
      return undefined;
    } finally {
      signal.removeEventListener('abort', cancel);
      seat.off('rethink', cancel);
      seat.link.off('board', cancel);
    }
  }

  /** Waits out the game and does the routine steps, until there is something to choose. */
  async advance(
    signal: AbortSignal,
    { runId, cardByCard }: { runId?: string; cardByCard?: boolean } = {},
  ): Promise<Arrival> {
    const { seat } = this;
    let board = await seat.link.fresh(signal);
    for (;;) {
      signal.throwIfAborted();
      const step = nextStep(seat, board);
      if (step.kind === 'over') return { kind: 'over', board, outcome: step.outcome };
      if (step.kind === 'menus' || (runId && runId !== seat.journal?.id))
        return { kind: 'outsideRun', board };
      const acts = step.kind === 'routine' || step.kind === 'decide';
      let question = acts && (this.visits.get(board.fingerprint) ?? 0) >= MOST_VISITS ? circling : undefined;
      if (step.kind === 'routine' && !(question ??= askBeforeExit(seat, board, step.move.action))) {
        await this.playMove(board, step.move, 'routine', signal);
        board = await seat.link.fresh(signal);
        continue;
      }
      if (step.kind === 'decide' && !question) {
        const readyAt = performance.now();
        const { orders } = seat;
        const decision = await seat.decide(board, signal, cardByCard);
        signal.throwIfAborted();
        if (orders !== seat.orders) continue;
        if (decision) return { kind: 'decision', board, decision, readyAt };
      }
      board = await this.waitAs(question ?? whyWaiting(seat, board, step), signal);
    }
  }

  /** Says why nothing is done, and reads again at the game's next cue. */
  waitAs(activity: Activity, signal = this.signal): Promise<LiveBoard> {
    this.report(activity);
    return this.seat.link.next(signal);
  }

  /** Plays one Move as a decision of its own. */
  playMove(
    board: LiveBoard,
    move: Move,
    chooser: Decider,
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
   * Resolves to nothing if the board had changed, so that no Move was carried out.
   */
  async play(
    board: LiveBoard,
    decision: Decision,
    pick: OptionPick,
    signal: AbortSignal,
    exactly?: Move,
  ): Promise<DecisionRecord | undefined> {
    const option = decision.options[pick.choice - 1];
    if (!option) throw new RangeError(`There is no Option ${pick.choice}`);
    const { seat } = this;
    const { journal, run } = seat;
    const { control } = seat.state;
    const shown = control.mode === 'driven' && control.advice?.board === board ? control.advice : undefined;
    const steps = new OptionSteps(option, board, exactly);
    const reason = pick.chooser === 'model' ? journal?.redact(pick.reason) : undefined;
    const remember = (): void => {
      if (pick.chooser !== 'routine' && steps.played.length === 0)
        run.remember((memory) => afterChoice(memory, board, option, reason));
    };
    const record = (): DecisionRecord =>
      recordDecision(seat, journal, { board, decision, pick, moves: steps.played, shown });
    if (option.steps.length === 0) {
      run.goCardByCard(board.snapshot);
      this.visit(board);
      remember();
      return record();
    }
    return run.whileDeciding(async () => {
      let recorded: DecisionRecord | undefined;
      try {
        await this.follow(steps, board, signal, { reason: journal?.redact(pick.reason), onTaken: remember });
      } finally {
        if (steps.played.length > 0) recorded = record();
        else this.visit(board);
      }
      return recorded;
    });
  }

  private async follow(
    steps: OptionSteps,
    start: LiveBoard,
    signal: AbortSignal,
    extras: MoveExtras,
  ): Promise<void> {
    const { seat } = this;
    const { journal, orders } = seat;
    let board = start;
    let move = steps.next(board);
    while (move) {
      const sent = await this.send(board, move, signal, extras);
      if (!sent) return;
      steps.played.push(sent.played);
      board = sent.board;
      if (seat.orders !== orders || seat.journal !== journal || steps.finished) return;
      const step = nextStep(seat, board);
      if (step.kind !== 'routine' && step.kind !== 'decide') return;
      move = steps.next(board, step.kind === 'routine' ? step.move : undefined);
    }
  }

  /** Nothing if the board had changed, or the player has spoken meanwhile. */
  private async send(
    board: LiveBoard,
    move: Move,
    signal: AbortSignal,
    { reason, onTaken }: MoveExtras,
  ): Promise<{ played: PlayedMove; board: LiveBoard } | undefined> {
    const { seat } = this;
    const paced = seat.driver === 'autoplay' || seat.driver === 'teammate';
    const pause = this.lastMoveAt + ((paced && seat.options.paceMs?.()) || 0) - performance.now();
    const { orders } = seat;
    if (pause > 0) await sleep(pause, undefined, { signal });
    signal.throwIfAborted();
    this.signal.throwIfAborted();
    if (seat.listening || seat.orders !== orders) return undefined;
    this.report({ kind: 'acting', label: move.label });
    const before = board.snapshot;
    const predicted = predict(before, move.action);
    const { status, board: now } = await seat.link.play(move, board.revision, signal, {
      reason,
      onTaken() {
        onTaken?.();
        seat.run.remember((memory) => afterMove(memory, before, move.action));
      },
    });
    if (status === 'stale') return undefined;
    this.lastMoveAt = performance.now();
    this.visit(board);
    if (status !== 'done') return { board: now, played: { label: move.label, status } };
    const after = now.snapshot;
    if (after.run?.floor !== before.run?.floor) this.visits.clear();
    const actual = predicted && mismatch(move.action, predicted, before, after);
    const played = { label: move.label, status, predicted, actual };
    if (actual) seat.emit('missed', board.raw, played);
    return { board: now, played };
  }

  private visit({ fingerprint }: LiveBoard): void {
    this.visits.set(fingerprint, (this.visits.get(fingerprint) ?? 0) + 1);
  }
}
