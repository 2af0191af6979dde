import type { PlayState, SeatView } from '#shared/contract/play';
import { render, t } from '#shared/text';

function reasonToCall({ activity }: SeatView): string | undefined {
  if (activity.kind === 'finished') return t(`board.outcome.${activity.outcome}`);
  return 'notice' in activity && activity.notice ? render(activity.notice.message) : undefined;
}

/** What to tell a player who is looking elsewhere: each new reason why a Seat stopped playing by itself. */
export function newAlerts(before: PlayState, now: PlayState): string[] {
  const alerts = (['player', 'teammate'] as const).flatMap((seat) => {
    const [was, is] = [before[seat], now[seat]];
    if (!was || !is || was.driver === 'player') return [];
    const reason = reasonToCall(is);
    return reason && reason !== reasonToCall(was) ? [reason] : [];
  });
  return [...new Set(alerts)];
}
