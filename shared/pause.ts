import type { PlayState, SeatView } from './contract/play';

export function isDriven(view: SeatView | undefined): boolean {
  return view !== undefined && view.driver !== 'player';
}

/** What the header's Pause, the tray's and the hotkey send: all that is playing stops. */
export function pauseCommands({ player }: PlayState): 'play.pause'[] {
  return isDriven(player) || player?.advising ? ['play.pause'] : [];
}
