import { resolve } from 'node:path';
import { Workers } from '../scripts/train/workers';
import type { Row } from './main';
import type { BenchDeck } from './random-fights';

/** The fights run bundled, as in the product: tsx's transform is slower. */
export default async function simulator(): Promise<Row[]> {
  const worker = await Workers.start<BenchDeck, string>(resolve(import.meta.dirname, 'random-fights.ts'), 1);
  const [starter, midRun] = await worker.run(['starter', 'midRun']).finally(() => worker.close());
  return [
    ['Random fights in a second of CPU, with the starter deck', starter!, '200,000 fights'],
    ['The same with 20 cards and 12 relics', midRun!, '100,000 fights'],
  ];
}
