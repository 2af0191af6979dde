import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { build, type Rolldown } from 'vite';

/** Threads that each run one script, and answer every task with one message. */
export class Workers<Task, Result> {
  private constructor(private readonly threads: Worker[]) {}

  /** The script is bundled first: that runs faster, and later edits to the source don't reach it. */
  static async start<Task, Result>(
    script: string,
    count = availableParallelism(),
  ): Promise<Workers<Task, Result>> {
    const built = await build({
      configFile: false,
      logLevel: 'warn',
      root: resolve(import.meta.dirname, '../..'),
      ssr: { noExternal: true },
      build: {
        ssr: script,
        write: false,
        rolldownOptions: { output: { format: 'cjs', codeSplitting: false } },
      },
    });
    const { code } = (built as Rolldown.RolldownOutput).output[0];
    return new Workers(
      Array.from(
        { length: count },
        () => new Worker(code, { eval: true, resourceLimits: { maxYoungGenerationSizeMb: 96 } }),
      ),
    );
  }

  /** Results come in the order of their tasks, however many threads there are. */
  async run(tasks: readonly Task[], onResult?: (result: Result, index: number) => void): Promise<Result[]> {
    const results: Result[] = [];
    let next = 0;
    await Promise.all(
      this.threads.map(async (thread) => {
        while (next < tasks.length) {
          const index = next++;
          thread.postMessage(tasks[index]);
          [results[index]] = (await once(thread, 'message')) as [Result];
          onResult?.(results[index]!, index);
        }
      }),
    );
    return results;
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.terminate()));
  }
}
