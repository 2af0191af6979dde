import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Action, Board } from '#shared/move';
import type { Card, EventOption, Run, ShopItem } from '#shared/snapshot';
import {
  boardOf,
  card,
  decisionOn,
  enemy,
  fightBoard,
  inflame,
  pommel,
  starterDeck,
  contextOf,
} from '../../../testing/boards';
import { newPlayer, newRelic, rulebook } from '../../game';
import { characterIds } from '../../game/player';
import { Random } from '../../game/random';
import { EVENTS, newRun } from '../../game/run';
import { newCard } from '../../game/run/belongings';
import { page } from '../../game/run/outcomes';
import { playFight } from '../search/play-fight';
import { runChance, RunModel } from './chance';
import { withUsualFinds } from './losses';
import { readOutcomes } from './option-text';
import { appraiserAt } from './scene';
import { playRun } from './self-play';
import { stakesOf } from './standpoint';

const ironclad = withUsualFinds(newPlayer('IRONCLAD'), 6, 3);
const midway = { ascension: 0, act: 2, floor: 24 };

describe('the chance of winning', () => {
  test('never falls with more HP, gold or potions, and lies between 0 and 1', () => {
    const place = fc.record({ ascension: fc.constantFrom(0, 10), floor: fc.integer({ min: 1, max: 46 }) });
    fc.assert(
      fc.property(place, fc.integer({ min: 1, max: 70 }), fc.nat(600), ({ ascension, floor }, hp, gold) => {
        const where = { ascension, floor, act: floor > 33 ? 3 : floor > 17 ? 2 : 1 };
        const player = { ...ironclad, hp, gold };
        const chance = runChance(player, where);
        expect(chance).toBeGreaterThan(0);
        expect(chance).toBeLessThan(1);
        for (const more of [
          { hp: hp + 10 },
          { gold: gold + 50 },
          { potions: [rulebook.potions.get('BLOCK_POTION'), undefined, undefined] },
        ])
          expect(runChance({ ...player, ...more }, where)).toBeGreaterThanOrEqual(0.999 * chance);
      }),
      { seed: 7, numRuns: 100 },
    );
  });

  test('falls with a curse and a higher ascension, and rises with a relic that acts outside fights', () => {
    const chance = runChance(ironclad, midway);
    expect(runChance({ ...ironclad, deck: [...ironclad.deck, newCard('NORMALITY')] }, midway)).toBeLessThan(
      chance,
    );
    expect(runChance(ironclad, { ...midway, ascension: 10 })).toBeLessThan(chance);
    const holding = (id: string) =>
      runChance({ ...ironclad, relics: [...ironclad.relics, newRelic(id)] }, midway);
    expect(holding('MEMBERSHIP_CARD')).toBeGreaterThan(chance);
    expect(holding('POMANDER')).toBe(chance);
  });

  test('counts on no rest site where the way ahead is unknown', () => {
    const hurt = { ...newPlayer('IRONCLAD'), hp: 19 };
    const where = { ascension: 10, act: 1, floor: 7 };
    expect(runChance({ ...hurt, hp: 10 }, where)).toBeLessThan(0.75 * runChance(hurt, where));
  });

  test('gains more from a co-op card, or a debuff for two, beside a partner', () => {
    const gain = (id: string, partner?: typeof ironclad) => {
      const where = { ...midway, floor: 19, partner };
      const player = { ...ironclad, deck: ironclad.deck.filter(({ def }) => def.rarity === 'basic') };
      const prospectWith = (...more: string[]) =>
        new RunModel(where).prospect({
          ...player,
          deck: [...player.deck, ...more.map((one) => newCard(one))],
        });
      return prospectWith(id).growth - prospectWith().growth;
    };
    const coopCard = rulebook.pools.get('IRONCLAD')!.find(({ coopOnly }) => coopOnly)!.id;
    for (const id of [coopCard, 'UPPERCUT']) expect(gain(id, ironclad), id).toBeGreaterThan(gain(id));
    expect(gain('ANGER', ironclad)).toBeCloseTo(gain('ANGER'));
  });

  test('every event can be valued from its first page', () => {
    for (const [id, { opens = page('INITIAL') }] of Object.entries(EVENTS)) {
      const { chance } = appraiserAt({ ...ironclad, gold: 200 }, midway, 1, id).after([opens]);
      expect(chance, id).toBeGreaterThan(0);
    }
  });
});

