import { rulebook } from './content';
import { characters } from './content/characters';
import { deckCard, type Fight, type FightSetup, startFight } from './fight';
import type { CharacterId, OwnedRelic, Player } from './player';

export { characters, rulebook };

export function newFight(setup: FightSetup): Fight {
  return startFight(rulebook, setup);
}

export function newRelic(id: string): OwnedRelic {
  const def = rulebook.relics.get(id);
  return { def, counter: def.counter ?? 0 };
}

/** A character as a run starts, before any ascension. */
export function newPlayer(id: CharacterId): Player {
  const character = characters[id];
  const { hp, gold, deck, relic } = character;
  return {
    character,
    hp,
    maxHp: hp,
    gold,
    deck: deck.map((card) => deckCard(rulebook.cards.get(card))),
    relics: [newRelic(relic)],
    potions: [undefined, undefined, undefined],
  };
}
