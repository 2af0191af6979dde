import { parseArgs } from 'node:util';
import { trainFights } from './fights';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: 'train' },
    rounds: { type: 'string', default: '600' },
    folder: { type: 'string', default: '.training' },
    threads: { type: 'string' },
  },
});

await trainFights({
  seed: values.seed,
  rounds: Number(values.rounds),
  folder: values.folder,
  threads: values.threads === undefined ? undefined : Number(values.threads),
});
