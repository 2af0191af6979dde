import type { Card, Named, Potion, Snapshot } from '#shared/snapshot';
import { gamble, reworkHand } from './cards/recipe';
import type { Effect } from './effect';
import type { Playable } from './fight';
import { readCard, readPotion } from './read-card';
import { readRelic } from './read-relic';
import type { Reach, Rule } from './rule';
import { ruleOf } from './rulebook';

type Game = Snapshot['game'];

function ruleReach({ modelled, reach = 'simulated' }: Rule): Reach | undefined {
  return modelled ? reach : undefined;
}

function effectReach({ op, id, run }: Effect, game: Game): Reach | undefined {
  if (op === 'power') return ruleReach(ruleOf(game, id ?? ''));
  if (run === gamble.run || (op === 'channel' && !id)) return 'doubted';
  const isLeftToState = ['choose', 'fetch', 'later', 'mayTrigger'].includes(op) || (op === 'create' && !id);
  return isLeftToState || run === reworkHand.run ? 'shown' : 'simulated';
}

/** These have no effects, as the engine looks for them by id. */
const knownById = ['ENTHRALLED', 'NORMALITY', 'FAIRY_IN_A_BOTTLE'];

/** One doubted effect makes the whole doubted; otherwise, one simulated effect makes it simulated. */
function playableReach(
  { id, modelled, effects }: Playable,
  game: Game,
  more: readonly Effect[] = [],
): Reach | undefined {
  if (!modelled) return undefined;
  if (knownById.includes(id)) return 'simulated';
  const reaches = [...effects, ...more].map((effect) => effectReach(effect, game));
  return (['doubted', 'simulated', 'shown'] as const).find((reach) => reaches.includes(reach)) ?? 'idle';
}

/** How far the engine follows a thing, or undefined if it doesn't know it. */
export const reachOf = {
  card(card: Card, game: Game = 'sts2'): Reach | undefined {
    const read = readCard(card, game);
    if (read.keywords.some((keyword) => keyword === 'haunts' || keyword === 'lurks')) return 'doubted';
    return playableReach(read, game, read.held);
  },
  potion: (potion: Potion, game: Game = 'sts2'): Reach | undefined =>
    playableReach(readPotion(potion, game), game),
  power: ({ id }: Pick<Named, 'id'>, game: Game = 'sts2'): Reach | undefined => ruleReach(ruleOf(game, id)),
  relic: (relic: Pick<Named, 'id' | 'text'>, game: Game = 'sts2'): Reach | undefined =>
    ruleReach(readRelic(relic, game)),
};

/** Whether the engine knows a thing at all: see `reachOf` for how well. */
export const isModelled = {
  card: (card: Card, game: Game = 'sts2'): boolean => readCard(card, game).modelled,
  potion: (potion: Potion, game: Game = 'sts2'): boolean => readPotion(potion, game).modelled,
  power: ({ id }: Pick<Named, 'id'>, game: Game = 'sts2'): boolean => ruleOf(game, id).modelled,
  relic: (relic: Pick<Named, 'id' | 'text'>, game: Game = 'sts2'): boolean => readRelic(relic, game).modelled,
};
