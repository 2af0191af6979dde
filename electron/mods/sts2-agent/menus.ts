import { t } from '#shared/text';
import { plainText } from '../markup';
import { named } from './items';
import { type Draft, option, type Reading, type ScreenPart, simple } from './reading';
import type { WireState } from './wire';

export const playerMenu = (): ScreenPart => ({ screen: 'playerMenu', waitingFor: 'player' });

export function mainMenu({ state: { available_actions: offered }, memory }: Reading): ScreenPart {
  const newRuns = (['standard', 'blitz', 'dread', 'custom'] as const).map<Draft>((mode) => ({
    action: { kind: 'newRun', mode },
    request: { action: 'open_character_select', ...(mode !== 'standard' && { mode }) },
  }));
  // A new run would overwrite the saved one.
  if (offered.includes('continue_run'))
    return { screen: 'menu', moves: [simple({ kind: 'continueRun' }, 'continue_run')] };
  if (offered.includes('open_character_select')) {
    // The mod starts a run even while the game holds it back for an unlock, which that run then lacks.
    const look = { ...simple({ kind: 'open' }, 'open_timeline'), label: t('move.openTimeline') };
    return {
      screen: 'menu',
      moves: [...newRuns, ...(memory.timeline === 'unseen' && !memory.isTeammate ? [look] : [])],
    };
  }
  if (offered.includes('open_timeline'))
    return { screen: 'menu', waitingFor: 'player', playerTask: 'timeline' };
  return { screen: 'menu', moves: [simple({ kind: 'close' }, 'close_main_menu_submenu')] };
}

/** An epoch that was earned and not yet revealed. */
export const pendingEpoch = ({ timeline }: WireState): { index: number; title?: string | null } | undefined =>
  timeline?.slots?.find(({ state }) => state?.toLowerCase() === 'obtained');

/** Where we opened it and nothing waits there, it is closed again. Otherwise it is the player's. */
export function timelineScreen({ state, memory }: Reading): ScreenPart {
  const { tutorial_open: tutorial, unlock_screen_open: unlocking } = state.timeline ?? {};
  const pending = Boolean(pendingEpoch(state) ?? (tutorial || unlocking));
  if (pending || memory.timeline !== 'openedByUs') {
    memory.timeline = 'seen';
    // An epoch's pages look alike, so they are counted.
    const modal = state.available_actions.includes('confirm_timeline_overlay')
      ? { id: state.screen, name: t('games.timeline'), harmless: false, page: memory.modalPage }
      : undefined;
    return { ...playerMenu(), modal, playerTask: pending ? 'timeline' : undefined };
  }
  const close = { ...simple({ kind: 'confirm' }, 'close_main_menu_submenu'), label: t('move.close') };
  return {
    screen: 'modal',
    modal: { id: state.screen, name: t('games.timeline'), harmless: true },
    // Its Back button comes on once the epochs are laid out.
    moves: state.timeline?.back_enabled === false ? [] : [close],
  };
}

export function lobbyScreen({ state }: Reading): ScreenPart {
  const lobby = state.character_select;
  const loading = state.screen === 'MULTIPLAYER_LOAD';
  const coop = loading || (lobby?.is_multiplayer ?? false);
  const characters = lobby?.characters ?? [];
  const picks = characters
    .filter(({ is_locked }) => !is_locked)
    .map(({ character_id: character, index }) =>
      option({ kind: 'selectCharacter', character }, 'select_character', index),
    );
  return {
    screen: 'lobby',
    waitingFor: coop && (lobby?.is_waiting_for_players || lobby?.local_ready) ? 'partner' : undefined,
    lobby: {
      coop,
      loading,
      mode: lobby?.mode ?? undefined,
      characters: characters.map((c) => ({ ...named(c.character_id, c.name), locked: c.is_locked ?? false })),
      selected: lobby?.selected_character_id ?? undefined,
      ascension: lobby?.ascension ?? undefined,
      maxAscension: lobby?.max_ascension ?? undefined,
      players: lobby?.player_count ?? undefined,
      ready: lobby?.local_ready ?? undefined,
    },
    moves: [
      ...picks,
      simple({ kind: 'ascension', change: 1 }, 'increase_ascension'),
      simple({ kind: 'ascension', change: -1 }, 'decrease_ascension'),
      simple({ kind: 'embark' }, 'embark'),
      // Leaving closes the lobby for everyone in it.
      ...(coop && lobby?.player_count === 1
        ? [{ ...simple({ kind: 'close' }, 'close_main_menu_submenu'), label: t('teammate.leaveLobby') }]
        : []),
    ],
  };
}

/** Any question but a tutorial's may be "abandon?", "quit?" or "delete?", and is the player's to answer, as an error is theirs to read. */
export function modalScreen({ state: { modal, available_actions: offered }, memory }: Reading): ScreenPart {
  const id = modal?.type_name ?? '';
  const asks = offered.includes('confirm_modal') && offered.includes('dismiss_modal');
  const isTutorial = /ftue/i.test(id);
  const harmless = isTutorial || !(asks || /abandon|quit|delete|confirm|error/i.test(id));
  const page = id === 'NCombatRulesFtue' ? memory.modalPage : undefined;
  const name = harmless ? t(isTutorial ? 'games.tutorial' : 'games.notice') : id;
  const part: ScreenPart = { screen: 'modal', modal: { id, name, harmless, page } };
  if (!harmless) return { ...part, waitingFor: 'player' };
  return {
    ...part,
    moves: [
      { ...simple({ kind: 'confirm' }, 'confirm_modal'), label: plainText(modal?.confirm_label) },
      { ...simple({ kind: 'skip' }, 'dismiss_modal'), label: plainText(modal?.dismiss_label) },
    ],
  };
}

export function unlockScreen({ state, memory }: Reading): ScreenPart {
  const id = state.unlock?.unlock_type ?? state.screen;
  return {
    screen: 'modal',
    modal: { id, name: t('games.unlock'), harmless: true, page: memory.modalPage },
    moves: [simple({ kind: 'confirm' }, 'confirm_unlock')],
  };
}

/** The game shows the result of some Moves in the viewer that the player uses for the deck. */
export function cardsView({ state, memory }: Reading): ScreenPart {
  if (memory.playerHadTheFloor || state.in_combat) return playerMenu();
  return {
    screen: 'modal',
    modal: { id: state.screen, name: t('games.cardsView'), harmless: true },
    moves: [{ ...simple({ kind: 'confirm' }, 'close_cards_view'), label: t('move.close') }],
  };
}
