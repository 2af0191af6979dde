const STEP = 0x9e3779b9 | 0;

function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return mixed ^ (mixed >>> 15);
}

/** The fraction `bits / 2 ** 32` of `bound`, rounded down. Whole numbers are faster, while the products fit. */
function below(bits: number, bound: number): number {
  if (bound > 0xffff) return (((bits >>> 0) / 2 ** 32) * bound) | 0;
  return (Math.imul(bits >>> 16, bound) + (Math.imul(bits & 0xffff, bound) >>> 16)) >>> 16;
}

/** A SplitMix generator. Its whole state is one integer, so a copy of a game costs next to nothing. */
export class Random {
  declare state: number;

  constructor(state: number) {
    this.state = state;
  }

  /** Like seeds give unlike sequences. */
  static from(seed: number | string): Random {
    if (typeof seed === 'number') return new Random(scramble(seed + STEP));
    let state = STEP;
    for (let at = 0; at < seed.length; at++) state = scramble(state + seed.charCodeAt(at));
    return new Random(state);
  }

  clone(): Random {
    return new Random(this.state);
  }

  /** Any 32-bit integer, such as a seed for another generator. */
  next(): number {
    this.state = (this.state + STEP) | 0;
    return scramble(this.state);
  }

  /** From 0 up to, but not, 1. */
  fraction(): number {
    return (this.next() >>> 0) / 2 ** 32;
  }

  /** From 0 to `bound - 1`. */
  int(bound: number): number {
    return below(this.next(), bound);
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + this.int(most - least + 1);
  }

  chance(odds: number): boolean {
    return this.fraction() < odds;
  }

  /** Rolls nothing where there is no choice, so an unchanged state shows that no luck was involved. */
  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[items.length > 1 ? this.int(items.length) : 0];
  }

  /** In place. */
  shuffle<Item>(items: Item[]): Item[] {
    let { state } = this;
    for (let last = items.length - 1; last > 0; last--) {
      state = (state + STEP) | 0;
      const other = below(scramble(state), last + 1);
      const item = items[last]!;
      items[last] = items[other]!;
      items[other] = item;
    }
    this.state = state;
    return items;
  }

  /** Up to `count` different items. */
  sample<Item>(items: readonly Item[], count: number): Item[] {
    const rest = items.slice();
    if (count >= rest.length) return this.shuffle(rest);
    const taken: Item[] = [];
    while (taken.length < count) {
      const at = this.int(rest.length);
      taken.push(rest[at]!);
      rest[at] = rest.at(-1)!;
      rest.pop();
    }
    return taken;
  }
}
