import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import type { Option } from '#shared/decision';
import { findMove } from '#shared/move';
import {
  bash,
  boardOf,
  card,
  contextOf,
  decisionOn,
  defend,
  enemy,
  fightBoard,
  inflame,
  pommel,
  potion,
  strike,
} from '../../../testing/boards';
import { stage } from '../../../testing/simulated-fight';
import { apply } from '../../game/fight';
import { Random } from '../../game/random';
import { decide } from '../decide';
import { afterChoice, afterSeeing, newMemory } from '../memory';
import { shippedNets } from '../learned/nets';
import { resample } from '../search/fast-policy';
import { Judge } from '../search/judge';
import { thinking, weighTurn } from '../search/weigh-turn';

const played = ({ steps }: Option) =>
  steps.map((step) => ('card' in step ? step.card : 'potion' in step ? step.potion : step.kind));
const targets = ({ steps }: Option) => steps.flatMap((step) => ('target' in step && step.target) || []);
const favourite = (...args: Parameters<typeof decisionOn>) => decisionOn(...args).options[0]!;
const mixedHand = [strike, strike, strike, defend, defend];
const fire = potion('FIRE_POTION', 'enemy');
const partner = { key: 'p2', name: 'Ann', alive: true, hp: 60, maxHp: 80, block: 0 };

describe('lines', () => {
  test('finds the one order that kills, and needs no model for it', () => {
    const { options, plain } = decisionOn(
      fightBoard({ hand: [strike, defend, bash], enemies: [enemy('Nibbit', 17, 12)] }),
    );
    expect(options[0]).toMatchObject({
      label: 'Bash, Strike: wins the fight',
      outcome: { certain: true, kills: 1 },
    });
    expect(plain).toBe(true);
  });

  test('labels a line with its cost and ends the turn after it', () => {
    const line = favourite(fightBoard({ hand: [bash, defend], enemies: [enemy('Nibbit', 44, 12)] }));
    expect(line.label).toMatch(/^(Bash, Defend|Defend, Bash): lose 7 HP, Nibbit 44 → 36/);
    expect(line.steps.at(-1)).toEqual({ kind: 'endTurn' });
  });

  test('draws first and stops there', () => {
    const line = favourite(fightBoard({ hand: [strike, strike, pommel], enemies: [enemy('a', 60, 0)] }));
    expect(played(line)).toEqual(['POMMEL_STRIKE']);
    expect(line.outcome?.certain).toBe(false);
  });

  test('names no card or potion that has yet to be drawn or brewed', () => {
    const run = { potions: [potion('ENTROPIC_BREW')] };
    const board = fightBoard({
      hand: [pommel, pommel],
      enemies: [enemy('a', 60, 30)],
      energy: 6,
      hp: 31,
      run,
    });
    const named = decisionOn(board).options.flatMap(({ gist }) => (gist?.kind === 'turn' ? gist.plays : []));
    expect(new Set(named.map(({ name }) => name))).toEqual(new Set(['POMMEL_STRIKE', 'ENTROPIC_BREW']));
  });

  test('plays a card that it knows nothing of, and says so', () => {
    const line = favourite(
      fightBoard({ hand: [card('NEW_TRICK', 1, { Wonder: 2 })], enemies: [enemy('a', 60, 0)] }),
    );
    expect(played(line)).toEqual(['NEW_TRICK']);
    expect(line.label).toContain('unsure: NEW_TRICK');
  });

  test('an enemy that flees is no kill', () => {
    const thief = { ...enemy('Thief', 10, 0), intents: [{ kind: 'escape' as const }] };
    expect(favourite(fightBoard({ hand: [], enemies: [thief] }))).toMatchObject({
      label: 'End turn: lose 0 HP, Thief flees',
      outcome: { kills: 0 },
    });
    expect(favourite(fightBoard({ hand: [strike, strike], enemies: [thief] })).label).toBe(
      'Strike ×2: wins the fight',
    );
  });

  test('blocks an attack of unknown size', () => {
    const hidden = { ...enemy('a', 60, 0), intents: undefined };
    const line = favourite(fightBoard({ hand: mixedHand, enemies: [hidden], hp: 8 }));
    expect(played(line)).toContain(defend.key);
    expect(line.outcome?.certain).toBe(false);
  });

  test('keeps the aim that was chosen when it plans again', () => {
    const board = fightBoard({ hand: mixedHand, enemies: [enemy('a', 90, 10)], kind: 'elite' });
    const bold = decisionOn(board).options.find(({ aim }) => aim === 'damage')!;
    const memory = afterChoice(newMemory(), board, bold);
    expect(decisionOn(board, { memory })).toMatchObject({
      plain: true,
      options: { 0: { label: bold.label } },
    });

    const nextTurn = { ...board.snapshot, combat: { ...board.snapshot.combat!, turn: 3 } };
    expect(favourite(board, { memory: afterSeeing(memory, nextTurn) }).aim).toBeUndefined();
  });

  test('card by card offers each Move with the turn that it starts', () => {
    const board = fightBoard({ hand: [strike, bash], enemies: [enemy('a', 17, 5)] });
    const { options } = decisionOn(board, { cardByCard: true });
    expect(options.map(played)).toEqual([['BASH'], [strike.key], ['endTurn']]);
    expect(options[0]!.label).toBe('Bash (then Strike): wins the fight');
  });

  test('discards the card that this turn needs least', () => {
    const { snapshot } = fightBoard({ hand: [defend, strike], enemies: [enemy('a', 6, 20)], energy: 1 });
    const selection = { purpose: 'discard' as const, min: 1, max: 1, picked: 0, cards: [strike, defend] };
    const board = boardOf(
      { ...snapshot, screen: 'selection', selection },
      selection.cards.map(({ key }) => ({ kind: 'selectCard', card: key })),
    );
    expect(played(favourite(board))).toEqual([defend.key]);
  });
});

