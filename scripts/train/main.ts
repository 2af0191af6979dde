import { parseArgs } from 'node:util';
import { trainFights } from './fights';
import { trainRuns } from './runs';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: 'train' },
    rounds: { type: 'string', default: '383' },
    'run-rounds': { type: 'string', default: '6' },
    only: { type: 'string' },
    folder: { type: 'string', default: '.training' },
    threads: { type: 'string' },
  },
});

const { seed, folder, only } = values;
if (only !== undefined && only !== 'fights' && only !== 'runs')
  throw new RangeError(`--only takes fights or runs, not ${only}.`);
const threads = values.threads === undefined ? undefined : Number(values.threads);

if (only !== 'runs') await trainFights({ seed, folder, threads, rounds: Number(values.rounds) });
if (only !== 'fights') await trainRuns({ seed, folder, threads, rounds: Number(values['run-rounds']) });
