import { expect, it } from 'vitest';
import { defend, enemy, fightBoard, pommel } from '../../testing/boards';
import { foe, strike } from '../../testing/seats';
import { movesMade } from './hand-play';

const run = {
  floor: 3,
  hp: 50,
  gold: 100,
  deck: [strike('s')],
  relics: [],
  potions: [{ id: 'FIRE', name: 'Fire' }],
};
const anger = { key: 'anger', id: 'ANGER', name: 'Anger' };
const fight = (hand, rightHp, turn = 1) => ({
  screen: 'combat',
  combat: { turn, hand, enemies: [foe('left', 9), foe('right', rightHp)] },
});
const shop = (...keys) => ({ screen: 'shop', shop: { open: true, items: keys.map((key) => ({ key })) } });
const inFight = [
  ...['left', 'right'].flatMap((target) => [
    { kind: 'playCard', card: 's', target },
    { kind: 'usePotion', potion: 'FIRE', target },
  ]),
  { kind: 'endTurn' },
];
const reward = [
  { screen: 'cardReward', cards: [anger] },
  [{ kind: 'takeCard', card: 'anger' }, { kind: 'skip' }],
];

it.each([
  ['a card and its target', fight([strike('s')], 9), inFight, fight([], 3), [2]],
  ['a potion', fight([strike('s')], 9), inFight, { ...fight([strike('s')], 1), run: { potions: [] } }, [3]],
  ['an ended turn, not the hand that it discards', fight([strike('s')], 9), inFight, fight([], 9, 2), [4]],
  ["nothing for a partner's hit", fight([strike('s')], 9), inFight, fight([strike('s')], 3), []],
  ['a card reward', ...reward, { screen: 'rewards', run: { deck: [strike('s'), anger] } }, [0]],
  ['a skip', ...reward, { screen: 'rewards' }, [1]],
  [
    'a purchase',
    shop('a', 'b'),
    ['a', 'b'].map((item) => ({ kind: 'buy', item })),
    { ...shop('a'), run: { gold: 20 } },
    [1],
  ],
  [
    'a rest',
    { screen: 'rest' },
    ['SMITH', 'HEAL'].map((option) => ({ kind: 'restOption', option })),
    { screen: 'rest', run: { hp: 70 } },
    [1],
  ],
])('two states show %s', (_what, before, actions, after, made) => {
  const state = (part) => ({ ...part, run: { ...run, ...part.run } });
  const moves = actions.map((action) => ({ action }));
  expect(
    movesMade({ snapshot: state(before), moves }, state(after)).map((move) => moves.indexOf(move)),
  ).toEqual(made);
});

it('a kill is not credited to the enemy that grew stronger from it', () => {
  const board = fightBoard({ hand: [pommel, defend], enemies: [enemy('a', 20, 5), enemy('b', 6, 5)] });
  const fed = enemy('a', 20, 5, [{ id: 'STRENGTH_POWER', name: 'Strength', amount: 4 }]);
  const { snapshot } = fightBoard({ hand: [defend], enemies: [fed] });
  expect(movesMade(board, snapshot).map(({ action }) => action)).toEqual([
    { kind: 'playCard', card: pommel.key, target: 'b' },
  ]);
});
