import { clamp } from 'es-toolkit';
import { Inputs, LOSS_OFFSET, lossOf, Net, type SavedNet, WEIGHT_STEP } from '#engine/tactician/learned/net';
import type { Random } from '#engine/game/random';
import type { Samples } from './samples';

function encode(weights: Float32Array): string {
  const steps = Int16Array.from(weights, (weight) => clamp(Math.round(weight / WEIGHT_STEP), -32767, 32767));
  return Buffer.from(steps.buffer).toString('base64');
}

/** Leaves out the inputs that were never met. */
export function saveNet({ inputs, width, depth, first, rest }: Net): SavedNet {
  const rowOf = (row: number): Float32Array => first.subarray(row * width, (row + 1) * width);
  const met = inputs.flatMap((_, row) =>
    rowOf(row).some((weight) => Math.abs(weight) >= WEIGHT_STEP) ? [row] : [],
  );
  const kept = new Float32Array(met.length * width);
  met.forEach((row, at) => kept.set(rowOf(row), at * width));
  return { width, depth, inputs: met.map((row) => inputs[row]!), first: encode(kept), rest: encode(rest) };
}

/** Inputs that name one piece of content, and so may be unknown in a real game. */
const NAMES_CARD = /^card:/;
const NAMES_ENEMY = /^(foe|encounter):/;
/** The share of samples that are learned without those, so that the plain numbers alone give a sound estimate. */
const BLIND_SHARE = 0.03;

/** A gradient, scaled down by all the earlier ones in its place. */
function stepOf(squares: Float64Array, at: number, gradient: number): number {
  return gradient / Math.sqrt((squares[at]! += gradient * gradient) + 4);
}

export interface LearnerState {
  net: SavedNet;
  average: SavedNet;
  /** By the name of the input. */
  firstSquares: Map<string, number>;
  restSquares: Float64Array;
}

/** Stochastic gradient descent on a net, with a step for each input that shrinks as it is seen. */
export class Learner {
  /** The weights of the last rounds, averaged. They are steadier than the latest, so these are the ones used. */
  average: Net;
  private readonly firstSquares: Float64Array;
  private readonly restSquares: Float64Array;
  private readonly kinds: Uint8Array;
  private readonly inputs = new Inputs();
  private readonly sums: Float64Array;
  private readonly slopes: Float64Array;

  constructor(
    readonly net: Net,
    /** How strongly the weights of one piece of content are drawn toward 0. */
    private readonly decay: number,
  ) {
    this.average = new Net(net.inputs, net.width, net.depth);
    this.firstSquares = new Float64Array(net.inputs.length);
    this.restSquares = new Float64Array(net.width + 1);
    this.kinds = Uint8Array.from(net.inputs, (name) =>
      NAMES_CARD.test(name) ? 1 : NAMES_ENEMY.test(name) ? 2 : 0,
    );
    this.sums = net.newSums();
    this.slopes = net.newSums();
  }

  static resume(inputs: readonly string[], decay: number, state: LearnerState): Learner {
    const learner = new Learner(Net.load(inputs, state.net), decay);
    learner.average = Net.load(inputs, state.average);
    learner.firstSquares.set(inputs.map((name) => state.firstSquares.get(name) ?? 0));
    learner.restSquares.set(state.restSquares);
    return learner;
  }

  state(): LearnerState {
    const { net, average, firstSquares, restSquares } = this;
    const byName = new Map(net.inputs.map((name, row) => [name, firstSquares[row]!]));
    return { net: saveNet(net), average: saveNet(average), firstSquares: byName, restSquares };
  }

  /** Content starts at 0, so that what is never met means nothing. */
  randomize(random: Random): void {
    const { inputs, width, first, rest } = this.net;
    const noise = (size: number): number => size * (2 * random.fraction() - 1);
    inputs.forEach((name, row) => {
      if (!/^(fight|deck|cards|size|tier|act|character):/.test(name)) return;
      for (let unit = 1; unit < width; unit++) first[row * width + unit] = noise(0.25);
      if (name.endsWith(':bias')) first[row * width] = 3;
      if (name === 'fight:race') first[row * width] = 0.9;
    });
    for (let at = 0; at < rest.length; at++) rest[at] = noise(at < width * this.net.depth ? 0.2 : 0.1);
    this.blend(1);
  }

