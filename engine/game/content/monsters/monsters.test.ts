import { describe, expect, it } from 'vitest';
import {
  cardOf,
  endTurn,
  idsOf,
  pick,
  play,
  playAtRandom,
  stage,
  type Staging,
} from '../../../../testing/simulated-fight';
import {
  allCards,
  amountOf,
  applyPower,
  canPlay,
  costOf,
  damage,
  type Fight,
  has,
  intentsOf,
  kill,
  newCardPlay,
  questionOf,
  strike,
} from '../../fight';
import { newFight, newPlayer, rulebook } from '../../index';
import { Random } from '../../random';
import { afflictionOf } from './afflictions';

const STRIKE = 'STRIKE_IRONCLAD';
const DEFEND = 'DEFEND_IRONCLAD';

function against(encounter: string, staging: Staging = {}): Fight {
  const fight = stage({ encounter, ...staging });
  for (const hero of fight.heroes) hero.hp = hero.maxHp = 2000;
  return fight;
}

function pass(fight: Fight, turns = 1): void {
  for (let left = turns; left > 0; left--) endTurn(fight);
}

const lineup = ({ foes }: Fight) => foes.map(({ def }) => def.id);
const moves = ({ foes }: Fight) => foes.map(({ move }) => move.id);
const shown = (fight: Fight, at = 0) => intentsOf(fight.foes[at]!, fight.heroes[0]!);

describe('every encounter', () => {
  it('can be fought alone and in co-op, at ascensions 0 and 10, and replays from its seed', () => {
    const met = new Set<string>();
    for (const encounter of rulebook.encounters.all)
      for (let seed = 0; seed < 8; seed++) {
        const fightOnce = (): Fight => {
          const players = (seed % 2 ? (['DEFECT', 'NECROBINDER'] as const) : (['SILENT'] as const)).map(
            (id) => ({ ...newPlayer(id), hp: 3000, maxHp: 3000 }),
          );
          const fight = newFight({
            players,
            encounter,
            act: 2,
            ascension: seed & 2 ? 10 : 0,
            random: Random.from(seed),
          });
          if (seed & 4) for (const hero of fight.heroes) applyPower(hero, 'STRENGTH', 25);
          const random = Random.from(seed);
          for (let step = 0; step < 150 && !fight.outcome; step++) {
            playAtRandom(fight, random, 1);
            for (const { def } of fight.foes) met.add(def.id);
            const slots = fight.foes.map(({ slot }) => slot);
            if (slots.length > 6 || slots.some((slot, at) => at > 0 && slot <= slots[at - 1]!))
              throw new Error(`${encounter.id} has the slots ${slots.join()}`);
          }
          return fight;
        };
        const ending = (fight: Fight) => [
          fight.round,
          ...[...fight.heroes, ...fight.foes].map(({ hp }) => hp),
        ];
        const first = ending(fightOnce());
        if (seed === 7) expect(ending(fightOnce())).toEqual(first);
      }
    expect(rulebook.monsters.all.filter(({ id }) => !met.has(id))).toEqual([]);
  });

  it('stands in its act', () => {
    const counts = ['OVERGROWTH', 'UNDERDOCKS', 'HIVE', 'GLORY', undefined].map(
      (id) => rulebook.encounters.all.filter(({ act }) => act === id).length,
    );
    expect(counts).toEqual([22, 20, 20, 18, 8]);
  });
});

