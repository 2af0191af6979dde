import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Model } from '../electron/models/model';

/** A seeded source of whole numbers below a bound. */
export function dice(seed: number): (bound: number) => number {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return (bound) => uniformInt(generator, 0, bound - 1);
}

/** Picks any Option, with no request. */
export function randomModel(seed: number): Model {
  const roll = dice(seed);
  return {
    id: 'random',
    name: 'Random',
    vision: false,
    local: false,
    verified: true,
    choose: async ({ optionCount }) => ({ choice: roll(optionCount) + 1, unusableReplies: 0 }),
    chat: async () => '',
  };
}
