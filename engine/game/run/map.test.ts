import { expect, it } from 'vitest';
import { Random } from '../random';
import { newMap } from './map';

it('lays out maps by the placement rules', () => {
  for (let seed = 0; seed < 300; seed++) {
    const plan = {
      rows: 12 + (seed % 4),
      rests: 6,
      elites: 8,
      unknowns: 12,
      bosses: 1 + (seed % 2),
      oneChest: seed % 5 === 0,
    };
    const map = newMap(plan, Random.from(seed));
    const kindsIn = (row: number) => [
      ...new Set(map.filter((node) => node.row === row).map(({ kind }) => kind)),
    ];
    expect([0, 1, plan.rows - 6, plan.rows, plan.rows + 1].flatMap(kindsIn)).toEqual([
      'ancient',
      'monster',
      'treasure',
      'rest',
      'boss',
    ]);
    expect(map.filter(({ next }) => next.length === 0)).toEqual([map.at(-1)]);
    expect(new Set(map.flatMap(({ next }) => next)).size).toBe(map.length - 1);
    if (plan.oneChest) expect(map.filter(({ kind }) => kind === 'treasure')).toHaveLength(1);
    const misplaced = map.filter(({ row, kind, next }) => {
      if (next.some((node) => map[node]!.row !== row + 1)) return true;
      if (row < 6 && (kind === 'elite' || kind === 'rest')) return true;
      return ['elite', 'rest', 'shop'].includes(kind) && next.some((node) => map[node]!.kind === kind);
    });
    expect(misplaced).toEqual([]);
  }
});