describe('loops and bombs', () => {
  const turnOf = (deck: string[], foe: string) => {
    const fight = stage({ deck, foes: [foe] });
    fight.foes[0]!.hp = fight.foes[0]!.maxHp = 300;
    const judge = new Judge(shippedNets().fight, { hp: 1, death: 150, potion: 10, lasting: 1 });
    const random = Random.from(1);
    for (fight.selector = judge.selector; fight.round === 1 && !fight.outcome;) {
      const problem = { sample: () => resample(fight, random), tollOf: () => 0 };
      const { actions, whole } = weighTurn(problem, judge, thinking.quick, random)[0]!;
      for (const action of actions) apply(fight, action);
      if (whole) break;
    }
    return fight;
  };

  test('a winning loop is played to the end, and a useless one not at all', () => {
    expect(turnOf(['FLASH_OF_STEEL', 'FLASH_OF_STEEL'], 'HITTER').outcome).toBe('won');
    expect(turnOf(['IMPATIENCE', 'IMPATIENCE'], 'HITTER').heroes[0]!.tally.cards).toBe(0);
  });

  test('a bomb that explodes is no kill', () => {
    const bomb = { ...enemy('GAS_BOMB', 7, 8), moveId: 'EXPLODE_MOVE' };
    const { outcome, label } = favourite(fightBoard({ hand: [], enemies: [bomb, enemy('b', 40, 0)] }));
    expect(outcome).toMatchObject({ kills: 0, hpLost: 8 });
    expect(label).not.toContain('kills');
  });
});

test('a board far beyond any real one is planned within a few thousand states', () => {
  const hand = Array.from({ length: 300 }, (_, at) => card(`NEW_${at}`, 1, { Damage: 1 + (at % 9) }));
  const board = fightBoard({
    hand,
    enemies: Array.from({ length: 30 }, (_, at) => enemy(`e${at}`, 20 + at, 1)),
  });
  const valued = vi.spyOn(Judge.prototype, 'valueOf');
  expect(findMove(board.moves, favourite(board, { effort: 'normal' }).steps[0]!)).toBeDefined();
  expect(valued.mock.calls.length).toBeLessThan(5000);
  valued.mockRestore();
});

