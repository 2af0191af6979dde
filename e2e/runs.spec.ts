import { dirname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { startModelServer } from '../testing/model-server';
import { put } from '../testing/fake-steam';
import { madeCoopText, madeRun, putRun } from '../testing/run-files';
import { expect, expectAccessible, test } from './fixtures';
import { addModel, playFast } from './scenes';

test('a run is listed, replayed, exported with diagnostics, and deleted', async ({ panel }) => {
  const server = await startModelServer();
  const runs = await panel.tab('Runs');
  await expect(runs.getByText('No runs yet')).toBeVisible();
  await addModel(panel, server);
  await playFast(panel);
  await panel.call('games.startPractice');
  await panel.call('play.start', { seed: 'HISTORY', acts: 1 });

  const finished = runs.getByRole('button', { name: /Victory|Defeat/ });
  await finished.waitFor({ timeout: 60_000 });
  await panel.call('chat.send', { text: 'How did it go?', attach: { state: false, screenshot: false } });
  await expect.poll(async () => (await panel.state()).chat.messages).toHaveLength(2);
  await server.close();
  await finished.click();
  await expect(runs.getByText('How did it go?')).toBeVisible();
  await expect(runs.getByRole('img', { name: /^Chance of winning\. / })).toBeVisible();
  await runs.getByRole('radio', { name: 'Replay' }).check();
  await expect(runs.getByRole('img', { name: /^HP\. \d+ on floor/ })).toBeVisible();
  await runs.getByRole('button', { name: 'Next decision' }).click();
  await expect(runs.getByRole('heading', { name: /^Decision 2 of/ })).toBeVisible();
  await expect(runs.getByRole('list', { name: 'Deck' })).toContainText('Strike');
  await expectAccessible(panel.page);

  const exported = await panel.download(() => runs.getByRole('button', { name: 'Export' }).click());
  const lines = exported.bytes
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([lines[0], lines.findLast(({ type }) => type !== 'usage')]).toMatchObject([
    { type: 'run', version: 1, seed: 'HISTORY' },
    { type: 'end' },
  ]);

  await runs.getByRole('button', { name: 'Delete run' }).click();
  await panel.page.getByRole('dialog').getByRole('button', { name: 'Delete run' }).click();
  await expect(runs.getByText('No runs yet')).toBeVisible();

  await (await panel.tab('Settings')).getByRole('button', { name: 'Export diagnostics' }).click();
  const dialog = panel.page.getByRole('dialog');
  await expect(dialog.getByRole('group', { name: 'report.txt' })).toContainText('(practice)');
  await expectAccessible(panel.page);
  const zip = await panel.download(() => dialog.getByRole('button', { name: 'Save zip' }).click());
  expect(strFromU8(unzipSync(zip.bytes)['states.jsonl']!)).toContain('GAME_OVER');
});

test('the game’s own runs are offered and reviewed, and more can be picked or dropped', async ({
  stoppedPanel: panel,
}) => {
  putRun(panel.env.XDG_DATA_HOME!, '1.run', madeCoopText());
  const page = await panel.start();
  await page.getByRole('button', { name: 'Review my runs' }).click();
  const runs = page.getByRole('tabpanel', { name: 'Runs' });
  await expect(runs.getByRole('button', { name: /Ironclad A1.*Co-op/ })).toBeVisible();

  const picked = put(join(panel.user, 'picked/old/2.run'), JSON.stringify(madeRun()));
  put(join(dirname(picked), '3.run'), '{"acts": [');
  put(join(dirname(picked), 'notes.txt'), 'Not a run');
  const chooser = page.waitForEvent('filechooser');
  await runs.getByRole('button', { name: 'Add files' }).click();
  await (await chooser).setFiles(picked);
  await expect(runs.getByText('One run was added.')).toBeVisible();

  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(panel.user, 'picked')], dragOperationsMask: 1 };
  const drag = (type: 'dragEnter' | 'dragOver' | 'drop') =>
    devtools.send('Input.dispatchDragEvent', { type, x: 200, y: 400, data });
  await drag('dragEnter');
  await runs.getByText('Drop .run files').waitFor();
  await drag('dragOver');
  await drag('drop');
  await expect(runs.getByText('One run was already here.')).toBeVisible();
  await expect(runs.getByRole('listitem')).toHaveText([/^3.run The file stops before its end/]);

  await runs.getByRole('button', { name: /Ironclad A1.*Co-op/ }).click();
  await expect(runs.getByRole('heading', { name: 'Lost to Byrdonis on floor 4' })).toBeVisible();
  await runs.getByRole('radio', { name: 'Floor by floor' }).check();
  await expect(runs.getByRole('button', { name: /Nibbit.*Lost 76 HP/ })).toBeVisible();
  await expectAccessible(page);
  await runs.getByRole('button', { name: 'Copy report' }).click();
  await expect.poll(() => panel.clipboard()).toContain('Card reward: Anger');
  await runs.getByRole('button', { name: 'All runs' }).click();
  await runs.getByRole('radio', { name: 'Statistics' }).check();
  await expect(runs.getByRole('meter', { name: 'Byrdonis' })).toBeVisible();
});

test('the arena shows its estimate first, then results and CSV', async ({ panel }) => {
  const server = await startModelServer();
  await addModel(panel, server);
  const runs = await panel.tab('Runs');
  await runs.getByRole('radio', { name: 'Arena' }).check();
  await runs.getByLabel('Seeds').fill('1');
  await runs.getByLabel('Length').selectOption('One act');
  await runs.getByLabel('Character').selectOption('DEFECT');
  await runs.getByRole('button', { name: 'Compare' }).click();
  const dialog = panel.page.getByRole('dialog');
  await expect(dialog).toContainText(/About \d+ requests/, { timeout: 60_000 });
  expect(server.requests).toEqual([]);
  await dialog.getByRole('button', { name: 'Compare' }).click();

  await expect(runs.getByText(/options shuffled/)).toBeVisible({ timeout: 60_000 });
  await expect(runs.getByText(/at least 5 seeds/)).toBeVisible();
  await expect(runs.getByText(/One act · .*Defect/)).toBeVisible();
  await runs.getByRole('radio', { name: 'History' }).check();
  await runs.getByRole('radio', { name: 'Arena' }).check();
  await expect(runs.getByLabel('Seeds')).toHaveValue('1');
  await server.close();
  await expectAccessible(panel.page);
  const csv = await panel.download(() => runs.getByRole('button', { name: 'Export CSV' }).click());
  expect(csv.bytes.toString()).toContain('"mock-model","ARENA1"');
});
