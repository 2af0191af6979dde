import type { Decision, Option } from '#shared/decision';
import type { Notice } from '#shared/notice';
import type { Snapshot } from '#shared/snapshot';
import { render, t } from '#shared/text';
import { addUsage, noUsage, type Usage } from '#shared/usage';
import { keepingOrders } from '#engine/orders/binding';
import type { Model } from '../../models/model';
import { overrule } from '../find-again';
import type { LiveBoard } from '../game-link';
import { turnOf } from '../places';
import { buildQuestion } from '../prompt/question';
import type { OptionPick } from '../record';
import type { Seat } from '../seat';

/** A pick, with what is known of the model's replies. */
export interface JudgedPick extends OptionPick {
  /** Set where the model gave no usable answer: what was wrong with its replies. */
  unusable?: Notice;
  unusableReplies?: number;
  /** The provider would not answer this one question, which says nothing about the model. */
  declined?: boolean;
}

/** Screens whose state leaves out what a picture shows. */
const PICTURED: Snapshot['screen'][] = ['crystalSphere', 'event', 'unknown'];

export function favourite({ options }: Decision): OptionPick {
  return { choice: 1, chooser: 'tactician', reason: options[0]?.why };
}

/** Knows when the settings call for a model, and asks it for an Option. */
export class ModelPicker {
  private lastTurnAsked?: string;

  constructor(private readonly seat: Seat) {}

  get cardByCard(): boolean {
    const { options } = this.seat;
    const { ask, leaveFights } = options.settings();
    return ask === 'everyCard' && !leaveFights && options.model() !== undefined;
  }

  /** The model to ask, if this Decision is one for a model. */
  modelFor({ snapshot }: LiveBoard, decision: Decision): Model | undefined {
    const { ask } = this.seat.options.settings();
    if (this.offered(snapshot, decision).length < 2) return undefined;
    const inFight = snapshot.screen === 'combat';
    const askAnyway = ask === 'everyCard' || (ask === 'everyTurn' && this.lastTurnAsked !== turnOf(snapshot));
    const asks = this.seat.options.asksEveryChoice
      ? !decision.plain || !inFight || this.lastTurnAsked !== turnOf(snapshot)
      : ask === 'whenItMatters' || !decision.plain || (inFight && askAnyway);
    return asks ? this.seat.model : undefined;
  }

  /** By default the favourite and those too close to call, and otherwise all that keep to the orders. */
  private offered(snapshot: Snapshot, { options, blind, plain }: Decision): Option[] {
    const { seat } = this;
    if (blind) return options;
    const allowed = keepingOrders(options, seat.orders, snapshot);
    // The arena scores each pick by its estimate, which playing card by card has none of.
    if (seat.options.asksEveryChoice) return allowed.filter(({ aim }) => aim !== 'cardByCard');
    const unweighed = !plain && !options.some(({ estimate, close }) => estimate ?? close);
    const whole =
      unweighed || seat.options.settings().ask !== 'whenItMatters' || seat.run.isCardByCard(snapshot);
    return whole ? allowed : allowed.filter(({ close }, at) => at === 0 || close);
  }

  /** The tactician steps in for an answer that is unusable, too late or certain death. */
  async pick(model: Model, board: LiveBoard, decision: Decision, signal: AbortSignal): Promise<JudgedPick> {
    const thinkingMs = this.seat.options.coop?.thinkingMs?.();
    const deadline = thinkingMs ? AbortSignal.timeout(thinkingMs) : undefined;
    const offered = this.offered(board.snapshot, decision);
    let usage = noUsage;
    const stepIn = (reason: string): JudgedPick => ({
      choice: 1,
      chooser: 'fallback',
      model: model.name,
      reason,
      usage,
    });
    try {
      const answer = await this.ask(
        model,
        board,
        { ...decision, options: offered },
        deadline ? AbortSignal.any([signal, deadline]) : signal,
        (spent) => (usage = addUsage(usage, spent)),
      );
      const { choice, reason, thinking, unusableReplies, flaw, declined } = answer;
      this.lastTurnAsked = turnOf(board.snapshot);
      const option = offered[(choice ?? 0) - 1];
      if (!choice || !option) {
        const unusable: Notice = flaw ?? { message: { key: 'play.unusable' } };
        return {
          ...stepIn(declined ? render(unusable.message) : t('play.unusable')),
          thinking,
          unusable,
          unusableReplies,
          declined,
        };
      }
      const survivor = overrule(option, decision.options);
      if (survivor)
        return {
          ...stepIn(t('play.overruled', { label: option.label })),
          choice: survivor,
          thinking,
          unusableReplies,
        };
      return {
        choice: decision.options.indexOf(option) + 1,
        chooser: 'model',
        model: model.name,
        reason,
        thinking,
        usage,
        unusableReplies,
      };
    } catch (error) {
      if (signal.aborted || !deadline?.aborted) throw error;
      return stepIn(t('play.tooSlow'));
    }
  }

  private async ask(
    model: Model,
    board: LiveBoard,
    decision: Decision,
    signal: AbortSignal,
    count: (usage: Usage) => void,
  ): ReturnType<Model['choose']> {
    const { seat } = this;
    const { journal, options, game } = seat;
    const context = seat.context(this.cardByCard || seat.run.isCardByCard(board.snapshot));
    const insight =
      decision.insight ??
      (await options.planner.decide(board, { ...context, insight: true }, signal))?.insight;
    signal.throwIfAborted();
    const question = buildQuestion(board, { ...decision, insight }, context, {
      notes: options.settings().notes,
      talk: options.talk?.() ?? [],
    });
    if (model.vision && PICTURED.includes(board.snapshot.screen))
      question.screenshot = await game.screenshot?.().catch(() => undefined);
    return model.choose(question, {
      signal,
      onText: (text) => options.onThinking?.(text),
      onUsage(usage) {
        count(usage);
        options.onUsage?.(usage);
        seat.spend(usage, model.name, journal);
      },
    });
  }
}
