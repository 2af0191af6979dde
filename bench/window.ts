import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { sumBy } from 'es-toolkit';
import { Panel } from '../e2e/panel';
import { root, runtimes, sandboxFlags } from '../e2e/runtimes';
import { addModel, playFast, practiceFight } from '../e2e/scenes';
import { EVENT_CHANNEL } from '../electron/desktop/channels';
import type { Practice } from '../electron/practice/server';
import { startModelServer } from '../testing/model-server';
import type { Row } from './main';
import { hasWindow, NO_WINDOW, shownAt } from './page';
import { median, ms, percentile } from './timing';

const STARTS = 7;
const IDLE_MS = 12_000;

const EMPTY_APP = `const { app, BrowserWindow } = require('electron');
app.setPath('userData', __dirname + '/empty');
app.whenReady().then(() => new BrowserWindow({ width: 440, height: 860 }).loadURL('data:text/html,<p>Empty'));`;

interface Probed {
  startMs: number;
  megabytes: number;
  cpu: number;
}

/** With no debugger attached, which would slow both apps alike and so flatter the ratios. */
async function probe(app: string, env: Panel['env'], ready: string, idleMs = 0): Promise<Probed> {
  const started = Date.now();
  const { stdout } = await promisify(execFile)(
    runtimes.electron!,
    [...sandboxFlags, '-r', join(root, 'bench', 'window-probe.cjs'), app],
    { env: { ...env, PROBE_READY: ready, PROBE_IDLE_MS: `${idleMs}` } },
  );
  const [first, second] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Probed & { readyAt: number });
  return { ...second!, startMs: first!.readyAt - started };
}

const against = (ours: number, other: number, unit: string): string =>
  `${(ours / other).toFixed(2)}× (${ours.toFixed(0)} ${unit} against ${other.toFixed(0)} ${unit})`;

async function besideEmptyWindow({ env, user }: Panel, { url: gameUrl }: Practice): Promise<Row[]> {
  const emptyApp = join(user, 'empty.cjs');
  writeFileSync(emptyApp, EMPTY_APP);
  const [emptyStarts, starts]: [number[], number[]] = [[], []];
  for (let round = 0; round < STARTS; round++) {
    emptyStarts.push((await probe(emptyApp, env, 'p')).startMs);
    starts.push((await probe(root, env, '[role=tabpanel] button')).startMs);
  }
  const empty = await probe(emptyApp, env, 'p', IDLE_MS);
  const idle = await probe(root, { ...env, SPIREMATE_GAMES: gameUrl }, '.card', IDLE_MS);
  return [
    [
      'Start to a usable panel, against an empty window',
      against(median(starts), median(emptyStarts), 'ms'),
      '1.5× or less',
    ],
    ['Memory when connected and idle', against(idle.megabytes, empty.megabytes, 'MB'), '1.3× or less'],
    [
      'CPU when connected and idle',
      `${idle.cpu.toFixed(2)}% (empty: ${empty.cpu.toFixed(2)}%)`,
      'under 1% of a core',
    ],
  ];
}

async function latencies(panel: Panel, game: Practice): Promise<Row[]> {
  const page = await panel.start({ SPIREMATE_GAMES: game.url });
  await page.getByRole('list', { name: 'Hand' }).waitFor();
  const [changes, pauses]: [number[], number[]] = [[], []];
  for (let round = 0; round < 11; round++) {
    const shown = shownAt(page, '.stage', round % 2 ? 'Cultist' : 'Rest');
    await sleep(300 + 23 * round);
    const from = Date.now();
    await game.console(round % 2 ? 'fight CULTISTS_NORMAL' : 'room rest');
    changes.push((await shown).at - from);
  }

  await game.console('fight CULTISTS_NORMAL');
  const model = await startModelServer({ fault: 'stall' });
  await addModel(panel, model);
  await panel.call('settings.update', { section: 'play', patch: { ask: 'everyTurn' } });
  for (let round = 0; round < 7; round++) {
    await panel.call('play.start');
    await page.getByText('Weighing the options.').waitFor();
    const { from, at } = await shownAt(page, 'header', 'Paused', '.header-buttons > :last-child');
    pauses.push(at - from);
  }
  await model.close();
  return [
    ['A game change shown in the window', ms(median(changes)), 'under 100 ms'],
    ['Pause, from the click to "Paused", during a request', ms(median(pauses)), 'under 100 ms'],
  ];
}

async function afterManyRuns(panel: Panel): Promise<Row[]> {
  const page = await panel.start();
  await playFast(panel);
  const megabytes: number[] = [];
  for (let run = 1; run <= 20; run++) {
    await panel.call('games.startPractice');
    await page.getByRole('combobox', { name: 'Length' }).selectOption('1');
    await page.getByRole('button', { name: 'Start a run' }).click();
    await page.getByRole('heading', { name: /Victory|Defeat/ }).waitFor({ timeout: 120_000 });
    if (run !== 2 && run !== 20) continue;
    await sleep(2 * IDLE_MS);
    const processes = await panel.app!.evaluate(({ app }) => app.getAppMetrics());
    megabytes.push(sumBy(processes, ({ memory }) => memory.workingSetSize / 1024));
  }
  return [
    [
      'Working set after 20 runs, against after 2',
      against(megabytes[1]!, megabytes[0]!, 'MB'),
      '1.10× or less',
    ],
  ];
}

/** The window is told of 10,000 decisions, then scrolls 300 px in each frame. */
async function longFeed(panel: Panel, { url: gameUrl }: Practice): Promise<Row[]> {
  const page = await panel.start({ SPIREMATE_GAMES: gameUrl });
  await page.getByRole('button', { name: 'Step' }).click();
  await page.getByRole('button', { name: 'Resume' }).waitFor();
  const [record] = await panel.call('play.feed', { seat: 'player' });
  const { runId } = (await panel.state()).play.player!;
  await panel.app!.evaluate(
    ({ webContents }, { channel, payload }) => {
      for (let number = 2; number <= 10_000; number++)
        webContents.getAllWebContents()[0]?.send(channel, {
          name: 'play.decision',
          payload: { ...payload, record: { ...payload.record, number, reason: `Reason ${number}` } },
        });
    },
    { channel: EVENT_CHANNEL, payload: { seat: 'player', runId, record } },
  );
  await page.getByText('Reason 10000').waitFor({ timeout: 120_000 });
  const frames = await page.getByRole('log').evaluate(async (feed) => {
    const times: number[] = [];
    for (let frame = 0; frame < 300; frame++) {
      feed.scrollBy(0, 300);
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - times[index]!);
  });
  return [
    [
      'A frame while scrolling 10,000 decisions, median and 95th percentile',
      `${ms(median(frames))}, ${ms(percentile(frames, 0.95))}`,
      'smooth: 17 ms is 60 Hz',
    ],
  ];
}

const measures: ((panel: Panel, game: Practice) => Promise<Row[]>)[] = [
  besideEmptyWindow,
  latencies,
  longFeed,
  afterManyRuns,
];

export default async function window(): Promise<Row[]> {
  if (!hasWindow) return NO_WINDOW;
  const rows: Row[] = [];
  for (const measure of measures) {
    const [panel, game] = [new Panel(), await practiceFight()];
    rows.push(...(await measure(panel, game).finally(() => Promise.all([panel.dispose(), game.close()]))));
  }
  return rows;
}
