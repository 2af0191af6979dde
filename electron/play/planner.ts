import { join } from 'node:path';
import type { Decision, Effort } from '#shared/decision';
import type { Board } from '#shared/move';
import type { PlanContext } from '#engine/tactician/context';
import { workerCalls } from '../platform/worker-calls';

export interface Planner {
  decide(board: Board, context: PlanContext, signal?: AbortSignal): Promise<Decision | undefined>;
  close(): void;
}

export interface PlanRequest {
  board: Board;
  context: PlanContext;
}

/** For the command line, which has no window to block. */
export const inlinePlanner: Planner = {
  decide: async (board, context) => (await import('#engine/tactician/decide')).decide(board, context),
  close() {},
};

/** With an effort, it thinks for that long whatever the settings say. */
export const atEffort = (planner: Planner, effort: Effort | undefined): Planner => ({
  decide: (board, context, signal) =>
    planner.decide(board, { ...context, effort: effort ?? context.effort }, signal),
  close: () => planner.close(),
});

/** Plans in a worker that starts on first use and ends when idle. */
export function workerPlanner(bundles: string): Planner {
  const calls = workerCalls<PlanRequest, Decision | undefined>(join(bundles, 'plan-worker.cjs'));
  return {
    decide: ({ snapshot, moves }, context, signal) =>
      calls.call({ board: { snapshot, moves }, context }, signal),
    close: () => calls.close(),
  };
}
