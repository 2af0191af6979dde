import type { Activity, SeatView } from '#shared/contract/play';
import { render, t } from '#shared/text';
import type { Tone } from '../ui';

/** What a Seat is doing or waiting for, in a line. */
export function activityText({ activity }: SeatView): string {
  switch (activity.kind) {
    case 'waiting':
      return t(`board.waiting.${activity.for}`);
    case 'thinking':
      return activity.model ? t('board.thinking', { model: activity.model }) : t('board.planning');
    case 'acting':
      return t('board.acting', { label: activity.label });
    case 'finished':
      return t(`board.outcome.${activity.outcome}`);
    case 'needsPlayer':
      return render(activity.notice.message);
    case 'paused':
      return activity.notice ? render(activity.notice.message) : t('board.paused');
    case 'idle':
    case 'advising':
      return t(`board.${activity.kind}`);
  }
}

export function activityTone(activity: Activity): Tone {
  if ('notice' in activity && activity.notice) return 'warn';
  return ['idle', 'paused', 'finished'].includes(activity.kind) ? 'neutral' : 'mate';
}
