import type { RunDetail } from '#shared/contract/runs';
import type { Notice } from '#shared/notice';
import type { ExpectedFight, PastRunReview, RunReview } from '#shared/review';
import type { ListedRun } from '#shared/run-list';
import { useLanguage, useQuery } from '../ui';

export interface OpenedRun {
  detail?: RunDetail;
  file?: PastRunReview;
  fights?: ExpectedFight[];
  /** The journal's, unless only the game's file saw the run end. */
  review?: RunReview;
  /** Plays made by hand are still being judged. */
  refining: boolean;
  notice?: Notice;
}

/** What is quick to work out comes first, and what takes simulated fights follows. */
export function useOpenedRun({ journal, past }: ListedRun, player: number | undefined): OpenedRun {
  const language = useLanguage();
  const ofFile = past ? { id: past.id, player } : null;
  const judged = journal && (journal.outcome || !past) ? journal : undefined;
  const detail = useQuery('runs.open', journal ? { id: journal.id } : null);
  const file = useQuery('review.open', ofFile, language);
  const fights = useQuery('review.fights', file.value ? ofFile : null);
  const quick = useQuery('review.journal', judged ? { id: judged.id, fights: false } : null, language);
  const isPartial = quick.value?.caveats.some(({ key }) => key === 'review.caveat.unjudged') ?? false;
  const whole = useQuery(
    'review.journal',
    judged && isPartial ? { id: judged.id, fights: true } : null,
    language,
  );
  return {
    detail: detail.value,
    file: file.value,
    fights: fights.notice ? [] : fights.value,
    review: judged ? (whole.value ?? quick.value) : file.value?.review,
    refining: isPartial && !whole.value && !whole.notice,
    notice: [detail, file, quick, fights, whole].find(({ notice }) => notice)?.notice,
  };
}
