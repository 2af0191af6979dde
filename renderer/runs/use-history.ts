import { useEffect, useMemo, useState } from 'react';
import type { FileProblem } from '#shared/contract/review';
import type { Notice } from '#shared/notice';
import { type ListedRun, mergeRuns } from '#shared/run-list';
import { useLanguage, usePanel, useQuery, useTabVisible } from '../ui';

/** How often the game's folders are looked at for a run that has just ended. */
const LOOK_EVERY_MS = 10_000;

export interface RunHistory {
  runs: ListedRun[];
  loading: boolean;
  notice?: Notice;
  problems: FileProblem[];
  journals: { unreadable: number; bytes: number };
}

/** The journals and the game's run files. `changes` grows when the player adds or removes some. */
export function useHistory(changes: number): RunHistory {
  const visible = useTabVisible('runs');
  const language = useLanguage();
  const revision = usePanel((state) => state.runs.revision);
  const [looks, setLooks] = useState(0);
  useEffect(() => {
    if (!visible) return undefined;
    const timer = setInterval(() => setLooks((before) => before + 1), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [visible]);
  const { value: found = 0 } = useQuery('review.count', undefined, looks);
  const journals = useQuery('runs.list', undefined, visible && revision);
  const files = useQuery('review.list', undefined, `${visible} ${language} ${changes} ${looks > 0 && found}`);
  const [kept, past] = [journals.value?.runs, files.value?.runs];
  return {
    runs: useMemo(() => mergeRuns(kept ?? [], past ?? []), [kept, past]),
    loading: [journals, files].some(({ value, notice }) => !value && !notice),
    notice: journals.notice ?? files.notice,
    problems: files.value?.problems ?? [],
    journals: journals.value ?? { unreadable: 0, bytes: 0 },
  };
}
