import { expect, test } from 'vitest';
import { endTurn, idsOf, pick, play, playAtRandom, stage } from '../../../testing/simulated-fight';
import { characters, rulebook } from '..';
import { Random } from '../random';
import { amountOf, questionOf } from '.';

test('a selection suspends its card, which goes on after the answer', () => {
  const fight = stage({
    hand: ['BURNING_PACT', 'BASH', 'STRIKE_IRONCLAD'],
    draw: ['DEFEND_IRONCLAD', 'BASH+'],
  });
  play(fight, 'BURNING_PACT');
  expect(idsOf(questionOf(fight)!.cards)).toEqual(['BASH', 'STRIKE_IRONCLAD']);
  const other = fight.clone();
  pick(fight, 'BASH');
  pick(other, 'STRIKE_IRONCLAD');
  expect(idsOf(fight.heroes[0]!.hand)).toEqual(['STRIKE_IRONCLAD', 'BASH+', 'DEFEND_IRONCLAD']);
  expect(idsOf(other.heroes[0]!.exhaust)).toEqual(['STRIKE_IRONCLAD']);
  expect(fight.heroes[0]!.energy).toBe(9);
});

test('an enemy follows its pattern, and Vulnerable fades by the round', () => {
  const fight = stage({ hand: ['BASH'], foes: [{ id: 'NIBBIT', first: 'BUTT_MOVE' }] });
  play(fight, 'BASH');
  endTurn(fight);
  expect(amountOf(fight.foes[0], 'VULNERABLE')).toBe(1);
  endTurn(fight);
  expect(fight.heroes[0]!.hp).toBe(80 - 12 - 6);
});

test('a copy plays on as the fight itself does, and leaves it alone', () => {
  for (let seed = 0; seed < 20; seed++) {
    const fight = stage({
      deck: [...characters.IRONCLAD.deck, 'BURNING_PACT'],
      encounter: 'NIBBITS_WEAK',
      seed,
    });
    playAtRandom(fight, Random.from(seed), 4);
    const copy = fight.clone();
    playAtRandom(copy, Random.from(seed));
    playAtRandom(fight, Random.from(seed));
    expect(copy.outcome).toBeDefined();
    expect(copy).toEqual(fight);
  }
});

test('no relic changes in a fight because a copy of it is played', () => {
  for (const [seed, { id }] of rulebook.relics.all.entries()) {
    const fight = stage({ deck: characters.IRONCLAD.deck, relics: [id], encounter: 'NIBBITS_WEAK', seed });
    const states = () => fight.heroes[0]!.relics.map((held) => Object.entries(held));
    const before = states();
    playAtRandom(fight.clone(), Random.from(seed));
    expect(states()).toEqual(before);
  }
});
