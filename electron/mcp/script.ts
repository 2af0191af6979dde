import { join } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import { parseJson } from '../platform/json';
import type { WorkerMessage } from './script-limits';

export interface ScriptHost {
  call(method: string, args: unknown[]): Promise<unknown>;
  print(text: string): void;
}

/** Runs `code` in a sandbox of its own, which `signal` ends at once. Resolves to the script's error, if any. */
export function runScript(
  bundles: string,
  code: string,
  host: ScriptHost,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { port1: answers, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(join(bundles, 'script-worker.cjs'), {
    workerData: { code, answers: port2, answered },
    transferList: [port2],
    // The command line's stdout carries the protocol.
    stdout: true,
  });
  let calling = Promise.resolve();
  const answer = async (method: string, args: string): Promise<void> => {
    try {
      answers.postMessage(JSON.stringify({ value: await host.call(method, parseJson(args) as unknown[]) }));
    } catch (error) {
      answers.postMessage(JSON.stringify({ error: (error as Error).message }));
    }
    Atomics.store(answered, 0, 1);
    Atomics.notify(answered, 0);
  };
  return new Promise<string | undefined>((resolve, reject) => {
    signal.addEventListener('abort', () => resolve('The script was stopped.'));
    worker.on('error', reject).on('message', (message: WorkerMessage) => {
      if (signal.aborted) return;
      if (message.type === 'call') calling = answer(message.method, message.args);
      else if (message.type === 'print') host.print(message.text);
      else resolve(message.error);
    });
  }).finally(async () => {
    void worker.terminate();
    await calling;
    answers.close();
  });
}
