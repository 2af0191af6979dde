import { characterIds } from '#engine/game/player';
import type { Payload, ScreenFrame } from '../frame';
import type { RunListener } from '../run/live-run';
import type { Overlay } from './overlays';
import type { Profile } from './profile';

const SLOW_SUMMARY_MS = 500;

/** The steps from a run's end back to the main menu, which each player takes alone. */
export function gameOver(
  profile: Profile,
  listener: Pick<RunListener, 'habits' | 'animate'>,
  leave: () => void,
): Overlay {
  const { habits } = listener;
  let phase: 'intro' | 'summary_animating' | 'summary_ready' = 'intro';
  let earned = characterIds.find((id) => !profile.unlocks.characters.includes(id));
  const showSummary = (): void => {
    phase = habits.shows('slowSummary') ? 'summary_animating' : 'summary_ready';
    if (phase === 'summary_animating') listener.animate(() => (phase = 'summary_ready'), SLOW_SUMMARY_MS);
  };
  const unlock = (): void => {
    profile.unlocks.characters.push(earned!);
    earned = undefined;
  };
  const toMenu = (): void => {
    if (phase !== 'summary_ready') habits.lapses.push('scoreLost');
    if (habits.shows('pendingTimeline')) profile.earnEpoch();
    leave();
  };
  return ({ sections }): ScreenFrame => {
    const [summary, saved] = [phase !== 'intro', phase === 'summary_ready'];
    if (saved && earned) {
      return {
        screen: 'UNLOCK',
        actions: { confirm_unlock: unlock },
        sections: {
          ...sections,
          game_over: null,
          unlock: { unlock_type: 'NUnlockCharacterScreen', items: [earned], can_confirm: true },
        },
      };
    }
    return {
      screen: 'GAME_OVER',
      actions: summary ? { return_to_main_menu: toMenu } : { continue_game_over: showSummary },
      sections: {
        ...sections,
        game_over: {
          ...(sections.game_over as Payload),
          phase,
          can_continue: !summary,
          can_return_to_main_menu: summary,
          showing_summary: summary,
          waiting_for_other_players: false,
          save_status: saved ? 'verified' : 'pending',
          save_verified: saved,
          save_error: null,
        },
      },
    };
  };
}
