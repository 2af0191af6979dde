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
  isOfJournal: boolean;
  /** Its fights are still being simulated. */
  refining: boolean;
  notice?: Notice;
}

/** What is quick to work out comes first, and what takes simulated fights follows. */
export function useOpenedRun({ journal, past }: ListedRun, player: number | undefined): OpenedRun {
  const language = useLanguage();
  const ofFile = past ? { id: past.id, player } : null;
  const judged = journal && (journal.outcome || !past) ? journal : undefined;
  const ofJournal = judged && { id: judged.id, fights: false };
  const detail = useQuery('runs.open', journal ? { id: journal.id } : null);
  const file = useQuery('review.open', ofFile, language);
  const kept = useQuery('review.journal', ofJournal ?? null, language);
  const quick = judged ? kept.value : file.value?.review;
  const isPartial =
    quick?.outcome === 'defeat' ||
    quick?.caveats.some(({ key }) => key === 'review.caveat.unjudged') === true;
  const wholeFile = useQuery(
    'review.open',
    isPartial && !judged && ofFile ? { ...ofFile, fights: true } : null,
    language,
  );
  const wholeJournal = useQuery(
    'review.journal',
    isPartial && ofJournal ? { ...ofJournal, fights: true } : null,
    language,
  );
  const fights = useQuery('review.fights', file.value ? ofFile : null);
  const whole = wholeJournal.value ?? wholeFile.value?.review;
  const notice = [detail, file, kept, wholeFile, wholeJournal, fights].find((query) => query.notice)?.notice;
  return {
    detail: detail.value,
    file: file.value,
    fights: fights.notice ? [] : fights.value,
    review: whole ?? quick,
    isOfJournal: judged !== undefined,
    refining: isPartial && !whole && !notice,
    notice,
  };
}
