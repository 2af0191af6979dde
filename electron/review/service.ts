import type { FloorPoint, runsCommands } from '#shared/contract/runs';
import { Problem } from '#shared/notice';
import { totalTokens } from '#shared/usage';
import type { Tables } from '../play/tables';
import { chatOfRun } from '../chat/history';
import type { Core, Feature } from '../core/feature';
import { type DecisionEntry, type Entry, toRecord } from '../runs/entries';
import type { RunStore } from '../runs/run-store';

/** HP on leaving each floor, and what was spent on it. */
export function byFloor(entries: Entry[]): FloorPoint[] {
  const floors = new Map<number, FloorPoint>();
  for (const entry of entries) {
    if (entry.type === 'run') continue;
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
  return [...floors.values()].sort((a, b) => a.floor - b.floor);
}

export function createRuns(core: Core, store: RunStore, tables: Tables): Feature<typeof runsCommands> {
  /** The run on show, so that stepping through it reads nothing again. */
  let opened: { id: string; decisions: DecisionEntry[] } | undefined;

  function open(id: string): { entries: Entry[]; decisions: DecisionEntry[] } {
    const entries = store.entries(id);
    const decisions = entries.filter((entry) => entry.type === 'decision');
    opened = { id, decisions };
    return { entries, decisions };
  }

  return {
    handlers: {
      'runs.list'() {
        opened = undefined;
        return store.list();
      },
      'runs.open'({ id }) {
        const { entries, decisions } = open(id);
        return {
          summary: store.summary(id),
          floors: byFloor(entries),
          decisions: decisions.map(toRecord),
          chat: chatOfRun(id, core),
        };
      },
      'runs.decision'({ id, number }) {
        const { decisions } = opened?.id === id ? opened : open(id);
        const entry = decisions.find((decision) => decision.number === number);
        return entry ? { ...toRecord(entry), snapshot: entry.snapshot } : null;
      },
      'runs.export': ({ id }) => store.text(id),
      'runs.delete'({ id }) {
        const seats = ['player', 'teammate'] as const;
        const live = seats
          .map((seat) => tables.get(seat)?.pilot.journal)
          .find((journal) => journal?.id === id);
        if (live && !live.summary.outcome) throw new Problem({ message: { key: 'runs.inUse' } });
        live?.stopWriting();
        store.delete(id);
      },
    },
  };
}
