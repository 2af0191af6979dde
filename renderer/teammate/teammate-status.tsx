import { UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SeatView } from '#shared/contract/play';
import type { TeammateState } from '#shared/contract/teammate';
import { t } from '#shared/text';
import { activityText, activityTone } from '../board';
import { Badge, Button, call, Callout, confirm, Dot, NoticeView, updateSettings, usePanel } from '../ui';
import { PlayPause } from '../play/controls';
import './teammate.css';

/** Who is being waited for, or why the teammate stopped. */
function statusText({ wait, driver }: TeammateState, view: SeatView): string {
  const { activity, snapshot } = view;
  if (snapshot?.screen === 'gameOver') return t('teammate.status.over');
  if (view.resumes) return t('teammate.status.paused');
  if (wait) return t(`teammate.wait.${wait}`);
  if (snapshot?.screen === 'menu') return t('teammate.status.menu');
  if (snapshot?.waitingFor === 'partner') return t('teammate.status.you');
  if (activity.kind === 'needsPlayer') return t('teammate.status.needsClick');
  if (activity.kind === 'thinking' || activity.kind === 'acting') return activityText(view);
  if (driver === 'agent' && !snapshot?.waitingFor) return t('teammate.status.agent');
  return t(
    activity.kind === 'waiting' && activity.for !== 'game' ? 'teammate.status.you' : 'teammate.status.game',
  );
}

export function TeammateStatus({ withDismiss }: { withDismiss?: boolean }): ReactNode {
  const teammate = usePanel((state) => state.teammate);
  const view = usePanel((state) => state.play.teammate);
  if (!view) return null;
  const paused = view.resumes !== undefined;
  const { wait, driver, companion, agentSilent } = teammate;
  const { activity, snapshot } = view;
  const screen = snapshot?.screen;
  const canContinue =
    teammate.files?.save && (screen === 'menu' || (snapshot?.lobby && !snapshot.lobby.loading));
  const notice =
    activity.kind === 'needsPlayer' || (paused && activity.kind === 'paused') ? activity.notice : undefined;

  async function dismiss(): Promise<void> {
    const text = t(companion?.startedBy === 'panel' ? 'teammate.dismiss.ends' : 'teammate.dismiss.detaches');
    const question = {
      title: t('teammate.dismiss.title'),
      text,
      action: t('teammate.dismiss'),
      danger: true,
    };
    if (!snapshot?.run || screen === 'gameOver' || (await confirm(question))) await call('teammate.dismiss');
  }

  return (
    <div className="teammate-status">
      <p className="teammate-status-line" role="status">
        <Dot tone={paused ? (notice ? 'warn' : 'neutral') : activityTone(activity)} />
        <span className="grow">{statusText(teammate, view)}</span>
      </p>
      <div className="row">
        <span className="grow truncate">
          <Badge tone="mate">
            {driver === 'model' && view.model ? view.model : t(`teammate.driver.${driver}`)}
          </Badge>
        </span>
        {!paused && (wait === 'vote' || wait === 'chest' || wait === 'turn') && (
          <Button size="small" onClick={() => call('teammate.goAhead')}>
            {t('teammate.goAhead')}
          </Button>
        )}
        {canContinue && (
          <Button size="small" onClick={() => call('teammate.continue')}>
            {t('teammate.continue')}
          </Button>
        )}
        {screen === 'gameOver' || screen === 'menu' ? (
          <Button size="small" variant="primary" onClick={() => call('teammate.invite')}>
            {t('teammate.newRun')}
          </Button>
        ) : (
          <PlayPause view={view} size="small" />
        )}
        {withDismiss && (
          <Button size="small" variant="ghost" icon={UserMinus} onClick={dismiss}>
            {t('teammate.dismiss')}
          </Button>
        )}
      </div>
      <NoticeView notice={notice} tone="warn" />
      {agentSilent && (
        <Callout
          tone="warn"
          actions={
            <Button size="small" onClick={() => updateSettings('teammate', { driver: 'tactician' })}>
              {t('teammate.agent.takeOver')}
            </Button>
          }
        >
          {t('teammate.agent.silent')}
        </Callout>
      )}
    </div>
  );
}
