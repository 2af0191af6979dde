import type { ReactNode } from 'react';
import { t } from '#shared/text';
import { call, Dialog, formatDateTime, NoticeView, showFailure, Spinner, usePanel, useQuery } from '../ui';

export function HistoryDialog({ onClose }: { onClose: () => void }): ReactNode {
  const inView = usePanel(({ chat }) => chat.id);
  const { value: conversations, notice } = useQuery('chat.list', undefined);
  const open = (id: string): void => {
    onClose();
    if (id !== inView) call('chat.open', { id }).catch(showFailure);
  };

  return (
    <Dialog title={t('chat.history')} onClose={onClose}>
      <NoticeView notice={notice} />
      {!conversations && !notice && <Spinner />}
      {conversations?.length === 0 && <p className="muted">{t('chat.history.none')}</p>}
      <div className="chat-history">
        {conversations?.map(({ id, title, at, count, inRun }) => (
          <button key={id} type="button" aria-current={id === inView} onClick={() => open(id)}>
            <strong className="truncate">{title}</strong>
            <span className="hint">
              {[formatDateTime(at), t('chat.history.count', { count }), inRun && t('chat.history.inRun')]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
