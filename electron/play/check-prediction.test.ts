import { expect, it } from 'vitest';
import type { Enemy } from '#shared/snapshot';
import { enemy, fightBoard, strike } from '../../testing/boards';
import { mismatch } from './check-prediction';

const bot = (key: string, hp: number, stock = 2): Enemy => ({
  ...enemy(key, hp, 5, [{ id: 'STOCK_POWER', name: 'Stock', amount: stock }]),
  id: 'AXEBOT',
  maxHp: 40,
});

function missed(before: Enemy[], enemyHp: number[], after: Enemy[]) {
  const [then, now] = [before, after].map((enemies) => fightBoard({ hand: [strike], enemies }).snapshot);
  const predicted = { certain: true, hp: 70, block: 0, enemyHp };
  return mismatch({ kind: 'playCard', card: strike.key, target: 'a' }, predicted, then!, now!)?.enemyHp;
}

it('takes a replacement for a new enemy', () => {
  expect(missed([bot('a', 4)], [0], [bot('a', 40, 1)])).toBeUndefined();
  expect(missed([bot('a', 40)], [0], [bot('a', 40, 1)])).toBeUndefined();
  expect(missed([bot('a', 4), bot('b', 31)], [0, 31], [bot('a', 31), bot('b', 40, 1)])).toBeUndefined();
});

it('doesn’t mind which of two identical enemies kept which key', () => {
  expect(missed([bot('a', 6), bot('b', 6)], [0, 6], [bot('a', 6)])).toBeUndefined();
});

it('still reports a real miss', () => {
  expect(missed([bot('a', 6), bot('b', 6)], [0, 6], [bot('a', 1), bot('b', 6)])).toEqual([1, 6]);
  expect(missed([bot('a', 40)], [0], [bot('a', 40)])).toEqual([40]);
  expect(missed([bot('a', 9)], [3], [])).toEqual([0]);
});
