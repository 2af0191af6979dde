import { resolve } from 'node:path';
import { sumBy } from 'es-toolkit';
import { Workers } from '../scripts/train/workers';
import type { Row } from './main';
import type { PartnerResult, PartnerTask } from './partner-fights';

const SEEDS = Number(process.env.RUNS ?? 36);

export default async function partner(): Promise<Row[]> {
  const workers = await Workers.start<PartnerTask, PartnerResult[]>(
    resolve(import.meta.dirname, 'partner-fights.ts'),
  );
  const play = async (together: boolean): Promise<PartnerResult[]> =>
    (await workers.run(Array.from({ length: SEEDS }, (_, at) => ({ seed: `BENCH${at}`, together })))).flat();
  const [together, alone] = [await play(true), await play(false)];
  await workers.close();
  const gained = together.filter(({ won }, at) => won && !alone[at]!.won).length;
  const lost = together.filter(({ won }, at) => !won && alone[at]!.won).length;
  const points = (count: number): string => ((100 * count) / together.length).toFixed(1);
  const won = (fights: PartnerResult[]): string =>
    `${sumBy(fights, (one) => Number(one.won))} of ${fights.length}`;
  const waited = sumBy(together, ({ waits }) => waits) / sumBy(together, ({ turns }) => turns);
  return [
    ['Boss and elite fights won beside a weak partner, planning for both', won(together)],
    ['The same, planning as if alone', won(alone)],
    [
      'Points gained, with the 95% interval',
      `${points(gained - lost)} ± ${points(1.96 * Math.sqrt(gained + lost))}`,
      'above 0',
    ],
    ['Turns in which the teammate lets the partner go first', `${Math.round(100 * waited)}%`],
  ];
}
