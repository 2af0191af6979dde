import { ListChecks, MessagesSquare } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { t } from '#shared/text';
import { BoardView, SeatFeed, UsageStats } from '../board';
import { call, Columns, NoticeView, Page, Section, showFailure, Stack, usePanel, useTabVisible } from '../ui';
import { AgentAddresses } from './agent-addresses';
import { CoopSave } from './coop-save';
import { GameFiles, SecondGame } from './game-files';
import { Invitation } from './invitation';
import { LaunchProgress } from './launch-progress';
import { OwnSide } from './own-side';
import { Preferences } from './preferences';
import { TeamChat } from './team-chat';
import { TeammateStatus } from './teammate-status';

export function TeammateTab(): ReactNode {
  const phase = usePanel((state) => state.teammate.phase);
  const gameUrl = usePanel((state) => state.games.connected?.url);
  const screen = usePanel((state) => state.play.player?.snapshot?.screen);
  const visible = useTabVisible('teammate');
  const inMenus = screen === 'menu' || screen === 'lobby';
  const looked = usePanel((state) => state.teammate.files !== undefined);
  const [unreadable, setUnreadable] = useState(false);
  useEffect(() => {
    if (!visible) return;
    call('teammate.refresh').catch((error: unknown) => {
      setUnreadable(true);
      showFailure(error);
    });
  }, [visible, gameUrl, inMenus]);

  if (phase === 'joined') return <Together />;
  // Which button comes first depends on the files.
  if (phase === 'none' && !looked && !unreadable) return <Page />;
  return (
    <Page>
      {phase === 'launching' || phase === 'failed' ? <LaunchProgress /> : <Invitation />}
      <Preferences />
      {phase !== 'launching' && (
        <>
          <CoopSave practice={false} />
          <CoopSave practice />
          <SecondGame />
          <GameFiles />
        </>
      )}
    </Page>
  );
}

function Together(): ReactNode {
  const { notes, driver, practice } = usePanel((state) => state.teammate);
  const view = usePanel((state) => state.play.teammate);
  return (
    <Page wide>
      <TeammateStatus withDismiss />
      {notes.map((note) => (
        <NoticeView key={note.message.key} notice={note} tone="info" />
      ))}
      <Columns min={380} className="teammate-columns">
        <Stack>
          {driver === 'agent' && <AgentAddresses />}
          {practice && <OwnSide />}
          <Section title={t('teammate.chat.title')} icon={MessagesSquare}>
            <TeamChat />
          </Section>
        </Stack>
        <Stack>
          {view?.snapshot?.run && (
            <section className="stack tight" aria-label={t('teammate.board')}>
              <h2 className="teammate-heading">{t('teammate.board')}</h2>
              <BoardView snapshot={view.snapshot} route={view.route} />
            </section>
          )}
          {view?.runId && (
            <Section title={t('teammate.decisions')} icon={ListChecks}>
              <UsageStats usage={view.usage} />
              <div className="teammate-feed">
                <SeatFeed seat="teammate" />
              </div>
            </Section>
          )}
          <Preferences />
        </Stack>
      </Columns>
    </Page>
  );
}
