import type { Card as ShownCard, Creature as ShownCreature, Pile, Snapshot } from '#shared/snapshot';
import type { Language } from '#shared/text';
import * as game from '#engine/game/fight/index';
import { rulebook } from '#engine/game/index';
import { cardName, cardNumbers, cardText, shownCounter, shownKeywords } from '#engine/game/words/index';
import { reportedId } from '#engine/observe/things/cards';

export interface Showing {
  language?: Language;
  /** The player whose Snapshot it is. */
  hero?: number;
  /** As a mod without move ids and play counts. */
  sparse?: boolean;
}

function shownCreature(creature: game.Creature): ShownCreature {
  const { hp, maxHp, block } = creature;
  const powers = game.shownPowers(creature).map((held) => {
    const { id } = held.trait;
    return { id: `${id}_POWER`, name: id, amount: held.amount, shown: shownCounter(held, creature) };
  });
  return { hp, maxHp, block, powers };
}

/** What a mod would report of a simulated fight. Cards in the hand have their places as keys, and enemies their `uid`. */
export function snapshotOf(
  fight: game.Fight,
  { language = 'en', hero: uid = 0, sparse = false }: Showing = {},
): Snapshot {
  const hero = fight.heroes[uid]!;
  const shownCard = (card: game.Card, key: string, holder?: game.Hero): ShownCard => ({
    id: reportedId(card.def),
    key,
    name: cardName(card, language),
    text: cardText(card, language, holder),
    type: card.type,
    upgraded: card.upgraded,
    cost: game.is(card, game.Keyword.costsX) ? 'X' : holder ? game.costOf(holder, card) : card.cost,
    starCost: game.is(card, game.Keyword.costsXStars)
      ? 'X'
      : holder
        ? game.starCostOf(holder, card)
        : card.starCost,
    vars: cardNumbers(card, holder),
    keywords: shownKeywords(card, holder),
    enchantment: card.enchantment && { id: card.enchantment.id, name: '', amount: card.enchantmentAmount },
    playable: holder && game.canPlay(holder, card),
  });
  const resting = (cards: readonly game.Card[]): ShownCard[] =>
    cards.map((card) => shownCard(card, card.def.id)).sort((a, b) => a.key.localeCompare(b.key));
  const pile = (cards: readonly game.Card[]): Pile => ({ count: cards.length, cards: resting(cards) });
  const { cards, attacks, skills } = hero.tally;
  return {
    game: 'sts2',
    screen: 'combat',
    run: {
      character: hero.character.id,
      act: fight.setting.act,
      ascension: fight.setting.ascension,
      gold: hero.gold,
      deck: resting(hero.deck),
      relics: hero.relics.map(({ trait: { id }, amount }) => ({
        id,
        name: id,
        counter: rulebook.relics.get(id).counter === undefined ? undefined : amount,
      })),
      potions: hero.potions.flatMap((potion, slot) =>
        potion ? { id: potion.id, name: potion.id, slot } : [],
      ),
    },
    combat: {
      turn: fight.round,
      player: {
        ...shownCreature(hero),
        energy: hero.energy,
        stars: hero.stars,
        orbSlots: hero.orbSlots,
        orbs: hero.orbs.map((orb) => ({
          id: `${orb.id}_ORB`,
          name: orb.id,
          passive: game.passiveOf(hero, orb),
          evoke: game.evokeOf(hero, orb),
        })),
        pets: hero.osty ? [{ id: 'OSTY', name: 'Osty', ...shownCreature(hero.osty) }] : [],
      },
      hand: hero.hand.map((card, at) => shownCard(card, String(at), hero)),
      enemies: fight.foes.map((foe) => ({
        ...shownCreature(foe),
        id: foe.def.id,
        key: String(foe.uid),
        name: language === 'zh' ? foe.def.zh : foe.def.id,
        alive: foe.hp > 0,
        moveId: sparse ? undefined : foe.move.id,
        intents: game.intentsOf(foe, hero),
      })),
      draw: pile(hero.draw),
      discard: pile(hero.discard),
      exhaust: pile(hero.exhaust),
      playedThisTurn: sparse ? undefined : { cards, attacks, skills },
      endedTurn: hero.done,
    },
    partners: fight.heroes
      .filter((other) => other !== hero)
      .map((other) => ({
        ...shownCreature(other),
        key: `player${other.uid}`,
        name: 'Partner',
        character: other.character.id,
        alive: other.hp > 0,
        energy: other.energy,
        endedTurn: other.done,
      })),
  };
}
