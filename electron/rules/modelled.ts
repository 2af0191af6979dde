import type { Card, Named, Potion, Snapshot } from '#shared/snapshot';
import { sentencesOf } from './card-text';
import { readCard, readPotion } from './read-card';
import { ruleOf } from './rulebook';

type Game = Snapshot['game'];

const beforeAnyMove =
  /^(?:Upon pickup|At the start of each combat|Start each combat|拾起时|在每场战斗开始时)/;
const lasting = /\b(?:turns?|whenever|every)\b|回合|每当/i;

/** An unknown relic is harmless if its text says that it has acted before a fight's first move. */
function hasActedAlready(text: string | undefined): boolean {
  return !!text && !lasting.test(text) && sentencesOf(text).every((sentence) => beforeAnyMove.test(sentence));
}

/** Whether the engine knows all that a thing does in a fight. */
export const isModelled = {
  card: (card: Card, game: Game = 'sts2'): boolean => readCard(card, game).modelled,
  potion: (potion: Potion, game: Game = 'sts2'): boolean => readPotion(potion, game).modelled,
  power: ({ id }: Pick<Named, 'id'>, game: Game = 'sts2'): boolean => ruleOf(game, id).modelled,
  relic: ({ id, text }: Pick<Named, 'id' | 'text'>, game: Game = 'sts2'): boolean =>
    ruleOf(game, id, 'relic').modelled || hasActedAlready(text),
};