test('the last boss leaves only survival at stake, and an earlier fight prices HP and potions', () => {
  const fight = (run: Run, kind: 'boss' | 'monster') =>
    stakesOf(
      fightBoard({ hand: [], enemies: [enemy('a', 40, 10)], hp: 40, kind, run }).snapshot,
      contextOf(),
    );
  expect(fight({ act: 3, floor: 48 }, 'boss')).toMatchObject({ potion: 0, lasting: 0 });
  const [boss, hallway] = [fight({ act: 1, floor: 17 }, 'boss'), fight({ act: 1, floor: 12 }, 'monster')];
  expect(hallway.hp).toBeGreaterThan(boss.hp);
  expect(hallway.potion).toBeGreaterThan(0);
  expect(hallway.chanceAfter(40)).toBeGreaterThan(hallway.chanceAfter(10));
});

test.each([
  ['Gain 135 Gold. Lose 18 HP.', { damage: 18, gainGold: 135 }],
  ['获得135 金币。失去18点生命。', { damage: 18, gainGold: 135 }],
  ['Pay 40 Gold. Gain 4 Max HP.', { pay: 40, gainMaxHp: 4 }],
  ['支付40金币。获得4点最大生命。', { pay: 40, gainMaxHp: 4 }],
  ['35 Gold: Heal 17 HP.', { pay: 35, heal: 17 }],
  ['Lose 8 Max HP. Take 3 damage.', { loseMaxHp: 8, damage: 3 }],
])('reads the amounts in “%s”', (text, amounts) => {
  const read = readOutcomes(text).map((outcome) => [outcome.kind, 'amount' in outcome && outcome.amount]);
  expect(Object.fromEntries(read)).toEqual(amounts);
});

const eventBoard = (id: string, options: Omit<EventOption, 'name'>[], run?: Run): Board =>
  boardOf(
    {
      screen: 'event',
      event: { id, name: id, options: options.map((one) => ({ ...one, name: one.id })) },
      run,
    },
    options.map((one) => ({ kind: 'eventOption', option: one.id })),
  );
const favourite = (board: Board) => decisionOn(board).options[0]!.steps[0];

describe('an event’s own words', () => {
  test('name the card that the bridge drops', () => {
    const deck = [
      ...starterDeck,
      card('DEMON_FORM', 3, { StrengthPower: 3 }, { type: 'power' }),
      card('NORMALITY', -1, {}, { type: 'curse' }),
    ];
    const bridge = (name: string) =>
      eventBoard(
        'SLIPPERY_BRIDGE',
        [
          { id: 'OVERCOME', text: `${name} is removed from your Deck.` },
          { id: 'HOLD_ON_0', text: 'Lose 3 HP. The card in the above option is randomized.' },
        ],
        { deck, floor: 9 },
      );
    expect(favourite(bridge('Demon Form'))).toMatchObject({ option: 'HOLD_ON_0' });
    expect(favourite(bridge('Normality'))).toMatchObject({ option: 'OVERCOME' });
  });

  test('win over our amounts', () => {
    const maze = (hp: number) =>
      eventBoard('JUNGLE_MAZE_ADVENTURE', [
        { id: 'SOLO_QUEST', text: `Gain 150 Gold. Lose ${hp} HP.` },
        { id: 'JOIN_FORCES', text: 'Gain 50 Gold.' },
      ]);
    expect(favourite(maze(1))).toMatchObject({ option: 'SOLO_QUEST' });
    expect(favourite(maze(66))).toMatchObject({ option: 'JOIN_FORCES' });
  });

  test('are all that an unknown event has, so it is a close call', () => {
    const options = [
      { id: 'A', text: 'Lose 30 HP. Gain 10 Gold.' },
      { id: 'B', text: 'Upgrade a card in your Deck.' },
    ];
    expect(decisionOn(eventBoard('NEW_EVENT', options))).toMatchObject({
      plain: false,
      options: [{ steps: [{ option: 'B' }] }, { close: true }],
    });
  });
});

