import './shell.css';
import type { ReactNode } from 'react';
import { noticeId } from '#shared/notice';
import { ProviderWait } from '../settings/provider-wait';
import { Confirmation, NoticeView, onDemand, send, useLanguage, usePanel } from '../ui';
import { useView } from '../view';
import { Boundary } from './boundary';
import { Header } from './header';
import { TabbedPanel } from './tabs';

const DiagnosticsDialog = onDemand(
  async () => (await import('../diagnostics/diagnostics-dialog')).DiagnosticsDialog,
);
const MiniView = onDemand(async () => (await import('./mini-view')).MiniView);

export function App(): ReactNode {
  useLanguage();
  const mini = usePanel((state) => state.settings.window.mini);
  const diagnosticsOpen = useView((view) => view.diagnosticsOpen);
  return (
    <div className="app">
      <Header />
      <PanelNotices />
      <ProviderWait />
      <TabbedPanel hidden={mini} />
      {mini && (
        <Boundary>
          <MiniView />
        </Boundary>
      )}

      {diagnosticsOpen && <DiagnosticsDialog onClose={() => useView.setState({ diagnosticsOpen: false })} />}

      <Confirmation />
    </div>
  );
}

function PanelNotices(): ReactNode {
  const notices = usePanel((state) => state.notices);
  const failure = useView((view) => view.failure);
  if (!failure && notices.length === 0) return null;
  return (
    <div className="panel-notices stack tight">
      {notices.map((notice) => (
        <NoticeView
          key={noticeId(notice)}
          notice={notice}
          onDismiss={() => send('panel.dismiss', { key: noticeId(notice) })}
        />
      ))}
      <NoticeView notice={failure} onDismiss={() => useView.setState({ failure: undefined })} />
    </div>
  );
}
