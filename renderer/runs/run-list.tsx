import { ChevronRight, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Virtuoso } from 'react-virtuoso';
import { listed } from '#shared/review-words';
import type { ListedRun } from '#shared/run-list';
import { t } from '#shared/text';
import { Button, Callout, EmptyState, formatBytes, NoticeView, openTab, Row, Spinner } from '../ui';
import { AddButtons, FileProblems, type Importer, ImportReport } from './add-runs';
import { joinFacts, RunBadges, runTitle, spending, whenPlayed, whoPlayed } from './run-facts';
import { JudgingProgress } from './statistics-view';
import type { RunHistory } from './use-history';

function RunRow({ run, onOpen }: { run: ListedRun; onOpen: (run: ListedRun) => void }): ReactNode {
  const { journal, past } = run;
  const partners = past?.party.filter((_, at) => at !== past.own).map(({ name }) => name) ?? [];
  const facts = joinFacts([
    past?.killer && t('review.killedBy', { killer: past.killer.name }),
    partners.length > 0 && t('review.with', { names: listed(partners) }),
    journal && whoPlayed(journal),
    journal && spending(journal),
  ]);
  return (
    <div className="run-slot">
      <button type="button" className="run-row" onClick={() => onOpen(run)}>
        <span className="run-floor">
          <strong>{past?.floor ?? journal?.floor ?? '–'}</strong>
          <span className="hint">{t('runs.floor')}</span>
        </span>
        <span className="run-text">
          <span className="row">
            <strong>{runTitle(run)}</strong>
            <RunBadges run={run} />
          </span>
          {facts && <span className="muted">{facts}</span>}
          <span className="hint">{whenPlayed(run)}</span>
        </span>
        <ChevronRight className="muted" />
      </button>
    </div>
  );
}

interface RunListProps {
  history: RunHistory;
  importer: Importer;
  /** The first row in view, to which the list returns after a run was open. */
  top: number;
  onScroll: (top: number) => void;
  onOpen: (run: ListedRun) => void;
}

export function RunList({ history, importer, top, onScroll, onOpen }: RunListProps): ReactNode {
  const { runs, loading, notice, problems, journals } = history;
  return (
    <>
      <NoticeView notice={notice} />
      {journals.unreadable > 0 && (
        <Callout tone="warn">{t('runs.unreadable', { count: journals.unreadable })}</Callout>
      )}
      {problems.length > 0 && (
        <Callout tone="warn">
          <FileProblems problems={problems} />
        </Callout>
      )}
      <ImportReport importer={importer} />
      {runs.length > 0 ? (
        <>
          <Virtuoso
            className="fill"
            data={runs}
            initialTopMostItemIndex={Math.min(top, runs.length - 1)}
            rangeChanged={({ startIndex }) => onScroll(startIndex)}
            computeItemKey={(_at, { journal, past }) => (journal ?? past).id}
            itemContent={(_at, run) => <RunRow run={run} onOpen={onOpen} />}
          />
          <JudgingProgress />
          <Row justify="between">
            <p className="hint">
              {t('runs.count', { count: runs.length })}
              {journals.bytes > 0 && ` · ${t('runs.diskUsed', { size: formatBytes(journals.bytes) })}`}
            </p>
            <Row>
              <AddButtons importer={importer} size="small" />
            </Row>
          </Row>
        </>
      ) : loading ? (
        <Spinner />
      ) : (
        <EmptyState icon={History} title={t('runs.none')} text={t('runs.noneText')}>
          <Button variant="primary" onClick={() => openTab('play')}>
            {t('runs.goPlay')}
          </Button>
          <AddButtons importer={importer} />
        </EmptyState>
      )}
    </>
  );
}
