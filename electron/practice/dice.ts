import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Random numbers that depend only on the names given, such as a seed, a floor and a purpose. */
export class Dice {
  private readonly generator: ReturnType<typeof xoroshiro128plus>;

  constructor(...names: (string | number)[]) {
    this.generator = xoroshiro128plus(createHash('sha256').update(names.join('/')).digest().readInt32LE());
    // The generator's first numbers follow its seed too closely.
    this.generator.jump();
  }

  int(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  chance(percent: number): boolean {
    return this.int(1, 100) <= percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.int(0, items.length - 1)]!;
  }

  /** Up to `count` different items, in random order. */
  sample<Item>(items: readonly Item[], count: number = items.length): Item[] {
    const rest = [...items];
    return Array.from(
      { length: Math.min(count, items.length) },
      () => rest.splice(this.int(0, rest.length - 1), 1)[0]!,
    );
  }

  weighted<Key extends string>(weights: Partial<Record<Key, number>>): Key {
    const entries = Object.entries(weights) as [Key, number][];
    const total = entries.reduce((sum, [, weight]) => sum + weight, 0);
    let roll = this.int(1, total);
    return entries.find(([, weight]) => (roll -= weight) <= 0)![0];
  }
}
