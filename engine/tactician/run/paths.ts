// The distinct ways through an act's map.
import type { RoomKind } from '#shared/snapshot';
import { ACTS } from './whereabouts';

export interface Path<Node> {
  nodes: readonly Node[];
  rooms: readonly RoomKind[];
}

/** A map of the game's has a few hundred in all. */
const MOST_PATHS_A_NODE = 400;

/** Gives every path from a node to the top, one for each sequence of rooms. `next` must lead only upwards. */
export function pathFinder<Node>(
  next: (node: Node) => readonly Node[],
  roomOf: (node: Node) => RoomKind,
): (start: Node) => readonly Path<Node>[] {
  type Named = Path<Node> & { name: string };
  const known = new Map<Node, Named[]>();
  const from = (node: Node): Named[] => {
    if (known.has(node)) return known.get(node)!;
    const room = roomOf(node);
    const onward = new Map(
      next(node).flatMap((child) => from(child).map((path) => [path.name, path] as const)),
    );
    const tails = onward.size > 0 ? [...onward.values()] : [{ nodes: [], rooms: [], name: '' }];
    const paths = tails.slice(0, MOST_PATHS_A_NODE).map(({ nodes, rooms, name }) => ({
      nodes: [node, ...nodes],
      rooms: [room, ...rooms],
      name: room[0] + name,
    }));
    known.set(node, paths);
    return paths;
  };
  return from;
}

/** Not every mod's map reaches the boss, and none shows a second. */
export function upToBosses(rooms: readonly RoomKind[], act: number, ascension: number): RoomKind[] {
  const bosses: RoomKind[] = act === ACTS && ascension >= 10 ? ['boss', 'boss'] : ['boss'];
  return [...rooms.filter((room) => room !== 'boss'), ...bosses];
}