describe('after death', () => {
  it('lets Wrigglers out of the Phrog, stunned for one turn', () => {
    const fight = against('PHROG_PARASITE_ELITE');
    kill(fight.foes[0]!);
    expect(moves(fight)).toEqual(Array(4).fill('SPAWNED_MOVE'));
    pass(fight);
    expect(moves(fight)).toEqual(['NASTY_BITE_MOVE', 'WRIGGLE_MOVE', 'NASTY_BITE_MOVE', 'WRIGGLE_MOVE']);
  });

  it('keeps those that Poison lets out waiting for the next round', () => {
    const fight = against('PHROG_PARASITE_ELITE');
    applyPower(fight.foes[0]!, 'POISON', 99);
    pass(fight);
    expect(moves(fight)).toEqual(Array(4).fill('SPAWNED_MOVE'));
  });

  it('replaces an Axebot twice, each time with a bigger one', () => {
    const fight = against('AXEBOTS_NORMAL');
    kill(fight.foes[0]!);
    kill(fight.foes[0]!);
    expect(fight.foes[0]!.hp).toBeGreaterThanOrEqual(90);
    pass(fight);
    expect(shown(fight)[0]).toMatchObject({ damage: 14 + 6 });
    kill(fight.foes[0]!);
    expect(fight.outcome).toBe('won');
  });

  it('revives an Illusion with its Strength and without its debuffs', () => {
    const fight = against('THE_OBSCURA_NORMAL');
    pass(fight);
    const [illusion, obscura] = fight.foes;
    applyPower(illusion!, 'STRENGTH', 3);
    applyPower(illusion!, 'WEAK', 5);
    kill(illusion!);
    pass(fight);
    expect([illusion!.hp, illusion!.move.id, has(illusion, 'WEAK'), has(illusion, 'STRENGTH')]).toEqual([
      21,
      'SLAM_MOVE',
      false,
      true,
    ]);
    kill(obscura!);
    expect(fight.outcome).toBe('won');
  });

  it('reattaches a segment after two turns, unless all are dead', () => {
    const fight = against('DECIMILLIPEDE_ELITE');
    expect(new Set(fight.foes.map(({ hp }) => hp).filter((hp) => hp % 2 === 0)).size).toBe(3);
    kill(fight.foes[0]!);
    pass(fight);
    expect(fight.foes[0]!.hp).toBe(0);
    pass(fight);
    expect(fight.foes[0]!.hp).toBe(25);
    for (const foe of fight.foes) kill(foe);
    expect(fight.outcome).toBe('won');
  });

  it('takes the Test Subject through three forms', () => {
    const fight = against('TEST_SUBJECT_BOSS');
    const subject = fight.foes[0]!;
    kill(subject);
    pass(fight, 2);
    expect([subject.hp, shown(fight)[0]!.hits]).toEqual([200, 4]);
    expect(idsOf(allCards(fight.heroes[0]!))).toEqual(Array(3).fill('WOUND'));
    kill(subject);
    const intangible = [0, 1, 2].map(() => (pass(fight), has(subject, 'INTANGIBLE')));
    expect([subject.hp, ...intangible]).toEqual([300, true, false, true]);
    kill(subject);
    expect(fight.outcome).toBe('won');
  });

  it('blows the Waterfall Giant up with the steam that it built', () => {
    const fight = against('WATERFALL_GIANT_BOSS');
    pass(fight, 2);
    kill(fight.foes[0]!);
    pass(fight);
    expect(shown(fight)).toEqual([{ kind: 'attack', damage: 18, hits: 1 }]);
    pass(fight);
    expect([fight.outcome, fight.heroes[0]!.hp]).toEqual(['won', 2000 - 15 - 18]);
  });

  it("turns the Queen's blessing into rage", () => {
    const fight = against('QUEEN_BOSS');
    pass(fight, 2);
    kill(fight.foes[0]!);
    expect(moves(fight)).toEqual(['ENRAGE_MOVE']);
  });
});

describe('stuns', () => {
  it.each([
    ['CEREMONIAL_BEAST_BOSS', 2, 102, 'BEAST_CRY_MOVE'],
    ['TERROR_EEL_ELITE', 0, 70, 'TERROR_MOVE'],
    ['LAGAVULIN_MATRIARCH_BOSS', 0, 13, 'SLASH_MOVE'],
    ['TUNNELER_WEAK', 2, 32, 'BITE_MOVE'],
  ])('%s is stunned by the last point of damage', (encounter, turns, amount, next) => {
    const fight = against(encounter);
    pass(fight, turns);
    damage(fight.foes[0], amount - 1);
    expect(moves(fight)).not.toEqual(['STUNNED']);
    damage(fight.foes[0], 1);
    expect([...moves(fight), amountOf(fight.foes[0], 'STRENGTH')]).toEqual(['STUNNED', 0]);
    pass(fight);
    expect(moves(fight)).toEqual([next]);
  });

  it('lets the Matriarch wake by herself, without Block', () => {
    const fight = against('LAGAVULIN_MATRIARCH_BOSS');
    pass(fight, 3);
    expect([...moves(fight), fight.foes[0]!.block]).toEqual(['SLASH_MOVE', 0]);
  });

  it('stuns a Bowlbug whose attack was blocked', () => {
    const fight = against('BOWLBUGS_WEAK');
    fight.heroes[0]!.block = 15;
    pass(fight);
    expect(moves(fight)[0]).toBe('STUNNED');
    pass(fight);
    expect(moves(fight)[0]).toBe('HEADBUTT_MOVE');
  });
});

