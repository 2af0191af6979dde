// One list of the panel's journals and the game's run files, in which a run that is both stands once.
import type { RunSummary } from './contract/runs';
import type { PastRun } from './review';

/** The panel may see a run's first board a moment before the game dates it. */
const CLOCK_SLACK_MS = 60_000;

export type ListedRun = { journal: RunSummary; past?: PastRun } | { journal?: undefined; past: PastRun };

const startOf = ({ startedAt }: { startedAt?: string }): number => Date.parse(startedAt ?? '') || 0;

function isSameRun(journal: RunSummary, past: PastRun): boolean {
  const { character, ascension = past.ascension, seed, floor = 0, outcome } = journal;
  const began = startOf(journal);
  if (ascension !== past.ascension || floor > past.floor) return false;
  if (character && !past.party.some(({ id }) => id === character)) return false;
  // A seed may be played again, so the journal must also have begun while the run was on.
  if (began < startOf(past) - CLOCK_SLACK_MS || began > past.writtenAt) return false;
  if (seed && past.seed) return seed === past.seed;
  return began <= startOf(past) + (past.ms ?? 0) || (outcome !== undefined && floor === past.floor);
}

/** The newest first. */
export function mergeRuns(journals: RunSummary[], pastRuns: PastRun[]): ListedRun[] {
  const bySeed = new Map<string | undefined, PastRun[]>();
  for (const past of pastRuns)
    (bySeed.get(past.seed) ?? bySeed.set(past.seed, []).get(past.seed)!).push(past);
  const journalled = journals.map((journal): ListedRun => {
    if (journal.practice || journal.seat !== 'player') return { journal };
    const distance = (past: PastRun): number => Math.abs(startOf(past) - startOf(journal));
    const [past] = (journal.seed ? (bySeed.get(journal.seed) ?? []) : pastRuns)
      .filter((one) => isSameRun(journal, one))
      .sort((a, b) => distance(a) - distance(b));
    return { journal, past };
  });
  const taken = new Set(journalled.map(({ past }) => past));
  return [...journalled, ...pastRuns.flatMap((past): ListedRun[] => (taken.has(past) ? [] : [{ past }]))]
    .map((run) => ({ run, start: startOf(run.journal ?? run.past) }))
    .sort((a, b) => b.start - a.start)
    .map(({ run }) => run);
}
