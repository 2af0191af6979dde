import type { JournalReview } from '#shared/review';
import { JournalReviewer } from '#engine/review/review-journal';
import { readHeader, wholeEntries } from '../runs/entries';

/** With `fights`, plays that have no estimate are judged from their boards. */
export async function reviewJournalFile(file: string, fights: boolean): Promise<JournalReview> {
  await readHeader(file);
  const reviewer = new JournalReviewer(fights);
  for await (const entry of wholeEntries(file)) {
    if (entry.type === 'decision') reviewer.add(entry);
    else if (entry.type === 'end') reviewer.end(entry.outcome, entry.floor);
  }
  return reviewer.review();
}
