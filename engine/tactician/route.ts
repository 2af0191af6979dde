import type { Decision, Gist, Option } from '#shared/decision';
import { labelOf } from '#shared/option-words';
import type { Board } from '#shared/move';
import type { Coordinates, MapNode, Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import { movesOf, nodeAt, ranked, sameNode, uniqueBy } from './board';
import { orderOf, type PlanContext } from './context';
import { routeIsStale } from './memory';
import { planRoutes } from './route-planner';

const mostRoutes = 6;

export function decideRoute(board: Board, context: PlanContext): Decision | undefined {
  const { snapshot } = board;
  const starts = movesOf(board, 'travel').map(({ action }) => action);
  if (starts.length === 0 || snapshot.map?.vote) return undefined;
  const wanted = orderOf(context, 'route')?.room;
  const plan = (elites: number): MapNode[][] =>
    ranked(planRoutes(snapshot, starts, { elites, wanted }), ({ score }) => score).map(({ nodes }) => nodes);

  const fresh = plan(0);
  const favourite = fresh[0]!;
  const ordered = favourite.some(({ room }) => room === wanted);
  const planned = remainder(snapshot, context.memory.route ?? [], starts);
  const stale = routeIsStale(context.memory, snapshot) && starts.length > 1;
  const agrees = sameNode(favourite[0]!, planned[0]) && !context.memory.routeBasis?.forced;
  const carriesOn = planned.length > 0 && !ordered && !stale;

  const routes = [...(carriesOn ? [planned] : []), ...fresh, plan(-30)[0]!, plan(15)[0]!];
  const distinct = uniqueBy(routes, (nodes) => nodes.map(({ room }) => room).join());
  const options = uniqueBy(distinct.map(routeOption), ({ label }) => label).slice(
    0,
    Math.max(mostRoutes, starts.length),
  );
  if (carriesOn) options[0]!.why = t('tactician.why.planned');
  if (ordered) options[0]!.why = t('tactician.why.ordered');
  return { options, plain: carriesOn || agrees || ordered || starts.length === 1 || options.length === 1 };
}

/** What is left of a route that goes on through one of `starts`. */
function remainder({ map }: Snapshot, route: Coordinates[], starts: Coordinates[]): MapNode[] {
  const next = route.findIndex((node) => starts.some((start) => sameNode(start, node)));
  if (next < 0) return [];
  return route.slice(next).map((step) => nodeAt(map, step) ?? { ...step, room: 'unknown' });
}

function routeOption(nodes: MapNode[]): Option {
  const route = nodes.map(({ row, col }) => ({ row, col }));
  const gist: Gist = { kind: 'route', rooms: nodes.map(({ room }) => room), column: route[0]!.col + 1 };
  return {
    label: labelOf(gist),
    gist,
    steps: [{ kind: 'travel', ...route[0]! }],
    route,
  };
}
