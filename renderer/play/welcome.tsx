import { ExternalLink, ListChecks, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ChecklistStep } from '#shared/contract/games';
import { render, t } from '#shared/text';
import {
  Button,
  call,
  nextSteps,
  NoticeView,
  openTab,
  Page,
  Row,
  Section,
  type ChecklistRow,
  Steps,
  usePanel,
} from '../ui';
import { ReviewOffer } from '../runs/review-offer';
import { OtherGames } from './other-games';
import { SpirePicture } from './spire-picture';

/** The notices that only say which step of the checklist is open. */
const stepNotices: Record<ChecklistStep, string[]> = {
  gameFound: ['games.notFound'],
  modInstalled: ['games.modMissing'],
  modEnabled: ['games.modDisabled'],
  gameRunning: ['games.closed', 'games.modNotLoaded'],
};
const shownElsewhere = [...Object.values(stepNotices).flat(), 'games.choose'];

async function watchPracticeRun(): Promise<void> {
  await call('games.startPractice');
  await call('play.start', { acts: 1 });
}

/** First launch, and whenever no game is connected. */
export function Welcome(): ReactNode {
  const notices = usePanel((state) => state.games.notices);
  const model = usePanel((state) => state.models.inUse.play);
  return (
    <Page>
      <OtherGames />
      {notices
        .filter(({ message }) => !shownElsewhere.includes(message.key))
        .map((notice) => (
          <NoticeView key={notice.message.key} notice={notice} />
        ))}
      <div className="welcome">
        <SpirePicture />
        <h2>{t('welcome.title')}</h2>
        <p className="muted">{t('welcome.text')}</p>
        <Row justify="center">
          <Button variant="primary" size="large" icon={Play} onClick={watchPracticeRun}>
            {t('welcome.practice')}
          </Button>
          <Button size="large" variant="ghost" onClick={nextSteps.startPractice}>
            {t('welcome.choose')}
          </Button>
        </Row>
        <p className="hint">
          {model ? t('welcome.practice.withModel', { model }) : t('welcome.practice.hint')}
        </p>
      </div>
      <ReviewOffer />
      <Checklist />
    </Page>
  );
}

function Checklist(): ReactNode {
  const { checklist, notices } = usePanel((state) => state.games);
  const modelReady = usePanel((state) => state.models.ready);

  function step(name: ChecklistStep, whileOpen?: Partial<ChecklistRow>): ChecklistRow {
    const label = t(`welcome.${name}`);
    if (checklist[name]) return { label, status: 'done' };
    const notice = notices.find(({ message }) => stepNotices[name].includes(message.key));
    const status = checklist[name] === undefined ? 'unknown' : 'todo';
    return { label, status, ...whileOpen, ...(notice && { hint: render(notice.message) }) };
  }

  const steps: ChecklistRow[] = [
    step('gameFound'),
    step('modInstalled', {
      hint: t('welcome.modInstalled.hint'),
      action: (
        <Button size="small" icon={ExternalLink} onClick={nextSteps.openWorkshop}>
          {t('ui.next.openWorkshop')}
        </Button>
      ),
    }),
    step('modEnabled'),
    step('gameRunning'),
    {
      label: t('welcome.modelSet'),
      status: modelReady ? 'done' : 'todo',
      hint: !modelReady && t('welcome.modelSet.hint'),
      action: !modelReady && (
        <Button size="small" onClick={nextSteps.openSettings}>
          {t('welcome.setModel')}
        </Button>
      ),
    },
  ];
  return (
    <Section
      title={t('welcome.checklist')}
      icon={ListChecks}
      actions={
        <Button size="small" variant="ghost" onClick={() => openTab('settings', 'game')}>
          {t('welcome.other')}
        </Button>
      }
    >
      <Steps steps={steps} />
    </Section>
  );
}
