import type { Inputs } from '#engine/tactician/learned/net';

/** Many samples in flat arrays: some inputs each, and the HP that was lost from there. */
export interface Samples {
  /** Sample `n` has the inputs from `starts[n]` up to `starts[n + 1]`. */
  starts: Uint32Array;
  rows: Uint16Array;
  values: Float32Array;
  losses: Float32Array;
}

export class SampleWriter {
  private readonly starts = [0];
  private readonly rows: number[] = [];
  private readonly values: number[] = [];
  private readonly losses: number[] = [];
  private readonly places = new Int32Array(2 ** 16).fill(-1);

  /** Inputs with the same row are merged. */
  add({ rows, values, count }: Inputs, loss: number): void {
    const start = this.rows.length;
    for (let at = 0; at < count; at++) {
      const place = this.places[rows[at]!]!;
      if (place >= start) this.values[place]! += values[at]!;
      else {
        this.places[rows[at]!] = this.rows.push(rows[at]!) - 1;
        this.values.push(values[at]!);
      }
    }
    this.starts.push(this.rows.length);
    this.losses.push(loss);
  }

  finish(): Samples {
    return {
      starts: Uint32Array.from(this.starts),
      rows: Uint16Array.from(this.rows),
      values: Float32Array.from(this.values),
      losses: Float32Array.from(this.losses),
    };
  }
}

/** For samples that were made when the content, and so the rows, were different. */
export function renumber({ rows, values }: Samples, from: readonly string[], to: readonly string[]): void {
  const places = new Map(to.map((name, row) => [name, row]));
  const moved = from.map((name) => places.get(name));
  rows.forEach((row, at) => {
    rows[at] = moved[row] ?? 0;
    if (moved[row] === undefined) values[at] = 0;
  });
}