  private blend(share: number): void {
    for (const layer of ['first', 'rest'] as const) {
      const [mean, latest] = [this.average[layer], this.net[layer]];
      for (let at = 0; at < mean.length; at++) mean[at]! += share * (latest[at]! - mean[at]!);
    }
  }

  /** Learns from the fresh samples, mixed with `recall` times as many from all of `memory`. */
  study(
    fresh: readonly Samples[],
    memory: readonly Samples[],
    recall: number,
    rate: number,
    random: Random,
  ): void {
    for (const samples of fresh) {
      for (const index of random.shuffle(Array.from(samples.losses.keys()))) {
        this.learn(samples, index, rate, random);
        for (let left = recall; left > 0; left--) {
          const earlier = random.pick(memory)!;
          this.learn(earlier, random.int(earlier.losses.length), rate, random);
        }
      }
    }
  }

  endRound(round: number): void {
    this.blend(clamp(8 / round, 0.05, 1));
    // Steps may grow again, since the play that makes the samples moves on.
    const keep = 1 - 1 / (round + 5);
    for (const squares of [this.firstSquares, this.restSquares])
      squares.forEach((square, at) => (squares[at] = square * keep));
  }

  private forward({ starts, rows, values }: Samples, index: number, blindTo: number): number {
    const { net, inputs, sums, kinds } = this;
    inputs.count = 0;
    for (let at = starts[index]!; at < starts[index + 1]!; at++)
      if (kinds[rows[at]!] !== blindTo) inputs.set(rows[at], values[at]);
    return lossOf(net.output(net.accumulate(sums.fill(0), inputs))) + LOSS_OFFSET;
  }

  /** The mean gamma deviance, whose least is at the mean loss. */
  errorOn(samples: Samples): number {
    const total = samples.losses.reduce((sum, loss, index) => {
      const ratio = Math.max(1, loss + LOSS_OFFSET) / this.forward(samples, index, -1);
      return sum + ratio - 1 - Math.log(ratio);
    }, 0);
    return total / samples.losses.length;
  }

  private learn(samples: Samples, index: number, rate: number, random: Random): void {
    const { net, inputs, sums, slopes, firstSquares, restSquares } = this;
    const { first, rest, second, width, depth } = net;
    const roll = random.fraction();
    const expected = this.forward(samples, index, roll < BLIND_SHARE ? 1 : roll < 2 * BLIND_SHARE ? 2 : -1);
    // An error counts for more in a fight that costs more.
    const weight = Math.min(1.5, Math.sqrt(expected / 20));
    const error = weight * Math.max(-5, 1 - Math.max(1, samples.losses[index]! + LOSS_OFFSET) / expected);
    net.slopes(sums, slopes);
    for (let unit = 0; unit < width; unit++) {
      const active = unit === 0 ? 1 : sums[unit]!;
      if (active <= 0) continue;
      const step = rate * stepOf(restSquares, unit, error * active);
      for (let next = 0; next < depth; next++)
        if (second[next]! > 0) rest[unit * depth + next]! -= 2 * step * rest[width * depth + next]!;
    }
    const lastStep = rate * stepOf(restSquares, width, error);
    for (let next = 0; next < depth; next++)
      if (second[next]! > 0) rest[width * depth + next]! -= 0.5 * lastStep * second[next]!;
    slopes[0] = 0.3;
    for (let at = 0; at < inputs.count; at++) {
      const row = inputs.rows[at]!;
      const step = rate * stepOf(firstSquares, row, error * inputs.values[at]!);
      const keep = 1 - (this.decay * rate) / (firstSquares[row]! + 4);
      for (let unit = 0, from = row * width; unit < width; unit++)
        first[from + unit] = keep * first[from + unit]! - step * slopes[unit]!;
    }
  }
}