describe('field faults', () => {
  test('field fault: waits when the only action is discarding a potion', () => {
    const { snapshot } = fightBoard({
      hand: [strike],
      enemies: [enemy('a', 20, 5)],
      run: { potions: [fire] },
    });
    expect(
      decide(boardOf(snapshot, [{ kind: 'discardPotion', potion: fire.id }]), contextOf()),
    ).toBeUndefined();
  });

  test('field fault: a random hit is not counted as a kill, and its label says what is uncertain', () => {
    const boomerang = card('SWORD_BOOMERANG', 1, { Damage: 3, Repeat: 3 }, { target: 'randomEnemy' });
    const line = favourite(fightBoard({ hand: [boomerang], enemies: [enemy('a', 3, 5), enemy('b', 30, 5)] }));
    expect(line.outcome).toMatchObject({ kills: 0, certain: false });
    expect(line.label).toContain('SWORD_BOOMERANG is random');
  });

  test('field fault: a label never promises a win that an unknown power may spoil', () => {
    const veiled = enemy('a', 5, 5, [{ id: 'VEIL_POWER', name: 'Veil', amount: 1 }]);
    expect(favourite(fightBoard({ hand: [strike], enemies: [veiled] })).label).toBe(
      'Strike: may win the fight (unsure: Veil)',
    );
  });

  test('field fault: a potion is not carried to the grave, even against orders', () => {
    const board = fightBoard({
      hand: [strike],
      enemies: [enemy('a', 25, 30)],
      hp: 10,
      run: { potions: [fire] },
    });
    const { options } = decisionOn(board, { orders: [{ kind: 'holdPotions' }] });
    expect(played(options[0]!)).toContain(fire.id);
    expect(options.some(({ outcome }) => outcome?.dies)).toBe(false);
  });

  test('a potion is kept where it would save little', () => {
    const board = fightBoard({ hand: mixedHand, enemies: [enemy('a', 25, 5)], run: { potions: [fire] } });
    expect(played(favourite(board))).not.toContain(fire.id);
  });

  test('field fault: a set-up play is worth some HP in a long fight', () => {
    const board = fightBoard({
      hand: [inflame, defend],
      enemies: [enemy('boss', 150, 12)],
      energy: 1,
      kind: 'boss',
    });
    const [first, second] = decisionOn(board).options;
    expect(played(first!)).toContain('INFLAME');
    expect(second).toMatchObject({ aim: 'safest', outcome: { hpLost: 7 } });
  });

  test('a Power or an attack that costs nothing else is never left in the hand', () => {
    const boss = enemy('CEREMONIAL_BEAST', 252, 0);
    expect(played(favourite(fightBoard({ hand: [inflame], enemies: [boss], kind: 'boss' })))).toContain(
      'INFLAME',
    );
    expect(played(favourite(fightBoard({ hand: [strike], enemies: [enemy('a', 17, 5)] })))).toContain(
      strike.key,
    );
  });

  test('field fault: there is no vote on the map during a fight', () => {
    const { snapshot } = fightBoard({ hand: [], enemies: [enemy('a', 20, 5)], partners: [partner] });
    for (const screen of ['combat', 'map'] as const) {
      expect(
        decide(boardOf({ ...snapshot, screen }, [{ kind: 'travel', row: 1, col: 1 }]), contextOf()),
      ).toBeUndefined();
    }
  });
});

describe('orders', () => {
  test('a target changes the very next favourite', () => {
    const board = fightBoard({ hand: [strike, strike], enemies: [enemy('a', 12, 5), enemy('b', 40, 0)] });
    expect(targets(favourite(board))).toEqual(['a', 'a']);
    expect(targets(favourite(board, { orders: [{ kind: 'target', enemy: 'b', name: 'b' }] }))).toEqual([
      'b',
      'b',
    ]);
  });

  test('a stance does too, whatever was chosen before', () => {
    const board = fightBoard({ hand: [...mixedHand, defend], enemies: [enemy('a', 60, 11)] });
    const memory = afterChoice(newMemory(), board, favourite(board));
    const lost = (stance: 'attack' | 'defend') =>
      favourite(board, { memory, orders: [{ kind: 'stance', stance }] }).outcome?.hpLost;
    expect([lost('attack'), lost('defend')]).toEqual([11, 0]);
  });

  test('potions are held', () => {
    const board = fightBoard({ hand: [strike], enemies: [enemy('a', 25, 30)], run: { potions: [fire] } });
    expect(played(favourite(board))).toContain(fire.id);
    expect(played(favourite(board, { orders: [{ kind: 'holdPotions' }] }))).not.toContain(fire.id);
  });
});

