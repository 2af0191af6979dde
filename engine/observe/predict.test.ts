import { describe, expect, it } from 'vitest';
import { card, enemy, scene, type Scene } from '../../testing/fights';
import { after, playing } from '../../testing/playing';
import { legalActions } from '../game/fight';
import { predict, unknownIn } from './index';

const strike = card('STRIKE_IRONCLAD', { Damage: 6 });
const defend = card('DEFEND_IRONCLAD', { Block: 5 });
const twin = card('TWIN_STRIKE', { Damage: 5 });
const bash = card('BASH', { Damage: 8, VulnerablePower: 2 }, { cost: 2 });
const lightning = { id: 'LIGHTNING_ORB', name: 'Lightning', passive: 3, evoke: 8 };
const frost = { id: 'FROST_ORB', name: 'Frost', passive: 2, evoke: 5 };
const osty = (hp: number) => ({ pets: [{ id: 'OSTY', name: 'Osty', hp, maxHp: hp, block: 0 }] });

describe('numbers on cards', () => {
  it('rounds once, after all modifiers', () => {
    const shown = card('STRIKE_IRONCLAD', {}, { vars: { Damage: { base: 9, current: 6 } } });
    expect(
      playing({ hand: [shown], has: { WEAK: 1 }, enemies: [enemy(50, { VULNERABLE: 1 })] }),
    ).toMatchObject({ enemyHp: [40], certain: true });
  });

  it('is uncertain where rounded text hides the base, unless a pile shows it', () => {
    const setup = {
      hand: [card('STRIKE_IRONCLAD', 'Deal 6 damage.')],
      has: { WEAK: 1 },
      enemies: [enemy(50, { VULNERABLE: 1 })],
    };
    const draw = { cards: [card('STRIKE_IRONCLAD', 'Deal 9 damage.')] };
    expect(playing(setup).certain).toBe(false);
    expect(playing({ ...setup, combat: { draw } })).toMatchObject({ enemyHp: [40], certain: true });
  });

  it('applies Strength gained in the turn, and not the shown Strength twice', () => {
    const hand = [card('INFLAME', 'Gain 2 Strength.'), card('TWIN_STRIKE', 'Deal 8 damage twice.')];
    expect(playing({ hand, has: { STRENGTH: 3 } }).enemyHp).toEqual([30]);
  });

  it('follows a count as it changes', () => {
    const slam = card('BODY_SLAM', 'Deal damage equal to your Block. (Deals 4 damage)');
    expect(playing({ hand: [defend, slam], player: { block: 4 } }).enemyHp).toEqual([41]);
  });

  it('doubles only the first Block with Vambrace', () => {
    const doubled = card('DEFEND_IRONCLAD', {}, { vars: { Block: { base: 5, current: 10 } } });
    expect(playing({ hand: [doubled, doubled], relics: { VAMBRACE: undefined } }).block).toBe(15);
  });

  it('reads new cards from plain English or Chinese', () => {
    for (const text of [
      'Deal 4 damage to ALL enemies 2 times. Gain 3 Block.',
      '对所有敌人造成4点伤害2次。 获得3点格挡。',
    ]) {
      expect(playing({ hand: [card('NEW', text)], enemies: [enemy(9), enemy(20)] })).toMatchObject({
        enemyHp: [1, 12],
        block: 3,
        certain: true,
      });
    }
  });

  it('guesses a new card from its vars, and says so', () => {
    const hand = [card('NEW', { Damage: 7, Repeat: 2 }, { text: 'Verursacht 7 Schaden.' })];
    expect(playing({ hand })).toMatchObject({ enemyHp: [36], certain: false });
    expect(unknownIn(scene({ hand }))).toContainEqual({ kind: 'card', id: 'NEW', name: 'NEW' });
  });

  it('distrusts a recipe after a patch', () => {
    expect(playing({ hand: [card('HEADBUTT', { Damage: 9, Surprise: 1 })] })).toMatchObject({
      enemyHp: [41],
      certain: false,
    });
    expect(playing({ hand: [card('HEADBUTT', 'Deal 9 damage twice. Put a card back.')] })).toMatchObject({
      enemyHp: [32],
      certain: false,
    });
  });

  it('does not read numbers from other languages', () => {
    expect(playing({ hand: [card('BASH', 'Inflige 8 dégâts. Applique 2 Vulnérable.')] }).certain).toBe(false);
  });

  it('adds what an enchantment writes on a card', () => {
    expect(
      playing({ hand: [card('HEADBUTT', 'Deal 13 damage. Put a card from your pile back. Lose 2 HP.')] }),
    ).toMatchObject({ hp: 48, enemyHp: [37] });
  });
});

