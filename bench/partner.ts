import { resolve } from 'node:path';
import { Workers } from '../scripts/train/workers';
import type { Row } from './main';
import type { PartnerTask } from './partner-fights';

const SEEDS = 16;

export default async function partner(): Promise<Row[]> {
  const workers = await Workers.start<PartnerTask, boolean[]>(
    resolve(import.meta.dirname, 'partner-fights.ts'),
  );
  const play = async (together: boolean): Promise<boolean[]> =>
    (await workers.run(Array.from({ length: SEEDS }, (_, seed) => ({ seed, together })))).flat();
  const [together, alone] = [await play(true), await play(false)];
  await workers.close();
  const gained = together.filter((won, at) => won && !alone[at]).length;
  const lost = together.filter((won, at) => !won && alone[at]).length;
  const points = (count: number): string => ((100 * count) / together.length).toFixed(1);
  const won = (fights: boolean[]): string => `${fights.filter(Boolean).length} of ${fights.length}`;
  return [
    ['Boss and elite fights won beside a weak partner, planning for both', won(together)],
    ['The same, planning as if alone', won(alone)],
    [
      'Points gained, with the 95% interval',
      `${points(gained - lost)} ± ${points(1.96 * Math.sqrt(gained + lost))}`,
      'above 0',
    ],
  ];
}
