import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { orderSchema } from '#shared/orders';
import type { Snapshot } from '#shared/snapshot';
import { readInstructions, readOrders } from './read-orders';

const enemy = (key, id, name, hp) => ({ key, id, name, hp, maxHp: 50, block: 0, alive: hp > 0 });
const fight = (...enemies) => ({ game: 'sts2', screen: 'combat', combat: { enemies } }) as Snapshot;
const english = fight(
  enemy('dead', 'NIBBIT', 'Nibbit', 0),
  enemy('a', 'CALCIFIED_CULTIST', 'Calcified Cultist', 30),
  enemy('b', 'DAMP_CULTIST', 'Damp Cultist', 40),
  enemy('c', 'LEAF_SLIME_S', 'Leaf Slime (S)', 8),
);
const chinese = fight(
  enemy('a', 'CULTIST', '邪教徒', 30),
  enemy('b', 'CULTIST', '邪教徒', 40),
  enemy('c', 'SLIME', '树叶史莱姆', 8),
);

const short = (text, snapshot = english) =>
  readOrders(text, snapshot)
    .map((order: any) => order.enemy ?? order.room ?? order.stance ?? order.kind)
    .join(' ');

describe('readOrders', () => {
  it.each([
    ['Focus the right cultist', 'b'],
    ['  FOCUS the LEFT one!\r\n', 'a'],
    ['kill the slime right now', 'c'],
    ['damp cultist first', 'b'],
    ['can you hit the weakest?', 'c'],
    ["don't hit the slime, focus the calcified one", 'a'],
    ['kill the slime instead of the damp cultist', 'c'],
    ["I'll kill the slime, you take out the damp cultist", 'b'],
    ['take the shop path', 'shop'],
    ["let's go to the campfire, not the elite", 'rest'],
    ['play defensively and save your potions', 'defend holdPotions'],
    ['don’t use potions', 'holdPotions'],
    ['wait, kill cultist 2', 'b'],
    ['no focus the left one', 'a'],
    ['go all in', 'attack'],
    ['wait for me', 'wait'],
    ['let me go first', 'wait'],
  ])('reads "%s"', (text, expected) => expect(short(text)).toBe(expected));

  it.each([
    ['集火右边的邪教徒', 'b'],
    ['打左边那个不要打右边', 'a'],
    ['先打2号', 'b'],
    ['先打史莱姆', 'c'],
    ['别打史莱姆，打左边的', 'a'],
    ['能不能先打残血的？', 'c'],
    ['走商店那条路', 'shop'],
    ['药水留着', 'holdPotions'],
    ['不要喝药', 'holdPotions'],
    ['这回合防守，等我', 'defend wait'],
  ])('reads "%s"', (text, expected) => expect(short(text, chinese)).toBe(expected));

  it.each([
    'should we focus the slime?',
    'why did you attack the left one',
    "don't take the shop path",
    'do not attack the slime',
    'avoid elites',
    'I will block',
    'nice block',
    'the left one is attacking',
    '左边的要攻击了',
    'if you can, kill the slime',
    'focus the nibbit',
    'that shop was great',
    '要不要去商店',
    '别去精英',
    '我来打左边的',
  ])('finds no order in "%s"', (text) => expect(short(text)).toBe(''));

  it.each([
    ['use your potions', 'holdPotions'],
    ['no need to save potions', 'holdPotions'],
    ["don't wait for me", 'wait'],
    ['go ahead', 'wait'],
    ['不用等我', 'wait'],
    ['stop focusing, do not target the slime', 'target'],
  ])('takes an order back on "%s"', (text, kind) =>
    expect(readInstructions(text, english)).toEqual({ give: [], drop: [kind] }),
  );

  it.each([
    ['you lead', { leadsOnMap: true }],
    ["don't lead, follow me", { leadsOnMap: false }],
    ['you pick first', { firstAtChests: true }],
    ['let me pick first', { firstAtChests: false }],
    ['你来带路，宝箱你先选', { leadsOnMap: true, firstAtChests: true }],
  ])('changes its habits on "%s"', (text, habits) =>
    expect(readInstructions(text, english)).toEqual({ give: [], drop: [], habits }),
  );

  it('takes back only the order that is refused', () => {
    const standing = readOrders('kill the slime', english);
    expect(readInstructions("don't hit the damp cultist", english, standing).drop).toEqual([]);
    expect(readInstructions("don't hit the slime", english, standing).drop).toEqual(['target']);
  });

  it('gives only valid orders, one of a kind, and never targets the dead', () => {
    const word = fc.constantFrom(
      ...'focus nibbit left slime not shop go , ? potions save 打 右 别 等我'.split(' '),
    );
    const property = fc.property(fc.array(fc.oneof(word, fc.string())), (words) => {
      const orders = readOrders(words.join(' '), english).map((order) => orderSchema.parse(order));
      expect(new Set(orders.map(({ kind }) => kind)).size).toBe(orders.length);
      expect(orders).not.toContainEqual(expect.objectContaining({ enemy: 'dead' }));
    });
    fc.assert(property, { seed: 4 });
  });
});
