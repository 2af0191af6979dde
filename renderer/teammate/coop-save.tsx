import { ArchiveRestore, Save } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { RestorableSave } from '#shared/contract/teammate';
import { t } from '#shared/text';
import {
  Badge,
  Button,
  call,
  Callout,
  Dialog,
  formatDateTime,
  NoticeView,
  Section,
  useAction,
  usePanel,
  useQuery,
} from '../ui';
import { describeSave, floorAndTime, runName } from './saved-run';

/** By run, the one that was played last first. */
function byRun(saves: RestorableSave[]): RestorableSave[][] {
  const runs = new Map<string, RestorableSave[]>();
  for (const save of saves) {
    const key = `${save.startedAt} ${runName(save)}`;
    runs.set(key, [...(runs.get(key) ?? []), save]);
  }
  return [...runs.values()];
}

function Backups({
  practice,
  onClose,
}: {
  practice: boolean;
  onClose: (restored: boolean) => void;
}): ReactNode {
  const { value: saves, notice } = useQuery('teammate.backups', { practice });
  const action = useAction();
  async function restore(path: string): Promise<void> {
    if (await action.run(() => call('teammate.restore', { path, practice }))) onClose(true);
  }
  return (
    <Dialog title={t('teammate.save.restoreTitle')} onClose={() => onClose(false)}>
      <p className="hint">{t('teammate.save.restoreHint')}</p>
      <NoticeView notice={notice ?? action.notice} tone="warn" />
      {byRun(saves ?? []).map((run) => {
        const latest = run[0]!;
        return (
          <section key={latest.path} className="stack tight">
            <div>
              <h3>{runName(latest) || t('teammate.save.unknownRun')}</h3>
              {latest.startedAt && (
                <p className="hint">{t('teammate.save.begun', { when: formatDateTime(latest.startedAt) })}</p>
              )}
            </div>
            <ul className="plain-list stack tight">
              {run.map((save) => (
                <li key={save.path} className="row">
                  <span className="grow">{floorAndTime(save)}</span>
                  {save.renamed && <Badge tone="warn">{t('teammate.save.renamed')}</Badge>}
                  <Button size="small" onClick={() => restore(save.path)}>
                    {t('teammate.save.restore')}
                  </Button>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </Dialog>
  );
}

export function CoopSave({ practice }: { practice: boolean }): ReactNode {
  const files = usePanel((state) => state.teammate.files?.[practice ? 'practice' : 'real']);
  const [view, setView] = useState<'closed' | 'open' | 'restored'>('closed');
  if (!files || (!files.save && files.restorable === 0)) return null;
  const { save, restorable } = files;
  return (
    <Section
      title={t(practice ? 'teammate.save.practiceTitle' : 'teammate.save.title')}
      icon={Save}
      description={save ? describeSave(save) : t('teammate.save.none')}
      actions={
        restorable > 0 && (
          <Button size="small" icon={ArchiveRestore} onClick={() => setView('open')}>
            {t('teammate.save.backups', { count: restorable })}
          </Button>
        )
      }
    >
      {view === 'restored' && (
        <Callout tone="good" onDismiss={() => setView('closed')}>
          {t('teammate.save.restored')}
        </Callout>
      )}
      {save && !practice && (
        <Callout tone={save.loadButtonSafe ? 'good' : 'warn'}>
          {t(
            save.loadButtonSafe
              ? 'teammate.save.loadSafe'
              : save.fault
                ? 'teammate.save.loadBreaks'
                : 'teammate.save.loadUnsafe',
          )}
        </Callout>
      )}
      {view === 'open' && (
        <Backups practice={practice} onClose={(restored) => setView(restored ? 'restored' : 'closed')} />
      )}
    </Section>
  );
}
