import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Decision } from '#shared/decision';
import type { Board } from '#shared/move';
import { currentLanguage, type Language } from '#shared/text';
import type { PlanContext } from '#engine/tactician/context';

export interface Planner {
  decide(board: Board, context: PlanContext, signal?: AbortSignal): Promise<Decision | undefined>;
  close(): void;
}

export interface PlanRequest {
  id: number;
  board: Board;
  context: PlanContext;
  language: Language;
}

export interface PlanReply {
  id: number;
  decision?: Decision;
  error?: unknown;
}

const IDLE_MS = 60_000;

/** For the command line, which has no window to block. */
export const inlinePlanner: Planner = {
  decide: async (board, context) => (await import('#engine/tactician/decide')).decide(board, context),
  close() {},
};

/** Plans in a worker that starts on first use and ends when idle. */
export function workerPlanner(bundles: string): Planner {
  const waiting = new Map<number, (reply: PlanReply) => void>();
  let worker: Worker | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let lastId = 0;

  function close(error: unknown = new Error('The planner was stopped')): void {
    clearTimeout(idleTimer);
    void worker?.terminate();
    worker = undefined;
    for (const [id, answer] of waiting) answer({ id, error });
  }

  function start(): Worker {
    const started = new Worker(join(bundles, 'plan-worker.cjs'));
    started.on('message', (reply: PlanReply) => waiting.get(reply.id)?.(reply));
    started.on('error', close);
    return started;
  }

  function decide(
    { snapshot, moves }: Board,
    context: PlanContext,
    signal?: AbortSignal,
  ): Promise<Decision | undefined> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++lastId;
      // A search ends by its node budget, so a cancelled one is left to run out.
      const cancel = (): void => answer({ id, error: signal?.reason });
      function answer({ decision, error }: PlanReply): void {
        waiting.delete(id);
        signal?.removeEventListener('abort', cancel);
        if (error) reject(error);
        else resolve(decision);
      }
      waiting.set(id, answer);
      signal?.addEventListener('abort', cancel);
      clearTimeout(idleTimer);
      idleTimer = setTimeout(close, IDLE_MS).unref();
      const request: PlanRequest = { id, board: { snapshot, moves }, context, language: currentLanguage() };
      (worker ??= start()).postMessage(request);
    });
  }

  return { decide, close };
}
