import { type ActionRequest, chosen, indexed } from '../view';
import type { Overlay } from './overlays';

const epochs = [{ epoch_id: 'NEOW_EPOCH', title: 'First Steps', state: 'complete', is_actionable: true }];

export function timeline(close: () => void): Overlay {
  let inspecting = false;
  const inspect = (request: ActionRequest): void => {
    chosen(request, epochs);
    inspecting = true;
  };
  return () => ({
    screen: 'TIMELINE',
    actions: inspecting
      ? { confirm_timeline_overlay: () => void (inspecting = false) }
      : { close_main_menu_submenu: close, choose_timeline_epoch: inspect },
    sections: {
      timeline: {
        back_enabled: !inspecting,
        inspect_open: inspecting,
        unlock_screen_open: false,
        tutorial_open: false,
        can_choose_epoch: !inspecting,
        can_confirm_overlay: inspecting,
        slots: indexed(epochs, (epoch) => epoch),
      },
    },
  });
}
