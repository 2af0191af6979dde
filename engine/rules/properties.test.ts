import fc from 'fast-check';
import { expect, it } from 'vitest';
import { card, enemy, scene } from '../../testing/fights';
import { baseOf } from './calibrate';
import { recipes } from './cards';
import { potions } from './cards/potions';
import { roundDown } from './damage';
import * as rules from './index';
import { burdens } from './traits/burdens';
import { commonPowers } from './traits/common';
import { enemyPowers } from './traits/enemy';
import { playerPowers } from './traits/player';
import { playPowers } from './traits/plays';
import { relics } from './traits/relics';

const seeded = { seed: 7, numRuns: 400 };
const small = fc.integer({ min: 1, max: 12 });
const some = (...tables: object[]) =>
  fc.dictionary(fc.constantFrom(...tables.flatMap(Object.keys)), small, { maxKeys: 5 });

const anyCard = fc
  .tuple(fc.constantFrom(...recipes), small, fc.nat(2), fc.boolean())
  .map(([[id, recipe], n, cost, upgraded]) => {
    const amounts = [...recipe.does, ...(recipe.held ?? [])].flatMap(({ amount, times, per }) => [
      amount,
      times,
      per?.each,
    ]);
    const vars = amounts
      .filter((amount) => typeof amount === 'string')
      .map((name) => [name.replace('-', ''), n]);
    return card(id, Object.fromEntries(vars), { cost, upgraded });
  });

const anyScene = fc
  .record({
    hand: fc.array(anyCard, { maxLength: 8 }),
    has: some(commonPowers, playerPowers, playPowers, burdens),
    relics: some(relics),
    enemies: fc.array(
      fc
        .tuple(fc.integer({ min: 1, max: 90 }), some(commonPowers, enemyPowers), fc.tuple(small, fc.nat(3)))
        .map((args) => enemy(...args)),
      { minLength: 1, maxLength: 4 },
    ),
    run: fc.record({
      potions: fc.array(
        fc.constantFrom(...potions.keys()).map((id) => ({ id, name: id })),
        { maxLength: 2 },
      ),
    }),
  })
  .map(scene);

function playOut(fight: rules.Fight, picks: number[]) {
  for (const pick of picks) {
    const steps = [...rules.cardSteps(fight), ...rules.potionSteps(fight)];
    const step = steps[pick % (steps.length + 1)];
    if (step) rules.takeStep(fight, step);
    else rules.endTurn(fight);
  }
  return fight;
}

const anyPicks = fc.array(fc.nat(50), { minLength: 4, maxLength: 12 });

it('keeps every number whole and in range, whatever is combined', () => {
  fc.assert(
    fc.property(anyScene, anyPicks, (snapshot, picks) => {
      const fight = playOut(rules.fightFrom(snapshot)!, picks);
      const fighters = [fight.player, ...fight.enemies];
      const numbers = [
        fight.energy,
        fight.stars,
        ...fighters.flatMap(({ hp, maxHp, block }) => [hp, maxHp - hp, block]),
      ];
      expect(numbers.filter((n) => !Number.isInteger(n) || n < 0)).toEqual([]);
      expect(fight.hand.length).toBeLessThanOrEqual(rules.handLimit);
      const unknown = fighters.flatMap(({ traits }) => traits.filter(({ rule }) => !rule.modelled));
      expect(unknown).toEqual([]);
    }),
    seeded,
  );
});

it('never changes a fight through its clone, and plays each clone alike', () => {
  fc.assert(
    fc.property(anyScene, anyPicks, (snapshot, picks) => {
      const fight = rules.fightFrom(snapshot)!;
      const before = JSON.stringify(fight);
      const [one, other] = [0, 1].map(() => JSON.stringify(playOut(rules.cloneFight(fight), picks)));
      expect(one).toBe(other);
      expect(JSON.stringify(fight)).toBe(before);
    }),
    { ...seeded, numRuns: 100 },
  );
});

it('finds the true base among those that fit a rounded number', () => {
  fc.assert(
    fc.property(
      fc.nat(99),
      fc.nat(20),
      fc.constantFrom(0.525, 0.7, 0.75, 1, 1.125, 1.5, 2),
      (base, bonus, scale) => {
        const modify = (n: number) => (n + bonus) * scale;
        const { amount, slack } = baseOf(roundDown(modify(base)), modify);
        expect([amount <= base, base <= amount + slack]).toEqual([true, true]);
      },
    ),
    seeded,
  );
});

it('gives finite numbers for any text', () => {
  const words = fc.constantFrom(
    'Deal ',
    'damage',
    ' times',
    'Gain ',
    '. ',
    '。',
    '造成',
    '点伤害',
    '⚡',
    '7',
    ' ',
    '{',
    'X',
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...recipes.keys(), 'constructor'),
      fc.array(fc.oneof(words, fc.string())),
      (id, parts) => {
        const { effects } = rules.readCard(card(id, parts.join('')));
        expect(effects.every(({ amount, times }) => Number.isFinite(amount + times))).toBe(true);
      },
    ),
    seeded,
  );
});
