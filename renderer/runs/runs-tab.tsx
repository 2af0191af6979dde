import { type ReactNode, useState } from 'react';
import { t } from '#shared/text';
import { Page, Segmented } from '../ui';
import { ArenaView } from './arena-view';
import { RunList } from './run-list';
import { RunView } from './run-view';
import './runs.css';

export function RunsTab(): ReactNode {
  const [part, setPart] = useState<'history' | 'arena'>('history');
  const [openId, setOpenId] = useState<string>();
  if (openId) return <RunView id={openId} onBack={() => setOpenId(undefined)} />;

  return (
    <Page fill={part === 'history'}>
      <Segmented
        label={t('runs.view')}
        hideLabel
        value={part}
        options={[
          { value: 'history', label: t('runs.history') },
          { value: 'arena', label: t('arena.title') },
        ]}
        onChange={setPart}
      />
      {part === 'history' ? <RunList onOpen={setOpenId} /> : <ArenaView />}
    </Page>
  );
}
