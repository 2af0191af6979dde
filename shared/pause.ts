import type { PanelState } from './contract/index';
import type { SeatView } from './contract/play';

/** Something other than the player makes this seat's Moves. */
export function isDriven(view: SeatView | undefined): boolean {
  return view !== undefined && view.driver !== 'player' && view.driver !== 'advice';
}

/** Whether the header's Pause has anything to stop. */
export function canPause({ play, arena }: Pick<PanelState, 'play' | 'arena'>): boolean {
  const driven = [play.player, play.teammate].some((view) => view && view.driver !== 'player');
  return driven || Boolean(play.interrupted?.autoplay) || arena.progress !== undefined;
}
