import type { Activity, RunSetup } from '#shared/contract/play';
import type { Decision } from '#shared/decision';
import type { Order } from '#shared/orders';
import { type Notice, noticeText, Problem, toNotice } from '#shared/notice';
import { Chooser, findAgain, type MadeChoice, type Mind } from './chooser';
import { type Pilot, type Stop, turnOf } from './pilot';
import type { Seen } from './seat';
import { startRun } from './start-run';

const MOST_UNUSABLE_IN_A_ROW = 3;

export interface AutoplayOptions extends Mind {
  onFault?(error: unknown): void;
  /** Told of every choice, before it is played. */
  onChoice?(choice: MadeChoice, board: Seen, decision: Decision): void;
  /** Goes on however many replies are unusable. */
  tolerant?: boolean;
  /** For play with nobody there to click. */
  stopWhenStuck?: boolean;
}

/** A model's choice that was not played, because the board changed first. */
interface Unplayed {
  choice: MadeChoice;
  decision: Decision;
  turn: string;
  orders: Order[];
}

/** Plays one run, and stops at its end. */
export class Autoplay {
  private readonly chooser: Chooser;
  private controller?: AbortController;
  private finished: Promise<unknown> = Promise.resolve();
  private unusableInARow = 0;
  private unplayed?: Unplayed;

  constructor(
    private readonly pilot: Pilot,
    private readonly options: AutoplayOptions,
  ) {
    this.chooser = new Chooser(pilot, options);
    pilot.on('change', () => {
      if (options.stopWhenStuck && pilot.activity.kind === 'needsPlayer') this.pause(pilot.activity.notice);
    });
  }

  get running(): boolean {
    return this.controller !== undefined;
  }

  /**
   * Throws if the Seat can't be had. Otherwise resolves, never rejects, to how play stopped.
   * `step` stops after one decision.
   */
  start({ setup, step = false }: { setup?: RunSetup; step?: boolean } = {}): Promise<Activity> {
    const { pilot } = this;
    const stopped = (): Activity => pilot.activity;
    if (this.controller) return this.finished.then(stopped);
    pilot.seat.claim('autoplay');
    const controller = (this.controller = new AbortController());
    this.unusableInARow = 0;
    pilot.setActivity({ kind: 'waiting', for: 'game' });
    // A Move that was out when play was paused is seen through first.
    const finished = this.finished
      .then(() => this.play(controller.signal, setup, step))
      .catch((error: unknown): Activity => {
        if (!controller.signal.aborted) this.options.onFault?.(error);
        return { kind: 'paused', notice: { next: 'resume', ...toNotice(error) } };
      })
      .then((activity) => (this.controller === controller ? this.stop(activity) : undefined));
    this.finished = finished;
    return finished.then(stopped);
  }

  /** Takes hold at once: the request in flight is cancelled and no further Move is sent. */
  pause(notice?: Notice): void {
    if (this.controller) this.stop({ kind: 'paused', notice });
  }

  /** Resolves once no Move is out. */
  async idle(): Promise<void> {
    await this.finished;
  }

  private stop(activity: Activity): void {
    this.controller?.abort();
    this.controller = undefined;
    this.pilot.seat.release('autoplay');
    this.pilot.setActivity(activity);
  }

  private async play(signal: AbortSignal, setup: RunSetup | undefined, step: boolean): Promise<Activity> {
    const { pilot } = this;
    if (setup) await startRun(pilot, setup, signal);
    await pilot.seat.fresh(signal);
    this.unplayed = undefined;
    let runId = pilot.journal?.id;
    for (;;) {
      const stop = await pilot.advance(signal, { runId, cardByCard: this.chooser.cardByCard });
      if (stop.kind === 'over') return { kind: 'finished', outcome: stop.outcome };
      if (stop.kind === 'outsideRun') {
        return { kind: 'paused', notice: { message: { key: runId ? 'play.runLeft' : 'play.noRun' } } };
      }
      runId ??= pilot.journal?.id;
      if (stop.board.snapshot.combat && this.options.settings().leaveFights) {
        pilot.setActivity({ kind: 'waiting', for: 'player' });
        await pilot.seat.next(signal);
      } else if ((await this.decideAndPlay(stop, signal)) && step) {
        return { kind: 'paused' };
      }
    }
  }

  /** Whether anything was played. */
  private async decideAndPlay(
    stop: Extract<Stop, { kind: 'decision' }>,
    signal: AbortSignal,
  ): Promise<boolean> {
    const { pilot } = this;
    const { orders } = pilot;
    const { board, decision } = stop;
    const choice = this.recall(board, decision) ?? (await this.choose(board, decision, signal));
    if (!choice) return false;
    choice.ms ??= performance.now() - stop.readyAt;
    if (choice.model) this.unplayed = { choice, decision, orders, turn: turnOf(board.snapshot) };
    const now = await (choice.model ? pilot.seat.read(signal) : pilot.seat.fresh(signal));
    if (now.revision !== board.revision || pilot.orders !== orders) return false;
    this.options.onChoice?.(choice, board, decision);
    const { unusable, unusableReplies: _count, ...made } = choice;
    const record = await pilot.play(board, decision, made, signal);
    if (!record) return false;
    this.unplayed = undefined;
    if (choice.model) this.unusableInARow = unusable ? this.unusableInARow + 1 : 0;
    if (unusable && this.unusableInARow >= MOST_UNUSABLE_IN_A_ROW && !this.options.tolerant) {
      throw new Problem({
        message: { key: 'play.tooManyUnusable' },
        detail: noticeText(unusable),
        next: 'openSettings',
      });
    }
    return true;
  }

  /** The player or a partner acted first. The choice stands for the next Decision, if it is among the Options. */
  private recall({ snapshot }: Seen, decision: Decision): MadeChoice | undefined {
    const { unplayed } = this;
    this.unplayed = undefined;
    if (unplayed?.turn !== turnOf(snapshot) || unplayed.orders !== this.pilot.orders) return undefined;
    const found = findAgain(
      unplayed.choice.choice,
      unplayed.decision,
      decision,
      snapshot.screen === 'combat',
    );
    return found ? { ...unplayed.choice, choice: found } : undefined;
  }

  /** Nothing if an order came in meanwhile, since the Options were made without it. */
  private async choose(
    board: Seen,
    decision: Decision,
    signal: AbortSignal,
  ): Promise<MadeChoice | undefined> {
    const { pilot } = this;
    const model = this.chooser.modelFor(board, decision);
    if (!model) return this.chooser.choose(board, decision, signal);
    await pilot.seat.checkModIsIdle(signal);
    pilot.setActivity({ kind: 'thinking', model: model.name });
    const thinking = new AbortController();
    const cancel = (): void => thinking.abort(signal.reason);
    signal.addEventListener('abort', cancel);
    pilot.on('orders', cancel);
    try {
      return await this.chooser.choose(board, decision, thinking.signal);
    } catch (error) {
      if (signal.aborted || !thinking.signal.aborted) throw error;
      return undefined;
    } finally {
      signal.removeEventListener('abort', cancel);
      pilot.off('orders', cancel);
    }
  }
}
