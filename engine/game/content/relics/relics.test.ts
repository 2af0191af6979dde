import { describe, expect, it } from 'vitest';
import {
  drink,
  endTurn,
  idsOf,
  pick,
  play,
  playAtRandom,
  stage,
  type Staging,
} from '../../../../testing/simulated-fight';
import {
  amountOf,
  applyPower,
  canPlay,
  costOf,
  gainGold,
  is,
  Keyword,
  legalActions,
  questionOf,
  relicOf,
  shownDamage,
  summonFoe,
  wearRelics,
} from '../../fight';
import { characters, rulebook } from '../../index';
import { characterIds } from '../../player';
import { Random } from '../../random';
import { restatedRelic } from './restated';

const [STRIKE, DEFEND] = ['STRIKE_IRONCLAD', 'DEFEND_IRONCLAD'];
const many = (count, id) => Array(count).fill(id);

/** A step is a card to play, `end`, `drink ID` or `pick ID ...`. */
function after(staging: Staging, steps: string[]) {
  const fight = stage(staging);
  for (const step of steps) {
    const [word, ...ids] = step.split(' ');
    if (word === 'end') endTurn(fight);
    else if (word === 'drink') drink(fight, ids[0]);
    else if (word === 'pick') pick(fight, ...ids);
    else play(fight, word);
  }
  const [me, foe] = [fight.heroes[0], fight.foes[0]];
  const { hp, block, energy, turn, gold } = me;
  return {
    ...{ hp, block, energy, turn, gold, round: fight.round, cards: me.hand.length, hand: idsOf(me.hand) },
    discard: idsOf(me.discard),
    exhaust: idsOf(me.exhaust),
    dealt: 100 - (foe?.hp ?? 0),
    strength: amountOf(me, 'STRENGTH'),
    dexterity: amountOf(me, 'DEXTERITY'),
    vulnerable: amountOf(foe, 'VULNERABLE'),
    counter: me.relics.at(-1)?.amount,
    potions: me.potions.filter(Boolean).length,
  };
}

const deck = many(12, STRIKE);
const foes = ['HITTER'];

