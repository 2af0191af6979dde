import { type Board, findMove, type Move } from '#shared/move';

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
