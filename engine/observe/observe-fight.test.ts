import { describe, expect, it } from 'vitest';
import type { Enemy, Snapshot } from '#shared/snapshot';
import { card, enemy, scene, type Scene } from '../../testing/fights';
import { snapshotOf } from '../../testing/shown-fight';
import { endTurn, idsOf, stage } from '../../testing/simulated-fight';
import { rulebook } from '../game';
import { amountOf, apply, legalActions, threatOf } from '../game/fight';
import { Random } from '../game/random';
import {
  encounterOf,
  enemyForecast,
  type FightSightings,
  isUnknown,
  noteSighting,
  observeCard,
  observeFight,
  observePlayer,
  observePotion,
  predict,
} from './index';

const strike = card('STRIKE_IRONCLAD', { Damage: 6 });
const defend = card('DEFEND_IRONCLAD', { Block: 5 });
const bash = card('BASH', { Damage: 8, VulnerablePower: 2 }, { cost: 2 });
const samples = (snapshot: Snapshot, count = 30) => {
  const [observed, random] = [observeFight(snapshot)!, Random.from(1)];
  return Array.from({ length: count }, () => observed.sample(random));
};
const nibbit = (damage: number, rest: Partial<Enemy> = {}) =>
  enemy(44, {}, [damage, 1], { id: 'NIBBIT', ...rest });
const onTurn = (turn: number, setup: Scene) => scene({ ...setup, combat: { turn, ...setup.combat } });

describe('a sample', () => {
  it('keeps the hand and shuffles the draw pile', () => {
    const fights = samples(
      scene({ hand: [bash, strike], combat: { draw: { cards: [strike, defend, bash] } } }),
    );
    expect(new Set(fights.map(({ heroes }) => heroes[0]!.hand.map(({ key }) => key).join())).size).toBe(1);
    expect(new Set(fights.map(({ heroes }) => idsOf(heroes[0]!.draw).join())).size).toBe(6);
  });

  it('deals the rest of the deck into piles that are only counted', () => {
    const combat = { draw: { count: 1 }, discard: { count: 1 } };
    const fights = samples(scene({ hand: [strike], run: { deck: [strike, defend, bash] }, combat }));
    const piles = fights.map(({ heroes: [hero] }) => idsOf([...hero!.draw, ...hero!.discard]).join());
    expect(new Set(piles)).toEqual(new Set(['BASH,DEFEND_IRONCLAD', 'DEFEND_IRONCLAD,BASH']));
  });

  it('allows what the mod allows, and forbids a card only for this turn', () => {
    const hand = [{ ...strike, playable: false }, card('CLASH', { Damage: 14 }, { playable: true }), defend];
    const observed = observeFight(scene({ hand, combat: { draw: { count: 0 } } }))!;
    const fight = observed.sample(Random.from(1));
    const playable = () =>
      legalActions(fight).flatMap((action) => Object.values(observed.actionOf(fight, action))[1] ?? []);
    expect(playable()).toEqual(['CLASH', 'DEFEND_IRONCLAD']);
    endTurn(fight);
    expect(playable()).toContain('STRIKE_IRONCLAD');
  });

  it('names its actions as Moves do, also after a card was made', () => {
    const fight = stage({
      partner: 'SILENT',
      hand: ['BLADE_DANCE', 'LIFT'],
      potions: ['BLOCK_POTION', 'FIRE_POTION'],
      foes: ['NIBBIT', 'NIBBIT'],
    });
    const observed = observeFight(snapshotOf(fight, { language: 'zh' }))!;
    const sample = observed.sample(Random.from(1));
    apply(sample, observed.fightActionOf(sample, { kind: 'playCard', card: '0' })!);
    const actions = legalActions(sample)
      .slice(0, -1)
      .map((action) => observed.actionOf(sample, action));
    expect(actions).toEqual(
      expect.arrayContaining([
        { kind: 'playCard', card: 'SHIV', target: '3' },
        { kind: 'playCard', card: '1', target: 'player1' },
        { kind: 'usePotion', potion: 'BLOCK_POTION' },
        { kind: 'usePotion', potion: 'BLOCK_POTION', target: 'player1' },
      ]),
    );
    expect(
      actions.map((action) => observed.actionOf(sample, observed.fightActionOf(sample, action)!)),
    ).toEqual(actions);
    expect(observed.nameOf(sample.heroes[0]!.hand.at(-1)!)).toBe('小刀');
    expect(
      observed.fightActionOf(sample, { kind: 'playCard', card: 'SHIV', target: 'gone' }),
    ).toBeUndefined();
  });

  it("has the partner's hand only if their own Snapshot is given", () => {
    const fight = stage({ partner: 'SILENT', hand: ['BASH'], foes: ['NIBBIT'] });
    const [mine, theirs] = [snapshotOf(fight, { hero: 1 }), snapshotOf(fight)];
    const handOf = (partner?: Snapshot) =>
      idsOf(observeFight(mine, { partner })!.sample(Random.from(1)).heroes[1]!.hand);
    expect(samples(mine, 1)[0]!.heroes[1]!.draw).toHaveLength(10);
    expect([handOf(), handOf(theirs)]).toEqual([[], ['BASH']]);
  });
});

