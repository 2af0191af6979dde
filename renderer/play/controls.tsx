import { Lightbulb, LogOut, Pause, Play, RotateCcw, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameInfo } from '#shared/contract/games';
import type { Activity, SeatView } from '#shared/contract/play';
import { isDriven } from '#shared/pause';
import { t } from '#shared/text';
import { Button, call, confirm, IconButton, NoticeView, send, usePanel } from '../ui';

/** Advice that stopped resumes as advice: it must never turn into autoplay in the player's own game. */
const wasAdvising = (activity: Activity): boolean => activity.kind === 'paused' && Boolean(activity.advice);

export function AdviseButton({ view }: { view: SeatView }): ReactNode {
  return (
    <Button
      icon={Lightbulb}
      title={t('playTab.advise.hint')}
      aria-pressed={view.advising}
      onClick={() => send(view.advising ? 'play.pause' : 'play.advise')}
    >
      {t('playTab.advise')}
    </Button>
  );
}

export function LeavePractice({ midRun }: { midRun?: boolean }): ReactNode {
  async function leave(): Promise<void> {
    const action = t('playTab.leavePractice');
    if (
      !midRun ||
      (await confirm({ title: t('playTab.leave.title'), text: t('playTab.leave.text'), action }))
    )
      await call('games.leavePractice');
  }
  return <IconButton icon={LogOut} label={t('playTab.leavePractice')} onClick={leave} />;
}

export function Controls({ game, view }: { game: GameInfo; view: SeatView }): ReactNode {
  const driven = isDriven(view);
  const over = view.snapshot?.screen === 'gameOver';
  const start = t(
    view.activity.kind === 'paused' && !wasAdvising(view.activity) ? 'playTab.resume' : 'playTab.start',
  );
  if (over && !driven && !game.practice)
    return <NoticeView tone="info" notice={{ message: { key: 'play.leaveGameOver' } }} />;
  return (
    <div className="controls" role="group" aria-label={t('window.tab.play')}>
      {over && !driven ? (
        <Button
          className="grow"
          variant="primary"
          icon={RotateCcw}
          onClick={() => call('games.startPractice')}
        >
          {t('playTab.newPractice')}
        </Button>
      ) : (
        <>
          <Button
            className="grow"
            variant={driven || view.advising ? 'default' : 'primary'}
            icon={driven ? Pause : Play}
            onClick={() => send(driven ? 'play.pause' : 'play.start')}
          >
            {driven ? t('window.pause') : start}
          </Button>
          <Button
            icon={StepForward}
            title={t('playTab.step.hint')}
            aria-disabled={driven}
            onClick={() => driven || send('play.step')}
          >
            {t('playTab.step')}
          </Button>
          <AdviseButton view={view} />
        </>
      )}
      {game.practice && <LeavePractice midRun={!over} />}
    </div>
  );
}

/** What is wrong with the game, and why play stopped or waits. */
export function Stops({ view: { activity } }: { view: SeatView }): ReactNode {
  const faults = usePanel((state) => state.games.notices);
  const resume = (): Promise<void> => call(wasAdvising(activity) ? 'play.advise' : 'play.start');
  const stop = 'notice' in activity ? activity.notice : undefined;
  return (
    <>
      {faults
        .filter(({ message }) => message.key !== stop?.message.key)
        .map((notice) => (
          <NoticeView key={notice.message.key} notice={notice} />
        ))}
      <NoticeView
        notice={stop}
        tone={activity.kind === 'needsPlayer' || stop?.next === 'raiseBudget' ? 'warn' : 'bad'}
        steps={{ resume, pauseModAutoplay: () => call('games.pauseModAutoplay').then(resume) }}
      />
    </>
  );
}
