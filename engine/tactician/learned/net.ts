import { Random } from '../../game/random';

/** Numbers the inputs of a net by name, so that saved weights outlast changes to the content. */
export class InputNames {
  readonly names: string[] = [];

  add(name: string): number {
    return this.names.push(name) - 1;
  }

  addEach<Name extends string>(prefix: string, names: readonly Name[]): Record<Name, number> {
    return Object.fromEntries(names.map((name) => [name, this.add(`${prefix}:${name}`)])) as Record<
      Name,
      number
    >;
  }
}

const salter = Random.from(0);
const SALTS = Float64Array.from({ length: 8192 }, () => 1 + salter.fraction());

/** The inputs that aren't zero. */
export class Inputs {
  rows: number[] = [];
  values: number[] = [];
  count = 0;

  /** Content that the net has never met has no row. */
  set(row: number | undefined, value = 1): void {
    if (row === undefined || value === 0) return;
    this.rows[this.count] = row;
    this.values[this.count++] = value;
  }

  /** `start` plus a sum with a random weight for each row and place. Unlike inputs all but never give the same. */
  fingerprint(start: number): number {
    const { rows, values, count } = this;
    let print = start;
    for (let at = 0; at < count; at++)
      print += values[at]! * SALTS[(rows[at]! + 613 * at) & (SALTS.length - 1)]!;
    return print;
  }
}

/** Weights as 16-bit integers in base64. */
export interface SavedNet {
  width: number;
  depth: number;
  inputs: string[];
  first: string;
  rest: string;
}

export const WEIGHT_STEP = 1 / 4096;

function decode(text: string): Float32Array {
  const bytes = atob(text);
  const weights = new Float32Array(bytes.length / 2);
  for (let at = 0; at < weights.length; at++)
    weights[at] =
      (((bytes.charCodeAt(2 * at) | (bytes.charCodeAt(2 * at + 1) << 8)) << 16) >> 16) * WEIGHT_STEP;
  return weights;
}

/**
 * Sparse inputs, two layers of rectifiers, and one output. The first unit of the first layer is no rectifier:
 * it goes straight to the output.
 */
export class Net {
  /** `width` weights for each input. */
  readonly first: Float32Array;
  /** `depth` weights for each unit of the first layer, with the biases in the first unit's place; then the output's. */
  readonly rest: Float32Array;
  /** The second layer before rectifying, as `output` last left it. */
  readonly second: Float64Array;
  private readonly active: Int32Array;

  constructor(
    readonly inputs: readonly string[],
    readonly width: number,
    readonly depth: number,
  ) {
    this.first = new Float32Array(inputs.length * width);
    this.rest = new Float32Array((width + 1) * depth);
    this.second = new Float64Array(depth);
    this.active = new Int32Array(width);
  }

  static load(inputs: readonly string[], saved: SavedNet): Net {
    const { width, depth } = saved;
    const net = new Net(inputs, width, depth);
    const first = decode(saved.first);
    const places = new Map(saved.inputs.map((name, at) => [name, at * width]));
    inputs.forEach((name, row) => {
      const from = places.get(name);
      if (from !== undefined) net.first.set(first.subarray(from, from + width), row * width);
    });
    net.rest.set(decode(saved.rest));
    return net;
  }

  newSums(): Float64Array {
    return new Float64Array(this.width);
  }

  /** Adds the inputs to the first layer's sums. */
  accumulate(sums: Float64Array, { rows, values, count }: Inputs): Float64Array {
    const { first, width } = this;
    let at = 0;
    // Four rows at a time halve the loads and stores.
    for (; at + 3 < count; at += 4) {
      const a = rows[at]! * width;
      const b = rows[at + 1]! * width;
      const c = rows[at + 2]! * width;
      const d = rows[at + 3]! * width;
      const p = values[at]!;
      const q = values[at + 1]!;
      const r = values[at + 2]!;
      const s = values[at + 3]!;
      for (let unit = 0; unit < width; unit++)
        sums[unit]! +=
          p * first[a + unit]! + q * first[b + unit]! + r * first[c + unit]! + s * first[d + unit]!;
    }
    for (; at < count; at++) {
      const from = rows[at]! * width;
      const value = values[at]!;
      for (let unit = 0; unit < width; unit++) sums[unit]! += value * first[from + unit]!;
    }
    return sums;
  }

  output(sums: Float64Array): number {
    const { rest, second, active, width, depth } = this;
    for (let next = 0; next < depth; next++) second[next] = rest[next]!;
    // The active units are listed without a branch, which the processor can't foresee, and taken four at a time.
    let count = 0;
    for (let unit = 1; unit < width; unit++) {
      active[count] = unit;
      count += +(sums[unit]! > 0);
    }
    let at = 0;
    for (; at + 3 < count; at += 4) {
      const a = active[at]! * depth;
      const b = active[at + 1]! * depth;
      const c = active[at + 2]! * depth;
      const d = active[at + 3]! * depth;
      const p = sums[active[at]!]!;
      const q = sums[active[at + 1]!]!;
      const r = sums[active[at + 2]!]!;
      const s = sums[active[at + 3]!]!;
      for (let next = 0; next < depth; next++)
        second[next] =
          second[next]! +
          p * rest[a + next]! +
          q * rest[b + next]! +
          r * rest[c + next]! +
          s * rest[d + next]!;
    }
    for (; at < count; at++) {
      const from = active[at]! * depth;
      const value = sums[active[at]!]!;
      for (let next = 0; next < depth; next++) second[next]! += value * rest[from + next]!;
    }
    let output = sums[0]!;
    for (let next = 0; next < depth; next++)
      if (second[next]! > 0) output += second[next]! * rest[width * depth + next]!;
    return output;
  }

  /** How the output that was last computed, from these sums, moves with each of them. */
  slopes(sums: Float64Array, into = this.newSums()): Float64Array {
    const { rest, second, width, depth } = this;
    into[0] = 1;
    for (let unit = 1; unit < width; unit++) {
      let slope = 0;
      if (sums[unit]! > 0)
        for (let next = 0; next < depth; next++)
          if (second[next]! > 0) slope += rest[unit * depth + next]! * rest[width * depth + next]!;
      into[unit] = slope;
    }
    return into;
  }
}

/** The first layer's sums for inputs that change little from one call to the next. Only the changes are added. */
export class RunningSums {
  private readonly sums: Float64Array;
  private readonly last = new Inputs();
  private readonly changes = new Inputs();

  constructor(private readonly net: Net) {
    this.sums = net.newSums();
  }

  of({ rows, values, count }: Inputs): Float64Array {
    const { last, changes } = this;
    changes.count = 0;
    for (let at = 0; at < last.count; at++) pending[last.rows[at]!]! -= last.values[at]!;
    for (let at = 0; at < count; at++) pending[rows[at]!]! += values[at]!;
    for (let at = 0; at < last.count; at++) takePending(changes, last.rows[at]!);
    for (let at = 0; at < count; at++) {
      takePending(changes, (last.rows[at] = rows[at]!));
      last.values[at] = values[at]!;
    }
    last.count = count;
    return this.net.accumulate(this.sums, changes);
  }
}

/** By row, and all 0 between two calls. */
const pending = new Float64Array(2 ** 16);

function takePending(changes: Inputs, row: number): void {
  changes.set(row, pending[row]);
  pending[row] = 0;
}

/** The nets give the logarithm of an HP loss plus this, which leaves room for healing. */
export const LOSS_OFFSET = 3;

export function lossOf(output: number): number {
  return Math.exp(Math.min(output, 6.5)) - LOSS_OFFSET;
}
