import { t } from '#shared/text';
import { sessionPayload } from '../state';
import { chosen, type Handler, indexed, type ScreenFrame } from '../frame';

/** A screen of this game window alone, laid over whatever it showed. */
export type Overlay = (under: ScreenFrame) => ScreenFrame;

export function modal(type: string, confirm: Handler, dismiss?: Handler): Overlay {
  return (under) => ({
    screen: 'MODAL',
    actions: { confirm_modal: confirm, dismiss_modal: dismiss },
    sections: {
      ...under.sections,
      modal: {
        type_name: type,
        underlying_screen: under.screen,
        can_confirm: true,
        can_dismiss: !!dismiss,
        confirm_label: t('practice.confirm'),
        dismiss_label: dismiss ? t('practice.cancel') : null,
      },
    },
  });
}

const playerMenus = [
  'PAUSE_MENU',
  'SETTINGS',
  'COMPENDIUM',
  'CARD_LIBRARY',
  'RELIC_COLLECTION',
  'POTION_LAB',
  'BESTIARY',
  'STATS',
  'RUN_HISTORY',
  'FEEDBACK',
  'UNKNOWN',
] as const;
const viewers = ['CARDS_VIEW', 'CARD_PILE', 'CARD_INSPECT', 'RELIC_INSPECT'] as const;

/** What only the player's own clicks open. */
export const playerScreens = [
  ...playerMenus,
  ...viewers,
  'PATCH_NOTES',
  'CAPSTONE_SELECTION',
  'MULTIPLAYER_LOBBY',
] as const;
export type PlayerScreen = (typeof playerScreens)[number];

export interface Buttons {
  close: () => void;
  quit: () => void;
  abandon: () => void;
  host: () => void;
}

export function playerScreen(screen: PlayerScreen, buttons: Buttons): Overlay {
  const parts = (): Partial<ScreenFrame> => {
    if (screen === 'PATCH_NOTES') return { actions: { close_main_menu_submenu: buttons.close } };
    if (screen === 'CAPSTONE_SELECTION') return pauseChoices(buttons);
    if (screen === 'MULTIPLAYER_LOBBY') return debugLobby(buttons);
    return { actions: { close_cards_view: viewers.some((viewer) => viewer === screen) && buttons.close } };
  };
  const { actions = {}, sections } = parts();
  return (under) => ({ screen, actions, sections: { ...under.sections, ...sections } });
}

/** Older mods offer the pause menu as a choice. */
function pauseChoices({ close, quit, abandon }: Buttons): Partial<ScreenFrame> {
  const choices = Object.entries({ Resume: close, 'Give Up': abandon, 'Save and Quit': quit });
  return {
    actions: { choose_capstone_option: (request) => chosen(request, choices)[1]() },
    sections: { capstone: { options: indexed(choices, ([label]) => ({ label })) } },
  };
}

/** Hosting from here leads to the ordinary lobby. */
function debugLobby({ host }: Buttons): Partial<ScreenFrame> {
  return {
    actions: { host_multiplayer_lobby: host },
    sections: {
      session: sessionPayload('multiplayer_lobby', true),
      multiplayer_lobby: {
        has_lobby: false,
        is_host: false,
        is_client: false,
        local_ready: false,
        can_host: true,
        can_join: false,
        can_ready: false,
        can_unready: false,
        can_disconnect: false,
        join_host: '127.0.0.1',
        join_port: 0,
        net_game_type: 'None',
        player_count: 0,
        max_players: 4,
        players: [],
        characters: [],
      },
    },
  };
}
