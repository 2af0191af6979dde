import type { Action } from '#shared/move';
import { t } from '#shared/text';
import type { MoveDraft } from '../observation';
import { moveIf, type ScreenReading, waiting } from '../screen-reading';
import type { State } from './wire';

/** What the mod's menus don't show of our own Moves. */
export interface MenuRecall {
  character?: string;
  tutorialPage: number;
}

function option({ options }: State, name: string, action: Action, index?: number): MoveDraft[] {
  const enabled = options.some((candidate) => candidate.name === name && candidate.enabled);
  return moveIf(enabled, action, { action: 'menu_select', option: name }, index);
}

/** Only the way into a run is offered. Every other menu is the player's. */
export function menuScreen(state: State, recall: MenuRecall): ScreenReading {
  const newRun = { kind: 'newRun', mode: 'standard' } as const;
  const id = state.menu_screen;
  const modal = { id: id ?? '', name: state.message ?? '', text: state.body };
  const tutorial = { ...modal, name: t('games.tutorial') };
  switch (id) {
    case undefined:
      // Before 0.4.0, this is all that the mod says of any menu.
      if (state.message?.includes('in the main menu'))
        return { ...waiting('menu', 'player'), playerTask: 'updateMod' };
      return waiting('transition');
    case 'main': {
      const moves = [
        ...option(state, 'continue', { kind: 'continueRun' }),
        ...option(state, 'singleplayer', newRun),
      ];
      if (moves.length > 0) return { screen: 'menu', moves };
      const unlockWaits = state.blocked_options.some(({ name }) => name === 'timeline');
      if (unlockWaits) return { ...waiting('menu', 'player'), playerTask: 'timeline' };
      return waiting('menu', state.options.length > 0 ? 'player' : 'game');
    }
    case 'singleplayer':
      return {
        screen: 'menu',
        moves: [...option(state, 'standard', newRun), ...option(state, 'back', { kind: 'close' })],
      };
    case 'character_select':
    case 'multiplayer_load_lobby':
      return lobbyScreen(state, recall);
    case 'tutorial':
      return {
        screen: 'modal',
        modal: { ...tutorial, page: recall.tutorialPage, harmless: true },
        moves: option(state, 'advance', { kind: 'confirm' }),
      };
    case 'tutorial_prompt':
      return {
        screen: 'modal',
        modal: { ...tutorial, harmless: true },
        moves: option(state, 'no', { kind: 'skip' }),
      };
    case 'popup': {
      // A popup with a choice may be asking whether to abandon the run.
      const [only, other] = state.options;
      if (!only || other) return { ...waiting('modal', 'player'), modal: { ...modal, harmless: false } };
      return {
        screen: 'modal',
        modal: { ...modal, harmless: true },
        moves: option(state, only.name, { kind: 'confirm' }),
      };
    }
    default:
      return waiting('playerMenu', 'player');
  }
}

function lobbyScreen(state: State, recall: MenuRecall): ScreenReading {
  const own = state.lobby?.players.find(({ is_local }) => is_local);
  const shown = {
    screen: 'lobby',
    lobby: {
      coop: Boolean(state.lobby),
      loading: state.menu_screen === 'multiplayer_load_lobby',
      characters: state.characters.map(({ id, name, locked }) => ({ id, name, locked: Boolean(locked) })),
      selected: own?.character_id ?? recall.character,
      ascension: state.lobby?.ascension,
      maxAscension: state.lobby?.max_ascension,
      players: state.lobby?.players.length,
      ready: own?.is_ready ?? undefined,
    },
  } as const;
  if (own?.is_ready) return { ...shown, waitingFor: 'partner', moves: [] };
  // The screen lingers while the run loads.
  if (state.run) return { ...shown, moves: [] };
  return {
    ...shown,
    moves: [
      ...state.characters.flatMap(({ id }, index) =>
        option(state, id, { kind: 'selectCharacter', character: id }, index),
      ),
      ...option(state, 'embark', { kind: 'embark' }),
      ...(state.lobby ? [] : option(state, 'back', { kind: 'close' })),
    ],
  };
}
