import { resolve } from 'node:path';
import { Workers } from '../scripts/train/workers';
import type { Row } from './main';
import type { BenchDeck } from './random-fights';

/** The fights run bundled, as in the product, and in a new thread, so that V8 compiles them for this deck. */
async function speedWith(deck: BenchDeck): Promise<string> {
  const worker = await Workers.start<BenchDeck, string>(resolve(import.meta.dirname, 'random-fights.ts'), 1);
  const [speed] = await worker.run([deck]).finally(() => worker.close());
  return speed!;
}

export default async function simulator(): Promise<Row[]> {
  return [
    ['Random fights in a second of CPU, with the starter deck', await speedWith('starter'), '200,000 fights'],
    ['The same with 20 cards and 12 relics', await speedWith('midRun'), '100,000 fights'],
  ];
}
