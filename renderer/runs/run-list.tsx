import { ChevronRight, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Virtuoso } from 'react-virtuoso';
import type { RunSummary } from '#shared/contract/runs';
import { t } from '#shared/text';
import { usePanel } from '../store';
import {
  Button,
  Callout,
  EmptyState,
  formatBytes,
  formatDateTime,
  formatDuration,
  NoticeView,
  openTab,
  Spinner,
  useQuery,
  useTabVisible,
} from '../ui';
import { RunBadges, runTitle, spending, whoPlayed } from './run-facts';

function RunRow({ run, onOpen }: { run: RunSummary; onOpen: (id: string) => void }): ReactNode {
  return (
    <div className="run-slot">
      <button type="button" className="run-row" onClick={() => onOpen(run.id)}>
        <span className="run-floor">
          <strong>{run.floor ?? '–'}</strong>
          <span className="hint">{t('runs.floor')}</span>
        </span>
        <span className="run-text">
          <span className="row">
            <strong>{runTitle(run)}</strong>
            <RunBadges run={run} />
          </span>
          <span className="muted truncate">
            {[whoPlayed(run), spending(run), formatDuration(run.ms)].join(' · ')}
          </span>
          <span className="hint">{formatDateTime(run.startedAt)}</span>
        </span>
        <ChevronRight className="muted" />
      </button>
    </div>
  );
}

export function RunList({ onOpen }: { onOpen: (id: string) => void }): ReactNode {
  const revision = usePanel((state) => state.runs.revision);
  const visible = useTabVisible('runs');
  const { value: list, notice } = useQuery('runs.list', undefined, visible && revision);
  if (!list) return notice ? <NoticeView notice={notice} /> : <Spinner />;
  const { runs, unreadable, bytes } = list;

  return (
    <>
      {unreadable > 0 && <Callout tone="warn">{t('runs.unreadable', { count: unreadable })}</Callout>}
      {runs.length === 0 ? (
        <EmptyState icon={History} title={t('runs.none')} text={t('runs.noneText')}>
          <Button variant="primary" onClick={() => openTab('play')}>
            {t('runs.goPlay')}
          </Button>
        </EmptyState>
      ) : (
        <>
          <Virtuoso
            className="fill"
            data={runs}
            computeItemKey={(_at, { id }) => id}
            itemContent={(_at, run) => <RunRow run={run} onOpen={onOpen} />}
          />
          <p className="hint">{t('runs.diskUsed', { count: runs.length, size: formatBytes(bytes) })}</p>
        </>
      )}
    </>
  );
}
