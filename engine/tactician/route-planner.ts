import type { Coordinates, MapNode, RoomKind, Snapshot } from '#shared/snapshot';
import { clamp, health as healthOf, ranked } from './board';

export interface Route {
  nodes: MapNode[];
  score: number;
}

export interface Taste {
  /** Added to the worth of each elite. */
  elites: number;
  /** A kind of room to reach as soon as possible. */
  wanted?: RoomKind;
}

interface Traveller {
  health: number;
  gold: number;
  wanted?: RoomKind;
}

/** For each kind of room: its worth in HP, the share of HP that it costs, and the gold that it brings. */
const rooms: Record<RoomKind, { worth: number; toll: number; gold: number }> = {
  monster: { worth: 6, toll: 0.09, gold: 15 },
  elite: { worth: 24, toll: 0.28, gold: 35 },
  boss: { worth: 0, toll: 0.45, gold: 0 },
  unknown: { worth: 5, toll: 0.03, gold: 10 },
  treasure: { worth: 20, toll: 0, gold: 30 },
  rest: { worth: 10, toll: 0, gold: 0 },
  shop: { worth: 0, toll: 0, gold: 0 },
  ancient: { worth: 20, toll: 0, gold: 0 },
};
const deathCost = 90;
const worthOfFullHealth = 25;
const orderWorth = 10_000;

const place = ({ row, col }: Coordinates): string => `${row},${col}`;

/** The best route from each start, following expected HP and gold room by room. */
export function planRoutes(snapshot: Snapshot, starts: Coordinates[], taste: Taste): Route[] {
  const nodes = new Map(snapshot.map?.nodes.map((node) => [place(node), node]));
  const firstAct = (snapshot.run?.act ?? 1) === 1;
  const known = new Map<string, Route>();

  const best = (node: MapNode, traveller: Traveller): Route => {
    const key = `${place(node)} ${Math.round(traveller.health * 25)} ${Math.round(traveller.gold / 40)} ${traveller.wanted}`;
    let route = known.get(key);
    if (route) return route;
    const children = (node.children ?? [])
      .flatMap((child) => nodes.get(place(child)) ?? [])
      .filter(({ row }) => row > node.row);
    const { worth, after } = visit(node, traveller, firstAct, children[0]?.room === 'boss');
    const [onward = { nodes: [], score: after.health * worthOfFullHealth }] = ranked(
      children.map((child) => best(child, after)),
      ({ score }) => score,
    );
    route = {
      nodes: [node, ...onward.nodes],
      score: worth + (node.room === 'elite' ? taste.elites : 0) + onward.score,
    };
    known.set(key, route);
    return route;
  };

  const traveller = { health: healthOf(snapshot), gold: snapshot.run?.gold ?? 0, wanted: taste.wanted };
  return starts.map(({ row, col }) =>
    best(nodes.get(place({ row, col })) ?? { row, col, room: 'unknown' }, traveller),
  );
}

function visit(
  { room, row }: MapNode,
  { health, gold, wanted }: Traveller,
  firstAct: boolean,
  beforeBoss: boolean,
): { worth: number; after: Traveller } {
  const terms = rooms[room];
  // A starter deck meets elites badly.
  const toll = terms.toll * (room === 'elite' && firstAct && row < 7 ? 1.3 : 1);
  const after = { health: Math.max(0.05, health - toll), gold: gold + terms.gold, wanted };
  let { worth } = terms;
  if (toll > 0) worth -= deathCost * clamp((2.3 * toll - health) / (1.8 * toll), 0, 1) ** 2;
  if (room === 'rest' && health < (beforeBoss ? 0.8 : 0.55)) {
    after.health = Math.min(1, health + 0.3);
    worth = 0;
  }
  if (room === 'shop' && gold >= 75) {
    const spent = Math.min(gold - 20, 350);
    after.gold -= spent;
    worth = spent * 0.075;
  }
  if (room === wanted) {
    after.wanted = undefined;
    worth += orderWorth * (100 - row);
  }
  return { worth, after };
}
