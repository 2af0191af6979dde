import { ArrowLeft, Download, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ChatEntry } from '#shared/contract/chat';
import { reportLines } from '#shared/review-words';
import type { ListedRun } from '#shared/run-list';
import { t } from '#shared/text';
import { UsageStats } from '../board';
import { Markdown } from '../chat/markdown';
import { call } from '../store';
import {
  Button,
  confirm,
  CopyButton,
  download,
  IconButton,
  NoticeView,
  Page,
  Row,
  Section,
  Segmented,
  Select,
  Spinner,
} from '../ui';
import { FloorList } from './floor-list';
import { Replay } from './replay';
import { joinFacts, RunBadges, runTitle, whenPlayed, whoPlayed } from './run-facts';
import { type ReplayStart, ReviewSummary } from './summary';
import { useOpenedRun } from './use-review';

type Pane = 'summary' | 'replay' | 'floors';

function Chat({ chat }: { chat: ChatEntry[] }): ReactNode {
  return (
    <Section title={t('chat.conversation')}>
      {chat.map(({ role, text }, at) =>
        role === 'user' ? (
          <p key={at} className="bubble own">
            {text}
          </p>
        ) : (
          <div key={at} className="bubble">
            <Markdown text={text} />
          </div>
        ),
      )}
    </Section>
  );
}

/** Deletes the journal, or else our copy of an imported file. Answers whether the player agreed. */
async function remove({ journal, past }: ListedRun): Promise<boolean> {
  const question = journal
    ? { title: t('runs.deleteTitle'), text: t('runs.deleteText'), action: t('runs.delete') }
    : { title: t('review.removeTitle'), text: t('review.removeText'), action: t('review.remove') };
  if (!(await confirm({ ...question, danger: true }))) return false;
  await (journal ? call('runs.delete', { id: journal.id }) : call('review.remove', { id: past.id }));
  return true;
}

interface RunPageProps {
  run: ListedRun;
  onClose: (removed?: boolean) => void;
}

function RunPage({
  run,
  onClose,
  player,
  onPlayer,
}: RunPageProps & { player?: number; onPlayer: (player: number) => void }): ReactNode {
  const { journal, past } = run;
  const { detail, file, fights, review, isOfJournal, refining, notice } = useOpenedRun(run, player);
  const [{ pane, start }, setView] = useState<{ pane: Pane; start: ReplayStart }>({
    pane: 'summary',
    start: {},
  });
  const title = runTitle(run, player);
  const panes: Pane[] = [
    'summary',
    ...(journal ? ['replay' as const] : []),
    ...(past?.floor ? ['floors' as const] : []),
  ];
  const isLoading = { summary: !review, replay: !detail, floors: !file }[pane];

  return (
    <Page wide className="run-page">
      <Row justify="between">
        <Button variant="ghost" icon={ArrowLeft} onClick={() => onClose()} autoFocus>
          {t('runs.all')}
        </Button>
        <Row>
          {review && !refining && (
            <CopyButton
              label={t('review.copy')}
              text={() => reportLines(title, review, file?.floors, fights).join('\n')}
            />
          )}
          {journal && (
            <IconButton
              icon={Download}
              label={t('runs.export')}
              onClick={async () =>
                download(`spiremate-run-${journal.id}.jsonl`, await call('runs.export', { id: journal.id }))
              }
            />
          )}
          {(journal || past.imported) && (
            <IconButton
              icon={Trash2}
              label={t(journal ? 'runs.delete' : 'review.remove')}
              onClick={async () => (await remove(run)) && onClose(true)}
            />
          )}
        </Row>
      </Row>
      <div className="run-head">
        <Row>
          <h2>{title}</h2>
          <RunBadges run={{ ...run, journal: detail?.summary ?? journal } as ListedRun} />
        </Row>
        <p className="hint">
          {joinFacts([whenPlayed(run), journal && whoPlayed(journal), (journal ?? past).seed])}
        </p>
      </div>
      {past && past.party.length > 1 && (
        <Select
          label={t('review.player')}
          value={String(player ?? past.own)}
          options={past.party.map(({ name }, at) => ({ value: String(at), label: `${at + 1}. ${name}` }))}
          onChange={(value) => onPlayer(Number(value))}
        />
      )}
      {panes.length > 1 && (
        <Segmented
          label={t('runs.view')}
          hideLabel
          value={pane}
          options={panes.map((value) => ({ value, label: t(`review.${value}`) }))}
          onChange={(chosen) => setView({ pane: chosen, start: {} })}
        />
      )}
      <NoticeView notice={notice} />
      {isLoading && !notice && <Spinner />}
      {pane === 'summary' && review && (
        <>
          <ReviewSummary
            review={review}
            refining={refining}
            onShow={(place) => setView({ pane: isOfJournal ? 'replay' : 'floors', start: place })}
          />
          {detail && detail.summary.usage.requests > 0 && (
            <Section title={t('runs.cost')}>
              <UsageStats usage={detail.summary.usage} />
            </Section>
          )}
          {detail && detail.chat.length > 0 && <Chat chat={detail.chat} />}
        </>
      )}
      {pane === 'replay' && detail && <Replay detail={detail} start={start} costliest={review?.costliest} />}
      {pane === 'floors' && file && <FloorList floors={file.floors} fights={fights} start={start.floor} />}
    </Page>
  );
}

export function RunView(props: RunPageProps): ReactNode {
  const [player, setPlayer] = useState<number>();
  return <RunPage key={player} {...props} player={player} onPlayer={setPlayer} />;
}
