import type { RoomKind } from '#shared/snapshot';
import type { ActId } from '../../game/fight';
import type { Player } from '../../game/player';

export const ACTS = 3;

/** Where a run stands. The room that the player is in counts as done. */
export interface Whereabouts {
  ascension: number;
  /** From 1. */
  act: number;
  floor: number;
  actId?: ActId;
  /** The run is won with this act's boss. The third, unless given. */
  lastAct?: number;
  /** This act's, by their encounters' ids. */
  bosses?: readonly string[];
  /** The rooms still to come in this act, its bosses last. The usual ones for the floor, unless given. */
  rooms?: readonly RoomKind[];
  partner?: Player;
}

const LETTERS: Record<string, RoomKind> = {
  m: 'monster',
  e: 'elite',
  u: 'unknown',
  s: 'shop',
  r: 'rest',
  t: 'treasure',
  b: 'boss',
};

/** A path that a careful player takes through each act, after its ancient. */
const USUAL_PATHS = ['mmumsurmteurumrb', 'mumusrmteurumrb', 'mumsuretumusrb'].map((path) =>
  Array.from(path, (letter) => LETTERS[letter]!),
);

/** The floor of each act's ancient. */
const FIRST_FLOORS = [1, 18, 34];

export function usualPath(act: number, ascension: number): readonly RoomKind[] {
  const path = USUAL_PATHS[act - 1]!;
  return act === ACTS && ascension >= 10 ? [...path, 'boss'] : path;
}

/** How many rooms of this act are behind the player, its ancient aside. */
export function roomsDone({ act, floor, ascension, rooms }: Whereabouts): number {
  const { length } = usualPath(act, ascension);
  return Math.max(0, Math.min(length, rooms ? length - rooms.length : floor - FIRST_FLOORS[act - 1]!));
}

/** Where the way isn't known, its next hallway fight comes first, so that no HP is spent in the hope of a rest site. */
export function roomsAhead(where: Whereabouts): readonly RoomKind[] {
  if (where.rooms) return where.rooms;
  const usual = usualPath(where.act, where.ascension).slice(roomsDone(where));
  const fight = usual.indexOf('monster');
  return fight < 0 ? usual : ['monster', ...usual.toSpliced(fight, 1)];
}
