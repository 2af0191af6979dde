import { expect, test } from 'vitest';
import { stage } from '../../../testing/simulated-fight';
import { rulebook } from '..';
import { Random } from '../random';
import { apply, canPlay, type Fight, fightAction, Kind, legalActions, needsTarget, questionOf } from '.';

/** One by one, with no list reused. */
function allowed({ heroes, foes }: Fight) {
  const hero = heroes[0]!;
  const actions = (kind: number, at: number, isAimed: boolean) =>
    isAimed
      ? foes.flatMap(({ hp }, target) => (hp > 0 ? fightAction(kind, 0, at, target) : []))
      : fightAction(kind, 0, at);
  return [
    ...hero.hand.flatMap((card, at) =>
      canPlay(hero, card) ? actions(Kind.card, at, needsTarget(hero, card)) : [],
    ),
    ...hero.potions.flatMap((potion, at) =>
      potion && !potion.revives ? actions(Kind.potion, at, potion.target === 'enemy') : [],
    ),
    fightAction(Kind.endTurn, 0),
  ];
}

test('a reused list is always the right one, whatever the cards, potions and enemies', () => {
  const random = Random.from('lists');
  const some = (all: readonly { id: string }[], count: number) =>
    random.sample(all, count).map(({ id }) => id);
  const lists: [given: string, right: string][] = [];
  for (let seed = 0; seed < 300; seed++) {
    const fight = stage({
      deck: some(rulebook.cards.all, 12),
      hand: some(rulebook.cards.all, random.int(6)),
      potions: some(rulebook.potions.all, random.int(4)),
      relics: some(rulebook.relics.all, 3),
      encounter: random.pick(rulebook.encounters.all)!.id,
      seed,
    });
    // A mod may report any number.
    fight.heroes[0]!.energy = random.pick([3, 3, 0, 7, 8, 40, -2, 1.5])!;
    for (let left = 30; left > 0 && !fight.outcome; left--) {
      if (!questionOf(fight)) lists.push([legalActions(fight).join(), allowed(fight).join()]);
      apply(fight, random.pick(legalActions(fight))!);
    }
  }
  expect(lists.length).toBeGreaterThan(3000);
  expect(lists.filter(([given, right]) => given !== right)).toEqual([]);
});
