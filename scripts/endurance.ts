import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { characterIds } from '#engine/game/player';
import { nodeHost } from '../electron/wiring/node-host';
import { endure } from '../testing/endurance';
import { playSeed, playWithHabits } from '../testing/seeds';

const { values } = parseArgs({
  options: {
    seeds: { type: 'string', default: '200' },
    runs: { type: 'string', default: '1000' },
    first: { type: 'string', default: '0' },
  },
});
const [seeds, runs, first] = [values.seeds, values.runs, values.first].map(Number) as [
  number,
  number,
  number,
];

for (const by of seeds > 0 ? (['tactician', 'chance'] as const) : []) {
  let wins = 0;
  for (let index = first; index < first + seeds; index++) {
    const { won, refused } = await playSeed(index, by);
    if (refused.length > 0) throw new Error(`Seed ${index} by ${by}: refused ${JSON.stringify(refused)}`);
    wins += Number(won);
  }
  console.log(`By ${by}: ${seeds} seeds ended with no refused Move and no stall; ${wins} were won.`);
}

for (const character of seeds > 0 ? characterIds : []) {
  const { outcome, floor, refused, lapses } = await playWithHabits(character, `${character}${first}`, 3);
  if (refused.length + lapses.length > 0)
    throw new Error(`${character}: ${JSON.stringify({ refused, lapses })}`);
  console.log(
    `${character}, three acts with the mod's habits: ${outcome} on floor ${floor}, with no refused Move or stall.`,
  );
}

const home = mkdtempSync(join(tmpdir(), 'spiremate-endurance-'));
try {
  const host = { ...nodeHost('', home), gameAddresses: [] };
  const totals = await endure(
    host,
    first,
    runs,
    (now) => now.runs % 50 === 0 && console.error(`${now.runs} runs`),
  );
  console.log(
    `With faults: ${JSON.stringify(totals)}. No Move was sent twice or across runs, none hung, no cap was passed.`,
  );
} finally {
  rmSync(home, { recursive: true, force: true });
}
