import type { Card, Named, Potion, Snapshot } from '#shared/snapshot';
import { readCard, readPotion } from './read-card';
import { ruleOf } from './rulebook';

type Game = Snapshot['game'];

/** Whether the engine knows all that a thing does in a fight. */
export const isModelled = {
  card: (card: Card, game: Game = 'sts2'): boolean => readCard(card, game).modelled,
  potion: (potion: Potion, game: Game = 'sts2'): boolean => readPotion(potion, game).modelled,
  power: ({ id }: Pick<Named, 'id'>, game: Game = 'sts2'): boolean => ruleOf(game, id).modelled,
  relic: ({ id }: Pick<Named, 'id'>, game: Game = 'sts2'): boolean => ruleOf(game, id, 'relic').modelled,
};
