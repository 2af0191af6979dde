import type { Option } from '#shared/decision';
import type { Action, Board, Move } from '#shared/move';
import type { Card, Coordinates, GameMap, MapNode, Snapshot } from '#shared/snapshot';

export type MoveOf<Kind extends Action['kind']> = Move & { action: Extract<Action, { kind: Kind }> };

export function movesOf<Kind extends Action['kind']>(board: Board, kind: Kind): MoveOf<Kind>[] {
  return board.moves.filter((move): move is MoveOf<Kind> => move.action.kind === kind);
}

/** The first Move of the first of these kinds that is on offer. */
export function firstMove(board: Board, ...kinds: Action['kind'][]): Move | undefined {
  return kinds.flatMap((kind) => movesOf(board, kind))[0];
}

export function asOption(move: Move, why?: string): Option {
  return { label: move.label, steps: [move.action], ...(why && { why }) };
}

export function currentHp({ combat, run }: Snapshot): number | undefined {
  return combat?.player.hp ?? run?.hp;
}

/** HP as a share of the maximum. A mod that doesn't report HP is taken to be somewhat hurt. */
export function health({ run }: Snapshot): number {
  return run?.hp !== undefined && run.maxHp ? run.hp / run.maxHp : 0.7;
}

export function sameNode(a: Coordinates, b: Coordinates | undefined): boolean {
  return a.row === b?.row && a.col === b.col;
}

export function nodeAt(map: GameMap | undefined, place: Coordinates | undefined): MapNode | undefined {
  return map?.nodes.find((node) => sameNode(node, place));
}

export function beltIsFull({ run }: Snapshot): boolean {
  return run?.potionSlots !== undefined && (run.potions?.length ?? 0) >= run.potionSlots;
}

/** Highest score first; equals keep their order. */
export function ranked<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, score: score(item) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

/** "Strike ×2, Bash" */
export function listNames(names: string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(', ');
}

export function cardName({ name, upgraded }: Pick<Card, 'name' | 'upgraded'>): string {
  return upgraded && !name.includes('+') ? `${name}+` : name;
}
