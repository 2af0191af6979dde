// An act's map: seven walks up a grid, filled with rooms under the game's placement rules.
import type { Random } from '../random';

export const NODE_KINDS = [
  'ancient',
  'monster',
  'elite',
  'unknown',
  'shop',
  'rest',
  'treasure',
  'boss',
] as const;
export type NodeKind = (typeof NODE_KINDS)[number];

export interface MapNode {
  readonly row: number;
  readonly column: number;
  readonly kind: NodeKind;
  /** Indexes in the map of the nodes that this one leads to. */
  readonly next: readonly number[];
}

/** Ordered by row, then column. The ancient is first, alone in row 0, and the bosses are last. */
export type ActMap = readonly MapNode[];

export interface MapPlan {
  /** Rows between the ancient and the boss. */
  rows: number;
  rests: number;
  elites: number;
  unknowns: number;
  bosses: number;
  /** Every path meets at one chest, as with a Spoils Map. */
  oneChest?: boolean;
}

interface Draft {
  row: number;
  column: number;
  kind: NodeKind;
  up: Draft[];
  down: Draft[];
}

const COLUMNS = 7;
const MIDDLE = 3;
const WALKS = 7;
const SHOPS = 3;
const FIRST_HARD_ROW = 6;

const draft = (row: number, column: number, kind: NodeKind): Draft => ({
  row,
  column,
  kind,
  up: [],
  down: [],
});
const chestRow = (plan: MapPlan): number => plan.rows - 6;

function link(from: Draft, to: Draft): void {
  if (from.up.includes(to)) return;
  from.up.push(to);
  to.down.push(from);
}

function unlink(from: Draft, to: Draft): void {
  from.up = from.up.filter((node) => node !== to);
  to.down = to.down.filter((node) => node !== from);
}

function fixedKind(row: number, plan: MapPlan): NodeKind | undefined {
  if (row === 1) return 'monster';
  if (row === chestRow(plan)) return 'treasure';
  return row === plan.rows ? 'rest' : undefined;
}

function walk(plan: MapPlan, random: Random, start: Draft, boss: Draft): Draft[] {
  const grid: (Draft | undefined)[] = Array.from({ length: (plan.rows + 1) * COLUMNS });
  const nodeAt = (row: number, column: number): Draft =>
    (grid[row * COLUMNS + column] ??= draft(row, column, fixedKind(row, plan) ?? 'monster'));
  const crosses = (from: Draft, column: number): boolean =>
    column !== from.column &&
    (grid[from.row * COLUMNS + column]?.up.some((node) => node.column === from.column) ?? false);

  for (let count = 0; count < WALKS; count++) {
    let column = random.int(COLUMNS);
    while (count === 1 && column === start.up[0]!.column) column = random.int(COLUMNS);
    let node = nodeAt(1, column);
    link(start, node);
    for (let row = 2; row <= plan.rows; row++) {
      do column = Math.min(COLUMNS - 1, Math.max(0, node.column + random.int(3) - 1));
      while (crosses(node, column));
      const next = nodeAt(row, plan.oneChest && row === chestRow(plan) ? MIDDLE : column);
      link(node, next);
      node = next;
    }
    link(node, boss);
  }
  return grid.filter((node) => node !== undefined);
}

function fits(node: Draft, kind: NodeKind, plan: MapPlan): boolean {
  if (node.row < FIRST_HARD_ROW && (kind === 'rest' || kind === 'elite')) return false;
  if (node.row > plan.rows - 3 && kind === 'rest') return false;
  const same = (other: Draft): boolean => other.kind === kind;
  if (kind !== 'unknown' && (node.up.some(same) || node.down.some(same))) return false;
  return !node.down.some((parent) => parent.up.some(same));
}

/** Turns monster rooms into special ones until, with those in `counted`, the plan is met or no more fit. */
function furnish(nodes: readonly Draft[], counted: readonly Draft[], plan: MapPlan, random: Random): void {
  const wanted = { rest: plan.rests, shop: SHOPS, elite: plan.elites, unknown: plan.unknowns };
  const free = nodes.filter((node) => !fixedKind(node.row, plan));
  random.shuffle(free);
  for (const kind of ['rest', 'shop', 'elite', 'unknown'] as const) {
    let missing = wanted[kind] - counted.filter((node) => node.kind === kind).length;
    for (const node of free) {
      if (missing <= 0) break;
      if (node.kind !== 'monster' || !fits(node, kind, plan)) continue;
      node.kind = kind;
      missing--;
    }
  }
}

/** A route from `second` that passes the same kinds of room as one from `first`, up to where they meet. */
function twinRoute(first: Draft, second: Draft): Draft[] | undefined {
  if (first === second) return [second];
  if (first.kind !== second.kind) return undefined;
  for (const one of first.up)
    for (const other of second.up) {
      const rest = twinRoute(one, other);
      if (rest) return [second, ...rest];
    }
  return undefined;
}

/** Cuts out the route's first stretch between a fork and a meeting of paths, which no other path needs. */
function cut(route: readonly Draft[]): void {
  let from = 0;
  for (let to = 1; to < route.length; to++) {
    if (route[to]!.down.length > 1) {
      for (let at = from; at < to; at++) unlink(route[at]!, route[at + 1]!);
      return;
    }
    if (route[to]!.up.length > 1) from = to;
  }
}

/** A fork whose branches hold the same rooms and then meet is no choice, so one branch goes. */
function pruneFork(fork: Draft): boolean {
  for (const first of fork.up)
    for (const second of fork.up) {
      const route = first === second ? undefined : twinRoute(first, second);
      if (!route) continue;
      cut([fork, ...route]);
      return true;
    }
  return false;
}

function finish(nodes: readonly Draft[], bosses: number): ActMap {
  const boss = nodes.at(-1)!;
  const all = bosses > 1 ? [...nodes, draft(boss.row + 1, MIDDLE, 'boss')] : nodes;
  if (bosses > 1) link(boss, all.at(-1)!);
  return all.map(({ row, column, kind, up }) => ({
    row,
    column,
    kind,
    next: up.map((node) => all.indexOf(node)).sort((a, b) => a - b),
  }));
}

export function newMap(plan: MapPlan, random: Random): ActMap {
  const start = draft(0, MIDDLE, 'ancient');
  const boss = draft(plan.rows + 1, MIDDLE, 'boss');
  let nodes = walk(plan, random, start, boss);
  furnish(nodes, [], plan, random);
  for (const fork of [start, ...nodes]) while (pruneFork(fork));
  nodes = nodes.filter((node) => node.down.length > 0);
  // What pruning took is put back, but now the top row's rest sites count too.
  furnish(nodes, nodes, plan, random);
  return finish([start, ...nodes, boss], plan.bosses);
}

// prettier-ignore
const GOLDEN_PATH: readonly NodeKind[] = [
  'ancient', 'monster', 'unknown', 'monster', 'rest', 'monster', 'rest', 'unknown', 'treasure',
  'unknown', 'treasure', 'unknown', 'shop', 'elite', 'rest', 'elite', 'rest', 'boss',
];

/** The Golden Compass's single path. In co-op it has one fight fewer. */
export function goldenPath(coop: boolean): ActMap {
  return GOLDEN_PATH.filter((_, row) => !coop || row !== 3).map((kind, row) => ({
    row,
    column: MIDDLE,
    kind,
    next: kind === 'boss' ? [] : [row + 1],
  }));
}
