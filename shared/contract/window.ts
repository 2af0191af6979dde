import { z } from 'zod';

const hotkey = z.string().max(60);

export const windowSettings = z.object({
  language: z.enum(['system', 'en', 'zh']).default('system'),
  pinned: z.boolean().default(false),
  mini: z.boolean().default(false),
  notify: z.boolean().default(true),
  closeToTray: z.boolean().default(false),
  /** Electron accelerators; empty is none. */
  toggleHotkey: hotkey.default('Control+Shift+F9'),
  pauseHotkey: hotkey.default('Control+Shift+F10'),
});
export type WindowSettings = z.infer<typeof windowSettings>;

export type HotkeyName = 'toggleHotkey' | 'pauseHotkey';

/** `taken` by another program, `duplicate` of the other hotkey, one of the `mod`'s keys, or `invalid`. */
export type HotkeyFault = 'taken' | 'duplicate' | 'mod' | 'invalid';

export interface WindowState {
  /** False in a browser, which has no pin, tray or hotkeys. */
  desktop: boolean;
  hotkeyFaults: Partial<Record<HotkeyName, HotkeyFault>>;
}
