import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { reviewCommands, ReviewState } from '#shared/contract/review';
import type { Core, Feature } from '../core/feature';
import { type Machine, thisMachine } from '../mods/install/install';
import { workerCalls, type WorkerCalls } from '../platform/worker-calls';
import type { RunStore } from '../runs/run-store';
import { gameRunFiles } from './game-history';
import type { ReviewerSetup, ReviewInput, ReviewMethod, ReviewOutput, ReviewRequest } from './reviewer';

/** While a game is being played, the background work rests this many times as long as it works. */
const REST_WHILE_PLAYING = 4;

export interface ReviewNeeds {
  machine?: Machine;
  /** In place of the worker. */
  connect?: (setup: ReviewerSetup) => WorkerCalls<ReviewRequest, unknown>;
}

/** The window's side of the review. The work itself is the Reviewer's. */
export function createReview(
  { host, panel, log }: Core,
  store: RunStore,
  needs: ReviewNeeds = {},
): Feature<typeof reviewCommands> {
  const {
    machine = thisMachine(),
    connect = (setup) => workerCalls(join(host.bundles, 'review-worker.cjs'), setup),
  } = needs;
  const calls = connect({ home: host.home, machine: { ...machine, env: { ...machine.env } } });
  const closing = new AbortController();
  let judging = false;
  panel.publish('review', { judged: 0, total: 0 });

  const ask = <Name extends ReviewMethod>(
    method: Name,
    input?: ReviewInput<Name>,
  ): Promise<ReviewOutput<Name>> =>
    calls.call({ method, input }, closing.signal) as Promise<ReviewOutput<Name>>;

  const isPlaying = (): boolean =>
    Object.values(panel.state.play).some((seat) => seat?.driver && seat.driver !== 'player');

  async function judgeAll(progress: ReviewState): Promise<void> {
    panel.publish('review', progress);
    if (judging) return;
    judging = true;
    try {
      while (panel.state.review.judged < panel.state.review.total) {
        const started = Date.now();
        panel.publish('review', await ask('judgeSome'));
        if (isPlaying())
          await sleep(REST_WHILE_PLAYING * (Date.now() - started), 0, { signal: closing.signal });
      }
    } catch (error) {
      if (!closing.signal.aborted) log.error('Judging runs stopped', error);
    }
    judging = false;
  }

  return {
    handlers: {
      'review.count': async () =>
        new Set((await gameRunFiles(machine)).map(({ path }) => basename(path))).size,
      async 'review.list'() {
        const { progress, ...list } = await ask('list');
        void judgeAll(progress);
        return list;
      },
      'review.import': (input) => ask('import', input),
      'review.remove': (input) => ask('remove', input),
      'review.open': (input) => ask('open', input),
      'review.fights': (input) => ask('fights', input),
      'review.statistics': (input) => ask('statistics', input),
      'review.journal': async ({ id, fights }) =>
        ask('journal', { file: await store.journalFile(id), fights }),
    },
    close() {
      closing.abort();
      calls.close();
    },
  };
}
