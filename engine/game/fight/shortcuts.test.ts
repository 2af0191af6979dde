import { expect, test } from 'vitest';
import { newFight, newPlayer, rulebook } from '..';
import { characterIds, type Player } from '../player';
import { Random } from '../random';
import {
  allCards,
  apply,
  canEnchant,
  type Card,
  changed,
  compileTrait,
  deckCard,
  enchant,
  type Fight,
  Form,
  hookNames,
  legalActions,
} from '.';

/** It has every hook and does nothing, so its owner's fight takes no shortcut. */
const bystander = {
  id: 'BYSTANDER',
  zh: '',
  rarity: 'event' as const,
  trait: compileTrait('BYSTANDER', Object.fromEntries(hookNames.map((name) => [name, () => undefined]))),
};

const formless = (card: Card) =>
  changed(card, { effects: card.effects.map((effect) => ({ ...effect, form: Form.other })) });

const stateOf = (fight: Fight) =>
  JSON.stringify([
    fight.outcome,
    legalActions(fight),
    [...fight.heroes, ...fight.foes].map(({ hp, block, powers }) => [
      hp,
      block,
      powers.map(({ trait, amount }) => [trait.id, amount]),
    ]),
    fight.heroes.map((hero) => [hero.energy, hero.tally, allCards(hero).map(({ def }) => def.id)]),
    fight.foes.map(({ move, struck }) => [move.id, struck]),
  ]);

function statesOf(player: Player, seed: number) {
  const random = Random.from(seed);
  const encounter = rulebook.encounters.all[seed % rulebook.encounters.all.length]!;
  const fight = newFight({ players: [player], encounter, act: 1, ascension: seed % 11, random });
  const states = [stateOf(fight)];
  while (!fight.outcome && states.length < 40) {
    apply(fight, random.pick(legalActions(fight))!);
    states.push(stateOf(fight));
  }
  return states;
}

test('a fight goes the same way with and without its shortcuts', () => {
  const random = Random.from('shortcuts');
  for (let seed = 0; seed < 300; seed++) {
    const starter = newPlayer(random.pick(characterIds)!);
    const added = random.sample(rulebook.cards.all, seed % 12).map((def) => {
      const [card, enchantment] = [deckCard(def), random.pick(rulebook.enchantments.all)!];
      return seed % 2 && canEnchant(card, enchantment) ? enchant(card, enchantment, 2) : card;
    });
    // Equal cards that are one object leave a pile in another order, so both fights have copies.
    const player = { ...starter, deck: [...starter.deck, ...added].map((card) => changed(card, {})) };
    const watched = {
      ...player,
      deck: player.deck.map(formless),
      relics: [...player.relics, { def: bystander, counter: 0 }],
    };
    const expected = statesOf(player, seed);
    statesOf(watched, seed).forEach((state, step) =>
      expect(state, `${seed}, step ${step}`).toBe(expected[step]),
    );
  }
});
