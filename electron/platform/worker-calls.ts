import { parentPort, Worker } from 'node:worker_threads';
import { type Notice, Problem } from '#shared/notice';
import { currentLanguage, type Language, setLanguage } from '#shared/text';

export interface WorkerCalls<Request, Answer> {
  call(request: Request, signal?: AbortSignal): Promise<Answer>;
  close(): void;
}

interface Call<Request> {
  id: number;
  language: Language;
  request: Request;
}

interface Answered<Answer> {
  id: number;
  answer?: Answer;
  error?: unknown;
  /** A Problem doesn't cross between threads as one. */
  notice?: Notice;
}

const IDLE_MS = 60_000;

/** Calls into a worker that starts on first use and ends after a minute without a call. */
export function workerCalls<Request, Answer>(
  file: string,
  workerData?: unknown,
): WorkerCalls<Request, Answer> {
  const waiting = new Map<number, (answered: Answered<Answer>) => void>();
  let worker: Worker | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let lastId = 0;

  function close(error: unknown = new Error('The worker was stopped')): void {
    void worker?.terminate();
    worker = undefined;
    for (const [id, settle] of waiting) settle({ id, error });
    clearTimeout(idleTimer);
  }

  function start(): Worker {
    const started = new Worker(file, { workerData });
    started.on('message', (answered: Answered<Answer>) => waiting.get(answered.id)?.(answered));
    started.on('error', close);
    return started;
  }

  function call(request: Request, signal?: AbortSignal): Promise<Answer> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++lastId;
      // All work ends by a budget of its own, so a cancelled call is left to run out.
      const cancel = (): void => settle({ id, error: signal?.reason });
      function settle({ answer, error, notice }: Answered<Answer>): void {
        waiting.delete(id);
        signal?.removeEventListener('abort', cancel);
        if (waiting.size === 0) idleTimer = setTimeout(close, IDLE_MS).unref();
        if (notice || error) reject(notice ? new Problem(notice) : error);
        else resolve(answer as Answer);
      }
      waiting.set(id, settle);
      signal?.addEventListener('abort', cancel);
      clearTimeout(idleTimer);
      (worker ??= start()).postMessage({ id, language: currentLanguage(), request } satisfies Call<Request>);
    });
  }

  return { call, close };
}

/** The worker's side. */
export function answerCalls<Request>(answer: (request: Request) => unknown): void {
  async function answered({ id, language, request }: Call<Request>): Promise<Answered<unknown>> {
    setLanguage(language);
    try {
      return { id, answer: await answer(request) };
    } catch (error) {
      return error instanceof Problem ? { id, notice: error.notice } : { id, error };
    }
  }
  parentPort?.on(
    'message',
    (call: Call<Request>) => void answered(call).then((reply) => parentPort?.postMessage(reply)),
  );
}