const cases: [string, Scene, string[], object][] = [
  [
    'Artifact stops a debuff',
    { hand: [bash, strike], enemies: [enemy(50, { ARTIFACT: 1 })] },
    [],
    { enemyHp: [36] },
  ],
  [
    'X is the energy left',
    { hand: [strike, card('WHIRLWIND', { Damage: 5 }, { cost: 'X' })] },
    [],
    { enemyHp: [34] },
  ],
  [
    'Weak lowers an intent',
    { hand: [card('NEW', 'Apply 1 Weak.')], enemies: [enemy(50, {}, [10, 2])] },
    ['end'],
    { hp: 36 },
  ],
  [
    'Piercing Wail lowers each hit',
    { hand: [card('PIERCING_WAIL', { StrengthLoss: 6 })], enemies: [enemy(50, {}, [8, 3])] },
    ['end'],
    { hp: 44 },
  ],
  [
    'poison kills before the attack',
    { hand: [], enemies: [enemy(5, { POISON: 5 }, [30]), enemy(9, {}, [2])] },
    ['end'],
    { hp: 48, enemyHp: [0, 9] },
  ],
  [
    'Doom kills after the attack',
    { hand: [], enemies: [enemy(5, { DOOM: 5 }, [30])] },
    ['end'],
    { hp: 20, enemyHp: [0] },
  ],
  [
    'Shivs use Accuracy',
    { hand: [card('BLADE_DANCE', { Cards: 3 })], has: { ACCURACY: 4 } },
    ['SHIV', 'SHIV'],
    { enemyHp: [34] },
  ],
  [
    'Dualcast evokes twice, with Focus once',
    { hand: [card('DUALCAST')], has: { FOCUS: 2 }, player: { orbs: [{ ...lightning, evoke: 10 }] } },
    [],
    { enemyHp: [30] },
  ],
  [
    'a new orb pushes the first out',
    { hand: [card('ZAP')], player: { orbs: [frost], orbSlots: 1 }, enemies: [enemy(50, {}, [7])] },
    ['end'],
    { hp: 48, enemyHp: [47] },
  ],
  [
    'Osty takes what Block does not',
    { hand: [defend], player: osty(4), enemies: [enemy(50, {}, [12])] },
    ['end'],
    { hp: 47 },
  ],
  [
    'Osty ignores Strength',
    {
      hand: [card('BODYGUARD', { Summon: 5 }), card('UNLEASH', { CalculationBase: 6, ExtraDamage: 1 })],
      has: { STRENGTH: 9 },
      player: osty(1),
    },
    [],
    { enemyHp: [38] },
  ],
  [
    'Forge makes the blade',
    { hand: [card('BULWARK', { Block: 13, Forge: 10 })] },
    ['SOVEREIGN_BLADE'],
    { enemyHp: [30] },
  ],
  [
    'stars pay for a card',
    {
      hand: [card('VENERATE', { Stars: 2 }), card('DEVASTATE', { Damage: 30 }, { starCost: 4 })],
      player: { stars: 2 },
      has: { CHILD_OF_THE_STARS: 2 },
    },
    [],
    { block: 8, enemyHp: [20] },
  ],
  ['Thorns answers each hit', { hand: [twin], enemies: [enemy(50, { THORNS: 3 })] }, [], { hp: 44 }],
  [
    'Curl Up waits for the card',
    { hand: [twin, strike], enemies: [enemy(50, { CURL_UP: 4 })] },
    [],
    { enemyHp: [38] },
  ],
  [
    'Skittish works once',
    { hand: [strike, strike, strike], enemies: [enemy(50, { SKITTISH: 6 })] },
    [],
    { enemyHp: [38] },
  ],
  [
    'Slippery wears off',
    { hand: [twin, strike], enemies: [enemy(50, { SLIPPERY: 2 })] },
    [],
    { enemyHp: [42] },
  ],
  [
    'Hardened Shell caps the turn',
    { hand: [bash, strike], enemies: [enemy(50, { HARDENED_SHELL: 10 })] },
    [],
    { enemyHp: [40] },
  ],
  [
    'Slow grows with each card',
    { hand: [defend, defend, strike], enemies: [enemy(50, { SLOW: 1 })] },
    [],
    { enemyHp: [43] },
  ],
  [
    'Enrage punishes Skills',
    { hand: [defend], enemies: [enemy(50, { ENRAGE: 2 }, [5, 2])] },
    ['end'],
    { hp: 41 },
  ],
  [
    'Plow stuns at its threshold',
    { hand: [strike], enemies: [enemy(50, { PLOW: 45 }, [20])] },
    ['end'],
    { hp: 50 },
  ],
  [
    'Ravenous stops to eat',
    { hand: [strike], enemies: [enemy(5), enemy(20, { RAVENOUS: 4 }, [9])] },
    ['end'],
    { hp: 50 },
  ],
  ['the Sandpit kills on time', { hand: [], enemies: [enemy(50, { SANDPIT: 1 })] }, ['end'], { hp: 0 }],
  [
    'Frantic Escape buys a turn',
    { hand: [card('FRANTIC_ESCAPE')], enemies: [enemy(50, { SANDPIT: 1 })] },
    ['end'],
    { hp: 50 },
  ],
  [
    'turning round moves the back attack',
    {
      hand: [strike],
      has: { SURROUNDED: 1 },
      enemies: [
        enemy(99, { BACK_ATTACK_LEFT: 1 }, [18], { id: 'CRUSHER' }),
        enemy(99, { BACK_ATTACK_RIGHT: 1 }, [18], { id: 'ROCKET' }),
      ],
    },
    ['end'],
    { hp: 11 },
  ],
  [
    'Orichalcum comes before Plating',
    { hand: [], has: { PLATING: 3 }, relics: { ORICHALCUM: undefined }, enemies: [enemy(50, {}, [10])] },
    ['end'],
    { hp: 49 },
  ],
  [
    'Pen Nib doubles the tenth attack',
    { hand: [strike, strike, strike], relics: { PEN_NIB: 8 } },
    [],
    { enemyHp: [26] },
  ],
  [
    'a Fairy revives',
    {
      hand: [],
      run: { potions: [{ id: 'FAIRY_IN_A_BOTTLE', name: 'Fairy' }] },
      enemies: [enemy(50, {}, [60])],
    },
    ['end'],
    { hp: 24 },
  ],
  [
    'Rupture waits for the card',
    { hand: [card('HEMOKINESIS', { HpLoss: 2, Damage: 15 }), strike], has: { RUPTURE: 1 } },
    [],
    { hp: 48, enemyHp: [28] },
  ],
  [
    'a power ignores its own card',
    { hand: [card('AFTERIMAGE', { AfterimagePower: 1 }), strike] },
    [],
    { block: 1 },
  ],
  [
    'the first game has its own Curl Up',
    {
      game: 'sts1',
      hand: [card('STRIKE_IRONCLAD', 'Deal 6 damage.')],
      has: { STRENGTH: 2 },
      enemies: [enemy(50, { CURL_UP: 4, SHARP_HIDE: 3 })],
    },
    [],
    { hp: 47, enemyHp: [42] },
  ],
];