describe('co-op', () => {
  const beside = (
    theirs: (typeof strike)[],
    mine: (typeof strike)[],
    enemies: ReturnType<typeof enemy>[],
    energy: number,
  ) =>
    favourite(fightBoard({ hand: mine, enemies, energy, partners: [partner] }), {
      partner: fightBoard({ hand: theirs, enemies }).snapshot,
    });

  test('goes for a kill that takes both players', () => {
    const enemies = [enemy('a', 6, 3), enemy('b', 12, 14)];
    expect(targets(beside([], [strike], enemies, 1))).toEqual(['a']);
    expect(targets(beside([strike], [strike], enemies, 1))).toEqual(['b']);
  });

  test('lets a player who holds Bash go first', () => {
    const heavy = card('BLUDGEON', 3, { Damage: 32 });
    const enemies = [enemy('a', 56, 20)];
    expect(beside([bash], [heavy], enemies, 3).partnerFirst).toEqual([{ name: 'Bash' }]);
    expect(beside([strike], [heavy], enemies, 3).partnerFirst).toBeUndefined();
  });

  test('waits for a play that its line counts on, and else plays at once', () => {
    const enemies = [enemy('a', 6, 4), enemy('b', 12, 14)];
    expect(beside([strike], [strike], enemies, 1).partnerFirst).toEqual([{ name: 'Strike', target: 'b' }]);
    expect(beside([strike], [strike], [enemy('a', 200, 0)], 1).partnerFirst).toBeUndefined();
  });

  test('does not count its own Intangible for the player', () => {
    const apparition = card('APPARITION', 1, { IntangiblePower: 1 });
    const run = { potions: [potion('BLOCK_POTION', 'player')] };
    const line = favourite(
      fightBoard({
        hand: [apparition],
        enemies: [enemy('a', 90, 15)],
        run,
        partners: [{ ...partner, hp: 8 }],
      }),
    );
    expect(line.steps).toContainEqual({ kind: 'usePotion', potion: 'BLOCK_POTION', target: 'p2' });
  });

  test('applies Vulnerable before the player attacks', () => {
    const heavy = card('BLUDGEON', 2, { Damage: 26 });
    const enemies = [enemy('a', 150, 0)];
    expect(played(beside([], [heavy, bash], enemies, 2))[0]).toBe('BLUDGEON');
    expect(played(beside([card('BLUDGEON', 3, { Damage: 42 })], [heavy, bash], enemies, 2))[0]).toBe('BASH');
  });

  test('throws a Block potion to a player about to die', () => {
    const run = { potions: [potion('BLOCK_POTION', 'player')] };
    const { snapshot } = fightBoard({
      hand: [],
      enemies: [enemy('a', 90, 10)],
      run,
      partners: [{ ...partner, hp: 5 }],
    });
    const throws = ['me', 'p2'].map((target) => ({
      kind: 'usePotion' as const,
      potion: 'BLOCK_POTION',
      target,
    }));
    expect(targets(favourite(boardOf(snapshot, [...throws, { kind: 'endTurn' }])))).toEqual(['p2']);
  });
});

test('any fight gives up to five different lines that start with a legal Move, and none dies while one survives', () => {
  const enemies = fc.array(fc.tuple(fc.integer({ min: 1, max: 60 }), fc.nat(20)), {
    minLength: 1,
    maxLength: 3,
  });
  const hand = fc.array(fc.constantFrom(strike, defend, bash, inflame, pommel), { maxLength: 6 });
  const potions = fc.subarray([fire, potion('BLOCK_POTION')]);
  fc.assert(
    fc.property(
      hand,
      enemies,
      fc.integer({ min: 1, max: 40 }),
      fc.nat(4),
      potions,
      (cards, foes, hp, energy, belt) => {
        const board = fightBoard({
          hand: cards,
          enemies: foes.map((foe, index) => enemy(`e${index}`, ...foe)),
          hp,
          energy,
          run: { potions: belt },
        });
        const decision = decisionOn(board);
        const lines = decision.options.filter(({ outcome }) => outcome);
        expect(lines.length).toBeLessThanOrEqual(5);
        expect(new Set(lines.map(({ label }) => label)).size).toBe(lines.length);
        for (const { steps } of lines) expect(findMove(board.moves, steps[0]!)).toBeDefined();
        const blockable = 5 * Math.min(energy, cards.filter((held) => held === defend).length);
        const survivable = foes.reduce((total, [, damage]) => total + damage, -blockable) < hp;
        if (survivable) expect(lines.some(({ outcome }) => outcome?.dies && outcome.certain)).toBe(false);
        expect(decisionOn(structuredClone(board))).toEqual(decision);
      },
    ),
    { seed: 7, numRuns: 120 },
  );
});
