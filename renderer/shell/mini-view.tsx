import { type ReactNode, useEffect } from 'react';
import type { SeatView } from '#shared/contract/play';
import { isDriven } from '#shared/pause';
import { t } from '#shared/text';
import { activityText } from '../board';
import { ChatView } from '../chat/chat-view';
import { OptionRows, useShownAdvice } from '../play/advice';
import { AdviseButton, PlayPause, Stops } from '../play/controls';
import { EnemyForecasts, UnknownNote } from '../play/insight';
import { TeamChat } from '../teammate/team-chat';
import { TeammateStatus } from '../teammate/teammate-status';
import { Page, Row, updateSettings, usePanel } from '../ui';
import { useView } from '../view';

/** Just the advice or the teammate's status, and chat, under the header and its Pause. */
export function MiniView(): ReactNode {
  const view = usePanel((state) => state.play.player);
  const together = usePanel((state) => state.teammate.phase === 'joined');
  // A next step that opens a tab needs the full window.
  useEffect(
    () => useView.subscribe(({ section }) => section && updateSettings('window', { mini: false })),
    [],
  );
  return (
    <main className="mini">
      <Page fill={!together}>
        <TeammateStatus />
        {view && (view.driver === 'advice' || !together) && <MiniAdvice view={view} />}
        {!view && <p className="hint">{t('window.mini.empty')}</p>}
        {together ? <TeamChat /> : <ChatView />}
      </Page>
    </main>
  );
}

function MiniAdvice({ view }: { view: SeatView }): ReactNode {
  const inRun = view.snapshot?.run && view.snapshot.screen !== 'gameOver';
  const shown = useShownAdvice(view);
  return (
    <>
      <Stops view={view} />
      <div role="status">
        {view.driver === 'advice' && inRun ? (
          <OptionRows view={view} shown={shown} brief />
        ) : (
          <Row justify="between" className="option">
            <span className="grow muted">{activityText(view)}</span>
            {inRun && view.resumes === 'autoplay' && <PlayPause view={view} />}
            {!isDriven(view) && <AdviseButton view={view} />}
          </Row>
        )}
      </div>
      <EnemyForecasts enemies={shown.advice?.insight?.enemies} turns={1} />
      <UnknownNote unknown={view.unknown} />
    </>
  );
}
