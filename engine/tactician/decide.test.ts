import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sumBy } from 'es-toolkit';
import { type Action, findMove } from '#shared/move';
import type { Card, EventOption, MapNode, RoomKind, Run, ShopItem } from '#shared/snapshot';
import { recordedBoards } from '../../bench/recorded-boards';
import {
  bash,
  boardOf,
  card,
  contextOf,
  decisionOn,
  inflame,
  pommel,
  potion,
  starterDeck,
  strike,
} from '../../testing/boards';
import { hasRecordings } from '../../testing/recordings';
import { decide } from './decide';
import { afterChoice, afterMove, newMemory } from './memory';
import { routineMove } from './routine';

const firstStep = (...args: Parameters<typeof decisionOn>) => decisionOn(...args).options[0]!.steps[0];

describe('routes', () => {
  /** Lanes that meet only at the boss, seen from below `row`. */
  function mapBoard(lanes: RoomKind[][], run?: Run, row = 8) {
    const boss: MapNode = { row: 8 + lanes[0]!.length, col: 0, room: 'boss' };
    const nodes = lanes.flatMap((rooms, col) =>
      rooms.map((room, step): MapNode => ({
        row: 8 + step,
        col,
        room,
        children: [step + 1 < rooms.length ? { row: 9 + step, col } : boss],
      })),
    );
    return boardOf(
      { screen: 'map', map: { nodes: [...nodes, boss] }, run },
      lanes.map((_, col) => ({ kind: 'travel', row, col })),
    );
  }
  const lanes: RoomKind[][] = [
    ['monster', 'elite', 'rest'],
    ['monster', 'unknown', 'rest'],
    ['unknown', 'shop', 'monster'],
  ];

  test('takes an elite when healthy and avoids it when hurt', () => {
    const ways: RoomKind[][] = [
      ['elite', 'rest', 'rest'],
      ['unknown', 'rest', 'rest'],
    ];
    const deck = [...starterDeck, ...Array<Card>(4).fill(card('BLUDGEON', 3, { Damage: 32 })), inflame];
    expect(firstStep(mapBoard(ways, { hp: 80, deck }))).toMatchObject({ col: 0 });
    expect(firstStep(mapBoard(ways, { hp: 12, deck }))).toMatchObject({ col: 1 });
  });

  test('keeps to a route that someone chose, until things change', () => {
    const board = mapBoard(lanes, { hp: 80 });
    const { options } = decisionOn(board);
    const memory = afterChoice(
      newMemory(),
      board,
      options.find(({ route }) => route?.[0]?.col === 2)!,
    );
    expect(decisionOn(mapBoard(lanes, { hp: 75 }, 9), { memory })).toMatchObject({
      plain: true,
      options: { 0: { steps: [{ col: 2 }] } },
    });
    expect(firstStep(mapBoard(lanes, { hp: 30 }, 9), { memory })).toMatchObject({ col: 1 });
  });

  test('a worse route gives up nothing while its first room is that of the best', () => {
    const board = mapBoard([
      ['unknown', 'rest', 'rest'],
      ['unknown', 'elite', 'elite'],
    ]);
    board.snapshot.map!.nodes[0]!.children!.push({ row: 9, col: 1 });
    const [best, worse] = decisionOn({ ...board, moves: board.moves.slice(0, 1) }).options;
    expect(worse!.estimate!.runChance).toBeLessThan(best!.estimate!.runChance);
    expect(worse).toMatchObject({ detour: true, estimate: { behind: 0 } });
  });

  test('keeps away from the rooms that it is told to avoid', () => {
    const decision = decisionOn(mapBoard(lanes), { orders: [{ kind: 'avoid', room: 'unknown' }] });
    expect(decision).toMatchObject({ plain: true, options: { 0: { steps: [{ col: 0 }] } } });
  });

  test('an order overrides the planned route', () => {
    const board = mapBoard(lanes, { hp: 80, gold: 0 });
    const memory = afterChoice(newMemory(), board, decisionOn(board).options[0]!);
    expect(firstStep(board, { memory, orders: [{ kind: 'route', room: 'shop' }] })).toMatchObject({ col: 2 });
  });
});

