import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning } from '../electron/mods/install/processes';
import { expect } from './fixtures';
import { ask, click, soon, test } from './teammate-scene';

// It is long and nothing in it depends on the runtime, so only Chromium runs it.
test('teammate: an evening, from the invite through Save & Quit and a defeat to a second run', async ({
  scene,
}) => {
  const { panel } = scene;
  const run = async (seat: 'player' | 'teammate') => (await panel.state()).play[seat]?.snapshot?.run;
  mkdirSync(join(scene.appData, 'SteamCloud'), { recursive: true });
  scene.subscribe('Watcher', { name: 'The Watcher' });

  let tab = await scene.open();
  await tab.getByRole('combobox', { name: 'Character' }).selectOption('SILENT');
  await tab.getByRole('button', { name: 'Invite' }).click();
  await expect(tab.getByRole('alert')).toContainText('The Watcher');
  await tab.getByRole('button', { name: 'Copy them' }).click();
  const { host, processId: first } = await scene.joined();
  const progress = readFileSync(scene.progress);
  await click(host, 'increase_ascension');
  await click(host, 'embark');
  await soon(() => run('teammate')).toMatchObject({ character: 'SILENT', ascension: 1 });

  await tab.getByRole('textbox', { name: 'Message to the teammate' }).fill('Save your potions');
  await panel.page.keyboard.press('Enter');
  const orders = async () => (await panel.state()).play.teammate?.orders;
  await soon(orders).toEqual([{ kind: 'holdPotions' }]);
  // Autoplay stands in for the player, and each fight is cut short once the teammate has had a turn.
  await panel.call('play.start');
  await soon(async () => {
    if ((await ask(host, '/state')).turn > 1) await ask(host, '/practice/console', { command: 'kill' });
    return (await run('teammate'))?.floor;
  }).toBeGreaterThanOrEqual(4);
  await panel.call('play.pause', { seat: 'player' });

  await ask(host, '/practice/click', { button: 'quit' });
  await expect(tab.getByText(/has left the run/)).toBeVisible();
  const floor = JSON.parse(readFileSync(scene.save, 'utf8')).map_point_history.flat().length;
  await panel.restart();
  tab = await panel.tab('AI Teammate');
  await tab.getByRole('button', { name: 'Continue the saved co-op run' }).click();
  await expect(tab.getByText(/then Load\. It is safe now/)).toBeVisible();
  await ask(host, '/practice/click', { button: 'load' });
  const { processId: second } = await scene.rejoined(first);
  await click(host, 'embark');
  await soon(() => run('teammate')).toMatchObject({ character: 'SILENT', floor });
  await soon(orders).toEqual([{ kind: 'holdPotions' }]);
  await expect(tab.getByRole('log', { name: 'Team chat' })).toContainText('Save your potions');

  await ask(host, '/practice/console', { command: 'die' });
  await expect(tab.getByText('The run is over')).toBeVisible();
  expect(existsSync(scene.save)).toBe(false);
  await tab.getByRole('combobox', { name: 'Character' }).selectOption('DEFECT');
  await tab.getByRole('button', { name: 'New run' }).click();
  await expect(tab.getByText(/go through the run’s summary/)).toBeVisible();
  await click(host, 'continue_game_over');
  await click(host, 'return_to_main_menu');
  await scene.rejoined(second);
  await click(host, 'embark');
  await soon(() => run('teammate')).toMatchObject({ character: 'DEFECT', floor: 1 });
  expect([await isRunning(first), await isRunning(second), await orders()]).toEqual([false, false, []]);
  expect(readFileSync(scene.progress)).toEqual(progress);
});
