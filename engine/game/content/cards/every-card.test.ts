import { describe, expect, it } from 'vitest';
import { brokenInvariant, cardOf, playAtRandom, stage } from '../../../../testing/simulated-fight';
import {
  allCards,
  apply,
  canEnchant,
  type CardDef,
  deckCard,
  enchant,
  type Fight,
  fightAction,
  indexOf,
  Kind,
  kindOf,
  legalActions,
  admit,
  summon,
  traitsOf,
} from '../../fight';
import { type CharacterId, characterIds } from '../../player';
import { Random } from '../../random';
import { rulebook } from '..';

const defs = rulebook.cards.all;
const idsOf = (some: readonly CardDef[]) => some.map(({ id }) => id);
const characterOf = ({ pool }: CardDef): CharacterId => characterIds.find((id) => id === pool) ?? 'IRONCLAD';

const summary = ({ heroes, foes }: Fight) =>
  JSON.stringify([
    [...heroes, ...foes].map((creature) => [
      creature.hp,
      creature.block,
      traitsOf(creature).map((held) => [held.trait.id, held.amount]),
    ]),
    heroes.map((hero) => [hero.energy, hero.stars, hero.orbs, allCards(hero).map(({ def }) => def.id)]),
  ]);

describe('the cards', () => {
  it('fill the pools of the game', () => {
    const sizes = [...rulebook.pools].map(([pool, cards]) => [
      pool,
      cards.filter(({ id }) => !id.startsWith('MAD_SCIENCE_')).length,
    ]);
    expect(Object.fromEntries(sizes)).toEqual({
      IRONCLAD: 90,
      SILENT: 91,
      DEFECT: 91,
      REGENT: 91,
      NECROBINDER: 91,
      colorless: 65,
      event: 28,
      token: 14,
      status: 12,
      curse: 18,
      quest: 4,
    });
  });

  it('name only powers and cards that exist', () => {
    const effects = defs.flatMap((def) =>
      [false, true].flatMap((up) => [...deckCard(def, up).effects, ...deckCard(def, up).held]),
    );
    const unknown = effects.filter(
      ({ op, id = '' }) =>
        (op === 'power' && !rulebook.powers.find(id)) ||
        (op === 'create' && id !== 'COPY' && !rulebook.cards.find(id.replace('+', ''))),
    );
    expect(unknown).toEqual([]);
  });

  it('have a text wherever their parts are not plain, with no number that they lack', () => {
    const wrong = defs.flatMap((def) =>
      [false, true].flatMap((up) => {
        const { effects, vars, held } = deckCard(def, up);
        const text = (up && def.upgraded?.text) || def.text;
        const hooks = [
          def.watcher,
          def.discount,
          def.drawn,
          def.exhausted,
          def.goes,
          def.playableIf,
          held[0],
        ];
        const isPlain = !hooks.some(Boolean) && effects.every(({ run, when, per }) => !run && !when && !per);
        const names = (text ?? []).flatMap((one) =>
          [...one.matchAll(/\{(.*?)\}/g)].map((match) => match[1]!),
        );
        return (isPlain || text) && names.every((name) => name in vars) ? [] : [def.id];
      }),
    );
    expect(wrong).toEqual([]);
  });

  it.each([...rulebook.pools.keys()])(
    'of the pool %s all play, plain and upgraded, and a seed replays them',
    (pool) => {
      const random = Random.from(pool);
      for (const def of rulebook.pools.get(pool)!) {
        for (const id of [def.id, `${def.id}+`]) {
          const character = characterOf(def);
          const others = idsOf([...rulebook.pools.get(character)!, ...rulebook.pools.get('colorless')!]);
          const fight = stage({
            character,
            partner: def.coopOnly ? random.pick(characterIds) : undefined,
            hand: [id, ...(def.playableIf ? [] : random.sample(others, 4))],
            draw: def.playableIf ? [] : random.sample(others, 6),
            discard: random.sample(others, 3),
            foes: ['HITTER', 'DUMMY'],
            energy: 12,
            seed: random.next(),
          });
          const hero = fight.heroes[0]!;
          hero.stars = 8;
          summon(hero, 3);
          const first = legalActions(fight).find(
            (action) => kindOf(action) === Kind.card && indexOf(action) === 0,
          );
          expect(first !== undefined, id).toBe(def.cost !== undefined);
          const twin = fight.clone();
          const seed = random.next();
          for (const each of [fight, twin]) {
            apply(each, first ?? fightAction(Kind.endTurn, 0));
            expect(brokenInvariant(each), id).toBeUndefined();
            playAtRandom(each, new Random(seed), 25);
          }
          expect(summary(twin), id).toBe(summary(fight));
        }
      }
    },
  );

  it('hold together in decks drawn from every pool, with enchantments', () => {
    const random = Random.from('mixed decks');
    const powers = idsOf(defs.filter(({ type }) => type === 'power'));
    for (let round = 0; round < 300; round++) {
      const fight = stage({
        character: random.pick(characterIds),
        partner: round % 2 ? random.pick(characterIds) : undefined,
        foes: ['HITTER', 'DUMMY', 'DUMMY'],
        seed: round,
      });
      for (const hero of fight.heroes) {
        hero.maxEnergy = 8;
        for (const id of [...random.sample(idsOf(defs), 15), ...random.sample(powers, 8)]) {
          const card = cardOf(random.chance(0.5) ? id : `${id}+`);
          const enchantment = random.pick(rulebook.enchantments.all)!;
          hero.discard.push(canEnchant(card, enchantment) ? enchant(card, enchantment, 2) : card);
          admit(hero, hero.discard.at(-1)!);
        }
      }
      expect(() => playAtRandom(fight, random, 200), `round ${round}`).not.toThrow();
    }
  });
});
