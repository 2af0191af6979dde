import { sumBy, uniqBy } from 'es-toolkit';
import type { Decision, Gist, Option } from '#shared/decision';
import type { Board } from '#shared/move';
import { labelOf } from '#shared/option-words';
import type { Coordinates, MapNode, RoomKind } from '#shared/snapshot';
import { t } from '#shared/text';
import { movesOf, nodeAt, ranked, sameNode } from './board';
import { orderOf, type PlanContext } from './context';
import { routeIsStale } from './memory';
import { CLOSE_MARGIN, logitOf } from './run/odds';
import { type Path, upToBosses } from './run/paths';
import { pathsFrom } from './run/standpoint';
import { appraiserOn, type Candidate, COMMAND, verdictOn } from './run/verdict';

interface Route extends Path<MapNode> {
  chance: number;
  lean: number;
}

const MOST_ROUTES = 6;
/** The tactician's own route is kept until it has fallen this far behind the best, in the chance of winning. */
const PATIENCE = CLOSE_MARGIN / 10;
const LONGEST_PATH = 20;

const countOf = (rooms: readonly RoomKind[], kind: RoomKind): number =>
  sumBy(rooms, (room) => Number(room === kind));

/** Reaching the wanted room a floor sooner counts for more than any number of rooms that are to be avoided. */
function obedience(rooms: readonly RoomKind[], context: PlanContext): number {
  const wanted = orderOf(context, 'route')?.room;
  const floors = wanted && rooms.includes(wanted) ? LONGEST_PATH - rooms.indexOf(wanted) : 0;
  const avoided = context.orders.flatMap((order) => (order.kind === 'avoid' ? order.room : []));
  const spared = avoided.length > 0 ? LONGEST_PATH - sumBy(avoided, (room) => countOf(rooms, room)) : 0;
  return COMMAND * (LONGEST_PATH * floors + spared);
}

export function decideRoute(board: Board, context: PlanContext): Decision | undefined {
  const { snapshot } = board;
  const { memory } = context;
  const starts = movesOf(board, 'travel').map(({ action }) => action);
  if (starts.length === 0 || snapshot.map?.vote) return undefined;
  const appraiser = appraiserOn(snapshot, context);
  const { model, player } = appraiser;
  const valued = (nodes: readonly MapNode[]): Route => {
    const rooms = nodes.map(({ room }) => room);
    // Where a mod shows only the next rooms, the usual ones follow them.
    const unseen = rooms.includes('boss') ? [] : model.rooms.slice(rooms.length);
    const chance = model.chance(
      player,
      upToBosses([...rooms, ...unseen], model.where.act, model.where.ascension),
    );
    return { nodes, rooms, chance, lean: obedience(rooms, context) };
  };
  const best = (routes: readonly Route[]): Route[] =>
    ranked(routes, ({ chance, lean }) => logitOf(chance) + lean);
  const byStart = pathsFrom(snapshot.map, starts).map((paths) =>
    best(paths.map(({ nodes }) => valued(nodes))),
  );
  const all = best(byStart.flat());
  const top = all[0]!;

  const rest = remainder(memory.route ?? [], starts).map(
    (step) => nodeAt(snapshot.map, step) ?? { ...step, room: 'unknown' as const },
  );
  const planned = rest.length > 0 ? valued(rest) : undefined;
  const { detour, forced } = memory.routeBasis ?? {};
  const carriesOn =
    planned?.lean === top.lean &&
    !routeIsStale(memory, snapshot) &&
    (detour === true || top.chance - planned.chance <= PATIENCE);
  const rivals = byStart.map(([route]) => route!);
  const others = uniqBy(all, ({ rooms }) => countOf(rooms, 'elite'));
  const routes = uniqBy([...(carriesOn ? [planned] : []), ...best(rivals), ...others], ({ rooms }) =>
    rooms.join(),
  );
  const candidates = routes.slice(0, Math.max(MOST_ROUTES, starts.length)).map((route): Candidate => ({
    option: { ...routeOption(route.nodes), ...(top.chance - route.chance > PATIENCE && { detour: true }) },
    appraisal: { chance: route.chance, error: 0, ends: [player] },
    lean: route.lean + (route === planned ? COMMAND : 0),
    aside: !rivals.includes(route),
  }));
  const decision = verdictOn(appraiser, candidates)!;
  // Only its first step is taken now, so a route gives up no more than the best one that starts there.
  const most = Math.max(...rivals.map(({ chance }) => chance));
  for (const { route, estimate } of decision.options) {
    const { chance } = rivals.find(({ nodes }) => sameNode(nodes[0]!, route![0]))!;
    estimate!.behind = most - chance;
  }
  const favourite = decision.options[0]!;
  if (carriesOn) favourite.why = t('reason.run.planned');
  if (!forced && sameNode(favourite.route![0]!, rest[0]))
    return { options: decision.options.map(({ close: _close, ...option }) => option), plain: true };
  return decision;
}

/** What is left of a route that goes on through one of `starts`. */
function remainder(route: readonly Coordinates[], starts: readonly Coordinates[]): Coordinates[] {
  const next = route.findIndex((node) => starts.some((start) => sameNode(start, node)));
  return next < 0 ? [] : route.slice(next);
}

function routeOption(nodes: readonly MapNode[]): Option {
  const route = nodes.map(({ row, col }) => ({ row, col }));
  const rooms = nodes.map(({ room }) => room);
  const gist: Gist = { kind: 'route', rooms, column: route[0]!.col + 1 };
  const why = t(rooms[0] === 'boss' ? 'reason.run.bossNext' : 'reason.run.route', {
    elite: countOf(rooms, 'elite'),
    rest: countOf(rooms, 'rest'),
    shop: countOf(rooms, 'shop'),
  });
  return { label: labelOf(gist), gist, steps: [{ kind: 'travel', ...route[0]! }], route, why };
}
