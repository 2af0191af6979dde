import { newPlayer, newRelic, rulebook } from '#engine/game/index';
import type { CharacterId } from '#engine/game/player';
import saved from './saved-decks.json';
import { cardOf } from './simulated-fight';

/** Every boss and elite, each with a deck and relics that self-play brought to such a fight. */
export const savedFights = saved.map(({ encounter, act, character, deck, relics }) => ({
  encounter: rulebook.encounters.get(encounter),
  act,
  player: {
    ...newPlayer(character as CharacterId),
    deck: deck.split(' ').map(cardOf),
    relics: relics.split(' ').map(newRelic),
  },
}));