describe('relics', () => {
  it.each<[string, Staging, string[], object]>([
    ['ANCHOR', {}, [], { block: 10 }],
    ['ART_OF_WAR', { deck }, ['end'], { energy: 4 }],
    ['ART_OF_WAR', { deck }, ['end', STRIKE, 'end'], { energy: 3 }],
    ['BEATING_REMNANT', { foes: many(3, 'HITTER') }, ['end', 'end'], { hp: 40 }],
    ['BELT_BUCKLE', { potions: ['BLOCK_POTION'] }, ['drink BLOCK_POTION'], { dexterity: 2 }],
    ['BELT_BUCKLE', { potions: ['ENTROPIC_BREW'] }, ['drink ENTROPIC_BREW'], { dexterity: 0, potions: 3 }],
    ['BIIIG_HUG', { discard: [STRIKE] }, ['end'], { cards: 2 }],
    ['BONE_TEA', { deck: [STRIKE] }, [], { hand: [`${STRIKE}+`], counter: 0 }],
    ['BREAD', { deck }, [], { energy: 1 }],
    ['BREAD', { deck }, ['end'], { energy: 4 }],
    ['BRILLIANT_SCARF', { hand: many(6, STRIKE) }, many(6, STRIKE), { energy: 5 }],
    ['BRILLIANT_SCARF', { hand: many(4, STRIKE), powers: { ECHO_FORM: 1 } }, many(4, STRIKE), { energy: 7 }],
    ['BURNING_STICKS', { hand: ['IMPERVIOUS'] }, ['IMPERVIOUS', 'IMPERVIOUS'], { block: 60, cards: 0 }],
    ['CENTENNIAL_PUZZLE', { foes, draw: deck }, ['end'], { cards: 8 }],
    ['CHEMICAL_X', { hand: ['WHIRLWIND'], energy: 0 }, ['WHIRLWIND'], { dealt: 10 }],
    ['DEMON_TONGUE', { hand: many(2, 'BLOODLETTING') }, many(2, 'BLOODLETTING'), { hp: 77 }],
    ['DIAMOND_DIADEM', { foes }, ['end'], { block: 10 }],
    ['DIAMOND_DIADEM', {}, ['end', 'end'], { block: 0 }],
    ['EMBER_TEA', {}, ['end'], { strength: 2, counter: 4 }],
    ['FIDDLE', { deck, potions: ['SWIFT_POTION'] }, ['drink SWIFT_POTION'], { cards: 7 }],
    ['GAMBLING_CHIP', { deck }, [`pick ${STRIKE} ${STRIKE}`], { cards: 5, discard: [STRIKE, STRIKE] }],
    ['GHOST_SEED', { hand: [STRIKE, 'TWIN_STRIKE'] }, ['end'], { exhaust: [STRIKE] }],
    [
      'GREMLIN_HORN',
      { foes: many(2, 'DUMMY'), hand: [STRIKE], draw: deck, powers: { STRENGTH: 99 } },
      [STRIKE],
      { energy: 10, cards: 1 },
    ],
    ['HAPPY_FLOWER', { deck }, ['end', 'end'], { energy: 4, counter: 0 }],
    [
      'HISTORY_COURSE',
      { hand: ['BASH', STRIKE, DEFEND] },
      ['BASH', DEFEND, 'end', 'end'],
      { dealt: 20, cards: 3 },
    ],
    ['ICE_CREAM', { deck }, [STRIKE, 'end'], { energy: 5 }],
    ['HISTORY_COURSE', { hand: ['CLAW'], draw: deck, powers: { FERAL: 1 } }, ['CLAW', 'end'], { cards: 5 }],
    ['INTIMIDATING_HELMET', { hand: ['HAVOC'], draw: ['BASH'] }, ['HAVOC'], { block: 4 }],
    ['IVORY_TILE', { hand: ['HAVOC'], draw: ['BLUDGEON'] }, ['HAVOC'], { energy: 10 }],
    ['JEWELED_MASK', { deck: ['DEMON_FORM'] }, ['end', 'DEMON_FORM'], { energy: 0 }],
    ['JEWELED_MASK', { deck: [...deck, 'DEMON_FORM'] }, ['DEMON_FORM'], { energy: 3, cards: 5 }],
    ['JOSS_PAPER', { hand: many(5, 'DAZED'), draw: deck }, ['end'], { cards: 6, counter: 0 }],
    ['KUNAI', { hand: many(5, STRIKE) }, [...many(5, STRIKE), 'end', STRIKE], { dexterity: 1, counter: 1 }],
    ['LIZARD_TAIL', { hp: 5, foes }, ['end'], { hp: 40, counter: 1 }],
    ['LIZARD_TAIL', { hp: 5, foes, potions: ['FAIRY_IN_A_BOTTLE'] }, ['end'], { hp: 24, counter: 0 }],
    ['MUMMIFIED_HAND', { hand: ['INFLAME', 'BASH', 'ANGER'] }, ['INFLAME', 'BASH'], { energy: 9 }],
    ['LAVA_LAMP', { hand: ['BLOODLETTING'] }, ['BLOODLETTING'], { hp: 77, counter: 0 }],
    ['LAVA_LAMP', { foes }, ['end'], { counter: 1 }],
    ['MUSIC_BOX', { hand: [STRIKE, 'BASH'] }, [STRIKE, 'BASH', 'end'], { exhaust: [STRIKE] }],
    ['ORICHALCUM', { foes, powers: { PLATING: 3 } }, ['end'], { hp: 79 }],
    ['PAELS_EYE', { foes, hand: [STRIKE] }, ['end'], { turn: 2, round: 1, exhaust: [STRIKE] }],
    ['PAELS_EYE', { foes, hand: [STRIKE], powers: { STAMPEDE: 1 } }, ['end'], { dealt: 6, round: 1 }],
    ['PAELS_EYE', { foes, hand: [STRIKE] }, [STRIKE, 'end'], { round: 2 }],
    ['PAELS_EYE', { foes }, ['end', 'end'], { turn: 3, hp: 70 }],
    ['PAELS_LEGION', { hand: many(2, DEFEND) }, [DEFEND, DEFEND], { block: 15, counter: 2 }],
    ['PAELS_LEGION', { hand: [DEFEND] }, [DEFEND, 'end', 'end', DEFEND], { block: 10 }],
    ['PEN_NIB', { hand: many(10, 'ANGER') }, many(10, 'ANGER'), { dealt: 66, counter: 0 }],
    ['POCKETWATCH', { deck }, [STRIKE, 'end'], { cards: 8 }],
    ['POLLINOUS_CORE', { deck }, many(3, 'end'), { cards: 7 }],
    [
      'RAINBOW_RING',
      { hand: [STRIKE, STRIKE, DEFEND, 'BARRICADE'] },
      [STRIKE, DEFEND, 'BARRICADE', STRIKE],
      { strength: 1, dexterity: 1 },
    ],
    ['RAZOR_TOOTH', { hand: [STRIKE] }, [STRIKE], { dealt: 6, discard: [`${STRIKE}+`] }],
    ['RED_SKULL', { hp: 45, foes }, ['end', 'end'], { strength: 3 }],
    ['RED_SKULL', { hp: 40, potions: ['BLOOD_POTION'] }, ['drink BLOOD_POTION'], { strength: 0 }],
    [
      'REPTILE_TRINKET',
      { potions: ['BLOCK_POTION'], hand: [STRIKE] },
      ['drink BLOCK_POTION', STRIKE, 'end'],
      { dealt: 9, strength: 0 },
    ],
    ['RUINED_HELMET', { hand: many(2, 'INFLAME') }, many(2, 'INFLAME'), { strength: 6 }],
    ['SEAL_OF_GOLD', { deck }, [], { energy: 4, gold: 96 }],
    ['SELF_FORMING_CLAY', { foes: many(2, 'HITTER') }, ['end'], { block: 6 }],
    ['SOZU', { potions: ['ENTROPIC_BREW'] }, ['drink ENTROPIC_BREW'], { potions: 0 }],
    ['STONE_CALENDAR', {}, many(8, 'end'), { dealt: 52 }],
    ['STURDY_CLAMP', { hand: ['IMPERVIOUS'] }, ['IMPERVIOUS', 'end'], { block: 10 }],
    ['THE_BOOT', { hand: ['SHIV'] }, ['SHIV'], { dealt: 5 }],
    ['THROWING_AXE', { hand: many(2, STRIKE) }, many(2, STRIKE), { dealt: 18 }],
    ['TOASTY_MITTENS', { deck }, [`pick ${STRIKE}`], { cards: 4, strength: 1 }],
    ['TUNGSTEN_ROD', { foes }, ['end'], { hp: 71 }],
    ['UNCEASING_TOP', { hand: [DEFEND], draw: deck }, [DEFEND], { hand: [STRIKE] }],
    ['UNSETTLING_LAMP', { hand: many(2, 'BASH') }, many(2, 'BASH'), { vulnerable: 6 }],
    [
      'UNSETTLING_LAMP',
      { hand: many(2, 'BASH'), foes: ['CUBEX_CONSTRUCT'] },
      many(2, 'BASH'),
      { vulnerable: 4 },
    ],
    ['PENDULUM FIDDLE', { deck }, ['end', 'end'], { cards: 8 }],
    [
      'UNSETTLING_LAMP',
      { hand: [STRIKE, 'BASH'], powers: { ENVENOM: 1 } },
      [STRIKE, 'BASH'],
      { vulnerable: 4 },
    ],
    ['UNSETTLING_LAMP', { hand: ['BASH'], powers: { ECHO_FORM: 1 } }, ['BASH'], { vulnerable: 6 }],
    ['VAMBRACE', { hand: ['ENTRENCH', DEFEND] }, ['ENTRENCH', DEFEND], { block: 10 }],
    [
      'VAMBRACE',
      { hand: ['ENTRENCH'], powers: { PLATING: 5, BARRICADE: 1 } },
      ['end', 'ENTRENCH'],
      { block: 15 },
    ],
    ['VAMBRACE', { hand: [STRIKE, DEFEND, DEFEND] }, [STRIKE, DEFEND, DEFEND], { block: 15 }],
    ['WHISPERING_EARRING', { deck }, [], { dealt: 24, energy: 0, cards: 1 }],
    ['BONE_FLUTE BOUND_PHYLACTERY', { hand: ['POKE'] }, ['POKE'], { block: 2 }],
    ['EMOTION_CHIP CRACKED_CORE', { foes, character: 'DEFECT' }, ['end'], { dealt: 6 }],
    ['GOLD_PLATED_CABLES INFUSED_CORE', { character: 'DEFECT' }, ['end'], { dealt: 16 }],
    ['ORICHALCUM FAKE_ORICHALCUM', { foes }, ['end'], { hp: 79 }],
    ['RED_SKULL DEMON_TONGUE', { hp: 41, hand: ['BLOODLETTING'] }, ['BLOODLETTING'], { hp: 41, strength: 0 }],
    ['SNECKO_SKULL TWISTED_FUNNEL', {}, ['end'], { dealt: 5 }],
  ])('%s', (ids, staging, steps, expected) =>
    expect(after({ ...staging, relics: ids.split(' ') }, steps)).toMatchObject(expected),
  );

  it('shows Pen Nib’s double damage on the card, from the counter that a mod reports', () => {
    const {
      heroes: [me],
      foes: [foe],
    } = stage({ relics: ['PEN_NIB'], hand: [STRIKE] });
    relicOf(me, 'PEN_NIB')!.amount = 9;
    expect(shownDamage(me, foe, 6, me.hand[0])).toBe(12);
  });

  it('lets Velvet Choker stop the seventh card', () => {
    const fight = stage({ relics: ['VELVET_CHOKER'], hand: many(7, 'ANGER') });
    for (let played = 0; played < 6; played++) play(fight, 'ANGER');
    expect(canPlay(fight.heroes[0], fight.heroes[0].hand[0])).toBe(false);
  });

  it('strengthens a summoned enemy with Philosopher’s Stone', () => {
    const fight = stage({ relics: ['PHILOSOPHERS_STONE'] });
    summonFoe(fight, 'DUMMY');
    expect(fight.foes.map((foe) => amountOf(foe, 'STRENGTH'))).toEqual([1, 1]);
  });

  it('heals with Book Repair Knife only for a death by Doom', () => {
    const fight = stage({
      relics: ['BOOK_REPAIR_KNIFE'],
      hp: 50,
      foes: many(3, 'DUMMY'),
      hand: [STRIKE],
      powers: { STRENGTH: 99 },
    });
    for (const foe of fight.foes.slice(0, 2)) applyPower(foe, 'DOOM', 100);
    play(fight, STRIKE);
    endTurn(fight);
    expect(fight.heroes[0].hp).toBe(53);
  });

  it.each([
    ['BOWLER_HAT', 124, 80],
    ['ECTOPLASM', 99, 80],
    ['DRAGON_FRUIT', 119, 81],
  ])('changes gold won in a fight with %s', (id, gold, maxHp) => {
    const [me] = stage({ relics: [id] }).heroes;
    gainGold(me, 20);
    expect(me).toMatchObject({ gold, maxHp });
  });

  it('gives every cost from 0 to 3 with Snecko Eye', () => {
    const costs = [1, 2, 3].flatMap((seed) => {
      const [me] = stage({ relics: ['SNECKO_EYE'], deck, seed }).heroes;
      return me.hand.map((card) => costOf(me, card));
    });
    expect(new Set(costs)).toEqual(new Set([0, 1, 2, 3]));
  });

  it('takes a relic’s size from a mod’s text, and refuses numbers that it can’t place', () => {
    const fan = rulebook.relics.get('ORNAMENTAL_FAN');
    expect(restatedRelic(fan, '3 Attacks in a turn: 4 Block')).toBe(fan.trait);
    expect(restatedRelic(fan, '? Attacks in a turn: ? Block')).toBe(fan.trait);
    expect(restatedRelic(fan, '2 Attacks in a turn: 4 Block')).toBeUndefined();
    const [me] = stage({ relics: ['ORNAMENTAL_FAN'], hand: many(3, STRIKE) }).heroes;
    const trait = restatedRelic(fan, '3 Attacks in a turn: 9 Block')!;
    wearRelics(me, [{ def: { ...fan, trait }, counter: 0 }]);
    for (let played = 0; played < 3; played++) play(me.fight, STRIKE);
    expect(me.block).toBe(9);
  });
});

