import type { Decision, Option } from '#shared/decision';
import { actionKey } from '#shared/move';
import type { Notice } from '#shared/notice';
import type { Settings } from '#shared/settings';
import type { Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import { addUsage, noUsage, type Usage } from '#shared/usage';
import type { Model } from '../models/model';
import { type Choice, type Pilot, turnOf } from './pilot';
import { buildQuestion } from './prompt/question';
import type { Seen } from './seat';

/** Who is asked, when, and what they are told. All of it may change during a run. */
export interface Mind {
  model(): Model | undefined;
  settings(): Settings['play'];
  /** Recent instructions or team chat. */
  talk(): string[];
  onThinking?(text: string): void;
  onUsage?(usage: Usage): void;
}

export interface MadeChoice extends Choice {
  /** Set where the model gave no usable answer: what was wrong with its replies. */
  unusable?: Notice;
  unusableReplies?: number;
}

/** Screens whose state leaves out what a picture shows. */
const PICTURED: Snapshot['screen'][] = ['crystalSphere', 'event', 'unknown'];

/** The one hard rule: the Option to play instead of one that surely dies, from 1, if any survives. */
export function overrule({ outcome }: Option, options: Option[]): number | undefined {
  if (!outcome?.dies || !outcome.certain) return undefined;
  return options.findIndex((other) => other.outcome && !other.outcome.dies) + 1 || undefined;
}

export function favourite({ options }: Decision): Choice {
  return { choice: 1, chooser: 'tactician', reason: options[0]?.why };
}

/** Where a choice made in `before` stands in a Decision for the changed board, from 1, if it still holds. */
export function findAgain(
  choice: number,
  before: Decision,
  { options }: Decision,
  inFight: boolean,
): number | undefined {
  const stepsOf = ({ steps }: Option): string => steps.map(actionKey).join();
  const weighed = before.options.map(stepsOf);
  // Skipping one card reward says nothing about the next.
  if (!inFight && options.some((other) => !weighed.includes(stepsOf(other)))) return undefined;
  const same =
    options.find((other) => stepsOf(other) === weighed[choice - 1]) ??
    options.find(({ aim }) => aim !== undefined && aim === before.options[choice - 1]?.aim);
  return same && !overrule(same, options) ? options.indexOf(same) + 1 : undefined;
}

/** Picks an Option: the model where the settings say so, else the tactician. */
export class Chooser {
  private lastTurnAsked?: string;

  constructor(
    private readonly pilot: Pilot,
    private readonly mind: Mind,
  ) {}

  get cardByCard(): boolean {
    const { ask, leaveFights } = this.mind.settings();
    return ask === 'everyCard' && !leaveFights && this.mind.model() !== undefined;
  }

  /** The model to ask, if this Decision is one for a model. */
  modelFor({ snapshot }: Seen, { options, plain }: Decision): Model | undefined {
    const { ask } = this.mind.settings();
    if (ask === 'never' || options.length < 2) return undefined;
    const inFight = snapshot.screen === 'combat';
    const askAnyway = ask === 'everyCard' || (ask === 'everyTurn' && this.lastTurnAsked !== turnOf(snapshot));
    return !plain || (inFight && askAnyway) ? this.mind.model() : undefined;
  }

  async choose(board: Seen, decision: Decision, signal: AbortSignal): Promise<MadeChoice> {
    const model = this.modelFor(board, decision);
    if (!model) return favourite(decision);
    const thinkingMs = this.pilot.options.manners?.thinkingMs?.();
    const deadline = thinkingMs ? AbortSignal.timeout(thinkingMs) : undefined;
    let usage = noUsage;
    const stepIn = (reason: string): MadeChoice => ({
      choice: 1,
      chooser: 'fallback',
      model: model.name,
      reason,
      usage,
    });
    try {
      const { choice, reason, thinking, unusableReplies, flaw } = await this.ask(
        model,
        board,
        decision,
        deadline ? AbortSignal.any([signal, deadline]) : signal,
        (spent) => (usage = addUsage(usage, spent)),
      );
      this.lastTurnAsked = turnOf(board.snapshot);
      const option = decision.options[(choice ?? 0) - 1];
      if (!choice || !option)
        return {
          ...stepIn(t('play.unusable')),
          thinking,
          unusable: flaw ?? { message: { key: 'play.unusable' } },
          unusableReplies,
        };
      const survivor = overrule(option, decision.options);
      if (survivor) {
        return {
          ...stepIn(t('play.overruled', { label: option.label })),
          choice: survivor,
          thinking,
          unusableReplies,
        };
      }
      return { choice, chooser: 'model', model: model.name, reason, thinking, usage, unusableReplies };
    } catch (error) {
      if (signal.aborted || !deadline?.aborted) throw error;
      return stepIn(t('play.tooSlow'));
    }
  }

  private async ask(
    model: Model,
    board: Seen,
    decision: Decision,
    signal: AbortSignal,
    count: (usage: Usage) => void,
  ): ReturnType<Model['choose']> {
    const { pilot, mind } = this;
    const { journal, seat } = pilot;
    const context = pilot.context(board.snapshot, this.cardByCard);
    const question = buildQuestion(board, decision, context, {
      notes: mind.settings().notes,
      talk: mind.talk(),
    });
    if (model.vision && PICTURED.includes(board.snapshot.screen)) {
      question.screenshot = await seat.game.screenshot?.().catch(() => undefined);
    }
    return model.choose(question, {
      signal,
      onText: (text) => mind.onThinking?.(text),
      onUsage(usage) {
        count(usage);
        mind.onUsage?.(usage);
        journal?.spend(usage, model.name);
        pilot.emit('change');
      },
    });
  }
}
