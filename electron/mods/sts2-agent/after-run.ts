import { t } from '#shared/text';
import { pendingEpoch } from './menus';
import { type Draft, option, simple } from './reading';
import type { WireState } from './wire';

/**
 * The next step from a finished run to a main menu with nothing left to unlock. The game writes the score during
 * its summary, so the menu is asked for only once the mod has seen that saved. Older mods can't tell, and get no step.
 */
export function afterRunStep(state: WireState): Draft | undefined {
  const { game_over: gameOver, screen, available_actions: offered } = state;
  const epoch = pendingEpoch(state);
  const steps: (Draft | false | undefined | null)[] = [
    gameOver && simple({ kind: 'confirm' }, 'confirm_unlock'),
    gameOver?.phase === 'intro' && simple({ kind: 'proceed' }, 'continue_game_over'),
    gameOver?.save_status === 'verified' && {
      ...simple({ kind: 'close' }, 'return_to_main_menu'),
      label: t('move.mainMenu'),
    },
    simple({ kind: 'confirm' }, 'confirm_timeline_overlay'),
    epoch && {
      ...option({ kind: 'other', option: `epoch#${epoch.index}` }, 'choose_timeline_epoch', epoch.index),
      label: t('move.reveal', { name: epoch.title ?? t('games.timeline') }),
    },
    screen === 'TIMELINE' &&
      !epoch &&
      state.timeline?.back_enabled &&
      simple({ kind: 'close' }, 'close_main_menu_submenu'),
  ];
  return steps.find((step): step is Draft => Boolean(step && offered.includes(step.request.action)));
}
