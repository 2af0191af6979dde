import type { Order } from '#shared/orders';
import type { Coordinates, GameMap, MapNode, Snapshot } from '#shared/snapshot';
import { appliesVulnerable } from './binding';
import { livingEnemies } from './words';

/** Why an order can't stand at all. */
export type Obstacle = 'alone' | 'gone' | 'lastEnemy' | 'noRoom';
/** Why an order that stands may come to nothing. */
export type Caveat = 'everyPath' | 'following' | 'noVulnerable';

/** The rooms that can be reached through rooms that are `open`. Nothing where the map's paths are not known. */
function roomsAhead(map: GameMap | undefined, open: (node: MapNode) => boolean): MapNode[] | undefined {
  if (!map?.nodes.some(({ children }) => children?.length)) return undefined;
  const at = (place: Coordinates): MapNode[] =>
    map.nodes.filter(({ row, col }) => row === place.row && col === place.col);
  const firstRow = Math.min(...map.nodes.map(({ row }) => row));
  const first = map.current
    ? at(map.current)[0]?.children?.flatMap(at)
    : map.nodes.filter(({ row }) => row === firstRow);
  if (!first?.length) return undefined;
  const reached = new Set(first.filter(open));
  for (const node of reached)
    for (const next of node.children?.flatMap(at).filter(open) ?? []) reached.add(next);
  return [...reached];
}

export function obstacleTo(
  order: Order,
  snapshot: Snapshot | undefined,
  coop: boolean,
): Obstacle | undefined {
  const living = livingEnemies(snapshot).map(({ key }) => key);
  switch (order.kind) {
    case 'wait':
    case 'lead':
    case 'firstAtChests':
      return coop ? undefined : 'alone';
    case 'target':
      return living.includes(order.enemy) ? undefined : 'gone';
    case 'spare':
      if (!living.includes(order.enemy)) return 'gone';
      return living.length > 1 ? undefined : 'lastEnemy';
    case 'killOrder':
      return order.enemies.some(({ enemy }) => living.includes(enemy)) ? undefined : 'gone';
    case 'route':
      return roomsAhead(snapshot?.map, () => true)?.every(({ room }) => room !== order.room)
        ? 'noRoom'
        : undefined;
    default:
      return undefined;
  }
}

/** `leads` is false for a teammate that follows the player's vote. */
export function caveatOn(order: Order, snapshot: Snapshot | undefined, leads: boolean): Caveat | undefined {
  if (order.kind === 'avoid') {
    const goesOn = roomsAhead(snapshot?.map, ({ room }) => room !== order.room)?.some(
      ({ room, children }) => room === 'boss' || !children?.length,
    );
    if (!leads) return 'following';
    return goesOn === false ? 'everyPath' : undefined;
  }
  if (order.kind !== 'vulnerableFirst') return undefined;
  const { deck, deckIsPartial } = snapshot?.run ?? {};
  const cards = [...(deck ?? []), ...(snapshot?.combat?.hand ?? [])];
  const allKnown = deck && !deckIsPartial && cards.every(({ text }) => text);
  return allKnown && !cards.some(appliesVulnerable) ? 'noVulnerable' : undefined;
}