test('no choice depends on the order of the offer or of the deck', () => {
  const cards = [pommel, inflame, card('NEW_A', 1, { Damage: 8 }), card('NEW_B', 1, { Damage: 8 })];
  const boards = (order: <Item>(items: Item[]) => Item[]): Board[] => {
    const run = { deck: order([...starterDeck, pommel, inflame]), gold: 160 };
    const items = order(cards).map((one): ShopItem => ({ key: one.key, kind: 'card', card: one, price: 50 }));
    const each = (action: (one: Card) => Action, offered = cards) => order(offered).map(action);
    return [
      boardOf(
        { screen: 'cardReward', cards: order(cards), run },
        each(({ key }) => ({ kind: 'takeCard', card: key })),
      ),
      boardOf(
        { screen: 'shop', shop: { open: true, items }, run },
        each(({ key }) => ({ kind: 'buy', item: key })),
      ),
      boardOf(
        {
          screen: 'selection',
          selection: { purpose: 'remove', min: 2, max: 2, picked: 0, cards: run.deck },
          run,
        },
        each(({ key }) => ({ kind: 'selectCard', card: key }), run.deck),
      ),
      eventBoard(
        'OROBAS',
        order(['SAND_CASTLE', 'GLASS_EYE', 'DRIFTWOOD', 'NEW_A', 'NEW_B'].map((id) => ({ id }))),
        run,
      ),
    ];
  };
  const decided = (some: Board[]) => some.map((board) => decisionOn(board).options.map(({ steps }) => steps));
  const straight = decided(boards((items) => items));
  for (const seed of [1, 2, 3])
    expect(decided(boards((items) => Random.from(seed).shuffle([...items])))).toEqual(straight);
});

test('a Foul Potion is sold in a shop, and a weak potion gives way to a strong one', () => {
  const potions = [{ id: 'FOUL_POTION', name: 'Foul Potion' }];
  const run = { potions, potionSlots: 1 };
  const sale = { kind: 'usePotion', potion: 'FOUL_POTION' } as const;
  const shop = boardOf({ screen: 'shop', shop: { open: true, items: [] }, run }, [sale, { kind: 'close' }]);
  expect(favourite(shop)).toEqual(sale);
  const potion = { id: 'POWER_POTION', name: 'Power Potion' };
  const discard = { kind: 'discardPotion', potion: 'FOUL_POTION' } as const;
  const rewards = [{ key: 'p', kind: 'potion', name: potion.name, potion } as const];
  expect(favourite(boardOf({ screen: 'rewards', rewards, run }, [discard]))).toEqual(discard);
});

test('a pair mends the partner who is close to death', () => {
  const rest = (hp: number) =>
    favourite(
      boardOf(
        {
          screen: 'rest',
          run: { hp: 80, floor: 14 },
          partners: [{ key: 'p', name: 'P', alive: true, hp, maxHp: 80, block: 0 }],
        },
        ['HEAL', 'SMITH', 'MEND'].map((option) => ({ kind: 'restOption', option })),
      ),
    );
  expect([8, 80].map(rest)).toMatchObject([{ option: 'MEND' }, { option: 'SMITH' }]);
});

test('wins most first acts by itself, whatever the character', () => {
  const results = characterIds.map((character, seed) => {
    const run = newRun({ seed, characters: [character], acts: 1 });
    playRun(run, { samples: 2, fights: (fight, stakes) => playFight(fight, stakes(), Random.from(seed)) });
    return run.result;
  });
  expect(results.filter((result) => result === 'victory').length).toBeGreaterThanOrEqual(4);
}, 60_000);
