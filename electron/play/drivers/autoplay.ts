import type { Decision, Option } from '#shared/decision';
import { noticeText, Problem } from '#shared/notice';
import type { Order } from '#shared/orders';
import type { Snapshot } from '#shared/snapshot';
import type { Arrival, Controls } from '../controls';
import { findAgain, type OptionList } from '../find-again';
import type { LiveBoard } from '../game-link';
import { askBeforeExit, blindChoice } from '../next-step';
import type { DriveEnd } from '../seat';
import { favourite, type JudgedPick, ModelPicker } from './picker';
import { nextOf, presentSetup, type RunSeries } from './run-series';
import { StalemateWatch } from './stalemate';
import { startRun } from './start-run';

const MOST_UNUSABLE_IN_A_ROW = 3;

export interface AutoplayTask {
  /** Without one, a series that was paused goes on. */
  series?: RunSeries;
  /** Stop after one decision. */
  step?: boolean;
}

/** Plays the run that is open or the runs of a series, and stops on the last game-over screen. */
export async function autoplay(controls: Controls, task: AutoplayTask): Promise<DriveEnd> {
  const { seat, signal } = controls;
  let series = task.step ? undefined : (task.series ?? seat.state.series);
  for (;;) {
    if (series && !series.started) {
      controls.setSeries(series);
      await startRun(controls, presentSetup(series), signal, series.again);
      controls.setSeries((series = { ...series, started: true }));
    }
    const ending = await playRun(controls, task.step);
    // A co-op run can't be started alone.
    series = series && !seat.board?.snapshot.partners ? nextOf(series) : undefined;
    if (ending.kind !== 'finished' || !series) return ending;
  }
}

async function playRun(controls: Controls, step = false): Promise<DriveEnd> {
  const { seat, signal } = controls;
  await seat.link.fresh(signal);
  const decisions = new AutoDecisions(controls);
  let runId = seat.journal?.id;
  for (;;) {
    const arrival = await decisions.advance(runId);
    if (arrival.kind === 'over') return { kind: 'finished', outcome: arrival.outcome };
    if (arrival.kind === 'outsideRun')
      return { kind: 'paused', notice: { message: { key: runId ? 'play.runLeft' : 'play.noRun' } } };
    runId ??= seat.journal?.id;
    if ((await decisions.play(arrival)) && step) return { kind: 'paused' };
  }
}

/** Answers one decision after another, by the tactician or the model. */
export class AutoDecisions {
  private readonly picker: ModelPicker;
  private readonly stalemate = new StalemateWatch();
  private unusableInARow = 0;
  /** A model's pick that was not played, because the board changed first. */
  private unplayed?: OptionList & { pick: JudgedPick; orders: Order[] };

  /** `defers` says whether a picked Option has to wait. */
  constructor(
    private readonly controls: Controls,
    private readonly defers?: (option: Option, snapshot: Snapshot) => boolean,
  ) {
    this.picker = new ModelPicker(controls.seat);
  }

  advance(runId?: string): Promise<Arrival> {
    return this.controls.advance(this.controls.signal, { runId, cardByCard: this.picker.cardByCard });
  }

  /** Whether anything was played. */
  async play({ board, decision, readyAt }: Extract<Arrival, { kind: 'decision' }>): Promise<boolean> {
    const { controls } = this;
    const { seat, signal } = controls;
    const { orders, link, options } = seat;
    const { snapshot } = board;
    const playersFight = snapshot.combat && options.settings().leaveFights;
    const nobodyKnows = decision.blind && !this.picker.modelFor(board, decision);
    if (nobodyKnows && !playersFight) return controls.waitAs(blindChoice).then(() => false);
    const wait = playersFight
      ? ({ kind: 'waiting', for: 'player' } as const)
      : askBeforeExit(seat, board, decision.options[0]?.steps[0]);
    if (wait) return controls.waitAs(wait).then(() => false);
    if (this.stalemate.isStalemate(snapshot))
      throw new Problem({ message: { key: 'play.stalemate', params: { turn: snapshot.combat?.turn ?? 0 } } });

    const pick = this.recall(board, decision) ?? (await this.pick(board, decision));
    if (!pick) return false;
    pick.ms ??= performance.now() - readyAt;
    if (pick.model) this.unplayed = { pick, snapshot, options: decision.options, orders };
    const now = await (pick.model ? link.read(signal) : link.fresh(signal));
    if (now.revision !== board.revision || seat.orders !== orders || seat.listening) return false;
    const option = decision.options[pick.choice - 1]!;
    const deferred = this.defers?.(option, snapshot);
    seat.emit('intent', { option, why: seat.journal?.redact(pick.reason) ?? option.why, snapshot });
    if (deferred) return false;
    options.onPick?.(pick, board, decision);
    const { unusable, unusableReplies: _count, declined, ...made } = pick;
    if (!(await controls.play(board, decision, made, signal))) return false;
    this.unplayed = undefined;
    if (pick.model && !declined) this.unusableInARow = unusable ? this.unusableInARow + 1 : 0;
    if (unusable && this.unusableInARow >= MOST_UNUSABLE_IN_A_ROW && !options.tolerant)
      throw new Problem({
        message: { key: 'play.tooManyUnusable' },
        detail: noticeText(unusable),
        next: 'openSettings',
      });
    return true;
  }

  /** The player or a partner acted first. The pick stands for the next Decision, if it is among the Options. */
  private recall({ snapshot }: LiveBoard, { options }: Decision): JudgedPick | undefined {
    const { unplayed } = this;
    this.unplayed = undefined;
    if (unplayed?.orders !== this.controls.seat.orders) return undefined;
    const choice = findAgain(unplayed.pick.choice, unplayed, { snapshot, options }, true);
    return choice ? { ...unplayed.pick, choice } : undefined;
  }

  /** Nothing if an order came in or the model was changed meanwhile. */
  private async pick(board: LiveBoard, decision: Decision): Promise<JudgedPick | undefined> {
    const { controls, picker } = this;
    const model = picker.modelFor(board, decision);
    if (!model) return favourite(decision);
    return controls.unlessOutdated(async (signal) => {
      await controls.seat.link.checkModIsIdle(signal);
      signal.throwIfAborted();
      controls.report({ kind: 'thinking', model: model.name });
      return picker.pick(model, board, decision, signal);
    });
  }
}