it.each(cases)('%s', (_, setup, more, expected) => {
  expect(playing(setup, ...more)).toMatchObject({ ...expected, certain: true });
});

describe('certainty', () => {
  it('doubts a random hit among several enemies', () => {
    const hand = [card('SWORD_BOOMERANG', { Damage: 3, Repeat: 3 })];
    expect(playing({ hand, enemies: [enemy(3), enemy(30)] }).certain).toBe(false);
    expect(playing({ hand })).toMatchObject({ enemyHp: [41], certain: true });
  });

  it('of attacks shown at cost 0, only the first is free', () => {
    const free = { ...bash, cost: 0 };
    const { fight } = after(
      { hand: [free, free], has: { FREE_ATTACK: 1 }, player: { energy: 1 }, run: { deck: [bash] } },
      'BASH',
    );
    expect(fight.heroes[0]!.energy).toBe(1);
    expect(legalActions(fight)).toHaveLength(1);
  });

  it('counts for a relic from the plays, or doubts without them', () => {
    const setup = { hand: [strike], relics: { ORNAMENTAL_FAN: undefined } };
    expect(
      playing({ ...setup, combat: { playedThisTurn: { cards: 2, attacks: 2, skills: 0 } } }),
    ).toMatchObject({ block: 4, certain: true });
    expect(playing({ ...setup, combat: { playedThisTurn: undefined } }).certain).toBe(false);
  });
});

