import { Dice } from '../dice';
import { hasRule } from './ascension';

export type RoomType =
  'Ancient' | 'Monster' | 'Elite' | 'Boss' | 'RestSite' | 'Shop' | 'Treasure' | 'Unknown';

export interface MapNode {
  row: number;
  col: number;
  type: RoomType;
  parents: MapNode[];
  children: MapNode[];
}

export const bossRow = 16;
export const columns = 7;
const middle = 3;
const pathCount = 4;
const firstEliteRow = 6;
const fixedRows: Record<number, RoomType> = {
  0: 'Ancient',
  1: 'Monster',
  9: 'Treasure',
  [bossRow - 1]: 'RestSite',
  [bossRow]: 'Boss',
};

/** The act's rooms by row and column: Neow's is the first and the boss's the last. */
export function generateMap(seed: string, ascension: number): MapNode[] {
  const dice = new Dice(seed, 'map');
  const nodes: MapNode[] = [];
  const find = (row: number, col: number): MapNode | undefined =>
    nodes.find((node) => node.row === row && node.col === col);
  const add = (row: number, col: number): MapNode => {
    const node: MapNode = { row, col, type: 'Monster', parents: [], children: [] };
    nodes.push(node);
    return node;
  };
  const step = (from: MapNode, col: number): MapNode => {
    const to = find(from.row + 1, col) ?? add(from.row + 1, col);
    if (!from.children.includes(to)) {
      from.children.push(to);
      to.parents.push(from);
    }
    return to;
  };
  const onward = ({ row, col }: MapNode): number[] =>
    [col - 1, col, col + 1].filter((next) => {
      const crosses = next !== col && find(row, next)?.children.some((child) => child.col === col);
      return next >= 0 && next < columns && !crosses;
    });

  const start = add(0, middle);
  for (const col of dice.sample([1, 2, 3, 4, 5], pathCount)) {
    let node = step(start, col);
    while (node.row < bossRow - 1) node = step(node, dice.pick(onward(node)));
    step(node, middle);
  }

  nodes.sort((a, b) => a.row - b.row || a.col - b.col);
  for (const node of nodes) {
    node.children.sort((a, b) => a.col - b.col);
    node.type = fixedRows[node.row] ?? rollRoom(node, ascension, dice);
  }
  return nodes;
}

function rollRoom({ row, parents }: MapNode, ascension: number, dice: Dice): RoomType {
  const unlessRepeated = (type: RoomType, weight: number): number =>
    parents.some((parent) => parent.type === type) ? 0 : weight;
  const elites = hasRule(ascension, 'moreElites') ? 22 : 14;
  const rests = hasRule(ascension, 'fewerRests') ? 11 : 16;
  return dice.weighted<RoomType>({
    Monster: 45,
    Unknown: 22,
    Shop: unlessRepeated('Shop', 8),
    Elite: row < firstEliteRow ? 0 : unlessRepeated('Elite', elites),
    RestSite: row < firstEliteRow || row === bossRow - 2 ? 0 : unlessRepeated('RestSite', rests),
  });
}