describe('thieves', () => {
  it('gives stolen gold back only if the Fat Gremlin dies', () => {
    const fight = against('GREMLIN_MERC_NORMAL');
    pass(fight, 2);
    kill(fight.foes[0]!);
    const fled = fight.clone();
    pass(fled, 2);
    expect([fled.escaped, fled.heroes[0]!.gold, fled.heroes[0]!.spoils]).toEqual([1, 59, []]);
    kill(fight.foes[1]!);
    expect(fight.heroes[0]!.spoils).toEqual([{ kind: 'gold', amount: 40 }]);
  });

  it('takes an uncommon card first, and skips a move when knocked down', () => {
    const fight = against('THIEVING_HOPPER_WEAK', { deck: [STRIKE, 'ANGER', 'INFLAME'] });
    const [hero, hopper] = [fight.heroes[0]!, fight.foes[0]!];
    pass(fight, 2);
    expect(idsOf(hero.deck)).toEqual([STRIKE, 'ANGER']);
    strike(newCardPlay(hero, undefined, {}, hopper), hero, 'target', 4, 5);
    pass(fight);
    expect([hopper.hp, hopper.move.id]).toEqual([69, 'NAB_MOVE']);
    kill(hopper);
    expect(hero.spoils).toMatchObject([{ kind: 'stolenCard', card: { def: { id: 'INFLAME' } } }]);
  });
});

describe('summons', () => {
  it('puts eggs before the Ovicopter, and hatches them', () => {
    const fight = against('OVICOPTER_NORMAL');
    pass(fight, 2);
    expect(moves(fight)).toEqual([...Array(3).fill('NIBBLE_MOVE'), 'TENDERIZER_MOVE']);
    expect(fight.foes[0]!.hp).toBeGreaterThanOrEqual(19);
  });

  it('lets rats call three times at most, and not before their third turn', () => {
    for (let seed = 0; seed < 20; seed++) {
      const fight = against('TWO_TAILED_RATS_NORMAL', { seed });
      pass(fight, 2);
      expect(lineup(fight)).toHaveLength(3);
      for (let turn = 0; turn < 20; turn++) {
        pass(fight);
        if (fight.foes.length > 3) kill(fight.foes[0]!);
      }
      expect(fight.slain + fight.foes.length).toBeLessThanOrEqual(6);
    }
  });
});

describe('what enemies do to the player', () => {
  it('offers three curses of knowledge', () => {
    const fight = against('KNOWLEDGE_DEMON_BOSS');
    for (const [curse, turns] of [
      ['DISINTEGRATION', 1],
      ['SLOTH', 4],
      ['DISINTEGRATION', 4],
    ] as const) {
      pass(fight, turns);
      pick(fight, curse);
    }
    pass(fight, 5);
    expect(questionOf(fight)).toBeUndefined();
    expect(['DISINTEGRATION', 'SLOTH'].map((id) => amountOf(fight.heroes[0], id))).toEqual([6 + 8, 3]);
  });

  it('eats the player whose Sandpit runs out', () => {
    const fight = against('THE_INSATIABLE_BOSS', { partner: 'SILENT' });
    pass(fight);
    play(fight, 'FRANTIC_ESCAPE');
    pass(fight, 4);
    expect(fight.heroes.map(({ hp }) => hp > 0)).toEqual([true, false]);
    pass(fight);
    expect(fight.outcome).toBe('lost');
  });

  it('adds a Wither for six cards, and worsens every Wither', () => {
    const fight = against('AEONGLASS_BOSS', { hand: Array(6).fill(DEFEND) });
    for (let card = 0; card < 6; card++) play(fight, DEFEND);
    pass(fight, 6);
    const withers = allCards(fight.heroes[0]!).filter(({ def }) => def.id === 'WITHER');
    expect(withers.map(({ extraDamage }) => extraDamage)).toEqual([6, 6, 6]);
    expect(amountOf(fight.foes[0], 'STRENGTH')).toBe(3 + 4);
  });

  it('binds the first three cards drawn, of which one can be played', () => {
    const fight = against('QUEEN_BOSS', { deck: Array(10).fill(DEFEND) });
    const hero = fight.heroes[0]!;
    pass(fight);
    expect(hero.hand.filter((card) => afflictionOf(hero, card) === 'BOUND')).toHaveLength(3);
    play(fight, DEFEND);
    expect(hero.hand.map((card) => canPlay(hero, card))).toEqual([false, false, true, true]);
  });

  it('upgrades dampened cards again, even the one that kills the knight', () => {
    const fight = stage({
      foes: [{ id: 'MAGI_KNIGHT', first: 'DAMPEN_MOVE' }, 'DUMMY'],
      deck: ['BASH+', 'ANGER+', STRIKE],
    });
    const cards = () => idsOf(allCards(fight.heroes[0]!)).sort();
    pass(fight);
    expect(cards()).toEqual(['ANGER', 'BASH', STRIKE]);
    fight.foes[0]!.hp = 1;
    play(fight, 'BASH');
    expect(cards()).toEqual(['ANGER+', 'BASH+', STRIKE]);
  });

  it('hits harder from behind', () => {
    const fight = against('KAISER_CRAB_BOSS', { hand: [STRIKE] });
    const damages = () => [0, 1].map((at) => shown(fight, at)[0]!.damage);
    expect(damages()).toEqual([18, 3]);
    play(fight, STRIKE, 0);
    expect(damages()).toEqual([12, 4]);
  });

  it('tangles attacks for one turn', () => {
    const fight = against('VINE_SHAMBLER_NORMAL');
    const costs = [0, 1, 2].map(() => (pass(fight), costOf(fight.heroes[0]!, cardOf(STRIKE))));
    expect(costs).toEqual([1, 2, 1]);
  });

  it('ends Shrink and returns stolen Strength with their causes', () => {
    const fight = stage({ foes: ['SHRINKER_BEETLE', 'THE_LOST', 'DUMMY'], powers: { STRENGTH: 5 } });
    const state = () => [has(fight.heroes[0], 'SHRINK'), amountOf(fight.heroes[0], 'STRENGTH')];
    pass(fight, 3);
    expect(state()).toEqual([true, 1]);
    kill(fight.foes[0]!);
    kill(fight.foes[0]!);
    expect(state()).toEqual([false, 5]);
  });
});