describe('card rewards', () => {
  const offer = (cards: Card[], run?: Run) =>
    boardOf({ screen: 'cardReward', cards, run }, [
      ...cards.map(({ key }): Action => ({ kind: 'takeCard', card: key })),
      { kind: 'skip' },
    ]);

  test('rates a card that it has never seen by its numbers', () => {
    const [poor, good] = [card('NEW_JAB', 2, { Damage: 7 }), card('NEW_BLOW', 1, { Damage: 13 })];
    expect(firstStep(offer([poor, good]))).toEqual({ kind: 'takeCard', card: 'NEW_BLOW' });
    expect(decisionOn(offer([poor, good])).plain).toBe(false);
  });

  test('says what a good card saves in a fight ahead, and skips a curse without asking', () => {
    const boss = { id: 'VANTOM_BOSS', name: 'Vantom' };
    const [best] = decisionOn(offer([pommel], { boss })).options;
    expect(best!.why).toMatch(/^Cuts the expected loss against .+ from \d+ to \d+ HP$/);
    const decision = decisionOn(offer([card('DOUBT', -1, {}, { type: 'curse' })]));
    expect(decision.options[0]).toMatchObject({ steps: [{ kind: 'skip' }], estimate: { behind: 0 } });
    expect(decision.options[1]!.estimate!.behind).toBeGreaterThan(0);
  });

  test('leans toward the theme that it is given', () => {
    const cards = [card('TWIN_STRIKE', 1, { Damage: 5 }), card('SHRUG_IT_OFF', 1, { Block: 8, Cards: 1 })];
    const orders = [{ kind: 'theme', theme: 'block' } as const];
    expect(firstStep(offer(cards), { orders })).toMatchObject({ card: 'SHRUG_IT_OFF' });
  });
});

describe('shops', () => {
  const shop = (items: ShopItem[], run: Run) =>
    boardOf({ screen: 'shop', shop: { open: true, items }, run }, [
      ...items
        .filter(({ price }) => price <= run.gold!)
        .map(({ key }): Action => ({ kind: 'buy', item: key })),
      { kind: 'close' },
    ]);
  const stock: ShopItem[] = [
    { key: 'removal', kind: 'removal', price: 2 },
    { key: 'pommel', kind: 'card', card: pommel, price: 2 },
  ];

  test('a visit is one decision, and then the shop is left', () => {
    const board = shop(stock, { gold: 130 });
    const [basket] = decisionOn(board).options;
    expect(basket!.steps).toMatchObject([
      { item: 'pommel' },
      { item: 'removal' },
      { kind: 'selectCard', card: expect.stringMatching(/STRIKE|DEFEND/) },
    ]);

    let memory = afterMove(afterChoice(newMemory(), board, basket!), board.snapshot, basket!.steps[0]!);
    expect(decisionOn(board, { memory })).toMatchObject({
      plain: true,
      options: [{ steps: basket!.steps.slice(1) }],
    });
    memory = afterMove(memory, board.snapshot, basket!.steps[1]!);
    expect(routineMove(board, memory)?.action).toEqual({ kind: 'close' });
    const closed = boardOf({ screen: 'shop', shop: { open: false } }, [
      { kind: 'open' },
      { kind: 'proceed' },
    ]);
    expect(routineMove(closed, memory)?.action).toEqual({ kind: 'proceed' });
  });

  test('buys nothing while it is told to save', () => {
    const decision = decisionOn(shop(stock, { gold: 300 }), { orders: [{ kind: 'saveGold' }] });
    expect(decision).toMatchObject({ plain: true, options: { 0: { steps: [{ kind: 'close' }] } } });
  });

  test('a single purchase by the player or an outside agent leaves the visit open', () => {
    const board = shop(stock, { gold: 130 });
    const buy = { kind: 'buy', item: 'pommel' } as const;
    const memory = afterChoice(newMemory(), board, { label: 'Buy', steps: [buy] });
    expect(routineMove(board, afterMove(memory, board.snapshot, buy))).toBeUndefined();
  });

  test('no basket takes more gold or potion slots than there are', () => {
    const wares = fc.array(fc.tuple(fc.boolean(), fc.nat(200)), { maxLength: 12 });
    fc.assert(
      fc.property(wares, fc.nat(600), fc.nat(2), (list, gold, potionSlots) => {
        const items = list.map(([isPotion, price], index): ShopItem =>
          isPotion
            ? { key: `p${index}`, price, kind: 'potion', potion: potion('FIRE_POTION') }
            : { key: `r${index}`, price, kind: 'relic', relic: { id: 'ANCHOR', name: 'Anchor' } },
        );
        for (const { steps } of decisionOn(shop(items, { gold, potionSlots })).options) {
          const bought = items.filter(({ key }) =>
            steps.some((step) => step.kind === 'buy' && step.item === key),
          );
          expect(sumBy(bought, ({ price }) => price)).toBeLessThanOrEqual(gold);
          expect(bought.filter(({ kind }) => kind === 'potion').length).toBeLessThanOrEqual(potionSlots);
        }
      }),
      { seed: 7, numRuns: 60 },
    );
  });
});

test('rests before a boss when hurt, and otherwise upgrades the best card', () => {
  const board = boardOf(
    { screen: 'rest', run: { hp: 54 } },
    ['HEAL', 'SMITH'].map((option) => ({ kind: 'restOption', option })),
  );
  expect(decisionOn(board).options[0]!.steps).toMatchObject([{ option: 'SMITH' }, { card: bash.key }]);
  expect(firstStep(board, { memory: { ...newMemory(), bossFloor: 4 } })).toMatchObject({ option: 'HEAL' });
});

