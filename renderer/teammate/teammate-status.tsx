import { UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SeatView } from '#shared/contract/play';
import type { TeammateState } from '#shared/contract/teammate';
import { t } from '#shared/text';
import { activityText, activityTone } from '../board';
import { Badge, Button, call, Callout, confirm, Dot, NoticeView, updateSettings, usePanel } from '../ui';
import { PlayPause } from '../play/controls';
import { usePressGuard } from '../play/press-guard';
import './teammate.css';

/** Who is being waited for, or why the teammate stopped. */
function statusText({ wait, delay, driver, outOfPlay }: TeammateState, view: SeatView): string {
  const { activity, snapshot } = view;
  if (snapshot?.screen === 'gameOver') return t('teammate.status.over');
  if (outOfPlay) return t('teammate.status.menu');
  if (view.resumes) return t('teammate.status.paused');
  if (delay) return t(`teammate.delay.${delay}`);
  if (wait) return t(`teammate.wait.${wait}`);
  if (snapshot?.waitingFor === 'partner') return t('teammate.status.you');
  if (activity.kind === 'needsPlayer') return t('teammate.status.needsClick');
  if (activity.kind === 'thinking' || activity.kind === 'acting') return activityText(view);
  if (driver === 'agent' && !snapshot?.waitingFor) return t('teammate.status.agent');
  return t(
    activity.kind === 'waiting' && activity.for !== 'game' ? 'teammate.status.you' : 'teammate.status.game',
  );
}

/** The characters of its lobby, or the options of a shared event, for the player to name one. */
function TellTeammate({ view: { snapshot, revision } }: { view: SeatView }): ReactNode {
  const offered = (snapshot?.lobby?.characters ?? snapshot?.event?.options ?? []).filter(
    ({ locked }) => !locked,
  );
  const { held, press } = usePressGuard(offered.map(({ id }) => id).join());
  const label = t(snapshot?.lobby ? 'teammate.wait.character' : 'teammate.wait.eventVote');
  return (
    <div className="row teammate-moves" role="group" aria-label={label}>
      {!snapshot?.lobby && <p className="hint">{t('teammate.tellVote')}</p>}
      {offered.map(({ id, name }) => (
        <Button
          key={id}
          size="small"
          aria-disabled={held}
          onClick={() => press(() => call('teammate.choose', { seat: 'teammate', revision, id }))}
        >
          {name}
        </Button>
      ))}
    </div>
  );
}

export function TeammateStatus({ withDismiss }: { withDismiss?: boolean }): ReactNode {
  const teammate = usePanel((state) => state.teammate);
  const view = usePanel((state) => state.play.teammate);
  if (!view) return null;
  const paused = view.resumes !== undefined;
  const { wait, delay, driver, companion, agentSilent, outOfPlay, practice } = teammate;
  const { activity, snapshot, revision } = view;
  const canContinue =
    teammate.files?.[practice ? 'practice' : 'real'].save &&
    (outOfPlay || snapshot?.lobby?.loading === false);
  const heldUp = delay === 'silent' || delay === 'stuck';
  const notice =
    activity.kind === 'needsPlayer' || (paused && activity.kind === 'paused') ? activity.notice : undefined;

  async function dismiss(): Promise<void> {
    const text = t(companion?.endsOnDismiss ? 'teammate.dismiss.ends' : 'teammate.dismiss.detaches');
    const question = {
      title: t('teammate.dismiss.title'),
      text,
      action: t('teammate.dismiss'),
      danger: true,
    };
    if (!snapshot?.run || outOfPlay || (await confirm(question))) await call('teammate.dismiss');
  }

  return (
    <div className="teammate-status">
      <p className="teammate-status-line" role="status">
        <Dot tone={paused ? (notice ? 'warn' : 'neutral') : heldUp ? 'warn' : activityTone(activity)} />
        <span className="grow">{statusText(teammate, view)}</span>
      </p>
      {teammate.plan && !paused && (
        <p className={wait === 'playerFirst' ? undefined : 'muted'}>{teammate.plan}</p>
      )}
      <div className="row">
        <span className="grow truncate">
          <Badge tone="mate">
            {driver === 'model' && view.model ? view.model : t(`teammate.driver.${driver}`)}
          </Badge>
        </span>
        {!paused &&
          (wait === 'vote' ||
            wait === 'eventVote' ||
            wait === 'chest' ||
            wait === 'turn' ||
            wait === 'playerFirst') && (
            <Button size="small" onClick={() => call('teammate.goAhead', { seat: 'teammate', revision })}>
              {t('teammate.goAhead')}
            </Button>
          )}
        {canContinue && (
          <Button
            size="small"
            variant={outOfPlay ? 'primary' : 'default'}
            onClick={() => call('teammate.continue')}
          >
            {t('teammate.continue')}
          </Button>
        )}
        {outOfPlay ? (
          <Button
            size="small"
            variant={canContinue ? 'default' : 'primary'}
            onClick={() => call('teammate.invite')}
          >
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
      {!paused && (wait === 'character' || (wait === 'eventVote' && !teammate.seesVotes)) && (
        <TellTeammate view={view} />
      )}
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
