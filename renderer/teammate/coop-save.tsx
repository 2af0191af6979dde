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

function describe({ at, floor }: Pick<RestorableSave, 'at' | 'floor'>): string {
  const when = formatDateTime(at);
  return floor === undefined ? when : t('teammate.save.floor', { floor, when });
}

function Backups({ onClose }: { onClose: (restored: boolean) => void }): ReactNode {
  const { value: saves, notice } = useQuery('teammate.backups', undefined);
  const restore = useAction();
  return (
    <Dialog title={t('teammate.save.restoreTitle')} onClose={() => onClose(false)}>
      <p className="hint">{t('teammate.save.restoreHint')}</p>
      <NoticeView notice={notice ?? restore.notice} tone="warn" />
      <ul className="plain-list stack tight">
        {saves?.map((save) => (
          <li key={save.path} className="row">
            <span className="grow">{describe(save)}</span>
            {save.renamed && <Badge tone="warn">{t('teammate.save.renamed')}</Badge>}
            <Button
              size="small"
              onClick={async () =>
                (await restore.run(() => call('teammate.restore', { path: save.path }))) && onClose(true)
              }
            >
              {t('teammate.save.restore')}
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function CoopSave(): ReactNode {
  const files = usePanel((state) => state.teammate.files);
  const practice = usePanel((state) => state.teammate.practice);
  const [view, setView] = useState<'closed' | 'open' | 'restored'>('closed');
  if (!files || (!files.save && files.restorable === 0)) return null;
  const { save, restorable } = files;
  return (
    <Section
      title={t('teammate.save.title')}
      icon={Save}
      description={save ? describe(save) : t('teammate.save.none')}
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
      {view === 'open' && <Backups onClose={(restored) => setView(restored ? 'restored' : 'closed')} />}
    </Section>
  );
}
