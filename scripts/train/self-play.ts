// A worker: plays the climbs that it is asked for, with the weights that it is given.
import { parentPort } from 'node:worker_threads';
import { meanBy } from 'es-toolkit';
import { characterIds } from '#engine/game/player';
import { Random } from '#engine/game/random';
import type { SavedNet } from '#engine/tactician/learned/net';
import { loadNets, type Nets } from '#engine/tactician/learned/nets';
import { climb } from './curriculum';
import { type Samples, SampleWriter } from './samples';
import { spar } from './sparring';

export interface SelfPlayTask {
  weights: Record<keyof Nets, SavedNet>;
  seeds: string[];
}

export interface SelfPlayResult extends Record<keyof Nets, Samples> {
  /** For each climb, the mean logarithm of the HP that its fights cost. */
  costs: number[];
}

/** Players pick the Ironclad most. */
const CHARACTERS = [...characterIds, 'IRONCLAD'] as const;

parentPort!.on('message', ({ weights, seeds }: SelfPlayTask) => {
  const nets = loadNets(weights);
  const lessons = { fight: new SampleWriter(), deck: new SampleWriter() };
  const costs: number[] = [];
  for (const seed of seeds) {
    const random = Random.from(seed);
    const losses = Array.from(climb(random.pick(CHARACTERS)!, nets.deck, random), (bout) =>
      spar(bout, nets.fight, random, lessons),
    );
    costs.push(meanBy(losses, (loss) => Math.log(Math.max(0, loss) + 10)));
  }
  const result: SelfPlayResult = { fight: lessons.fight.finish(), deck: lessons.deck.finish(), costs };
  parentPort!.postMessage(result);
});
