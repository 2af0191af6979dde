import { characters } from '../content/characters';
import type { Payload, View } from '../view';
import type { Overlay } from './overlays';
import type { Profile } from './profile';

/** The steps from a run's end back to the main menu, which each player takes alone. */
export function gameOver(profile: Profile, leave: () => void): Overlay {
  let summary = false;
  return ({ sections }): View => {
    const locked = Object.keys(characters).find((id) => !profile.unlocked.includes(id));
    if (summary && locked) {
      const unlock = { unlock_type: 'NUnlockCharacterScreen', items: [locked], can_confirm: true };
      return {
        screen: 'UNLOCK',
        actions: { confirm_unlock: () => void profile.unlocked.push(locked) },
        sections: { ...sections, game_over: null, unlock },
      };
    }
    return {
      screen: 'GAME_OVER',
      actions: summary ? { return_to_main_menu: leave } : { continue_game_over: () => void (summary = true) },
      sections: {
        ...sections,
        game_over: {
          ...(sections.game_over as Payload),
          phase: summary ? 'summary_ready' : 'intro',
          can_continue: !summary,
          can_return_to_main_menu: summary,
          showing_summary: summary,
          waiting_for_other_players: false,
          save_status: summary ? 'verified' : 'pending',
          save_verified: summary,
          save_error: null,
        },
      },
    };
  };
}
