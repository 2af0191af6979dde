import { setTimeout as sleep } from 'node:timers/promises';
import type { GameWindow } from '../game-window';

const stepMs = 100;
const limitMs = 5 * 60_000;
const lastScreens = ['MAP', 'COMBAT', 'REST', 'SHOP', 'CHEST', 'CRYSTAL_SPHERE', 'GAME_OVER'];
const blindClicks = [
  'dismiss_modal',
  'confirm_modal',
  'choose_event_option',
  'confirm_bundle',
  'choose_bundle',
  'confirm_selection',
  'select_deck_card',
  'resolve_rewards',
];

/** What the mod does in a teammate by itself: it readies, and takes every first option until the run is under way. */
export async function runStartupRoutine(
  game: GameWindow,
  readies: boolean,
  signal: AbortSignal,
): Promise<void> {
  const clicks = readies ? [...blindClicks, 'embark'] : blindClicks;
  const deadline = Date.now() + limitMs;
  while (!signal.aborted && Date.now() < deadline && !lastScreens.includes(game.state().screen)) {
    const action = clicks.find((click) => game.state().available_actions.includes(click));
    // It races with outside clients, so any click may be refused.
    if (action) await game.act({ action, option_index: 0 }).catch(() => undefined);
    await sleep(stepMs, undefined, { ref: false });
  }
}
