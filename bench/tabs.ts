import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Panel } from '../e2e/panel';
import { runCli } from '../testing/cli';
import { type ModelServer, startModelServer } from '../testing/model-server';
import { openPanel } from '../testing/panel';
import { nodeHost } from '../electron/wiring/node-host';
import type { Row } from './main';
import { hasWindow, NO_WINDOW, shownAt } from './page';
import { median, ms } from './timing';

const STARTS = 3;
const REPLY = 'Play **Bash** first, then:\n\n- Strike the weaker one\n- keep the potion for the boss';

/** Stores 100 runs, 20 chat messages and 3 models for each unit of `size`. */
async function fill(home: string, size: number, server: ModelServer): Promise<void> {
  await runCli(home, ['play', '--game', 'practice', '--acts', '1', '--seed', 'TABS']);
  const panel = openPanel({ ...nodeHost('', home), gameAddresses: [] });
  await panel.run('runs.list');
  const { endpoint } = await panel.useModel(server);
  for (let at = 2; at <= 3 * size; at++) await panel.run('models.add', { endpoint, model: `model-${at}` });
  await panel.close();
  const runs = join(home, 'runs');
  const [id = ''] = readdirSync(runs);
  for (let at = 1; at < 100 * size; at++)
    cpSync(join(runs, id), join(runs, `copy-${at}`), { recursive: true });
  const messages = Array.from({ length: 20 * size }, (_, at) => ({
    role: at % 2 ? 'assistant' : 'user',
    text: at % 2 ? REPLY : 'What now?',
    at: new Date(at * 1000).toISOString(),
  }));
  writeFileSync(join(home, 'chat.json'), JSON.stringify({ version: 1, messages }));
}

/** What is clicked, where the result shows, and a text of it. */
const clicks: [measure: string, click: string, where: string, text: string, target?: string][] = [
  ['Runs, with 100 and 1,000 stored', '#tab-runs', '.run-row', 'Floor', 'under 200 ms'],
  ['A whole run, from that list', '.run-row', '.run-page .section', 'floor'],
  ['Chat, with 20 and 200 messages', '#tab-chat', '.message-list li', 'Strike'],
  ['Settings, with 3 and 30 models', '#tab-settings', '#panel-settings', 'model-3'],
];

/** From a tab's first click after a start to the frame that shows it, at usual size and ten times that. */
export default async function tabs(): Promise<Row[]> {
  if (!hasWindow) return NO_WINDOW;
  const results: string[][] = clicks.map(() => []);
  for (const size of [1, 10]) {
    const [panel, server] = [new Panel(), await startModelServer()];
    const taken: number[][] = clicks.map(() => []);
    try {
      await fill(panel.home, size, server);
      for (let start = 0; start < STARTS; start++) {
        const page = await panel.restart();
        for (const [at, [, click, where, text]] of clicks.entries()) {
          await page.waitForTimeout(700);
          const shown = await shownAt(page, where, text, click);
          taken[at]!.push(shown.at - shown.from);
        }
      }
    } finally {
      await Promise.all([panel.dispose(), server.close()]);
    }
    taken.forEach((times, at) => results[at]!.push(ms(median(times))));
  }
  return clicks.map(([measure, , , , target], at) => [measure, results[at]!.join('; '), target]);
}
