import { describe, expect, test } from 'vitest';
import type { Action } from '#shared/move';
import type { Reward, Run } from '#shared/snapshot';
import { boardOf, decisionOn, enemy, fightBoard, pommel, potion, strike } from '../../testing/boards';
import { afterMove, afterSeeing, newMemory } from './memory';
import { routineMove } from './routine';

const reward = (key: string, kind: Reward['kind'], rest = {}): Reward => ({ key, kind, name: key, ...rest });

function rewardsBoard(rewards: Reward[], run?: Run) {
  const claims = rewards.map(({ key }): Action => ({ kind: 'claimReward', reward: key }));
  const discards = (run?.potions ?? []).map(({ id }): Action => ({ kind: 'discardPotion', potion: id }));
  return boardOf({ screen: 'rewards', rewards, run }, [...claims, ...discards, { kind: 'proceed' }]);
}

const next = (board: Parameters<typeof routineMove>[0], memory = newMemory()) =>
  routineMove(board, memory)?.action;

describe('rewards', () => {
  test('gold is routine, and a relic is a plain decision that comes before the cards', () => {
    const rest = [reward('card', 'card'), reward('relic', 'relic')];
    expect(next(rewardsBoard([...rest, reward('gold', 'gold')]))).toEqual({
      kind: 'claimReward',
      reward: 'gold',
    });
    expect(next(rewardsBoard(rest))).toBeUndefined();
    expect(decisionOn(rewardsBoard(rest))).toMatchObject({
      plain: true,
      options: [{ steps: [{ reward: 'relic' }] }],
    });
  });

  test('field fault: a skipped card reward is not opened again, but a second one is', () => {
    const board = rewardsBoard([reward('card', 'card'), reward('card#2', 'card')]);
    const offer = boardOf({ screen: 'cardReward', cards: [pommel] }, []).snapshot;
    let memory = afterSeeing(newMemory(), board.snapshot);
    for (const key of ['card', 'card#2']) {
      expect(next(board, memory)).toEqual({ kind: 'claimReward', reward: key });
      memory = afterMove(afterSeeing(memory, offer), offer, { kind: 'skip' });
      memory = afterSeeing(memory, board.snapshot);
    }
    expect(next(board, memory)).toEqual({ kind: 'proceed' });
    const upstairs = rewardsBoard([reward('card', 'card')], { floor: 4 });
    expect(next(upstairs, afterSeeing(memory, upstairs.snapshot))?.kind).toBe('claimReward');
  });

  test('field fault: with a full belt a potion is swapped in or left, never claimed', () => {
    const run = { potionSlots: 1, potions: [potion('BLOCK_POTION')] };
    const offering = (id: string) => rewardsBoard([reward(id, 'potion', { potion: potion(id) })], run);
    expect(next(offering('WEAK_POTION'))).toEqual({ kind: 'proceed' });
    expect(next(offering('FAIRY_IN_A_BOTTLE'))).toBeUndefined();
    expect(decisionOn(offering('FAIRY_IN_A_BOTTLE')).options[0]!.steps.map(({ kind }) => kind)).toEqual([
      'discardPotion',
      'claimReward',
    ]);
  });
});

test('ending a turn, a lone path and a lone relic are never routine', () => {
  expect(next(fightBoard({ hand: [], enemies: [enemy('a', 9, 1)] }))).toBeUndefined();
  expect(next(boardOf({ screen: 'map' }, [{ kind: 'travel', row: 1, col: 0 }]))).toBeUndefined();
  expect(
    next(boardOf({ screen: 'chest' }, [{ kind: 'takeRelic', relic: 'ANCHOR' }, { kind: 'proceed' }])),
  ).toBeUndefined();
});

test('only a harmless dialog is closed', () => {
  const dialog = (harmless: boolean) =>
    boardOf({ screen: 'modal', modal: { id: 'm', name: 'm', harmless } }, [{ kind: 'confirm' }]);
  expect([next(dialog(true)), next(dialog(false))]).toEqual([{ kind: 'confirm' }, undefined]);
});

test('a selection is confirmed once it is full', () => {
  const selecting = (picked: number) =>
    boardOf(
      { screen: 'selection', selection: { purpose: 'exhaust', min: 0, max: 2, picked, cards: [strike] } },
      [{ kind: 'selectCard', card: strike.key }, { kind: 'confirm' }],
    );
  expect([next(selecting(1)), next(selecting(2))]).toEqual([undefined, { kind: 'confirm' }]);
});

describe('memory', () => {
  const { snapshot: fight } = fightBoard({
    hand: [],
    enemies: [enemy('Vantom', 90, 30)],
    kind: 'boss',
    hp: 20,
  });

  test('is the same object while nothing changes', () => {
    const memory = afterSeeing(newMemory(), fight);
    expect(afterSeeing(memory, fight)).toBe(memory);
  });

  test('tells a retry what ended the last run', () => {
    const { snapshot: over } = boardOf({ screen: 'gameOver', outcome: 'defeat', run: { hp: 0 } }, []);
    const retry = newMemory(JSON.parse(JSON.stringify(afterSeeing(afterSeeing(newMemory(), fight), over))));
    expect(retry.lastAttempt).toBe('defeat on floor 3, Vantom (boss): 2 turns, HP 20→0');
  });
});