describe('potions', () => {
  it.each<[string, Staging, string[], object]>([
    ['AMBERGRIS', { hp: 10, foes }, ['end'], { hp: 50, turn: 2, round: 1 }],
    ['ASHWATER', { hand: [STRIKE, DEFEND] }, [`pick ${DEFEND}`], { hand: [STRIKE], exhaust: [DEFEND] }],
    ['BEETLE_JUICE', { foes }, many(5, 'end'), { hp: 42 }],
    ['BOTTLED_POTENTIAL', { hand: [STRIKE], discard: [DEFEND], draw: ['BASH'] }, [], { cards: 3 }],
    ['CLARITY', { deck }, many(3, 'end'), { cards: 6 }],
    ['CLARITY', { deck }, many(4, 'end'), { cards: 5 }],
    ['DISTILLED_CHAOS', { draw: deck }, [], { dealt: 18 }],
    ['DUPLICATOR', { hand: many(2, STRIKE) }, many(2, STRIKE), { dealt: 18 }],
    ['FORTIFIER', { relics: ['ANCHOR'], powers: { DEXTERITY: 5 } }, [], { block: 30 }],
    ['FOUL_POTION', {}, [], { hp: 68, dealt: 12 }],
    [
      'GIGANTIFICATION_POTION',
      { hand: [DEFEND, 'TWIN_STRIKE', STRIKE] },
      [DEFEND, 'TWIN_STRIKE', STRIKE],
      { dealt: 36 },
    ],
    ['GLOWWATER_POTION', { hand: [DEFEND], draw: deck }, [], { cards: 10, exhaust: [DEFEND] }],
    ['LIQUID_MEMORIES', { discard: ['BASH', STRIKE] }, ['pick BASH', 'BASH'], { energy: 10 }],
    ['POWDERED_DEMISE', {}, ['end', 'end'], { dealt: 18 }],
    ['RADIANT_TINCTURE', { deck }, many(3, 'end'), { energy: 4 }],
    ['SHACKLING_POTION', { foes }, ['end', 'end'], { hp: 67 }],
    ['SHIP_IN_A_BOTTLE', {}, ['end'], { block: 10 }],
    ['SOLDIERS_STEW', { hand: [STRIKE] }, [STRIKE], { dealt: 12 }],
    ['STABLE_SERUM', { deck }, ['end'], { cards: 10 }],
    ['TOUCH_OF_INSANITY', { hand: ['BASH', 'ANGER'] }, ['BASH', 'end', 'BASH'], { energy: 3 }],
  ])('%s', (id, staging, steps, expected) =>
    expect(after({ ...staging, potions: [id] }, [`drink ${id}`, ...steps])).toMatchObject(expected),
  );

  it('offers three Attacks, of which the one taken is free', () => {
    const fight = stage({ potions: ['ATTACK_POTION'] });
    drink(fight, 'ATTACK_POTION');
    const { cards } = questionOf(fight)!;
    expect(cards.map(({ type }) => type)).toEqual(many(3, 'attack'));
    pick(fight, cards.find((card) => !is(card, Keyword.costsX))!.def.id);
    expect(costOf(fight.heroes[0], fight.heroes[0].hand[0])).toBe(0);
  });

  it('helps the partner that it is thrown to', () => {
    const fight = stage({ partner: 'SILENT', potions: ['BLOCK_POTION'] });
    drink(fight, 'BLOCK_POTION', 'ally');
    expect(fight.heroes.map(({ block }) => block)).toEqual([0, 12]);
  });
});

