import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { insightLines, marginOf, optionNotes } from '#shared/insight-words';
import type { Board } from '#shared/move';
import type { Card, Enemy } from '#shared/snapshot';
import {
  bash,
  boardOf,
  card,
  decisionOn,
  defend,
  enemy,
  fightBoard,
  pommel,
  strike,
} from '../../../testing/boards';
import { drawOdds } from './key-draw';

const wound = card('WOUND', 1, {}, { name: 'Wound', type: 'status', cost: undefined, playable: false });
const bludgeon = card('BLUDGEON', 3, { Damage: 32 }, { name: 'Bludgeon' });
const times = (count: number, one: Card) => Array<Card>(count).fill(one);
const explained = (board: Board) => decisionOn(board, { insight: true });

function withPiles(board: Board, draw: Card[], discard: Card[] = []): Board {
  Object.assign(board.snapshot.combat!, {
    draw: { count: draw.length, cards: draw },
    discard: { count: discard.length, cards: discard },
  });
  return board;
}

const raider = (hp: number, more: Partial<Enemy> = {}): Enemy => ({
  ...enemy('Crossbow Raider', hp, 0),
  id: 'CROSSBOW_RUBY_RAIDER',
  moveId: 'RELOAD_MOVE',
  intents: [{ kind: 'defend' }],
  ...more,
});

describe('the draw that matters', () => {
  test('its odds are those of counting every hand', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 9 }), fc.nat(9), fc.nat(9), (pile, some, any) => {
        const [copies, draws] = [some % (pile + 1), any % (pile + 1)];
        const hands = Array.from({ length: 2 ** pile }, (_, bits) => bits).filter(
          (bits) => bits.toString(2).replaceAll('0', '').length === draws,
        );
        const hits = hands.filter((bits) => bits % 2 ** copies > 0);
        expect(drawOdds(pile, copies, draws)).toBeCloseTo(hits.length / hands.length);
      }),
      { seed: 1 },
    );
  });

  test('is the one card of the next hand that kills', () => {
    const board = fightBoard({ hand: [defend], enemies: [raider(25)] });
    const { insight } = explained(withPiles(board, [bludgeon, ...times(9, wound)]));
    expect(insight!.draw).toMatchObject({ when: 'next', cards: ['Bludgeon'], odds: 0.5, pile: 10, draws: 5 });
    expect(insight!.draw!.hpSaved).toBeGreaterThan(10);
  });

  test('comes from the discard pile once the draw pile runs out', () => {
    const board = fightBoard({ hand: [wound], enemies: [raider(25)] });
    const { insight } = explained(withPiles(board, times(3, wound), [bludgeon, ...times(6, wound)]));
    expect(insight!.draw).toMatchObject({ cards: ['Bludgeon'], pile: 8, draws: 2 });
    expect(insight!.draw!.odds).toBeCloseTo(0.25);
  });

  test('is this turn’s where the line draws, and is told by the chance of winning where that is at stake', () => {
    const board = fightBoard({ hand: [pommel], enemies: [enemy('a', 15, 30)], hp: 10 });
    const decision = explained(withPiles(board, [strike, ...times(3, wound)]));
    expect(insightLines(decision)).toContain(
      '25% to draw Strike this turn, which lifts the chance of winning from <1% to >99%.',
    );
  });

  test('is not told where the pile is hidden, or where all draws are alike', () => {
    const board = () => fightBoard({ hand: [defend], enemies: [raider(25)] });
    expect(explained(board()).insight!.draw).toBeUndefined();
    expect(explained(withPiles(board(), times(10, strike))).insight!.draw).toBeUndefined();
  });
});

describe('enemies', () => {
  test('a known one is forecast; one that is unknown or off its pattern is not', () => {
    const astray = raider(20, { key: 'b', name: 'Stray', moveId: 'NEW_MOVE', intents: [{ kind: 'heal' }] });
    const board = fightBoard({ hand: [defend], enemies: [raider(20), astray, enemy('Newcomer', 30, 5)] });
    expect(insightLines(explained(board))).toEqual([
      'Next turn Crossbow Raider uses Fire! (14 damage), then Reload (Defend).',
      expect.stringMatching(/^Stray follows no known pattern/),
      expect.stringMatching(/^Newcomer follows no known pattern/),
      expect.stringMatching(/^Spiremate doesn’t know Newcomer\./),
    ]);
  });

  test('a reason names the later attack that a quicker kill forestalls, and only then', () => {
    const axe = raider(0, { key: 'axe', name: 'Axe Raider', id: 'AXE_RUBY_RAIDER', moveId: 'SWING_2' });
    axe.intents = [{ kind: 'attack', damage: 5, hits: 1 }, { kind: 'defend' }];
    const reason = (hp: number) => {
      const board = fightBoard({ hand: [strike, defend], enemies: [{ ...axe, hp, maxHp: hp }], energy: 1 });
      return decisionOn(withPiles(board, times(10, strike)), { insight: true, effort: 'normal' }).options.map(
        ({ why }) => why,
      );
    };
    expect(reason(19)[0]).toBe('Takes 5 now, but should kill Axe Raider before its 12-damage Big Swing');
    expect(reason(10).join()).not.toContain('Big Swing');
  });
});

test('the insight changes no choice, and every choice has a margin', () => {
  const board = withPiles(
    fightBoard({ hand: [strike, strike, defend, defend, bash], enemies: [enemy('a', 60, 12)] }),
    [...times(4, strike), ...times(4, defend)],
  );
  const { options } = explained(board);
  const ranking = (all: typeof options) => all.map(({ steps, estimate }) => ({ steps, estimate }));
  expect(ranking(options)).toEqual(ranking(decisionOn(board).options));
  const lines = options.filter(({ steps }) => steps.length > 0);
  expect(lines.map((option) => marginOf(option, options)!.leads)).toEqual(lines.map((_, at) => at === 0));
  expect(optionNotes(options[0]!, options)).toMatch(/^.+; (Clear|Close|Too close).+; Win .+ HP$/);
});

test('unknown things on offer are named too', () => {
  const cards = [bash, card('NEW_TRICK', 1, {}, { name: 'New Trick' })];
  const board = boardOf({ screen: 'cardReward', cards }, [{ kind: 'takeCard', card: bash.key }]);
  expect(explained(board).insight!.unknown).toEqual([{ kind: 'card', id: 'NEW_TRICK', name: 'New Trick' }]);
});

test('the boss is previewed with its moves, and costs a weaker player more of their chances', () => {
  const preview = (hp: number) => {
    const run = { hp, floor: 10, boss: { id: 'VANTOM_BOSS', name: 'Vantom' } };
    const board = boardOf({ screen: 'cardReward', cards: [bash], run }, [
      { kind: 'takeCard', card: bash.key },
    ]);
    return explained(board).insight!.ahead!.find(({ kind }) => kind === 'boss')!;
  };
  const { enemies, winChance } = preview(80);
  expect(enemies).toMatchObject([{ name: 'Vantom', powers: [{ name: 'Slippery' }] }]);
  expect(enemies[0]!.moves.find(({ name }) => name === 'Dismember')!.effects).toEqual(['Wound ×3']);
  expect(preview(20).winChance).toBeLessThan(winChance);
});
