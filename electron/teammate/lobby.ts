import { type Board, findMove, type Move } from '#shared/move';
import type { Notice } from '#shared/notice';
import type { Lobby, Snapshot } from '#shared/snapshot';
import { notice } from '../mods/install/problem';

/** The game shows this when it loses its host, as on Save & Quit, and when its join is refused. */
export const showsError = ({ modal }: Snapshot): boolean => modal !== undefined && /error/i.test(modal.id);

/** In neither a lobby nor a run that goes on. */
export const isOutOfPlay = (snapshot: Snapshot): boolean =>
  snapshot.screen === 'menu' ||
  snapshot.screen === 'gameOver' ||
  (showsError(snapshot) && !snapshot.partners?.some(({ connected }) => connected));

/**
 * The teammate's next Move before a run. It never touches the menu, where going back calls off the join.
 * With no `character` it leaves a new lobby to someone else.
 */
export function lobbyMove({ snapshot: { lobby, modal }, moves }: Board, character: string): Move | undefined {
  if (modal?.harmless) return findMove(moves, { kind: 'skip' }) ?? findMove(moves, { kind: 'confirm' });
  if (!lobby?.coop || lobby.ready || !(lobby.loading || character)) return undefined;
  const select = lobby.selected !== character && findMove(moves, { kind: 'selectCharacter', character });
  return select || findMove(moves, { kind: 'embark' });
}

/** Why the teammate is ready with another character than the one that the player chose. */
export function otherCharacter({ ready, selected, characters }: Lobby, wanted: string): Notice | undefined {
  const name = characters.find(({ id }) => id === selected)?.name;
  if (!ready || !wanted || !name || selected === wanted) return undefined;
  const open = characters.some(({ id, locked }) => id === wanted && !locked);
  return notice(open ? 'characterByMod' : 'characterLocked', { name });
}
