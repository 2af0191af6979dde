import { expect, type Mock, onTestFinished, vi } from 'vitest';
import { playSettings } from '#shared/contract/play';
import type { Option } from '#shared/decision';
import type { Action } from '#shared/move';
import type { Card, Enemy, Run, Snapshot } from '#shared/snapshot';
import { noUsage } from '#shared/usage';
import type { Model } from '../electron/models/model';
import type { Planner } from '../electron/play/planner';
import { Seat } from '../electron/play/seat';
import type { SeatOptions } from '../electron/play/seat-options';
import { unkeptJournals } from '../electron/runs/run-store';
import { quickPlanner } from './planner';
import type { ScriptedGame } from './scripted-game';

export const strike = (key: string, cost = 1): Card => ({
  key,
  id: 'STRIKE_IRONCLAD',
  name: 'Strike',
  type: 'attack',
  target: 'enemy',
  cost,
  playable: true,
  vars: { Damage: { base: 6, current: 6 } },
});

export const foe = (key: string, hp: number): Enemy => ({
  key,
  id: 'NIBBIT',
  name: key,
  hp,
  maxHp: 40,
  block: 0,
  powers: [],
  alive: true,
  intents: [{ kind: 'attack', damage: 5, hits: 1 }],
});

type FightScene = { hand: Card[]; enemies: Enemy[]; energy?: number; turn?: number } & Partial<Snapshot>;

export function showFight(
  game: ScriptedGame,
  { hand, enemies, energy = 3, turn = 1, ...rest }: FightScene,
): ScriptedGame {
  const plays = hand
    .filter((card) => Number(card.cost) <= energy)
    .flatMap((card) => enemies.map(({ key }): Action => ({ kind: 'playCard', card: card.key, target: key })));
  const player = { hp: 50, maxHp: 80, block: 0, energy, powers: [] };
  const combat = { turn, player, hand, enemies, draw: {}, discard: {}, exhaust: {} };
  return game.show({ screen: 'combat', combat, ...rest }, [...plays, { kind: 'endTurn' }]);
}

export const showEvent = (game: ScriptedGame, run: Run = {}): ScriptedGame =>
  game.show(
    {
      screen: 'event',
      run,
      event: { id: 'E', name: 'Event', options: ['A', 'B'].map((id) => ({ id, name: id })) },
    },
    ['A', 'B'].map((option) => ({ kind: 'eventOption', option })),
  );

export const showDefeat = (game: ScriptedGame): void =>
  void game.show({ screen: 'gameOver', outcome: 'defeat' }, [{ kind: 'proceed' }]);

export function modelThat(
  answer: (...request: Parameters<Model['choose']>) => object | Promise<object>,
): Omit<Model, 'choose'> & { choose: Mock<Model['choose']> } {
  const choose = vi.fn<Model['choose']>(async (question, options) => {
    options.onUsage?.({ ...noUsage, requests: 1 });
    return { unusableReplies: 0, ...(await answer(question, options)) };
  });
  return { id: 'm', name: 'Model', vision: false, local: false, verified: true, choose, chat: vi.fn() };
}

export const neverAnswers: Model['choose'] = (_question, { signal }) =>
  new Promise((_resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

export const plannerOf = (options: Option[], plain = false): Planner => ({
  decide: async () => ({ options, plain }),
  close() {},
});

type Sitting = Partial<Omit<SeatOptions, 'model' | 'settings'>> & { model?: Model; settings?: object };

/** A seat for the current test, with little patience. */
export function sit(game: ScriptedGame, { model, settings = {}, ...options }: Sitting = {}): Seat {
  const seat = new Seat(game, {
    name: 'player',
    owner: 'test',
    planner: quickPlanner,
    journals: unkeptJournals,
    model: () => model,
    settings: () => playSettings.parse(settings),
    patience: { stallMs: 40, retryMs: [1, 1] },
    ...options,
  });
  onTestFinished(() => seat.close());
  return seat;
}

export const needsPlayer = (seat: Seat, key: string): Promise<void> =>
  vi.waitFor(
    () => expect(seat.activity).toMatchObject({ kind: 'needsPlayer', notice: { message: { key } } }),
    5000,
  );

/** Resolves once the seat has read the game a few more times, and so has had its chance to act. */
export async function afterMoreReads(game: ScriptedGame): Promise<void> {
  const { reads } = game;
  await vi.waitUntil(() => game.reads >= reads + 3, { timeout: 10_000, interval: 2 });
}
