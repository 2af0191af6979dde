// What many runs have in common.
import type { CardHabit, ReviewedChoice, RunStatistics, WinCount } from '#shared/review';
import { namedCard, namedCharacter, namedRoom } from './names';
import type { RunFile, RunHead } from './run-file';

/** What statistics keep of a judged run. */
export interface RunDigest {
  /** The ids of its fights and events. */
  met: string[];
  /** Each judged card reward. */
  picks: [offered: string[], taken: string | null, favourite: string | null][];
}

export interface CountedRun {
  head: RunHead;
  player: number;
  /** Absent until the run is judged. */
  digest?: RunDigest;
}

const LISTED = 8;
const LEAST_OFFERS = 5;
/** "Far more or less often": the shares of a card's offers differ by this much, and by two standard errors. */
const LEAST_GAP = 0.25;

export function digestOf({ floors }: RunFile, choices: ReviewedChoice<string>[]): RunDigest {
  return {
    met: floors.flatMap(({ fight, event }) => [fight?.encounter, event].filter((id) => id !== undefined)),
    picks: choices.flatMap(({ kind, offered, taken, favourite }) =>
      kind === 'card' && favourite !== undefined ? [[offered, taken, favourite]] : [],
    ),
  };
}

function grouped<Key>(
  runs: CountedRun[],
  keyOf: (run: CountedRun) => Key | undefined,
): [Key, CountedRun[]][] {
  const groups = new Map<Key, CountedRun[]>();
  for (const run of runs) {
    const key = keyOf(run);
    if (key !== undefined) (groups.get(key) ?? groups.set(key, []).get(key)!).push(run);
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

const winCount = (runs: CountedRun[]): WinCount => ({
  runs: runs.length,
  wins: runs.filter(({ head }) => head.outcome === 'victory').length,
});

function habitsOf(runs: CountedRun[]): Pick<RunStatistics, 'overtaken' | 'overlooked'> {
  const counts = new Map<string, Omit<CardHabit, 'card'>>();
  for (const [offered, taken, favourite] of runs.flatMap(({ digest }) => digest?.picks ?? []))
    for (const id of new Set(offered)) {
      const count = counts.get(id) ?? counts.set(id, { offered: 0, taken: 0, favoured: 0 }).get(id)!;
      count.offered++;
      count.taken += Number(id === taken);
      count.favoured += Number(id === favourite);
    }
  const leaning = (sign: number): CardHabit[] =>
    [...counts]
      .flatMap(([id, count]) => {
        const { offered, taken, favoured } = count;
        const gap = sign * (taken - favoured);
        const isFar =
          offered >= LEAST_OFFERS && gap >= LEAST_GAP * offered && gap >= 2 * Math.sqrt(taken + favoured);
        return isFar ? [{ id, count, weight: gap / Math.sqrt(offered) }] : [];
      })
      .sort((a, b) => b.weight - a.weight)
      .slice(0, LISTED)
      .map(({ id, count }) => ({ card: namedCard(id), ...count }));
  return { overtaken: leaning(1), overlooked: leaning(-1) };
}

export function statisticsOf(runs: CountedRun[]): RunStatistics {
  const meetings = (id: string): number =>
    runs.filter(({ head, digest }) => head.killer === id || digest?.met.includes(id)).length;
  return {
    ...winCount(runs),
    abandoned: runs.filter(({ head }) => head.outcome === 'abandoned').length,
    characters: grouped(runs, ({ head, player }) => head.players[player]!.character).map(([id, own]) => ({
      character: namedCharacter(id),
      ...winCount(own),
      ascensions: grouped(own, ({ head }) => head.ascension)
        .sort(([a], [b]) => a - b)
        .map(([ascension, some]) => ({ ascension, ...winCount(some) })),
    })),
    killers: grouped(runs, ({ head }) => head.killer)
      .slice(0, LISTED)
      .map(([id, lost]) => ({ killer: namedRoom(id), deaths: lost.length, met: meetings(id) })),
    ...habitsOf(runs),
  };
}
