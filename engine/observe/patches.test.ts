import { describe, expect, it } from 'vitest';
import type { Relic } from '#shared/snapshot';
import { card, enemy, scene, type Scene } from '../../testing/fights';
import { after, playing } from '../../testing/playing';
import { amountOf, hasRelic, type Hero, maxEnergyOf } from '../game/fight';
import { Random } from '../game/random';
import { isUnknown, observeCard, observeFight, observePotion, observeRelic, predict } from './index';
import { isGuessed } from './things/standing';

const strike = card('STRIKE_IRONCLAD', { Damage: 6 });
const defend = card('DEFEND_IRONCLAD', { Block: 5 });
const lightning = { id: 'LIGHTNING_ORB', name: 'Lightning', passive: 3, evoke: 8 };
const holding = (id: string, rest: Partial<Relic>): Scene => ({
  run: { relics: [{ id, name: id, ...rest }] },
});

describe('cards after a patch', () => {
  it.each([
    ['Hits everyone for 5 damage, then evokes each Orb.', 37, true],
    ['Hits everyone for 5 damage, then evokes each Orb twice.', 29, true],
    ['全体受到5点伤害，每个充能球激发两次。', 29, true],
  ])('tells the version of a card by its words: %s', (text, hp, certain) => {
    const hand = [card('SHATTER', { Damage: 5 }, { text })];
    expect(playing({ hand, player: { orbs: [lightning] } })).toMatchObject({ enemyHp: [hp], certain });
  });

  it('follows the factor that Sacrifice states', () => {
    const pets = [{ id: 'OSTY', name: 'Osty', hp: 2, maxHp: 5, block: 0 }];
    const blockFor = (text: string) => playing({ hand: [card('SACRIFICE', text)], player: { pets } }).block;
    expect([blockFor('Gain double that as Block.'), blockFor('Gain triple that as Block.')]).toEqual([
      10, 15,
    ]);
  });

  it('tells the version of a card by its numbers or type', () => {
    const hand = [
      card('CONFLAGRATION', { Damage: 3, Repeat: 4 }),
      card('DRUM_OF_BATTLE', { Cards: 2, Energy: 2 }, { type: 'skill' }),
    ];
    expect(playing({ hand })).toMatchObject({ enemyHp: [38], certain: true });
  });

  it("deals nothing with a playable Pact's End whose condition isn't met", () => {
    const hand = [card('PACTS_END', { Damage: 20, Cards: 3 }, { playable: true })];
    expect(playing({ hand }).enemyHp).toEqual([50]);
    expect(playing({ hand, combat: { exhaust: { count: 3 } } }).enemyHp).toEqual([30]);
  });

  it('distrusts a recipe whose card has another type, or no longer names its effect', () => {
    expect(isUnknown(observeCard(card('BARRICADE', {}, { type: 'skill' })))).toBe(true);
    expect(isUnknown(observeCard(card('BASH', 'Do something new with your cards.')))).toBe(true);
  });

  it("prefers the text's number to one that the recipe takes for granted", () => {
    const hand = [card('GLACIER', { Block: 6 }, { text: 'Gain 6 Block. Channel 3 Frost.' })];
    expect(playing({ hand, player: { orbSlots: 3 } }).fight.heroes[0]!.orbs).toHaveLength(3);
  });

  it("adds an enchantment's Block to a card's own", () => {
    const text = 'Gain 10 Block. Attackers take 4 damage. Gain 3 Block.';
    expect(playing({ hand: [card('FLAME_BARRIER', { Block: 10, DamageBack: 4 }, { text })] }).block).toBe(13);
  });

  it("counts Parry's Block once, whether or not the blade states it", () => {
    for (const text of ['Deal 10 damage.', 'Deal 10 damage. Gain 9 Block.'])
      expect(playing({ hand: [card('SOVEREIGN_BLADE', text)], has: { PARRY: 9 } }).block).toBe(9);
  });
});

