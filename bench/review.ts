// The review of real run files. SPIREMATE_BENCH_SCALE=10 measures ten times as many.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PastRun } from '#shared/review';
import { nodeHost } from '../electron/wiring/node-host';
import { openPanel, type TestPanel } from '../testing/panel';
import { putRun } from '../testing/run-files';
import type { Row } from './main';
import { hasRealRuns, readRealRuns } from './real-runs';
import { median, ms } from './timing';

const SCALE = Number(process.env.SPIREMATE_BENCH_SCALE ?? 1);
const [LISTED, JUDGED, OPENED] = [1000 * SCALE, 200 * SCALE, 8];
const dist = resolve(import.meta.dirname, '../dist');

/** Indented as the game writes them, and spread evenly over the players who published them. */
function store(folder: string, count: number): void {
  const runs = readRealRuns();
  for (let at = 0; at < count; at++) {
    const run = runs[Math.floor((at * runs.length) / count)];
    putRun(folder, `${at}.run`, JSON.stringify({ ...run, start_time: 1.7e9 + at }, null, 2));
  }
}

let longestBlock = 0;

/** The processor's time, workers included, which a busy machine doesn't stretch. */
async function cpuOf(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  const delays = monitorEventLoopDelay({ resolution: 5 });
  delays.enable();
  JSON.stringify(await work());
  await sleep(10);
  delays.disable();
  longestBlock = Math.max(longestBlock, delays.max / 1e6);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

async function inPanel(user: string): Promise<Row[]> {
  const open = (): TestPanel =>
    openPanel(
      { ...nodeHost(dist, join(user, 'home')), gameAddresses: [] },
      { review: { machine: { platform: 'linux', home: user, env: { XDG_DATA_HOME: user } } } },
    );
  const files = `${LISTED.toLocaleString('en')} files`;
  let panel = open();
  let runs: PastRun[] = [];
  const first = await cpuOf(async () => ({ runs } = await panel.run('review.list')));
  const judging = await cpuOf(async () => {
    while (panel.core.panel.state.review.judged < JUDGED) await sleep(20);
  });
  await panel.close();
  panel = open();
  const again = await cpuOf(() => panel.run('review.list'));
  await panel.close();
  // Nothing is judged in the background until a list is asked for.
  panel = open();
  await panel.run('review.statistics', { coop: true });
  const statistics = await cpuOf(() => panel.run('review.statistics', { coop: false }));
  const late = runs.filter(({ floor, outcome }) => floor > 40 && outcome === 'defeat').slice(0, OPENED);
  const opens: number[] = [];
  const fights: number[] = [];
  for (const { id } of late) opens.push(await cpuOf(() => panel.run('review.open', { id })));
  for (const { id } of late.slice(0, 3)) fights.push(await cpuOf(() => panel.run('review.fights', { id })));
  const cached = await cpuOf(() => panel.run('review.fights', { id: late[0]!.id }));
  await panel.close();
  return [
    [`Listing ${files} for the first time, the worker's start included`, ms(first), `${2 * SCALE} s`],
    ['Listing them after a restart', ms(again)],
    [`Judging ${JUDGED} of them in the background`, ms(judging)],
    ['Statistics', ms(statistics)],
    ['Opening a run lost in the third act', `${ms(median(opens))}, at most ${ms(Math.max(...opens))}`, '1 s'],
    ['Its expected HP losses, then from the cache', `${ms(median(fights))}, ${ms(cached)}`],
    ['The main process is blocked at most, by the clock', ms(longestBlock), '100 ms'],
  ];
}

function inTerminal(folder: string): Row[] {
  const started = performance.now();
  const output = execFileSync(process.execPath, [join(dist, 'cli.cjs'), 'review', folder, '--json'], {
    maxBuffer: 1e9,
  });
  const taken = performance.now() - started;
  const rewards = String(output)
    .trim()
    .split('\n')
    .flatMap((line) => (JSON.parse(line) as { choices: Record<string, unknown>[] }).choices)
    .filter(({ kind }) => kind === 'card');
  const judged = rewards.filter(({ favourite }) => favourite !== undefined);
  const agreed = judged.filter(({ favourite, taken: card }) => favourite === card);
  return [
    [`spiremate review, ${JUDGED} runs, by the clock`, ms(taken), `${SCALE} min`],
    [
      'Their card rewards: judged, and the same as the player',
      `${judged.length} of ${rewards.length}, ${agreed.length}`,
    ],
  ];
}

export default async function review(): Promise<Row[]> {
  if (!hasRealRuns) return [['Real run files', 'not found']];
  const root = mkdtempSync(join(tmpdir(), 'spiremate-bench-'));
  try {
    store(join(root, 'user'), LISTED);
    store(join(root, 'some'), JUDGED);
    return [...(await inPanel(join(root, 'user'))), ...inTerminal(join(root, 'some'))];
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
