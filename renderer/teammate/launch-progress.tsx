import { type ReactNode, useEffect, useState } from 'react';
import { t } from '#shared/text';
import { Button, call, NoticeView, Row, Section, type Step, Steps, usePanel } from '../ui';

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

export function LaunchProgress(): ReactNode {
  const { phase, launch, notice, practice } = usePanel((state) => state.teammate);
  const failed = phase === 'failed';
  const steps = (launch?.steps ?? []).map((step, index, all): Step => {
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
