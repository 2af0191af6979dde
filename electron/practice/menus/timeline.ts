import { type ActionRequest, chosen, indexed } from '../frame';
import type { Overlay } from './overlays';
import type { Profile } from './profile';

/** An epoch that is revealed shows its story, and then what it unlocks. */
const PAGES_OF_A_NEW_EPOCH = 2;

export function timeline({ epochs }: Profile, close: () => void): Overlay {
  let pages = 0;
  const inspect = (request: ActionRequest): void => {
    const epoch = chosen(request, epochs);
    pages = epoch.state === 'obtained' ? PAGES_OF_A_NEW_EPOCH : 1;
    epoch.state = 'complete';
  };
  return () => ({
    screen: 'TIMELINE',
    actions:
      pages > 0
        ? { confirm_timeline_overlay: () => void (pages -= 1) }
        : { close_main_menu_submenu: close, choose_timeline_epoch: inspect },
    sections: {
      timeline: {
        back_enabled: pages === 0,
        inspect_open: pages > 0,
        unlock_screen_open: false,
        tutorial_open: false,
        can_choose_epoch: pages === 0,
        can_confirm_overlay: pages > 0,
        slots: indexed(epochs, (epoch) => ({ ...epoch, is_actionable: true })),
      },
    },
  });
}
