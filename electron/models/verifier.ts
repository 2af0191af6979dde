import { type Check, type CheckResult, checks, type ModelsState } from '#shared/contract/models';
import { Problem, toNotice } from '#shared/notice';
import type { Model, Question } from './model';

export type SampleQuestion = () => Promise<Question>;

const trials: Record<Check, (model: Model, signal: AbortSignal, sample: SampleQuestion) => Promise<unknown>> =
  {
    chat: (model, signal) =>
      model.chat([{ role: 'user', text: 'Greet a Slay the Spire player in one sentence.' }], { signal }),
    async play(model, signal, sample) {
      const { flaw } = await model.choose(await sample(), { signal });
      if (flaw) throw new Problem(flaw);
    },
  };

/** Runs Test: a chat message, then a real decision of the largest size. */
export class Verifier {
  results: ModelsState['tests'] = {};
  private readonly running = new Map<string, AbortController>();

  constructor(
    private readonly sample: SampleQuestion,
    private readonly onChange: () => void,
  ) {}

  /** Resolves to the checks that passed, or to nothing once cancelled. */
  async run(model: Model): Promise<Check[] | undefined> {
    this.cancel(model.id);
    const test = new AbortController();
    this.running.set(model.id, test);
    let result: Record<Check, CheckResult> = { chat: { status: 'waiting' }, play: { status: 'waiting' } };
    const show = (change: Partial<typeof result>): void => {
      result = { ...result, ...change };
      this.results = { ...this.results, [model.id]: result };
      this.onChange();
    };

    const passed: Check[] = [];
    for (const check of checks) {
      show({ [check]: { status: 'running' } });
      const start = Date.now();
      const notice = await trials[check](model, test.signal, this.sample).then(() => undefined, toNotice);
      if (test.signal.aborted) return undefined;
      show({ [check]: notice ? { status: 'failed', notice } : { status: 'passed', ms: Date.now() - start } });
      if (!notice) passed.push(check);
      // Play would meet the same key, address or cap; only a poor reply leaves it open.
      else if (check === 'chat' && !notice.message.key.startsWith('models.flaw.')) {
        show({ play: { status: 'skipped' } });
        break;
      }
    }
    this.running.delete(model.id);
    return passed;
  }

  /** Stops a running test, and drops the last result. */
  cancel(id: string): void {
    this.running.get(id)?.abort();
    this.running.delete(id);
    this.results = Object.fromEntries(Object.entries(this.results).filter(([other]) => other !== id));
    this.onChange();
  }

  close(): void {
    for (const test of this.running.values()) test.abort();
  }
}
