import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setImmediate as letOthersIn } from 'node:timers/promises';
import type { ReviewState } from '#shared/contract/review';
import type { InputOf, OutputOf } from '#shared/contract/index';
import type { ExpectedFight, PastRun, RunReview } from '#shared/review';
import { currentLanguage } from '#shared/text';
import { expectedFight } from '#engine/review/expected-fight';
import { judgeChoices, partyHoldings, reviewFile } from '#engine/review/review-file';
import { digestOf, type RunDigest, statisticsOf } from '#engine/review/statistics';
import type { Machine } from '../mods/install/install';
import { reviewJournalFile } from './journal-file';
import { ReviewCache } from './review-cache';
import { pastRunOf } from './run-files';
import { type LibraryRun, RunLibrary } from './run-library';

/** One step of the background work ends with the run that passes this, so that a click waits little. */
const STEP_MS = 100;
const SAVE_EVERY_MS = 15_000;

export interface ReviewerSetup {
  home: string;
  machine: Machine;
}

type Methods = Omit<Reviewer, 'answer'>;
export type ReviewMethod = keyof Methods;
export type ReviewInput<Name extends ReviewMethod> = Parameters<Methods[Name]>[0];
export type ReviewOutput<Name extends ReviewMethod> = Awaited<ReturnType<Methods[Name]>>;

export interface ReviewRequest {
  method: ReviewMethod;
  input?: unknown;
}

const keyOf = ({ id, own }: LibraryRun, player = own): string => `${id} ${player}`;

const shown = ({ id, path, imported, own, writtenAt, head }: LibraryRun): PastRun =>
  pastRunOf(head, { id, file: basename(path), imported, own, writtenAt });

/** All of the review's reading and judging. In the panel it lives in a worker. */
export class Reviewer {
  private readonly cache: ReviewCache;
  private readonly library: RunLibrary;
  private scanned?: Promise<void>;
  /** Judging every play takes seconds, so opening the same run again doesn't repeat it. */
  private lastJournal?: { key: string; review: Promise<RunReview> };
  private savedAt = Date.now();

  constructor({ home, machine }: ReviewerSetup) {
    this.cache = new ReviewCache(join(home, 'history', 'cache.jsonl'));
    this.library = new RunLibrary(join(home, 'history'), machine, this.cache);
  }

  async answer({ method, input }: ReviewRequest): Promise<unknown> {
    if (method === 'list') this.scanned = undefined;
    if (method !== 'journal') await (this.scanned ??= this.library.scan());
    return this[method](input as never);
  }

  list(): OutputOf<'review.list'> & { progress: ReviewState } {
    const { runs, problems } = this.library;
    return { runs: [...runs.values()].map(shown), problems, progress: this.progress() };
  }

  import({ files }: InputOf<'review.import'>): OutputOf<'review.import'> {
    return this.library.import(files);
  }

  remove({ id }: InputOf<'review.remove'>): void {
    this.library.remove(id);
  }

  open(input: InputOf<'review.open'>): OutputOf<'review.open'> {
    const { listed, player } = this.playerOf(input);
    return {
      run: shown(listed),
      player,
      ...reviewFile(this.library.read(listed.id), player, input.fights ?? false),
    };
  }

  async fights(input: InputOf<'review.fights'>): Promise<ExpectedFight[]> {
    const { listed, player } = this.playerOf(input);
    const { fights } = this.cache.content;
    const key = keyOf(listed, player);
    if (fights[key]) return fights[key];
    const run = this.library.read(listed.id);
    const party = partyHoldings(run);
    const expected: ExpectedFight[] = [];
    for (const floor of run.floors) {
      const fight = expectedFight(run, party, floor, player);
      if (fight) expected.push(fight);
      await letOthersIn();
    }
    fights[key] = expected;
    this.cache.save();
    return expected;
  }

  statistics({ coop }: InputOf<'review.statistics'>): OutputOf<'review.statistics'> {
    const { digests } = this.cache.content;
    return statisticsOf(
      [...this.library.runs.values()]
        .filter(({ head }) => head.players.length > 1 === coop)
        .map((run) => ({ head: run.head, player: run.own, digest: digests[keyOf(run)] })),
    );
  }

  journal({ file, fights }: { file: string; fights: boolean }): Promise<RunReview> {
    if (!fights) return reviewJournalFile(file, false);
    const key = `${file} ${statSync(file).size} ${currentLanguage()}`;
    if (this.lastJournal?.key !== key) this.lastJournal = { key, review: reviewJournalFile(file, true) };
    return this.lastJournal.review;
  }

  /** Judges the choices of a few more runs, the newest first. */
  judgeSome(): ReviewState {
    const { digests } = this.cache.content;
    const until = Date.now() + STEP_MS;
    for (const run of this.library.runs.values()) {
      if (digests[keyOf(run)]) continue;
      digests[keyOf(run)] = this.digest(run);
      if (Date.now() > until) break;
    }
    const progress = this.progress();
    if (progress.judged === progress.total || Date.now() > this.savedAt + SAVE_EVERY_MS) {
      this.cache.save();
      this.savedAt = Date.now();
    }
    return progress;
  }

  private digest({ id, own }: LibraryRun): RunDigest {
    try {
      const run = this.library.read(id);
      return digestOf(run, judgeChoices(run, own));
    } catch {
      // It still counts as a win or a loss, and opening it names the fault.
      return { met: [], picks: [] };
    }
  }

  private progress(): ReviewState {
    const runs = [...this.library.runs.values()];
    return {
      judged: runs.filter((run) => this.cache.content.digests[keyOf(run)]).length,
      total: runs.length,
    };
  }

  private playerOf({ id, player }: InputOf<'review.open'>): { listed: LibraryRun; player: number } {
    const listed = this.library.need(id);
    return { listed, player: player !== undefined && listed.head.players[player] ? player : listed.own };
  }
}
