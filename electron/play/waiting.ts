import type { Activity } from '#shared/contract/play';
import type { Snapshot } from '#shared/snapshot';
import type { MessageKey } from '#shared/text';
import type { Seat } from './seat';

const needsPlayer = (key: MessageKey): Activity => ({ kind: 'needsPlayer', notice: { message: { key } } });

/** Who is waited for when there is nothing to do, or what the player is asked once it has taken too long. */
export function whyWaiting(
  seat: Seat,
  { waitingFor, screen }: Snapshot,
  cause: 'hold' | 'circling' | 'other',
): Activity {
  if (cause === 'hold' || waitingFor === 'partner') return { kind: 'waiting', for: 'partner' };
  if (cause === 'circling') return needsPlayer('play.circling');
  if (screen === 'modal' && waitingFor !== 'game' && !seat.awaitingResult) return needsPlayer('play.dialog');
  if (!seat.stalled) return { kind: 'waiting', for: waitingFor ?? 'game' };
  if (seat.awaitingResult) return needsPlayer('play.noEffect');
  if (screen === 'playerMenu') return needsPlayer('play.playerMenu');
  return needsPlayer(screen === 'unknown' ? 'play.unknownScreen' : 'play.stalled');
}
