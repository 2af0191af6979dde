import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Advice } from '#shared/contract/play';
import type { Decision } from '#shared/decision';
import type { Order } from '#shared/orders';
import { afterChoice, type RunMemory } from '#engine/tactician/memory';
import type { Controls } from '../controls';
import { singleMove } from '../find-again';
import type { LiveBoard } from '../game-link';
import { nextStep } from '../next-step';
import { turnOf } from '../places';
import { type JudgedPick, ModelPicker } from './picker';

/** A player who is clicking through a screen should not pay for each state on the way. */
const STILL_BEFORE_ASKING_MS = 400;

/** Follows the player's own game and recommends a play, until it is stopped. It never sends a Move. */
export async function advise(controls: Controls): Promise<never> {
  const adviser = new Adviser(controls);
  for (;;) {
    controls.report({ kind: 'advising' });
    await controls.unlessOutdated(
      async (signal) => {
        const { board } = controls.seat;
        if (board) await adviser.adviseOn(board, signal);
        if (!signal.aborted) await once(signal, 'abort');
      },
      { board: true },
    );
  }
}

class Adviser {
  private readonly picker: ModelPicker;
  /** Assumes that this turn's advice is followed, so that the model is not asked again after each card. */
  private turn?: { id: string; orders: Order[]; memory: RunMemory };
  /** The model's last answer, which still holds when the player comes back from the deck or the map. */
  private answered?: { question: string; pick: JudgedPick };

  constructor(private readonly controls: Controls) {
    this.picker = new ModelPicker(controls.seat);
  }

  async adviseOn(board: LiveBoard, signal: AbortSignal): Promise<void> {
    const { controls, picker } = this;
    const { seat } = controls;
    const { orders } = seat;
    const step = nextStep(seat, board);
    if (step.kind === 'over' || step.kind === 'menus' || board.snapshot.waitingFor) return;
    const context = { ...seat.context(), insight: true };
    const turn = turnOf(board.snapshot);
    if (this.turn?.id === turn && this.turn.orders === orders) context.memory = this.turn.memory;
    const decision: Decision | undefined =
      step.kind === 'routine'
        ? { options: [singleMove(step.move)], plain: true }
        : await seat.options.planner.decide(board, context, signal);
    if (!decision) return;
    const show = (advice: Omit<Advice, 'options'>): void => {
      signal.throwIfAborted();
      const { options, insight } = decision;
      controls.showAdvice({ board, decision, advice: { options, insight, ...advice } });
      controls.report({ kind: 'advising' });
    };
    show({ choice: 1, reason: decision.options[0]?.why });
    const model = picker.modelFor(board, decision);
    if (!model) return;
    const question = JSON.stringify([seat.journal?.id, turn, model.id, orders, decision.options]);
    if (this.answered?.question !== question) {
      await sleep(STILL_BEFORE_ASKING_MS, undefined, { signal });
      controls.report({ kind: 'thinking', model: model.name });
      const pick = await picker.pick(model, board, decision, signal);
      signal.throwIfAborted();
      this.answered = { question, pick };
    }
    const { choice, reason, chooser } = this.answered.pick;
    show({ choice, reason, model: chooser === 'model' ? model.name : undefined });
    const option = decision.options[choice - 1];
    if (option && board.snapshot.combat)
      this.turn = { id: turn, orders, memory: afterChoice(context.memory, board, option) };
  }
}
