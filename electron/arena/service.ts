import type { arenaCommands, ArenaState } from '#shared/contract/arena';
import { Problem, toNotice } from '#shared/notice';
import type { Planner } from '../play/planner';
import type { Core, Feature } from '../core/feature';
import type { Models } from '../models/model';
import type { RunStore } from '../runs/run-store';
import type { Arena } from './arena';
import { conditionsFor } from './conditions';
import { byConditions } from './entrants';
import { buildGroups, toCsv } from './report';
import type { EntrantResults } from './results';

export function createArena(
  core: Core,
  models: Models,
  runs: RunStore,
  planner: Planner,
): Feature<typeof arenaCommands> {
  const loaded = new Map<string, Promise<Arena>>();
  let contest: AbortController | undefined;
  let revision = 0;
  const arena = (chosen: Parameters<typeof conditionsFor>[0] = {}): Promise<Arena> => {
    const conditions = conditionsFor({ ...chosen, effort: core.settings.get().play.effort });
    const key = JSON.stringify(conditions);
    if (!loaded.has(key))
      loaded.set(
        key,
        import('./arena').then(({ Arena }) => new Arena(core, runs, planner, conditions)),
      );
    return loaded.get(key)!;
  };
  const publish = (state: Omit<ArenaState, 'revision'>): void =>
    core.panel.publish('arena', { revision: ++revision, ...state });
  const results = async (): Promise<EntrantResults[]> => (await arena()).results(models.list());
  const checkIdle = (): void => {
    if (contest) throw new Problem({ message: { key: 'arena.busy' } });
  };
  publish({});

  return {
    handlers: {
      'arena.estimate': async (entry) =>
        (await arena(entry)).estimate(
          entry.models.map((id) => models.saved(id)),
          entry.seeds,
        ),
      'arena.start'(entry) {
        checkIdle();
        const entrants = entry.models.map((id) => models.saved(id));
        const { signal } = (contest = new AbortController());
        publish({ progress: { done: 0, total: 1 } });
        void arena(entry)
          .then((ready) => ready.run(entrants, entry.seeds, signal, (progress) => publish({ progress })))
          .then(
            () => undefined,
            (error: unknown) => (signal.aborted ? undefined : toNotice(error)),
          )
          .then((notice) => {
            contest = undefined;
            publish({ notice });
          });
      },
      'arena.keepForm': (form) => core.settings.update('arena', form),
      'arena.cancel': () => contest?.abort(),
      'arena.report': async () => buildGroups(await results()),
      'arena.csv': async () => toCsv(byConditions(await results()).flatMap(({ entrants }) => entrants)),
      async 'arena.clear'() {
        checkIdle();
        (await arena()).clear();
        publish({});
      },
    },
    close: () => contest?.abort(),
  };
}
