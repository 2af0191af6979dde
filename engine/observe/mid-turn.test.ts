import { describe, expect, it } from 'vitest';
import { card, enemy, scene, type Scene } from '../../testing/fights';
import { after, playing } from '../../testing/playing';
import { legalActions } from '../game/fight';
import { predict } from './index';

const strike = card('STRIKE_SILENT', { Damage: 6 });
const played = (cards: number) => ({ playedThisTurn: { cards, attacks: cards, skills: 0 } });
const osty = (hp: number) => [{ id: 'OSTY', name: 'Osty', hp, maxHp: hp, block: 0 }];
const showing = (id: string, name: string, base: number, current: number) =>
  card(id, {}, { vars: { [name]: { base, current } } });

describe('a state read in the middle of a turn', () => {
  it('echoes only the first card', () => {
    const has = { ECHO_FORM: 1 };
    expect(playing({ hand: [strike, strike], has }).enemyHp).toEqual([32]);
    expect(playing({ hand: [strike], has, combat: played(1) })).toMatchObject({
      enemyHp: [44],
      certain: true,
    });
  });

  it('sees from a Shiv whether the first has been played', () => {
    const hpAfterTwo = (shiv: ReturnType<typeof card>) =>
      playing({ hand: [shiv, shiv], has: { PHANTOM_BLADES: 9 } }).enemyHp;
    expect(hpAfterTwo(showing('SHIV', 'Damage', 4, 13))).toEqual([33]);
    expect(hpAfterTwo(showing('SHIV', 'Damage', 4, 4))).toEqual([42]);
    expect(hpAfterTwo(card('SHIV', 'Deal 4 damage.'))).toEqual([42]);
  });

  it('sees from an Attack whether Lethality is spent', () => {
    const attack = showing('STRIKE_SILENT', 'Damage', 6, 6);
    expect(
      playing({ hand: [attack, attack], has: { LETHALITY: 50 }, combat: { playedThisTurn: undefined } })
        .enemyHp,
    ).toEqual([38]);
  });

  it('carries the Block that a card shows into the next turn', () => {
    expect(
      playing({ hand: [showing('DODGE_AND_ROLL', 'Block', 4, 6)], has: { DEXTERITY: 2 } }, 'end').block,
    ).toBe(6);
  });

  it('counts what a power did as the turn started', () => {
    const hand = [card('DEATHS_DOOR', { Block: 6, Repeat: 2 })];
    expect(playing({ hand, has: { COUNTDOWN: 6 } })).toMatchObject({ block: 18, certain: true });
  });

  it('waives stars for as long as Void Form does', () => {
    const comet = card('DEVASTATE', { Damage: 9 }, { cost: 0 });
    const setup = { hand: [comet, comet], has: { VOID_FORM: 1 }, run: { deck: [{ ...comet, starCost: 4 }] } };
    expect(legalActions(after(setup).fight)).toHaveLength(3);
    expect(legalActions(after(setup, comet.id).fight)).toHaveLength(1);
  });

  it('turns to the last claw alive', () => {
    const enemies = [enemy(50, { BACK_ATTACK_RIGHT: 1 }, [6], { id: 'ROCKET' })];
    expect(playing({ hand: [strike], has: { SURROUNDED: 1 }, enemies }, 'end')).toMatchObject({
      hp: 44,
      certain: true,
    });
  });
});

describe('the dead', () => {
  const segment = (kind: 'heal' | 'none') =>
    enemy(0, { REATTACH: 20 }, undefined, {
      id: 'DECIMILLIPEDE_SEGMENT_BACK',
      alive: false,
      maxHp: 40,
      intents: kind === 'heal' ? [{ kind }] : [],
    });

  it('return when their intent says so', () => {
    expect(after({ enemies: [segment('heal'), segment('none'), enemy(9)] }, 'end')).toMatchObject({
      enemyHp: [20, 0, 9],
      certain: true,
    });
  });

  it('return in their place, so an earlier death still wins', () => {
    const thorny = { has: { THORNS: 9 } };
    expect(after({ ...thorny, enemies: [enemy(9, {}, [1]), segment('heal')] }, 'end').enemyHp).toEqual([
      0, 0,
    ]);
    expect(after({ ...thorny, enemies: [segment('heal'), enemy(9, {}, [1])] }, 'end').enemyHp).toEqual([
      20, 0,
    ]);
  });

  it('can be hit as soon as they are back', () => {
    const enemies = [{ ...segment('heal'), hittable: false }, enemy(9, {}, [0])];
    expect(after({ enemies, relics: { MERCURY_HOURGLASS: undefined } }, 'end').enemyHp).toEqual([17, 6]);
  });

  it('count as HP lost when Osty is sacrificed', () => {
    const hand = [card('BONE_SHARDS', { OstyDamage: 9, Block: 9 })];
    expect(playing({ hand, has: { NECRO_MASTERY: 1 }, player: { pets: osty(5) } }).enemyHp).toEqual([36]);
  });
});

const sly = card('REFLEX', { Cards: 2 }, { keywords: ['sly'] });
const hourglass = { relics: { MERCURY_HOURGLASS: undefined } };
/** Each is certain until the last part is added. */
const unsettled: [string, Scene, Scene, ...string[]][] = [
  ["Panache's count", { hand: [strike], has: { PANACHE: 10 } }, { combat: played(2) }],
  [
    'plays that the mod may not have counted',
    { hand: [strike], enemies: [enemy(50, { SLOW: 1 })], combat: played(1) },
    { combat: { ...played(1), discard: { cards: [sly] } } },
  ],
  ['draws without a number', { hand: [card('PILLAGE', { Damage: 6 })] }, { has: { SPEEDSTER: 2 } }],
  [
    'a chosen number of exhausts',
    { hand: [card('PURITY', { Cards: 3 }), strike] },
    { has: { FEEL_NO_PAIN: 3 } },
  ],
  [
    'a power that may be new this turn',
    { hand: [card('SPITE', { Damage: 5, Repeat: 2 })], has: { INFERNO: 6 } },
    { combat: played(1) },
  ],
  [
    'a kill through Block of unknown size',
    { ...hourglass, enemies: [enemy(3, {}, [1])] },
    { enemies: [enemy(3)] },
    'end',
  ],
];

it.each(unsettled)('doubts %s', (_, setup, cause, ...more) => {
  expect([playing(setup, ...more).certain, playing({ ...setup, ...cause }, ...more).certain]).toEqual([
    true,
    false,
  ]);
});

it('knows a heal whose size no intent tells', () => {
  const giant = enemy(50, {}, undefined, {
    id: 'WATERFALL_GIANT',
    maxHp: 200,
    intents: [{ kind: 'heal' }, { kind: 'buff' }],
  });
  expect(after({ enemies: [giant] }, 'end')).toMatchObject({ enemyHp: [60], certain: true });
});

it("doubts an end of turn whose numbers change after the next turn's selection", () => {
  const isCertain = (relics: Scene['relics']) =>
    predict(scene({ has: { TOOLS_OF_THE_TRADE: 1 }, relics }), { kind: 'endTurn' })?.certain;
  expect([isCertain({}), isCertain({ TOUGH_BANDAGES: undefined })]).toEqual([true, false]);
});

it('lets Soul Fysh fade before its turn ends', () => {
  const fysh = enemy(50, { DEMISE: 9 }, undefined, { id: 'SOUL_FYSH', intents: [{ kind: 'buff' }] });
  expect(after({ enemies: [fysh] }, 'end')).toMatchObject({ enemyHp: [49], certain: true });
});
