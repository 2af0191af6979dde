import type { RunSummary } from '#shared/contract/runs';
import type { Run, Snapshot } from '#shared/snapshot';

export function mayBeSameRun(known: Pick<Run, 'character' | 'seed' | 'ascension'>, run: Run): boolean {
  return (['character', 'seed', 'ascension'] as const).every(
    (field) => known[field] === undefined || run[field] === undefined || known[field] === run[field],
  );
}

/** Whether a game that is first seen at `snapshot` is in the unfinished run `known`, which has its character and seed. */
export function carriesOn(
  known: RunSummary,
  { run = {}, screen, event }: Snapshot,
  startedAnew: boolean,
): boolean {
  const floor = run.floor ?? known.floor ?? 0;
  const floorsOn = floor - (known.floor ?? floor);
  if (known.outcome) return false;
  if (screen === 'gameOver') return floorsOn >= 0;
  if (floor <= 1) {
    const opening =
      screen === 'event' && (event?.options.filter(({ proceeds }) => !proceeds).length ?? 0) > 1;
    if (startedAnew || floorsOn < 0 || (opening && known.decisions > 0)) return false;
  }
  // A save may be a floor behind. Without a seed, only the floor tells two runs of one character apart.
  return known.seed && run.seed ? floorsOn >= -1 : floorsOn === 0 || floorsOn === 1;
}
