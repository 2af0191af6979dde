import { once } from 'node:events';
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isRunFileName, MOST_FOLDER_LEVELS, MOST_RUN_FILES } from '#shared/contract/review';
import { noticeText, toNotice } from '#shared/notice';
import type { Ending, ReviewedChoice } from '#shared/review';
import { endingText, pastRunTitle, reportLines, statisticsLines, titleOf } from '#shared/review-words';
import { t } from '#shared/text';
import { expectedFight } from '#engine/review/expected-fight';
import { judgeChoices, partyHoldings, reviewFile } from '#engine/review/review-file';
import { readRunFile } from '#engine/review/run-file';
import { type CountedRun, digestOf, statisticsOf } from '#engine/review/statistics';
import { reviewJournalFile } from '../review/journal-file';
import { ownPlayer, pastRunOf, runIdOf, runJsonAt } from '../review/run-files';
import { isJournal, JOURNAL_FILE, readHeader } from '../runs/entries';
import { EXIT, oneLine, UsageError, usageError } from './usage';

/** A line of `review --json`. */
interface ReviewedFile {
  character?: string;
  ascension?: number;
  outcome: Ending;
  floor?: number;
  choices: ReviewedChoice<string>[];
}

interface Reviewed {
  json: ReviewedFile;
  headline: string;
  report(): string[];
  /** For statistics, under the run's id. */
  counted?: [string, CountedRun];
}

function filesUnder(root: string): string[] {
  const files: string[] = [];
  const visited = new Set<string>();
  function visit(folder: string, level: number): void {
    if (level > MOST_FOLDER_LEVELS) throw usageError('review.tooDeep', { limit: MOST_FOLDER_LEVELS });
    if (visited.size === visited.add(realpathSync(folder)).size) return;
    for (const name of readdirSync(folder).sort()) {
      const path = join(folder, name);
      if (isRunFileName(name) || name === JOURNAL_FILE) files.push(path);
      else
        try {
          if (statSync(path).isDirectory()) visit(path, level + 1);
        } catch (error) {
          // A broken link or a locked folder hides no run that could be read.
          if (error instanceof UsageError) throw error;
        }
      if (files.length > MOST_RUN_FILES || visited.size > MOST_RUN_FILES)
        throw usageError('review.tooMany', { limit: MOST_RUN_FILES.toLocaleString('en') });
    }
  }
  visit(root, 0);
  return files;
}

function filesAt(path: string): string[] {
  try {
    return statSync(path).isDirectory() ? filesUnder(path) : [path];
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const detail = (error as NodeJS.ErrnoException).code;
    throw new UsageError({ message: { key: 'cli.cannotRead', params: { path } }, detail });
  }
}

async function reviewJournal(path: string, inFull: boolean): Promise<Reviewed> {
  const { character, characterName, ascension } = await readHeader(path);
  const review = await reviewJournalFile(path, inFull);
  const { outcome, floor, choices } = review;
  const title = titleOf(characterName ?? character ?? t('runs.run'), ascension);
  return {
    json: { character, ascension, outcome, floor, choices },
    headline: `${title} · ${endingText(review)}`,
    report: () => reportLines(title, review),
  };
}

function reviewRunFile(path: string): Reviewed {
  const run = readRunFile(runJsonAt(path));
  const { players, ascension, outcome, floor, startTime, seconds, seed, killer } = run;
  // The game's folder of an account is named after its id.
  const player = ownPlayer(
    run,
    resolve(path)
      .split(/[\\/]/)
      .slice(0, -1)
      .filter((name) => /^\d{17}$/.test(name))
      .map(Number),
  );
  const id = runIdOf(run);
  const past = pastRunOf(run, { id, file: basename(path), imported: false, own: player, writtenAt: 0 });
  const choices = judgeChoices(run, player);
  const head = { players, ascension, outcome, floor, startTime, seconds, seed, killer };
  return {
    json: { character: players[player]!.character, ascension, outcome, floor, choices },
    headline: `${pastRunTitle(past)} · ${endingText({ outcome, floor, killer: past.killer?.name })}`,
    report() {
      const { review, floors } = reviewFile(run, player);
      const party = partyHoldings(run);
      const fights = run.floors.flatMap((one) => expectedFight(run, party, one, player) ?? []);
      return reportLines(pastRunTitle(past), review, floors, fights);
    },
    counted: [id, { head, player, digest: digestOf(run, choices) }],
  };
}

const asJson = ({ choices, ...run }: ReviewedFile): ReviewedFile => ({
  ...run,
  choices: choices.map(({ floor, kind, offered, taken, favourite }) => ({
    floor,
    kind,
    offered,
    taken,
    favourite,
  })),
});

async function print(lines: string[]): Promise<void> {
  if (!process.stdout.write(lines.map((line) => `${line}\n`).join(''))) await once(process.stdout, 'drain');
}

/** A file that can't be read gives an error in its place, and the rest go on. */
export async function review(path: string, { json }: { json?: boolean }): Promise<number> {
  const files = filesAt(path);
  if (files.length === 0) throw usageError('review.noFiles');
  const inFull = !json && files.length === 1;
  const counted = new Map<string, CountedRun>();
  let read = 0;
  for (const each of files) {
    // No folder is named, as one may be a Steam id. Every journal has the same name, so it keeps its run's.
    const isNested = each !== path && basename(each) === JOURNAL_FILE && dirname(each) !== join(path);
    const file = isNested ? `${basename(dirname(each))}/${JOURNAL_FILE}` : basename(each);
    try {
      const reviewed = (await isJournal(each)) ? await reviewJournal(each, inFull) : reviewRunFile(each);
      if (json) await print([JSON.stringify({ file, ...asJson(reviewed.json) })]);
      else await print((inFull ? reviewed.report() : [`${file}  ${reviewed.headline}`]).map(oneLine));
      if (reviewed.counted) counted.set(...reviewed.counted);
      read++;
    } catch (failure) {
      const error = noticeText(toNotice(failure));
      await print([json ? JSON.stringify({ file, error }) : oneLine(`${file}  ${error}`)]);
    }
  }
  if (!json && !inFull)
    for (const coop of [false, true]) {
      const runs = [...counted.values()].filter(({ head }) => head.players.length > 1 === coop);
      const heading = `== ${t(coop ? 'review.coop' : 'review.solo')} ==`;
      if (runs.length > 0) await print(['', heading, ...statisticsLines(statisticsOf(runs)).map(oneLine)]);
    }
  return read > 0 ? EXIT.finished : EXIT.stopped;
}