describe('predict', () => {
  it('counts cards that hurt in the hand, and Block against them', () => {
    const hand = [card('BURN', { Damage: 2 }, { cost: undefined }), card('BECKON', { HpLoss: 6 })];
    expect(
      predict(scene({ hand, player: { block: 5 }, enemies: [enemy(50, {}, [4])] }), { kind: 'endTurn' })?.hp,
    ).toBe(43);
  });

  it('heals after a win', () => {
    const snapshot = scene({ hand: [strike], enemies: [enemy(6)], relics: { BURNING_BLOOD: undefined } });
    expect(predict(snapshot, { kind: 'playCard', card: strike.key, target: '0' })).toEqual({
      certain: true,
      hp: 56,
      block: 0,
      enemyHp: [0],
    });
  });

  it('lets minions leave with their leader', () => {
    const snapshot = scene({ hand: [strike], enemies: [enemy(5), enemy(20, { MINION: 1 }, [9])] });
    expect(predict(snapshot, { kind: 'playCard', card: strike.key, target: '0' })?.enemyHp).toEqual([0, 0]);
  });

  it('leaves a potion unmodified', () => {
    const snapshot = scene({
      has: { STRENGTH: 5 },
      enemies: [enemy(50, { VULNERABLE: 1 })],
      run: { potions: [{ id: 'FIRE_POTION', name: 'Fire' }] },
    });
    expect(predict(snapshot, { kind: 'usePotion', potion: 'FIRE_POTION', target: '0' })?.enemyHp).toEqual([
      30,
    ]);
  });

  it('stops where the game opens a selection', () => {
    const snapshot = scene({
      hand: [card('SURVIVOR', { Block: 8 }), strike, defend],
      has: { AFTERIMAGE: 1 },
    });
    expect(predict(snapshot, { kind: 'playCard', card: 'SURVIVOR' })).toMatchObject({
      block: 8,
      certain: false,
    });
  });

  it('leaves a partner their potion and their turn', () => {
    const partners = [{ key: 'p2', name: 'Ally', alive: true, hp: 9, maxHp: 9, block: 0 }];
    const snapshot = { ...scene({ run: { potions: [{ id: 'BLOCK_POTION', name: 'Block' }] } }), partners };
    expect(predict(snapshot, { kind: 'usePotion', potion: 'BLOCK_POTION', target: 'p2' })?.block).toBe(0);
    expect(predict(snapshot, { kind: 'endTurn' })?.certain).toBe(false);
  });

  it('sees no victory while a beaten enemy waits to return', () => {
    const snapshot = scene({
      enemies: [enemy(0, {}, undefined, { alive: false })],
      relics: { BURNING_BLOOD: undefined },
    });
    expect(predict(snapshot, { kind: 'endTurn' })).toMatchObject({ hp: 50, certain: false });
  });

  it('has nothing to say outside a fight', () => {
    expect(predict({ game: 'sts2', screen: 'map' }, { kind: 'endTurn' })).toBeUndefined();
    expect(predict(scene({}), { kind: 'proceed' })).toBeUndefined();
  });
});
