import { writeFileSync } from 'node:fs';
import { describeComparison, givenUpText } from '#shared/arena-verdict';
import type { ArenaReport } from '#shared/contract/arena';
import type { Effort } from '#shared/decision';
import { noticeText, toNotice } from '#shared/notice';
import { t } from '#shared/text';
import { formatCost } from '#shared/usage';
import { inlinePlanner } from '../play/planner';
import { Arena } from '../arena/arena';
import { conditionsFor } from '../arena/conditions';
import { buildReport, toCsv } from '../arena/report';
import type { Host } from '../platform/host';
import { RunStore } from '../runs/run-store';
import { type ModelFlags, namedModel, openModels } from './model-flags';
import { EXIT, oneLine, progress, usageError } from './usage';

export interface ArenaFlags extends ModelFlags {
  model?: string[];
  seeds: number;
  acts?: number;
  character?: string;
  effort?: Effort;
  csv?: string;
  json?: boolean;
}

const figure = (value: number | null | undefined, digits = 0, scale = 1): number | string =>
  value == null ? '-' : Number((value * scale).toFixed(digits));

function print({ standings, comparisons }: ArenaReport): void {
  const rows = standings.map((standing) => [
    oneLine(standing.ranked ? standing.name : `${standing.name} (${t('arena.unranked')})`),
    {
      [t('arena.runs')]: standing.runs,
      [t('arena.wins')]: standing.wins,
      [t('arena.floors')]: figure(standing.floors, 1),
      [t('arena.hpLost')]: figure(standing.hpLost),
      [t('arena.givenUp')]: standing.givenUp ? givenUpText(standing.givenUp) : '-',
      [`${t('arena.usable')} %`]: figure(standing.usableReplyRate, 0, 100),
      [`${t('arena.steppedIn')} %`]: figure(standing.stepInRate, 0, 100),
      [`${t('arena.agrees')} %`]: figure(standing.shuffled?.favouriteRate, 0, 100),
      [t('arena.tokens')]: figure(standing.tokensPerRun),
      [`${t('arena.cost')} $`]: figure(standing.costPerRun, 4),
      [t('arena.seconds')]: figure(standing.secondsPerDecision, 2),
    },
  ]);
  console.table(Object.fromEntries(rows));
  for (const comparison of comparisons)
    console.log(oneLine(Object.values(describeComparison(comparison)).join(' ')));
}

export async function arena(host: Host, flags: ArenaFlags): Promise<number> {
  if (flags.baseUrl !== undefined && !flags.model) throw usageError('cli.needsModel');
  const { core, models: known } = openModels(host, flags);
  const models = (flags.model ?? []).map((name) => namedModel(known, name, flags));
  const contest = new Arena(core, new RunStore(core), inlinePlanner, conditionsFor(flags));
  const cancelled = new AbortController();
  process.once('SIGINT', () => cancelled.abort()).once('SIGTERM', () => cancelled.abort());
  let stopped: string | undefined;
  try {
    const { requests, tokens, cost } = await contest.estimate(models, flags.seeds, cancelled.signal);
    progress(
      t(cost === null ? 'arena.estimateUnpriced' : 'arena.estimate', {
        requests,
        tokens,
        cost: formatCost(cost ?? 0),
      }),
    );
    await contest.run(models, flags.seeds, cancelled.signal, (state) =>
      progress(t('arena.progress', { ...state })),
    );
  } catch (error) {
    stopped = cancelled.signal.aborted
      ? t('cli.interrupted')
      : core.redactor.redact(noticeText(toNotice(error)));
    progress(stopped);
  }
  core.panel.flush();
  const results = contest.resultsOfContest(models, flags.seeds);
  const report = buildReport(results);
  if (flags.json) console.log(JSON.stringify({ ...report, stopped: stopped ?? null }));
  else print(report);
  if (flags.csv) writeFileSync(flags.csv, toCsv(results));
  return stopped ? EXIT.stopped : EXIT.finished;
}
