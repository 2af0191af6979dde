import { Lightbulb, LogOut, Pause, Play, RotateCcw, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameInfo } from '#shared/contract/games';
import type { SeatView } from '#shared/contract/play';
import { isDriven } from '#shared/pause';
import { t } from '#shared/text';
import { Button, call, confirm, IconButton, NoticeView, send, usePanel } from '../ui';
import type { ButtonProps } from '../ui/buttons';
import { usePressGuard } from './press-guard';

/** Stops that are no fault. */
const CALM: unknown[] = ['play.gameBack', 'play.stalemate', 'connect.agentPaused'];

/** A solo run is over, and no paused series waits to go on. */
const hasEnded = ({ snapshot, series }: SeatView): boolean =>
  snapshot?.screen === 'gameOver' && !snapshot.partners && !series;

export function AdviseButton({ view: { revision, driver } }: { view: SeatView }): ReactNode {
  const { press } = usePressGuard();
  const as = driver === 'advice' ? 'player' : 'advice';
  return (
    <Button
      icon={Lightbulb}
      title={t('playTab.advise.hint')}
      aria-pressed={driver === 'advice'}
      onClick={() => press(() => send('play.drive', { seat: 'player', revision, as }))}
    >
      {t('playTab.advise')}
    </Button>
  );
}

/** Pause, Resume, Start or Play again, in one place. */
export function PlayPause({
  view,
  size,
  className,
}: { view: SeatView } & Pick<ButtonProps, 'size' | 'className'>): ReactNode {
  const { seat, revision, resumes } = view;
  const { held, press } = usePressGuard();
  const driven = isDriven(view) || (seat === 'teammate' && !resumes);
  // In the player's seat this button is autoplay's. Advice and an agent are resumed from their notices.
  const resumable = resumes === 'autoplay' || seat === 'teammate';
  const again = !driven && hasEnded(view);
  function act(): void {
    if (driven) send('play.pause', { seat });
    else if (again) send('play.again', { seat: 'player', revision });
    else if (resumable) send('play.resume', { seat, revision });
    else send('play.drive', { seat: 'player', revision, as: 'autoplay' });
  }
  return (
    <Button
      className={className}
      size={size}
      variant={driven || view.driver === 'advice' ? 'default' : 'primary'}
      icon={driven ? Pause : again ? RotateCcw : Play}
      title={again ? t('playTab.again.hint') : undefined}
      aria-disabled={held}
      onClick={() => press(act)}
    >
      {t(driven ? 'window.pause' : again ? 'playTab.again' : resumable ? 'playTab.resume' : 'playTab.start')}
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
  const ended = over && !driven && !view.series;
  const again = hasEnded(view) && game.abilities.includes('leaveGameOver');
  if (ended && !again && !game.practice)
    return <NoticeView tone="info" notice={{ message: { key: 'play.leaveGameOver' } }} />;
  return (
    <div className="controls" role="group" aria-label={t('window.tab.play')}>
      {(!ended || again) && <PlayPause view={view} className="grow" />}
      {ended ? (
        game.practice && (
          <Button className={again ? undefined : 'grow'} onClick={() => call('games.startPractice')}>
            {t('playTab.newPractice')}
          </Button>
        )
      ) : (
        <>
          <Button
            icon={StepForward}
            title={t('playTab.step.hint')}
            aria-disabled={driven}
            onClick={() =>
              driven || send('play.drive', { seat: 'player', revision: view.revision, as: 'step' })
            }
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
export function Stops({ view: { activity, series } }: { view: SeatView }): ReactNode {
  const faults = usePanel((state) => state.games.notices);
  const stop = 'notice' in activity ? activity.notice : undefined;
  return (
    <>
      {series && <p className="hint">{t('playTab.series', series)}</p>}
      {faults
        .filter(({ message }) => message.key !== stop?.message.key)
        .map((notice) => (
          <NoticeView key={notice.message.key} notice={notice} />
        ))}
      <NoticeView
        notice={stop}
        tone={
          activity.kind === 'needsPlayer' || stop?.next === 'raiseBudget' || CALM.includes(stop?.message.key)
            ? 'warn'
            : 'bad'
        }
      />
    </>
  );
}