describe('defences', () => {
  it('hits both claws before one rages at the death of the other', () => {
    const fight = against('KAISER_CRAB_BOSS', { hand: ['THUNDERCLAP'] });
    for (const foe of fight.foes) foe.hp = 4;
    play(fight, 'THUNDERCLAP');
    expect(fight.outcome).toBe('won');
  });

  it.each(['WATERFALL_GIANT_BOSS', 'TEST_SUBJECT_BOSS'])('feeds on %s, which comes back', (encounter) => {
    const fight = against(encounter);
    pass(fight);
    fight.heroes[0]!.hand.push(cardOf('FEED'));
    fight.foes[0]!.hp = 1;
    play(fight, 'FEED');
    expect([fight.heroes[0]!.maxHp, fight.outcome]).toEqual([2003, undefined]);
  });

  it('lets no Whistle put off a giant that is about to blow', () => {
    const fight = against('WATERFALL_GIANT_BOSS');
    pass(fight);
    kill(fight.foes[0]!);
    fight.heroes[0]!.hand.push(cardOf('WHISTLE'));
    play(fight, 'WHISTLE');
    pass(fight);
    expect(moves(fight)).toEqual(['EXPLODE_MOVE']);
  });

  it("doesn't stun a Bowlbug whose attack Osty took in part", () => {
    const fight = stage({ foes: ['BOWLBUG_ROCK'], hand: [DEFEND, 'REANIMATE'] });
    for (const card of [DEFEND, 'REANIMATE']) play(fight, card);
    pass(fight);
    expect(moves(fight)).toEqual(['HEADBUTT_MOVE']);
  });

  it('caps the HP that a shell loses in each turn', () => {
    const fight = against('SKULKING_COLONY_ELITE');
    const colony = fight.foes[0]!;
    damage(colony, 15);
    damage(colony, 15);
    applyPower(colony, 'POISON', 30);
    pass(fight);
    expect(colony.hp).toBe(75 - 20 - 20);
  });

  it('gives a Gardener Block after the first card that hits it', () => {
    const fight = against('PHANTASMAL_GARDENERS_ELITE', { hand: ['TWIN_STRIKE', STRIKE, STRIKE] });
    const { hp } = fight.foes[0]!;
    for (const card of ['TWIN_STRIKE', STRIKE, STRIKE]) play(fight, card);
    expect([hp - fight.foes[0]!.hp, fight.foes[0]!.block]).toEqual([16, 0]);
  });

  it.each([
    ['VANTOM_BOSS', 'SLIPPERY', 16],
    ['SEWER_CLAM_NORMAL', 'PLATING', 24],
    ['PHANTASMAL_GARDENERS_ELITE', 'SKITTISH', 9],
    ['TERROR_EEL_ELITE', 'SHRIEK', 154],
    ['CHOMPERS_NORMAL', 'ARTIFACT', 3],
  ])('scales %s in co-op', (encounter, power, amount) => {
    expect(amountOf(against(encounter, { partner: 'SILENT' }).foes[0], power)).toBe(amount);
  });
});
