import fc from 'fast-check';
import { expect, it } from 'vitest';
import { card, enemy, scene } from '../../testing/fights';
import { observedActions } from '../../testing/observed-fights';
import { rulebook } from '../game';
import { apply, legalActions, roundDown } from '../game/fight';
import { Random } from '../game/random';
import { enemyForecast, noteSighting, observeCard, observeFight, predict } from './index';
import { rulebookOf } from './rulebooks';
import { basesOf } from './things/calibrate';

const seeded = { seed: 7, numRuns: 300 };
const small = fc.integer({ min: 1, max: 12 });
const idAmong = (defs: readonly { id: string }[]) =>
  fc.constantFrom('NEW', 'constructor', ...defs.map(({ id }) => id));
const anyText = fc
  .array(
    fc.oneof(
      fc.constantFrom(
        'Deal ',
        '7 damage',
        ' times',
        'Gain ',
        '3 Block',
        '. ',
        '。',
        '造成',
        '点伤害',
        '⚡',
        '7',
        ' ',
        '{',
        'X',
      ),
      fc.string(),
    ),
  )
  .map((parts) => parts.join(''));

it('allows and predicts what a simulated fight then does, from its Snapshot alone', () => {
  const actions = Array.from({ length: 10 }, (_, seed) => observedActions(100 + seed, 15)).flat();
  const certain = actions.filter(({ predicted }) => predicted.certain);
  expect(actions.every(({ allowsTheSame }) => allowsTheSame)).toBe(true);
  expect(certain.length).toBeGreaterThan(0.85 * actions.length);
  expect(certain.map(({ predicted }) => predicted)).toEqual(
    certain.map(({ actual }) => ({ certain: true, ...actual })),
  );
});

it.each(['sts1', 'sts2'] as const)(
  'reads any board of %s, and plays on from it without changing it',
  (game) => {
    const { powers, relics } = rulebookOf(game);
    const amounts = (ids: string[]) => fc.dictionary(fc.constantFrom('NEW', ...ids), small, { maxKeys: 3 });
    const anyPower = powers.all.map(({ id }) => id);
    const kind = fc.constantFrom(
      'attack',
      'defend',
      'buff',
      'debuff',
      'status',
      'summon',
      'heal',
      'escape',
      'sleep',
      'stun',
      'unknown',
    );
    const anyEnemy = fc
      .record({
        id: idAmong(rulebook.monsters.all),
        has: amounts(anyPower),
        intents: fc.option(
          fc.array(fc.record({ kind, damage: small, hits: small }, { requiredKeys: ['kind'] }), {
            maxLength: 2,
          }),
          { nil: undefined },
        ),
      })
      .map(({ has, ...rest }) => enemy(40, has, undefined, rest));
    const anyScene = fc.record({
      hand: fc.array(
        fc
          .tuple(idAmong(rulebook.cards.all), fc.oneof(anyText, fc.constant({})))
          .map((face) => card(...face)),
        { maxLength: 6 },
      ),
      has: amounts(anyPower),
      relics: fc.dictionary(idAmong(relics.all), fc.constant(undefined), { maxKeys: 4 }),
      enemies: fc.array(anyEnemy, { minLength: 1, maxLength: 3 }),
      run: fc.record({
        character: fc.constantFrom('DEFECT', 'FOOL'),
        potions: fc.array(
          idAmong(rulebook.potions.all).map((id) => ({ id, name: id })),
          { maxLength: 3 },
        ),
      }),
    });
    fc.assert(
      fc.property(anyScene, (setup) => {
        const snapshot = scene({ ...setup, game });
        const observed = observeFight(snapshot, { memory: noteSighting(undefined, snapshot) })!;
        const playOut = () => {
          const random = Random.from(3);
          const fight = observed.sample(random);
          for (let left = 25; left > 0 && !fight.outcome; left--)
            apply(fight, random.pick(legalActions(fight))!);
          return [...fight.heroes, ...fight.foes].flatMap(({ hp, block }) => [hp, block]);
        };
        const numbers = playOut();
        expect(numbers.filter((number) => !Number.isInteger(number) || number < 0)).toEqual([]);
        expect(playOut()).toEqual(numbers);
        expect(predict(snapshot, { kind: 'endTurn' })).toBeDefined();
        expect(enemyForecast(snapshot)).toHaveLength(setup.enemies.length);
      }),
      { ...seeded, numRuns: 80 },
    );
  },
);

it('finds the true base among those that fit a rounded number', () => {
  fc.assert(
    fc.property(
      fc.nat(99),
      fc.nat(20),
      fc.constantFrom(0.525, 0.7, 0.75, 1, 1.125, 1.5, 2),
      (base, bonus, scale) => {
        const modify = (n: number) => (n + bonus) * scale;
        const [least, most] = basesOf(roundDown(modify(base)), modify, []);
        expect([least <= base, base <= most]).toEqual([true, true]);
      },
    ),
    seeded,
  );
});

it('gives finite numbers for any text', () => {
  fc.assert(
    fc.property(idAmong(rulebook.cards.all), anyText, (id, text) => {
      const { effects } = observeCard(card(id, text));
      expect(effects.every(({ amount, times }) => Number.isFinite(amount + times))).toBe(true);
    }),
    seeded,
  );
});
