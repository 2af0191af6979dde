import type { FloorPoint, runsCommands } from '#shared/contract/runs';
import { totalTokens } from '#shared/usage';
import { chatOfRun } from '../chat/history';
import type { Core, Feature } from '../core/feature';
import { type DecisionEntry, type Entry, hold, toRecord } from '../runs/entries';
import type { RunStore } from '../runs/run-store';

/** Adds an entry to the HP on leaving each floor, and what was spent on it. */
function countFloor(floors: Map<number, FloorPoint>, entry: Exclude<Entry, { type: 'run' }>): void {
  const floor = entry.floor ?? 0;
  const point = floors.get(floor) ?? { floor, tokens: 0, cost: 0 };
  floors.set(floor, point);
  if (entry.type === 'usage') {
    point.tokens += totalTokens(entry.usage);
    point.cost += entry.usage.cost;
  } else {
    point.hp = entry.hp ?? point.hp;
    if (entry.type === 'decision') point.maxHp = entry.maxHp ?? point.maxHp;
  }
}

interface OpenedRun {
  id: string;
  decisions: DecisionEntry[];
  floors: FloorPoint[];
}

export function createRuns(core: Core, store: RunStore): Feature<typeof runsCommands> {
  /** The run on show, so that stepping through it reads nothing again. */
  let opened: OpenedRun | undefined;

  async function open(id: string): Promise<OpenedRun> {
    const decisions: DecisionEntry[] = [];
    const floors = new Map<number, FloorPoint>();
    for await (const entry of store.entries(id)) {
      countFloor(floors, entry);
      if (entry.type === 'decision') hold(decisions, entry);
    }
    return (opened = { id, decisions, floors: [...floors.values()].sort((a, b) => a.floor - b.floor) });
  }

  return {
    handlers: {
      'runs.list'() {
        opened = undefined;
        return store.list();
      },
      async 'runs.open'({ id }) {
        const { floors, decisions } = await open(id);
        return {
          summary: await store.summary(id),
          floors,
          decisions: decisions.map(toRecord),
          chat: chatOfRun(id, core),
        };
      },
      async 'runs.decision'({ id, number }) {
        const { decisions } = opened?.id === id ? opened : await open(id);
        const entry = decisions.find((decision) => decision.number === number);
        return entry ? { ...toRecord(entry), snapshot: entry.snapshot } : null;
      },
      'runs.export': ({ id }) => store.text(id),
      'runs.delete': ({ id }) => store.delete(id),
    },
  };
}
