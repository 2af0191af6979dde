import { type ReactNode, useState } from 'react';
import type { ListedRun } from '#shared/run-list';
import { t } from '#shared/text';
import { Page, Segmented } from '../ui';
import { DropArea, useImporter } from './add-runs';
import { ArenaView } from './arena-view';
import { RunList } from './run-list';
import { RunView } from './run-view';
import { StatisticsView } from './statistics-view';
import { useHistory } from './use-history';
import './runs.css';
import './review.css';

export function RunsTab(): ReactNode {
  const [part, setPart] = useState<'history' | 'statistics' | 'arena'>('history');
  const [opened, setOpened] = useState<ListedRun>();
  const [removals, setRemovals] = useState(0);
  const [top, setTop] = useState(0);
  const importer = useImporter();
  const history = useHistory(importer.revision + removals);

  function close(removed = false): void {
    setOpened(undefined);
    if (removed) setRemovals(removals + 1);
  }

  return (
    <DropArea
      onDrop={(files) => {
        close();
        setPart('history');
        importer.add(files);
      }}
    >
      {opened ? (
        <RunView run={opened} onClose={close} />
      ) : (
        <Page fill={part === 'history'}>
          <Segmented
            label={t('runs.view')}
            hideLabel
            value={part}
            options={[
              { value: 'history', label: t('runs.history') },
              { value: 'statistics', label: t('review.statistics') },
              { value: 'arena', label: t('arena.title') },
            ]}
            onChange={setPart}
          />
          {part === 'history' && (
            <RunList history={history} importer={importer} top={top} onScroll={setTop} onOpen={setOpened} />
          )}
          {part === 'statistics' && <StatisticsView importer={importer} />}
          {part === 'arena' && <ArenaView />}
        </Page>
      )}
    </DropArea>
  );
}
