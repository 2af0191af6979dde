import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { startRun } from '../electron/play/drivers/start-run';
import { nodeHost } from '../electron/wiring/node-host';
import { openPanel, type TestPanel } from '../testing/panel';
import type { Row } from './main';
import { ms } from './timing';

const RUNS = 5000;
const LONG_JOURNAL_BYTES = 100_000_000;

/** How long `work` takes, its answer's way to the window included, and the longest that it blocks. */
async function measure(name: string, work: () => Promise<unknown>): Promise<Row> {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  const started = performance.now();
  JSON.stringify(await work());
  const taken = performance.now() - started;
  await sleep(5);
  delays.disable();
  return [name, `${ms(taken)}, blocking ${ms(delays.max / 1e6)} at most`, 'blocks under 100 ms'];
}

async function playOneStep(panel: TestPanel): Promise<void> {
  await panel.run('games.startPractice');
  const seat = panel.seats.need('player');
  await seat.byPlayer((controls) => startRun(controls, {}, controls.signal));
  await seat.start(undefined, true);
}

/** The main process under a history far larger than anyone's. */
export default async function history(): Promise<Row[]> {
  const home = mkdtempSync(join(tmpdir(), 'spiremate-bench-'));
  const panel = openPanel({ ...nodeHost('', home), gameAddresses: [] });
  const runs = join(home, 'runs');
  const store = (id: string, text: string): void => {
    mkdirSync(join(runs, id));
    writeFileSync(join(runs, id, 'journal.jsonl'), text);
  };
  try {
    await playOneStep(panel);
    for (let step = 0; step < 8; step++) await panel.seats.need('player').start(undefined, true);
    const journal = readFileSync(join(runs, readdirSync(runs)[0] ?? '', 'journal.jsonl'), 'utf8');
    for (let at = 0; at < RUNS; at++) store(`copy-${at}`, journal);
    const rows = [
      await measure('A first Move, beside 5,000 runs', () => playOneStep(panel)),
      await measure('Listing 5,000 runs that have no summary', () => panel.run('runs.list')),
      await measure('Listing them again', () => panel.run('runs.list')),
    ];
    store('long', journal);
    const decisions = journal.slice(journal.indexOf('\n') + 1).repeat(100);
    for (let bytes = 0; bytes < LONG_JOURNAL_BYTES; bytes += decisions.length)
      appendFileSync(join(runs, 'long', 'journal.jsonl'), decisions);
    return [
      ...rows,
      await measure('Opening a journal of 100 MB', () => panel.run('runs.open', { id: 'long' })),
    ];
  } finally {
    await panel.close();
    rmSync(home, { recursive: true, force: true });
  }
}
