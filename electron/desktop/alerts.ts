import type { PanelState } from '#shared/contract/index';
import type { SeatView } from '#shared/contract/play';
import { isDriven } from '#shared/pause';
import { render, t } from '#shared/text';

export type Watched = Pick<PanelState, 'play' | 'teammate'>;

function seatReason(view: SeatView | undefined): string | undefined {
  const activity = view?.activity;
  const fightIsYours =
    activity?.kind === 'waiting' && activity.for === 'player' && view?.snapshot?.screen === 'combat';
  if (fightIsYours && isDriven(view)) return t('board.waiting.player');
  return activity && 'notice' in activity && activity.notice ? render(activity.notice.message) : undefined;
}

function reasons({ play, teammate }: Watched): (string | undefined)[] {
  return [
    seatReason(play.player),
    seatReason(play.teammate),
    teammate.notice && render(teammate.notice.message),
    teammate.agentSilent ? t('window.agentSilent') : undefined,
  ];
}

/** What to tell a player who is looking elsewhere: each new reason why play stopped by itself. */
export function newAlerts(before: Watched, now: Watched): string[] {
  const known = reasons(before);
  const alerts = reasons(now).filter((reason) => !known.includes(reason));
  if (isDriven(before.play.player)) {
    const activity = now.play.player?.activity;
    if (!activity) alerts.push(t('window.gameGone'));
    else if (activity.kind === 'finished') alerts.push(t(`board.outcome.${activity.outcome}`));
  }
  return [...new Set(alerts)].filter((alert) => alert !== undefined);
}
