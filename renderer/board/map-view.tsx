import {
  CircleHelp,
  Coins,
  Crown,
  Flame,
  Gem,
  type LucideIcon,
  Skull,
  Sparkles,
  Swords,
  Users,
} from 'lucide-react';
import { type ReactNode, use, useEffect, useRef } from 'react';
import type { Coordinates, GameMap, RoomKind } from '#shared/snapshot';
import { t } from '#shared/text';
import { ClicksContext, shapeButton } from './clicks';

export const roomIcons: Record<RoomKind, LucideIcon> = {
  monster: Swords,
  elite: Skull,
  boss: Crown,
  rest: Flame,
  shop: Coins,
  treasure: Gem,
  unknown: CircleHelp,
  ancient: Sparkles,
};

const COLUMN = 50;
const ROW = 42;
const EDGE = 26;

const idOf = ({ row, col }: Coordinates): string => `${row},${col}`;

export interface NumberedRoute {
  number: number;
  route: readonly Coordinates[];
}

/** Each route's number stands at its first room, and again where it leaves the routes before it. */
function numbersByRoom(routes: readonly NumberedRoute[]): Map<string, number[]> {
  const numbers = new Map<string, number[]>();
  routes.forEach(({ number, route }, place) => {
    const earlier = routes.slice(0, place).flatMap((other) => other.route.map(idOf));
    const ids = route.map(idOf);
    for (const room of new Set([ids[0], ids.find((id) => !earlier.includes(id))]))
      if (room) numbers.set(room, [...(numbers.get(room) ?? []), number]);
  });
  return numbers;
}

interface MapViewProps {
  map: GameMap;
  route?: readonly Coordinates[];
  routes?: readonly NumberedRoute[];
  /** Those of the other players. */
  votes?: readonly Coordinates[];
}

/** The act from the bottom up, as the game draws it, with the way so far and the planned route. */
export function MapView({ map, route = [], routes = [], votes = [] }: MapViewProps): ReactNode {
  const clicks = use(ClicksContext);
  const { nodes, current } = map;
  const rows = nodes.map(({ row }) => row);
  const columns = nodes.map(({ col }) => col);
  const [top, left] = [Math.max(0, ...rows), Math.min(0, ...columns)];
  const x = ({ col }: Coordinates): number => EDGE + (col - left) * COLUMN;
  const y = ({ row }: Coordinates): number => EDGE + (top - row) * ROW;
  const width = x({ row: 0, col: Math.max(0, ...columns) }) + EDGE;
  const height = y({ row: Math.min(top, ...rows), col: 0 }) + EDGE;

  const here = current && idOf(current);
  const ahead = route.filter(({ row }) => !current || row > current.row).map(idOf);
  const next = map.vote ? idOf(map.vote) : ahead[0];
  const planned = new Set([here, ...ahead]);
  const offered = routes.map((other) => new Set([here, ...other.route.map(idOf)]));
  const visited = new Set([here, ...nodes.filter((node) => node.visited).map(idOf)]);
  const stateOf = (...places: Coordinates[]): string => {
    const ids = places.map(idOf);
    if (ids.every((id) => visited.has(id))) return 'visited';
    if (ids.every((id) => planned.has(id))) return 'on-route';
    return offered.some((other) => ids.every((id) => other.has(id))) ? 'on-offer' : '';
  };
  const numbers = numbersByRoom(routes);

  const scroller = useRef<HTMLDivElement>(null);
  const shareAbove = current ? (y(current) + 1.2 * ROW) / height : 1;
  useEffect(() => {
    const box = scroller.current;
    if (!box) return undefined;
    // It fires at once, and again when a hidden tab is shown.
    const observer = new ResizeObserver(() => {
      box.scrollTop = shareAbove * box.scrollHeight - box.clientHeight;
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [shareAbove]);

  const rooms = nodes
    .filter((node) => ahead.includes(idOf(node)))
    .sort((a, b) => a.row - b.row)
    .map(({ room }) => t(`move.room.${room}`));
  return (
    <div className="map">
      <div ref={scroller} tabIndex={0} role="group" aria-label={t('board.map')}>
        <svg
          viewBox={`0 0 ${width} ${height}`}
          style={{ maxWidth: width }}
          role={clicks ? 'group' : 'img'}
          aria-label={rooms.length > 0 ? t('board.route', { rooms: rooms.join(', ') }) : t('board.map')}
        >
          {nodes.flatMap((node) =>
            (node.children ?? []).map((child) => (
              <line
                key={`${idOf(node)} ${idOf(child)}`}
                className={stateOf(node, child)}
                x1={x(node)}
                y1={y(node)}
                x2={x(child)}
                y2={y(child)}
              />
            )),
          )}
          {nodes.map((node) => {
            const Icon = roomIcons[node.room];
            const place = idOf(node) === here ? 'here' : idOf(node) === next ? 'next' : '';
            return (
              <g
                key={idOf(node)}
                className={`room room-${node.room} ${stateOf(node)} ${place}`}
                transform={`translate(${x(node)} ${y(node)})`}
                {...shapeButton(clicks, idOf(node))}
              >
                <title>{t(`move.room.${node.room}`)}</title>
                <circle r={node.room === 'boss' ? 18 : 13} />
                <Icon x={-7.5} y={-7.5} size={15} />
                {numbers.get(idOf(node))?.map((number, index) => (
                  <g key={number} className="route-number" transform={`translate(-17 ${17 * index - 11})`}>
                    <circle r={8.5} />
                    <text>{number}</text>
                  </g>
                ))}
                {votes.some((vote) => idOf(vote) === idOf(node)) && (
                  <g
                    className="partner-vote"
                    role="img"
                    aria-label={t('teammate.itsVote')}
                    transform="translate(13 -12)"
                  >
                    <title>{t('teammate.itsVote')}</title>
                    <circle r={8.5} />
                    <Users x={-5.5} y={-5.5} size={11} />
                  </g>
                )}
              </g>
            );
          })}
        </svg>
      </div>
    </div>
  );
}
