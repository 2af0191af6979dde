import {
  cardsView,
  lobbyScreen,
  mainMenu,
  modalScreen,
  playerMenu,
  timelineScreen,
  unlockScreen,
} from './menus';
import { bundleScreen, rewardScreen, selectionScreen } from './offers';
import type { Reading, ScreenPart } from './reading';
import { chestScreen, eventScreen, mapScreen, proceed, restScreen, shopScreen, sphereScreen } from './rooms';
import type { WireState } from './wire';

interface ScreenKind {
  read(reading: Reading): ScreenPart;
  /** The part of the state that describes it. */
  section?: keyof WireState;
  /** An action that is offered on this screen alone. */
  sign?: string;
}

const PLAYER_MENUS = `PAUSE_MENU SETTINGS COMPENDIUM CARD_LIBRARY RELIC_COLLECTION POTION_LAB BESTIARY STATS
  RUN_HISTORY CAPSTONE_SELECTION PATCH_NOTES FEEDBACK CARD_PILE CARD_INSPECT RELIC_INSPECT
  MULTIPLAYER_LOBBY`.split(/\s+/);

const UNKNOWN: ScreenKind = { read: () => ({ screen: 'unknown', moves: [proceed] }) };
const COMBAT: ScreenKind = { read: combatScreen, section: 'combat', sign: 'end_turn' };
const REWARD: ScreenKind = { read: rewardScreen, section: 'reward', sign: 'collect_rewards_and_proceed' };

const SCREENS = new Map<string, ScreenKind>([
  ['MAIN_MENU', { read: mainMenu }],
  ['CHARACTER_SELECT', { read: lobbyScreen, section: 'character_select' }],
  ['MULTIPLAYER_LOAD', { read: lobbyScreen }],
  ['COMBAT', COMBAT],
  ['REWARD', REWARD],
  ['MAP', { read: mapScreen, section: 'map', sign: 'choose_map_node' }],
  ['EVENT', { read: eventScreen, section: 'event', sign: 'choose_event_option' }],
  ['SHOP', { read: shopScreen, section: 'shop' }],
  ['FAKE_MERCHANT', { read: shopScreen }],
  ['REST', { read: restScreen, section: 'rest', sign: 'choose_rest_option' }],
  ['CHEST', { read: chestScreen, section: 'chest', sign: 'choose_treasure_relic' }],
  ['CARD_SELECTION', { read: selectionScreen, section: 'selection', sign: 'select_deck_card' }],
  ['BUNDLE_SELECTION', { read: bundleScreen, section: 'bundles', sign: 'choose_bundle' }],
  ['CRYSTAL_SPHERE', { read: sphereScreen, section: 'crystal_sphere', sign: 'crystal_clear_cell' }],
  ['MODAL', { read: modalScreen }],
  ['UNLOCK', { read: unlockScreen }],
  ['TIMELINE', { read: timelineScreen }],
  ['CARDS_VIEW', { read: cardsView }],
  ['GAME_OVER', { read: () => ({ screen: 'transition' }), section: 'game_over' }],
  ...PLAYER_MENUS.map((name) => [name, { read: playerMenu }] as const),
]);

/** The mod calls nearly all that covers a fight `COMBAT`, so there, as on a new screen, the actions decide. */
function kindOf({ screen, available_actions: offered, reward }: WireState): ScreenKind {
  // Older mods call a card reward a selection.
  if (screen === 'CARD_SELECTION' && reward?.pending_card_choice) return REWARD;
  if (screen === 'MAP' && offered.includes('end_turn')) return COMBAT;
  const named = SCREENS.get(screen);
  if (named && named !== COMBAT) return named;
  return [...SCREENS.values()].find(({ sign }) => sign && offered.includes(sign)) ?? named ?? UNKNOWN;
}

export function readScreen(reading: Reading): ScreenPart {
  const { game_over } = reading.state;
  // A death can still be reported as a fight. Leaving this screen early loses unlocks, so it has no Moves.
  if (game_over) return { screen: 'gameOver', outcome: game_over.is_victory ? 'victory' : 'defeat' };
  return kindOf(reading.state).read(reading);
}

/** The sections that this screen should have and doesn't. */
export function missingSections(state: WireState): string[] {
  const { section } = kindOf(state);
  if (!section || state.game_over) return [];
  const needed = section === 'character_select' ? [section] : [section, 'run' as const];
  return needed.filter((name) => !state[name]);
}

function combatScreen({
  state: { combat, map, in_combat, available_actions: offered },
}: Reading): ScreenPart {
  if (!in_combat && offered.includes('proceed')) return { screen: 'transition', moves: [proceed] };
  const covered = map?.is_open || offered.includes('close_cards_view');
  if (covered && !offered.includes('end_turn')) return playerMenu();
  return { screen: combat ? 'combat' : 'transition' };
}
