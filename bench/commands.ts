import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { playPracticeRun } from '../electron/arena/practice-run';
import type { Row } from './main';
import { ms, timed } from './timing';

const cli = resolve(import.meta.dirname, '../dist/cli.cjs');

function spiremate(home: string, ...args: string[]): void {
  const env = { ...process.env, SPIREMATE_HOME: home, SPIREMATE_GAMES: 'none' };
  const { status, stderr } = spawnSync(process.execPath, [cli, ...args], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(`spiremate ${args.join(' ')}: ${String(stderr)}`);
}

async function commandLine(scratch: string): Promise<Row[]> {
  const states: string[] = [];
  for (let index = 0; states.length < 1000; index++) {
    await playPracticeRun(`STATES${index}`, {
      setup: { acts: 1 },
      prepare: (seat) =>
        seat.link.on('board', ({ raw, moves }) => moves.length > 0 && states.push(JSON.stringify(raw))),
    });
  }
  const rows: Row[] = [
    ['`node` doing nothing', ms(await timed(() => spawnSync(process.execPath, ['-e', '0'])))],
    ['`spiremate --version`', ms(await timed(() => spiremate(scratch, '--version')))],
  ];
  for (const count of [1, 100, 1000]) {
    const file = join(scratch, 'states.jsonl');
    writeFileSync(file, states.slice(10, 10 + count).join('\n'));
    rows.push([
      `\`advise --json\`, ${count} ${count === 1 ? 'state' : 'states'}`,
      ms(await timed(() => spiremate(scratch, 'advise', file, '--json'), 3)),
    ]);
  }
  rows.push([
    '`play --game practice`, a whole run',
    ms(
      await timed(
        () => spiremate(scratch, 'play', '--game', 'practice', '--acts', '1', '--seed', 'BENCH'),
        3,
      ),
    ),
  ]);
  for (const seeds of [2, 20]) {
    rows.push([
      `\`arena\`, tactician, ${seeds} seeds`,
      ms(
        await timed(
          () => spiremate(join(scratch, `arena-${seeds}`), 'arena', '--acts', '1', '--seeds', String(seeds)),
          1,
        ),
      ),
    ]);
  }
  return rows;
}

export default async function commands(): Promise<Row[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'spiremate-bench-'));
  try {
    return await commandLine(scratch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
