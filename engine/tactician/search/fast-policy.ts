// The fast policy: a narrow search for each turn, with the net's word for what follows.
import { type Fight, Kind, kindOf } from '../../game/fight';
import { Random } from '../../game/random';
import type { TurnRules } from './turn-search';

/** A narrower search loses much more, and a wider one gains little. */
export const FAST_WIDTH = 4;

export const withoutPotions: TurnRules['tollOf'] = (_, action) =>
  kindOf(action) === Kind.potion ? Infinity : 0;

/** A world that a player can't tell from this one: the draw pile is shuffled, and all dice are new. */
export function resample(fight: Fight, random: Random): Fight {
  const world = fight.clone();
  world.random = new Random(random.next());
  world.shuffles = new Random(random.next());
  world.intents = new Random(random.next());
  for (const { draw } of world.heroes)
    world.shuffles.shuffle(draw.sort((a, b) => a.def.serial - b.def.serial));
  return world;
}