describe('powers of later games', () => {
  it('makes each hit harder for each Skill played against Vital Spark', () => {
    const enemies = [enemy(50, { VITAL_SPARK: 2 }, [7, 3])];
    expect(playing({ hand: [defend, strike], enemies, has: { TAINTED: 2 } }, 'end')).toMatchObject({
      hp: 28,
      certain: true,
    });
    expect(playing({ hand: [defend], enemies: [enemy(50, { VITAL_SPARK: 1 }, [7, 3])] }, 'end').hp).toBe(34);
  });

  it('doubts only the end of a turn in which a Wither may have come', () => {
    const setup = {
      hand: [strike, card('WITHER', { Damage: 3 })],
      enemies: [enemy(50, { WITHERING_PRESENCE: 6 })],
    };
    expect(after(setup, strike.id).certain).toBe(true);
    expect(after(setup, 'end')).toMatchObject({ hp: 47, certain: true });
    expect(after(setup, strike.id, 'end').certain).toBe(false);
  });

  it('counts the plays until a Wither where the mod shows them', () => {
    const powers = [{ id: 'WITHERING_PRESENCE_POWER', name: 'Withering', amount: 2, shown: 2 }];
    const setup = { hand: [strike, defend], enemies: [enemy(50, {}, [1], { powers })] };
    expect(after(setup, strike.id, 'end')).toMatchObject({ hp: 49, certain: true });
    expect(playing({ ...setup, hand: [strike, strike] }, 'end')).toMatchObject({ hp: 46, certain: true });
  });

  it.each(['Gain 4 Block. Bound Exhaust.', '获得4点格挡。 魂缚 消耗。'])(
    'reads a keyword after an affliction: %s',
    (text) => {
      expect(playing({ hand: [card('NEW', text)], has: { FEEL_NO_PAIN: 3 } })).toMatchObject({
        block: 7,
        certain: true,
      });
    },
  );

  it("doesn't take an affliction's number for the card's own", () => {
    const hand = [
      card('BUFFER', 'You ignore one wound. Take 6 damage.', { type: 'power' }),
      card('NEW', '获得4点格挡。 获得2层污染。'),
    ];
    const { fight, ...result } = playing({ hand });
    expect(result).toMatchObject({ block: 4, certain: true });
    expect(amountOf(fight.heroes[0], 'BUFFER')).toBe(1);
  });
});

it.each([
  ['Deal 25 damage.', 25, false],
  ['造成?点伤害。', 20, false],
  ['Verursacht 20 Schaden.', 20, false],
  ['Verursacht 25 Schaden.', 20, true],
])("checks a potion's number against its text: %s", (text, damage, unknown) => {
  const potion = observePotion({ id: 'FIRE_POTION', name: 'Fire', text });
  expect([potion.vars.Damage, isUnknown(potion)]).toEqual([damage, unknown]);
});

describe('relics', () => {
  it.each([
    ['After 3 Attacks, 9 Block.', 9, true],
    ['3次攻击后得到9点格挡。', 9, true],
    ['After ? Attacks, ? Block.', 4, true],
    ['After 2 Attacks, 9 Block.', 4, false],
  ])('takes its size from its text: %s', (text, block, certain) => {
    expect(playing({ hand: [strike], ...holding('ORNAMENTAL_FAN', { counter: 2, text }) })).toMatchObject({
      block,
      certain,
    });
  });

  it.each([
    ['Every 4 combats, remove a card from your Deck.', true],
    ['商店的价格减半。', true],
    ['Whenever you play a card, gain 1 Gold and 1 Block.', false],
    ['Something stirs.', false],
  ])('trusts an unknown relic that acts outside fights: %s', (text, harmless) => {
    expect(isGuessed(observeRelic({ id: 'NEW', name: 'New', text }).def)).toBe(!harmless);
  });

  it.each([
    [{ name: 'Wax Orichalcum', melted: false }, 46, true],
    [{ name: 'Wax Orichalcum', melted: true }, 40, true],
    [{ text: '这个遗物已经融化。' }, 40, true],
    [{ name: '蜡制奥利哈钢' }, 46, false],
  ])('applies no melted relic, and doubts one that may be: %o', (relic, hp, certain) => {
    expect(
      predict(scene({ enemies: [enemy(50, {}, [10])], ...holding('ORICHALCUM', relic) }), {
        kind: 'endTurn',
      }),
    ).toMatchObject({
      hp,
      certain,
    });
  });

  it.each([
    ['SOZU', (hero: Hero) => maxEnergyOf(hero) === hero.maxEnergy],
    ['PAPER_PHROG', (hero: Hero) => !hasRelic(hero, 'PAPER_PHROG')],
  ])('melts a wax %s in some samples, and in no other fight', (id, isMelted) => {
    const observed = observeFight(scene({ enemies: [enemy(50)], ...holding(id, { name: `Wax ${id}` }) }))!;
    const random = Random.from(id);
    const melted = Array.from({ length: 2000 }, () => observed.sample(random).hero).filter(isMelted);
    expect(melted.length / 2000).toBeCloseTo(0.3, 1);
  });
});