it('words every relic in both languages, with the same numbers', () => {
  const numbers = (text) => new Set(text.match(/\d+/g)?.filter((number) => number !== '1'));
  for (const { id, text } of rulebook.relics.all) {
    expect(text![1], id).toMatch(/\p{Script=Han}/u);
    expect(numbers(text![1]), id).toEqual(numbers(text![0]));
  }
});

it('fights with every relic and potion, and replays each fight from its seed', () => {
  const { relics, potions, pools } = rulebook;
  for (const [seed, relic] of relics.all.entries()) {
    const fought = () => {
      const random = Random.from(seed);
      const character = relic.pool ?? random.pick(characterIds)!;
      const idsAmong = (defs, count) => random.sample<any>(defs, count).map(({ id }) => id);
      const fight = stage({
        ...{ seed, character, foes: ['HITTER', 'HITTER'], partner: seed % 4 ? undefined : 'SILENT' },
        deck: [...characters[character].deck, ...idsAmong(pools.get(character), 8)],
        relics: [...new Set([relic.id, ...idsAmong(relics.all, 12)])],
        potions: [potions.all[seed % potions.all.length].id, ...idsAmong(potions.all, 2)],
      });
      playAtRandom(fight, random, 80);
      return [fight.round, fight.heroes[0].hp, fight.foes.map(({ hp }) => hp), legalActions(fight)];
    };
    expect(fought(), relic.id).toEqual(fought());
  }
});