describe('an enemy', () => {
  it('has its move inferred from its intent', () => {
    const snapshot = onTurn(1, { enemies: [nibbit(12)] });
    expect(samples(snapshot, 1)[0]!.foes[0]!.move.id).toBe('BUTT_MOVE');
    expect(encounterOf(snapshot)?.id).toBe('NIBBITS_WEAK');
    expect(enemyForecast(snapshot)).toMatchObject([
      { enemy: '0', confident: true, turns: [[{ id: 'SLICE_MOVE', odds: 1, damage: 6 }], [{ damage: 0 }]] },
    ]);
  });

  it('hits for what its intent shows after a patch, and is no longer forecast', () => {
    const snapshot = onTurn(1, { enemies: [nibbit(17, { moveId: 'BUTT_MOVE' })] });
    const observed = observeFight(snapshot)!;
    expect(observed.onPattern(observed.sample(Random.from(1)).foes[0]!)).toBe(false);
    expect(predict(snapshot, { kind: 'endTurn' })).toMatchObject({ hp: 33, certain: true });
    expect(enemyForecast(snapshot)).toEqual([{ enemy: '0', confident: false, turns: [] }]);
  });

  it('goes on attacking much as it has, if it is unknown', () => {
    const first = onTurn(1, { enemies: [enemy(50, {}, [11, 2], { id: 'NEWCOMER' })] });
    const second = onTurn(2, { enemies: [enemy(50, {}, undefined, { id: 'NEWCOMER' })] });
    const observed = observeFight(second, { memory: noteSighting(undefined, first) })!;
    const threats = Array.from({ length: 30 }, (_, seed) => {
      const fight = observed.sample(Random.from(seed));
      endTurn(fight);
      return threatOf(fight.foes[0]!, fight.heroes[0]!);
    });
    expect(new Set(threats)).toEqual(new Set([0, 22]));
    expect(observed.unknown).toEqual([{ kind: 'enemy', id: 'NEWCOMER', name: 'Foe' }]);
  });

  it.each(['NIBBIT', 'NEWCOMER'])('may attack behind an intent that is hidden or missing: %s', (id) => {
    for (const intents of [undefined, [{ kind: 'unknown' as const }]]) {
      const snapshot = onTurn(1, { enemies: [enemy(44, {}, undefined, { id, intents })] });
      expect(samples(snapshot).some(({ foes, heroes }) => threatOf(foes[0]!, heroes[0]!) > 0)).toBe(true);
      expect(predict(snapshot, { kind: 'endTurn' })?.certain).toBe(false);
    }
  });

  it('is forecast more sharply with what earlier turns showed, which survives a restart', () => {
    const fight = stage({ foes: ['FLYCONID'], hp: 9999 });
    let memory: FightSightings | undefined;
    const odds = { alone: 0, remembered: 0 };
    for (let turn = 0; turn < 12; turn++) {
      const snapshot = snapshotOf(fight, { sparse: true });
      const noted = noteSighting(memory, snapshot);
      expect(noteSighting(noted, snapshot)).toBe(noted);
      memory = JSON.parse(JSON.stringify(noted));
      endTurn(fight);
      const oddsWith = (past?: FightSightings) =>
        enemyForecast(snapshot, past)[0]!.turns[0]!.find(({ id }) => id === fight.foes[0]!.move.id)!.odds;
      odds.alone += oddsWith();
      odds.remembered += oddsWith(memory);
    }
    expect(odds.remembered).toBeGreaterThan(odds.alone);
  });
});

