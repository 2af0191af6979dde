import type { StepId } from '#shared/contract/teammate';
import type { Snapshot } from '#shared/snapshot';
import type { ModTeammate } from './mod-invite';

/** What a launch knows of the player's running game. */
export interface HostState {
  snapshot: Snapshot;
  run: 'new' | 'saved';
  /** It hosts on this machine and not through Steam. Absent while the system won't say. */
  local?: boolean;
  practice: boolean;
  /** It was started for this launch, so it goes through its menu but is no case for the mod's invite. */
  justStarted: boolean;
  modTeammate: ModTeammate['is'];
  modInvite: 'allowed' | 'soloMode' | 'declined';
}

/** A way to a second game, a lobby to leave first, or a step that waits for the game to change. */
export type LaunchRoute = 'lobby' | 'modInvite' | 'modsOwn' | 'leaveLobby' | { wait: StepId };

export function routeFor(state: HostState): LaunchRoute {
  const { snapshot, run, local, justStarted, modTeammate, modInvite } = state;
  const { lobby, screen, partners } = snapshot;
  if (modTeammate === 'launching' || modTeammate === 'playing') return 'modsOwn';
  if (modTeammate === 'onMenu') return { wait: 'modInvite' };
  if (lobby?.coop && local === undefined) return { wait: 'readFlags' };
  if (local && lobby?.coop) {
    // The mod closes its old teammate only on an invite from the main menu.
    if (modTeammate === 'spent')
      return modInvite === 'allowed' && lobby.players === 1 ? 'leaveLobby' : { wait: 'closeOld' };
    if (lobby.loading || run === 'new') return 'lobby';
    // Such a game opens a new lobby whenever its menu loads, also after Save & Quit.
    if (lobby.players === 1) return 'leaveLobby';
  }
  // Only the practice game takes a player back in the middle of a run.
  if (state.practice && run === 'saved' && partners?.some(({ connected }) => connected === false))
    return 'lobby';
  if (justStarted) return { wait: run === 'saved' && screen === 'menu' ? 'pressLoad' : 'openLobby' };
  if (screen === 'menu' && modInvite === 'allowed') return 'modInvite';
  if (local && (screen === 'menu' || lobby)) return { wait: run === 'saved' ? 'pressLoad' : 'hostLobby' };
  if (screen === 'menu') return { wait: modInvite === 'declined' ? 'quitToChoose' : 'switchOrQuit' };
  return { wait: screen === 'gameOver' ? 'leaveGameOver' : 'leaveRun' };
}