test('removes a curse before a starter card', () => {
  const cards = [pommel, strike, card('DOUBT', 0, {}, { type: 'curse' })];
  const board = boardOf(
    { screen: 'selection', selection: { purpose: 'remove', min: 2, max: 2, picked: 0, cards } },
    cards.map(({ key }) => ({ kind: 'selectCard', card: key })),
  );
  expect(decisionOn(board).options[0]!.steps).toMatchObject([{ card: 'DOUBT' }, { card: strike.key }]);
});

describe('events', () => {
  const event = (id: string, options: Omit<EventOption, 'name'>[], run?: Run) =>
    boardOf(
      {
        screen: 'event',
        event: { id, name: id, options: options.map((option) => ({ ...option, name: option.id })) },
        run,
      },
      options.map((option) => ({ kind: 'eventOption', option: option.id })),
    );
  const offered = (board: ReturnType<typeof event>) =>
    decisionOn(board).options.map(({ steps }) => (steps[0] as { option: string }).option);

  test('field fault: a locked option is hidden, and one that kills is never taken while another exists', () => {
    expect(offered(event('NEW', [{ id: 'a', kills: true }, { id: 'b', locked: true }, { id: 'c' }]))).toEqual(
      ['c'],
    );
    expect(
      offered(event('TRIAL', [{ id: 'TRIAL.pages.REJECT.options.DOUBLE_DOWN' }, { id: 'ACCEPT' }])),
    ).toEqual(['ACCEPT']);
    expect(routineMove(event('NEW', [{ id: 'a', kills: true }]), newMemory())).toBeUndefined();
  });

  test('HP is dearer when it is short', () => {
    const options = [{ id: 'SMASH' }, { id: 'DECIPHER_1' }];
    expect(offered(event('TABLET_OF_TRUTH', options, { hp: 20 }))[0]).toBe('SMASH');
    const party = [{ id: 'ENJOY_TEA' }, { id: 'PICK_FIGHT' }];
    expect([80, 15].map((hp) => offered(event('ROUND_TEA_PARTY', party, { hp }))[0])).toEqual([
      'PICK_FIGHT',
      'ENJOY_TEA',
    ]);
  });
});

test.skipIf(!hasRecordings)(
  'every recorded state with a way forward gets one, and each Option starts with a legal Move',
  () => {
    for (const [index, board] of recordedBoards().entries()) {
      // Fights are many and alike, so a fifth of them will do.
      if (board.snapshot.screen === 'combat' && index % 5 > 0) continue;
      const { screen, waitingFor } = board.snapshot;
      const stuck = board.moves.every(
        ({ action }) => action.kind === 'discardPotion' || action.kind === 'usePotion',
      );
      if (
        stuck ||
        waitingFor ||
        ['menu', 'lobby', 'gameOver', 'modal'].includes(screen) ||
        routineMove(board, newMemory())
      )
        continue;
      const options = decide(board, contextOf())?.options ?? [];
      expect(options.length, `${screen}: ${board.moves.map(({ label }) => label).join()}`).toBeGreaterThan(0);
      for (const {
        steps: [step],
        label,
      } of options)
        if (step) expect(findMove(board.moves, step), label).toBeDefined();
    }
  },
  60_000,
);

test('with nothing known but the screen, every Option still starts with a legal Move', () => {
  const screen = fc.constantFrom(
    ...([
      'combat',
      'map',
      'event',
      'shop',
      'rest',
      'rewards',
      'cardReward',
      'chest',
      'selection',
      'bundle',
      'crystalSphere',
    ] as const),
  );
  const actions = fc.subarray<Action>([
    { kind: 'playCard', card: 'a' },
    { kind: 'endTurn' },
    { kind: 'discardPotion', potion: 'a' },
    { kind: 'travel', row: 1, col: 1 },
    { kind: 'eventOption', option: 'a' },
    { kind: 'restOption', option: 'SMITH' },
    { kind: 'buy', item: 'a' },
    { kind: 'takeCard', card: 'a' },
    { kind: 'takeRelic', relic: 'a' },
    { kind: 'takeBundle', bundle: 0 },
    { kind: 'selectCard', card: 'a' },
    { kind: 'divine', x: 0, y: 0, tool: 'big' },
    { kind: 'confirm' },
    { kind: 'skip' },
    { kind: 'proceed' },
  ]);
  fc.assert(
    fc.property(screen, actions, (shown, offered) => {
      const board = {
        ...boardOf({ screen: shown }, offered),
        snapshot: { game: 'sts2' as const, screen: shown },
      };
      for (const { steps } of decide(board, contextOf())?.options ?? []) {
        expect(findMove(board.moves, steps[0]!)).toBeDefined();
        expect(steps[0]!.kind).not.toBe('discardPotion');
      }
    }),
    { seed: 7, numRuns: 300 },
  );
});