describe('a constant in a rule', () => {
  const trackingThenStrike = (text: string) => {
    const tracking = card('TRACKING', text, { type: 'power' });
    const observed = observeFight(scene({ hand: [tracking, strike], enemies: [enemy(50, { WEAK: 1 })] }))!;
    const fight = observed.sample(Random.from(1));
    for (const { key } of [tracking, strike])
      apply(fight, observed.fightActionOf(fight, { kind: 'playCard', card: key })!);
    return [50 - fight.foes[0]!.hp, isUnknown(observed.cardOf(tracking))];
  };

  it("follows the card's text, and marks a card that fits no version", () => {
    expect(trackingThenStrike('Your Attacks on Weak enemies deal 50% more.')).toEqual([9, false]);
    expect(trackingThenStrike('Your Attacks on Weak enemies deal double.')).toEqual([12, false]);
    expect(trackingThenStrike('Your Attacks on Weak enemies deal 150% more.')).toEqual([15, true]);
  });

  it('is checked on an upgraded card too', () => {
    const twin = observeCard(card('TWIN_STRIKE', 'Deal 7 damage 3 times.', { upgraded: true }));
    expect([twin.effects[0]!.times, twin.upgraded, isUnknown(twin)]).toEqual([3, true, true]);
  });

  it("follows a power's percentage", () => {
    const powers = [{ id: 'SOAR_POWER', name: 'Soar', text: 'Attacks deal it 75% less.' }];
    const snapshot = scene({
      hand: [card('NEW', 'Deal 20 damage.')],
      enemies: [enemy(50, {}, undefined, { powers })],
    });
    expect(predict(snapshot, { kind: 'playCard', card: 'NEW', target: '0' })?.enemyHp).toEqual([45]);
  });
});

describe('a player', () => {
  const sharp = {
    ...card('BASH', {}, { upgraded: true }),
    vars: { Damage: { base: 10, current: 12 }, VulnerablePower: { base: 3, current: 3 } },
    enchantment: { id: 'SHARP', name: 'Sharp', amount: 2 },
  };
  const volley = card('ARROW_STORM', 'Deal 5 damage to ALL enemies. Impale 2.', { type: 'attack' });
  const run = {
    character: 'FOOL',
    hp: 30,
    maxHp: 60,
    deck: [sharp, volley],
    relics: [
      { id: 'PEN_NIB', name: 'Pen Nib', counter: 7 },
      { id: 'QUIVER', name: 'Quiver' },
    ],
    potions: [{ id: 'FIRE_POTION', name: 'Fire', text: 'Deal 25 damage.', slot: 1 }],
  };

  it('has their upgrades, enchantments, counters and the numbers that the mod reports', () => {
    const { deck, relics, potions, character } = observePlayer({ game: 'sts2', screen: 'map', run })!;
    expect(deck[0]).toMatchObject({
      def: rulebook.cards.get('BASH'),
      upgraded: true,
      vars: { Damage: 10 },
      enchantmentAmount: 2,
    });
    expect([character.id, relics[0]!.counter, potions.map((potion) => potion?.vars.Damage)]).toEqual([
      'FOOL',
      7,
      [undefined, 25, undefined],
    ]);
    expect(observePotion({ id: 'FIRE_POTION', name: 'Fire' })).toBe(rulebook.potions.get('FIRE_POTION'));
  });

  it('stays playable when unknown, with one def for a card whatever it shows', () => {
    const snapshot = scene({
      run,
      hand: [{ ...volley, text: 'Deal 8 damage to ALL enemies. Impale 2.' }],
      has: { STRENGTH: 3 },
    });
    const observed = observeFight(snapshot)!;
    expect(observed.sample(Random.from(1)).heroes[0]!.hand[0]).toMatchObject({
      def: observeCard(volley).def,
      vars: { Damage: 5 },
    });
    expect(observed.unknown.map(({ id }) => id)).toEqual(['FOOL', 'FOE', 'QUIVER', 'ARROW_STORM']);
    expect(predict(snapshot, { kind: 'playCard', card: volley.key })).toMatchObject({
      enemyHp: [42],
      certain: false,
    });
  });

  it("never gets the sequel's cards in the first game", () => {
    const cards = rulebook.cards.all.map(({ id, type }) =>
      observeCard(card(id, 'Deal 6 damage.', { type }), 'sts1'),
    );
    expect(cards.filter(({ def }) => def.serial === rulebook.cards.get(def.id).serial)).toEqual([]);
    const [fight] = samples(
      scene({ game: 'sts1', hand: [card('METALLICIZE', 'At the end of your turn, gain 4 Block.')] }),
      1,
    );
    apply(fight!, legalActions(fight!)[0]!);
    expect(amountOf(fight!.heroes[0], 'METALLICIZE')).toBe(4);
  });
});
