import { z } from 'zod';
import type { Notice } from '../notice';
import type { ExpectedFight, PastRun, PastRunReview, RunReview, RunStatistics } from '../review';
import { command, noInput, returns } from './define';

/** The largest of 1,395 real files has 0.3 MB. */
export const MAX_RUN_FILE_BYTES = 4_000_000;
export const MOST_RUN_FILES = 50_000;
export const MOST_FOLDER_LEVELS = 12;
/** Of one `review.import`, which must fit into a browser's command. */
export const MOST_FILES_SENT = 100;
export const MOST_CHARACTERS_SENT = 800_000;

/** What a folder is searched for. macOS puts a `._` file of its own beside each one on a foreign disk. */
export const isRunFileName = (name: string): boolean => /^(?!\._).*\.run$/i.test(name);

export interface FileProblem {
  file: string;
  notice: Notice;
}

export interface ImportResult {
  added: number;
  /** Runs that were listed already. */
  known: number;
  problems: FileProblem[];
}

const id = z.string().regex(/^[\w-]{1,64}$/);
const pastRun = z.object({ id, player: z.int().min(0).optional() });

export const reviewCommands = {
  /** How many run files the game has on this computer. It reads none of them. */
  'review.count': command(noInput, returns<number>()),
  /** The newest first. It also starts judging them in the background. */
  'review.list': command(noInput, returns<{ runs: PastRun[]; problems: FileProblem[] }>()),
  'review.import': command(
    z.object({
      files: z
        .array(z.object({ name: z.string().max(1000), gzipped: z.base64().max(MOST_CHARACTERS_SENT) }))
        .max(MOST_FILES_SENT),
    }),
    returns<ImportResult>(),
  ),
  /** Deletes our copy of an imported run. */
  'review.remove': command(z.object({ id })),
  /** With `fights`, the fight that ended a lost run is simulated too, which takes longer. */
  'review.open': command(pastRun.extend({ fights: z.boolean().optional() }), returns<PastRunReview>()),
  'review.fights': command(pastRun, returns<ExpectedFight[]>()),
  'review.statistics': command(z.object({ coop: z.boolean() }), returns<RunStatistics>()),
  /** The same, and `fights` also judges the plays that were made by hand. */
  'review.journal': command(z.object({ id, fights: z.boolean() }), returns<RunReview>()),
};

export interface ReviewState {
  /** Of judging the listed runs' choices in the background. */
  judged: number;
  total: number;
}
