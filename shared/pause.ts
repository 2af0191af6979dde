import type { PanelState } from './contract/index';
import type { SeatView } from './contract/play';

export function isDriven(view: SeatView | undefined): boolean {
  return view !== undefined && view.driver !== 'player';
}

/** What the header's Pause, the tray's and the hotkey send: all that is playing stops. */
export function pauseCommands({
  play: { player },
  teammate,
}: Pick<PanelState, 'play' | 'teammate'>): ('play.pause' | 'teammate.pause')[] {
  return [
    ...(isDriven(player) || player?.advising ? (['play.pause'] as const) : []),
    ...(teammate.phase === 'joined' && !teammate.paused ? (['teammate.pause'] as const) : []),
  ];
}
