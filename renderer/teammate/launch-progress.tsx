import { type ReactNode, useEffect, useState } from 'react';
import type { LaunchQuestion } from '#shared/contract/teammate';
import { t } from '#shared/text';
import { characterName } from '../board';
import { usePressGuard } from '../play/press-guard';
import { describeSave } from './saved-run';
import { Button, call, Callout, NoticeView, Row, Section, type ChecklistRow, Steps, usePanel } from '../ui';

function TimeLeft({ deadline }: { deadline: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.round((deadline - now) / 1000));
  const time = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  return <span role="timer">{t('teammate.timeLeft', { time })}</span>;
}

function wordsOf(question: LaunchQuestion): Record<string, string> {
  switch (question.about) {
    case 'replaceSave':
      return { run: describeSave(question.save) };
    case 'copyMods':
      return { names: question.names.join(', ') };
    case 'modsCharacter':
      return { chosen: characterName(question.chosen), gets: characterName(question.gets) };
  }
}

function OpenQuestion({ question }: { question: LaunchQuestion }): ReactNode {
  const { about } = question;
  const words = wordsOf(question);
  const { held, press } = usePressGuard(about);
  // A save that can't be continued leaves only the new run.
  const answers = about === 'replaceSave' && question.save.fault ? [true] : [true, false];
  return (
    <div role="alert">
      <Callout
        tone="info"
        actions={answers.map((yes) => (
          <Button
            key={`${yes}`}
            variant={yes === (about === 'copyMods') ? 'primary' : 'default'}
            aria-disabled={held}
            onClick={() => press(() => call('teammate.answer', { about, yes }))}
          >
            {t(`teammate.ask.${about}.${yes ? 'yes' : 'no'}`, words)}
          </Button>
        ))}
      >
        {t(`teammate.ask.${about}`, words)}
      </Callout>
    </div>
  );
}

export function LaunchProgress(): ReactNode {
  const { phase, launch, notice, practice } = usePanel((state) => state.teammate);
  const failed = phase === 'failed';
  const steps = (launch?.steps ?? []).map((step, index, all): ChecklistRow => {
    const label = t(`teammate.step.${step}`);
    if (index < all.length - 1) return { label, status: 'done' };
    if (failed) return { label, status: 'failed' };
    return {
      label,
      status: 'busy',
      hint: launch && <TimeLeft key={launch.deadline} deadline={launch.deadline} />,
    };
  });
  return (
    <Section
      title={t(
        failed ? 'teammate.launch.failed' : practice ? 'teammate.launch.practice' : 'teammate.launch.title',
      )}
    >
      <div aria-live="polite">
        <Steps steps={steps} />
      </div>
      {!failed && launch?.question && <OpenQuestion question={launch.question} />}
      <NoticeView notice={notice} />
      <Row justify="end">
        {failed ? (
          <>
            <Button onClick={() => call('teammate.dismiss')}>{t('teammate.back')}</Button>
            <Button variant="primary" onClick={() => call('teammate.retry')}>
              {t('teammate.retry')}
            </Button>
          </>
        ) : (
          <Button onClick={() => call('teammate.cancel')}>{t('ui.cancel')}</Button>
        )}
      </Row>
    </Section>
  );
}
