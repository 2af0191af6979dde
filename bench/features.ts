import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { playPracticeRun } from '../electron/arena/practice-run';
import { nodeHost } from '../electron/node-host';
import { openPanel } from '../testing/panel';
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
      prepare: ({ seat }) =>
        seat.on('board', ({ raw, moves }) => moves.length > 0 && states.push(JSON.stringify(raw))),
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
      `\`advise --json\`, ${count} states`,
      ms(await timed(() => spiremate(scratch, 'advise', file, '--json'), 3)),
    ]);
  }
  rows.push([
    '`play --game practice`, a whole run',
    ms(await timed(() => spiremate(scratch, 'play', '--game', 'practice', '--seed', 'BENCH'), 3)),
  ]);
  for (const seeds of [2, 20]) {
    rows.push([
      `\`arena\`, tactician, ${seeds} seeds`,
      ms(await timed(() => spiremate(join(scratch, `arena-${seeds}`), 'arena', '--seeds', String(seeds)), 1)),
    ]);
  }
  return rows;
}

/** The commands behind the Runs tab and the export, on copies of the run that `play` left in `home`. */
async function history(home: string): Promise<Row[]> {
  const host = { ...nodeHost('', home), gameAddresses: [] };
  const folder = join(home, 'runs');
  const [id = ''] = readdirSync(folder);
  const panel = openPanel(host);
  await panel.run('runs.list');
  const rows: Row[] = [['Open a whole run', ms(await timed(() => panel.run('runs.open', { id })))]];
  for (const count of [100, 1000]) {
    for (let have = readdirSync(folder).length; have < count; have++)
      cpSync(join(folder, id), join(folder, `copy-${have}`), { recursive: true });
    const fresh = openPanel(host);
    rows.push([
      `List ${count} runs, first time after start`,
      ms(await timed(() => fresh.run('runs.list'), 1)),
      count === 1000 ? 'under 200 ms' : '',
    ]);
    await fresh.close();
  }
  await panel.games.startPractice('BENCH');
  await panel.tables.need('player').start({});
  const exportAll = async (): Promise<unknown> => [
    await panel.run('diagnostics.preview', { withChat: true }),
    await panel.run('diagnostics.zip'),
  ];
  rows.push(['Preview and zip diagnostics after a run', ms(await timed(exportAll))]);
  await panel.close();
  return rows;
}

export default async function features(): Promise<Row[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'spiremate-bench-'));
  try {
    return [...(await commandLine(scratch)), ...(await history(scratch))];
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
