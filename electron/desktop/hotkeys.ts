import type { GlobalShortcut } from 'electron';
import type { HotkeyFault, HotkeyName, WindowSettings, WindowState } from '#shared/contract/window';

type Shortcuts = Pick<GlobalShortcut, 'register' | 'unregisterAll'>;

const MOD_KEYS = ['F7', 'F8'];

/** A global hotkey is taken from every program, so a key that types something needs a real modifier. */
const ACCELERATOR = /^((Control|Alt|Super)\+)+(Shift\+)?\S+$|^(Shift\+)?F\d{1,2}$/;

/** Replaces the registered hotkeys, and answers which of them don't work. */
export function bindHotkeys(
  shortcuts: Shortcuts,
  settings: Pick<WindowSettings, HotkeyName>,
  actions: Record<HotkeyName, () => void>,
): WindowState['hotkeyFaults'] {
  shortcuts.unregisterAll();

  function bind(name: HotkeyName): HotkeyFault | undefined {
    const keys = settings[name];
    if (!keys) return undefined;
    if (MOD_KEYS.includes(keys)) return 'mod';
    if (name === 'toggleHotkey' && keys === settings.pauseHotkey) return 'duplicate';
    if (!ACCELERATOR.test(keys)) return 'invalid';
    try {
      return shortcuts.register(keys, actions[name]) ? undefined : 'taken';
    } catch {
      return 'invalid';
    }
  }

  return { pauseHotkey: bind('pauseHotkey'), toggleHotkey: bind('toggleHotkey') };
}
