import { setTimeout as sleep } from 'node:timers/promises';
import type { Advice } from '#shared/contract/play';
import type { Decision } from '#shared/decision';
import { toNotice } from '#shared/notice';
import { afterChoice, type RunMemory } from '#engine/tactician/memory';
import { routineMove } from '#engine/tactician/routine';
import { Chooser, type MadeChoice, type Mind } from './chooser';
import { type Pilot, singleMove, turnOf } from './pilot';
import type { Seen } from './seat';

/** A player who is clicking through a screen should not pay for each state on the way. */
const STILL_BEFORE_ASKING_MS = 400;

/** Follows the player's own game and recommends a play. It never sends a Move. */
export class Advisor {
  on = false;
  /** What is recommended for `board`. */
  current?: { board: Seen; decision: Decision; advice: Advice };
  private readonly chooser: Chooser;
  private working?: { revision: number; controller: AbortController };
  /** Assumes that this turn's advice is followed, so that the model is not asked again after each card. */
  private turn?: { id: string; memory: RunMemory };
  /** The model's last answer, which still holds when the player comes back from the deck or the map. */
  private answered?: { question: string; made: MadeChoice };

  constructor(
    private readonly pilot: Pilot,
    mind: Mind,
    private readonly onFault: (error: unknown) => void,
  ) {
    this.chooser = new Chooser(pilot, mind);
    pilot.seat.on('board', (board) => this.follow(board));
    pilot.on('orders', () => this.forget());
  }

  start(): void {
    this.on = true;
    this.pilot.setActivity({ kind: 'advising' });
    if (this.pilot.seat.board) this.follow(this.pilot.seat.board);
  }

  stop(): void {
    this.on = false;
    this.forget();
  }

  private forget(): void {
    this.working?.controller.abort();
    this.working = this.current = this.turn = this.answered = undefined;
  }

  private follow(board: Seen): void {
    if (!this.on || this.working?.revision === board.revision) return;
    this.working?.controller.abort();
    const controller = new AbortController();
    this.working = { revision: board.revision, controller };
    this.current = undefined;
    this.pilot.setActivity({ kind: 'advising' });
    this.advise(board, controller.signal).catch((error: unknown) => {
      if (controller.signal.aborted) return;
      this.onFault(error);
      this.stop();
      this.pilot.setActivity({ kind: 'paused', notice: toNotice(error), advice: true });
    });
  }

  private async advise(board: Seen, signal: AbortSignal): Promise<void> {
    if (board.snapshot.waitingFor) return;
    const { pilot } = this;
    const context = pilot.context(board.snapshot);
    const turn = turnOf(board.snapshot);
    if (this.turn?.id === turn) context.memory = this.turn.memory;
    const routine = routineMove(board, context.memory);
    const decision = routine
      ? { options: [singleMove(routine)], plain: true }
      : await pilot.options.planner.decide(board, context, signal);
    if (!decision) return;
    const show = (advice: Omit<Advice, 'options'>): void => {
      signal.throwIfAborted();
      this.current = { board, decision, advice: { options: decision.options, ...advice } };
      pilot.setActivity({ kind: 'advising' });
    };
    show({ choice: 1, reason: decision.options[0]?.why });
    const model = this.chooser.modelFor(board, decision);
    if (!model) return;
    const question = JSON.stringify([pilot.journal?.id, turn, model.id, decision.options]);
    if (this.answered?.question !== question) {
      await sleep(STILL_BEFORE_ASKING_MS, undefined, { signal });
      pilot.setActivity({ kind: 'thinking', model: model.name });
      const made = await this.chooser.choose(board, decision, signal);
      signal.throwIfAborted();
      this.answered = { question, made };
    }
    const { choice, reason, chooser } = this.answered.made;
    show({ choice, reason, model: chooser === 'model' ? model.name : undefined });
    const option = decision.options[choice - 1];
    if (option && board.snapshot.combat)
      this.turn = { id: turn, memory: afterChoice(context.memory, board, option) };
  }
}
