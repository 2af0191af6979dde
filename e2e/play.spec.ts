import type { Locator } from '@playwright/test';
import { startPractice } from '../electron/practice/server';
import { expect, expectAccessible } from './fixtures';
import { test } from './model-fixture';
import { addModel, playFast, practiceFight } from './scenes';

const opened: { close(): unknown }[] = [];
const closing = <Server extends { close(): unknown }>(server: Server) => (opened.push(server), server);
test.afterEach(() => Promise.all(opened.splice(0).map((server) => server.close())));

/** A double click of 150 ms, on whatever is under the pointer by then. */
async function clickTwice(button: Locator): Promise<void> {
  await button.hover();
  const { mouse } = button.page();
  await mouse.down();
  await mouse.up();
  await button.page().waitForTimeout(150);
  await mouse.down();
  await mouse.up();
}

test('a model is set up and plays a practice run: start, pause, step, reload, and on to the end', async ({
  panel,
  server: model,
}) => {
  const { page } = panel;
  const settings = await panel.tab('Settings');
  await settings.getByRole('button', { name: 'Custom address' }).click();
  await settings.getByLabel('Address', { exact: true }).fill(model.url);
  await page.keyboard.press('Enter');
  await settings.getByRole('button', { name: model.model }).click();
  await expect(settings.getByText('Verified', { exact: true })).toBeVisible();
  model.requests.length = 0;

  const tab = await panel.tab('Play');
  const header = page.getByRole('banner');
  const decisions = async () => (await panel.call('play.feed', { seat: 'player' })).length;

  await tab.getByRole('button', { name: 'Pick a character' }).click();
  await expect(header).toContainText('Practice game');
  await tab.getByRole('radio', { name: 'Silent' }).check();
  await tab.getByLabel('Seed').fill('E2E');
  await tab.getByLabel('Length').selectOption('One act');
  await tab.getByRole('radio', { name: 'Full speed' }).click();
  model.next({ thinking: 'Gold now, or a relic later?', until: new Promise(() => {}) });
  await tab.getByRole('button', { name: 'Start a run' }).click();
  await expect(tab.getByRole('group', { name: 'Thinking' })).toContainText('Gold now, or a relic later?');
  await expect(tab.getByRole('region', { name: 'Board' })).toContainText('Silent');

  await header.getByRole('button', { name: 'Pause' }).click();
  await expect(header).toContainText('Paused');
  await expect.poll(() => model.requests.map(({ cancelled }) => cancelled)).toEqual([true]);

  const before = await decisions();
  model.next({ choice: 2, reason: 'The second <b>suits</b> us.', thinking: 'On second thought.' });
  await tab.getByRole('button', { name: 'Step' }).click();
  const decision = tab.getByRole('article').filter({ hasText: 'The second <b>suits</b> us.' });
  await expect(tab.getByRole('button', { name: 'Resume' })).toBeVisible();
  await decision.getByRole('button').click();
  await expect(decision.getByRole('listitem').nth(1)).toHaveAttribute('aria-current', 'true');
  await expect(decision).toContainText('On second thought.');
  expect(await decisions()).toBeGreaterThan(before);
  expect(model.requests).toHaveLength(2);
  await expect(tab.getByRole('definition').first()).toHaveText('2');

  await tab.getByRole('button', { name: 'Resume' }).click();
  await page.reload();
  await expect(tab.getByRole('heading', { name: /Victory|Defeat/ })).toBeVisible({ timeout: 80_000 });
  await expect(tab.getByRole('definition').first()).toHaveText(`${model.requests.length}`);
  await tab.getByRole('button', { name: 'New practice run' }).click();
  await expect(tab.getByRole('button', { name: 'Start a run' })).toBeVisible();
});

test('first launch lists what the real game needs, and plays a practice run in one click', async ({
  panel,
}) => {
  const tab = await panel.tab('Play');
  const steps = tab.getByRole('region', { name: 'Connect the real game' }).getByRole('listitem');
  await expect(steps).toHaveCount(5);
  await expect(steps.nth(1)).toContainText('separate saves');
  await panel.page.evaluate(() => (window.open = (url) => ((document.title = String(url)), null)));
  await tab.getByRole('button', { name: 'Open the Workshop page' }).click();
  await expect(panel.page).toHaveTitle(/steamcommunity\.com.*id=3796486050$/);

  await tab.getByRole('button', { name: 'Watch a practice run' }).click();
  await expect(tab.getByRole('article').filter({ hasText: 'Tactician' }).first()).toBeVisible();
  await expect(tab).toContainText('The tactician plays alone');
  await tab.getByRole('button', { name: 'Leave practice' }).click();
  await panel.page.getByRole('dialog').getByRole('button', { name: 'Leave practice' }).click();
  await expect(steps).toHaveCount(5);
});

test('Advise follows the game and touches nothing until a click; orders steer it', async ({
  stoppedPanel: panel,
}) => {
  const game = closing(await practiceFight());
  await panel.start({ SPIREMATE_GAMES: game.url });
  await playFast(panel);
  const tab = await panel.tab('Play');
  await expect(tab.getByRole('list', { name: 'Hand' }).getByRole('listitem')).toHaveCount(5);
  await tab.getByRole('button', { name: 'Advise' }).click();
  const best = tab.getByRole('group', { name: 'Advice' }).getByRole('button').first();
  await expect(best).toHaveAccessibleName(/Cultist/);
  await game.act({ action: 'end_turn' });
  await expect(tab).toContainText(/Turn 2.*incoming/);
  const advice = tab.getByRole('group', { name: 'Advice' });
  await expect(advice).toContainText(/Cultist \d+\s→\s\d+.*(Clear|lose).*Win .*%, costs/);
  await expect(advice.getByRole('row', { name: /^Damp Cultist/ })).toContainText('Dark Strike');
  await expectAccessible(panel.page);

  await tab.getByRole('radio', { name: 'Steer' }).check();
  await tab.getByLabel('Tell the AI how to play').fill('focus the damp cultist');
  await panel.page.keyboard.press('Enter');
  await expect(tab.getByRole('button', { name: 'Focus Damp Cultist' }).first()).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await expect(best).toHaveAccessibleName(/→ Damp Cultist/);

  await panel.page.getByRole('button', { name: 'Mini view' }).click();
  await expect(panel.page.getByRole('main')).toContainText('→ Damp Cultist');
  const mini = panel.page.locator('main.mini');
  await expect(mini.getByRole('button', { name: /^Play / }).nth(1)).toBeEnabled();
  await expect(mini.getByRole('table')).toContainText('Dark Strike');
  await panel.page.getByRole('button', { name: 'Full view' }).click();
  expect(game.accepted).toEqual([]);

  await expect(best).toBeEnabled();
  await clickTwice(best);
  await expect(tab).toContainText('Turn 3');
  await expect(best).toBeEnabled();
  expect(game.accepted.filter(({ request }) => request.action === 'end_turn')).toHaveLength(1);
  await best.press('Enter');
  await expect(tab).toContainText('Turn 4');
  await expect(best).toBeEnabled();
  await expect(best).toBeFocused();
  expect(game.refused).toEqual([]);
});

test('a double click pauses, the mini view resumes, and a game that closes is waited for', async ({
  stoppedPanel: panel,
}) => {
  const game = await practiceFight();
  await panel.start({ SPIREMATE_GAMES: game.url });
  await panel.call('settings.update', { section: 'play', patch: { leaveFights: true } });
  const { page } = panel;
  const tab = await panel.tab('Play');
  await tab.getByRole('button', { name: 'Start', exact: true }).click();
  const pause = tab.getByRole('button', { name: 'Pause' });
  await expect(pause).toBeEnabled();
  await clickTwice(pause);
  await expect(tab.getByRole('button', { name: 'Resume' })).toBeEnabled();
  expect((await panel.state()).play.player?.resumes).toBe('autoplay');

  await page.getByRole('button', { name: 'Mini view' }).click();
  await page.locator('main.mini').getByRole('button', { name: 'Resume' }).click();
  await expect(page.getByRole('banner')).toContainText('Tactician');
  await page.getByRole('button', { name: 'Full view' }).click();

  await game.close();
  await expect(tab.getByRole('heading', { name: 'The game has closed' })).toBeVisible();
  await expect(tab).toContainText('Autoplay goes on');
  await page.getByRole('banner').getByRole('button', { name: 'Pause' }).click();
  await expect(tab).not.toContainText('Autoplay goes on');
});

test('the player chooses among several games, and a stop says why', async ({
  stoppedPanel: panel,
  server: model,
}) => {
  const [first, second] = [closing(await startPractice({})), closing(await practiceFight())];
  model.always({ status: 401, body: { error: { message: 'Key revoked' } } });
  await panel.start({ SPIREMATE_GAMES: `${first.url},${second.url}` });
  await addModel(panel, model);
  await panel.call('settings.update', { section: 'play', patch: { ask: 'everyTurn' } });
  const tab = await panel.tab('Play');
  await tab.getByRole('button', { name: new URL(second.url).host }).click();
  await tab.getByRole('button', { name: 'Start', exact: true }).click();

  await expect(tab.getByRole('alert')).toContainText('Key revoked');
  await tab.getByRole('alert').getByRole('button', { name: 'Export diagnostics' }).click();
  await expect(panel.page.getByRole('dialog')).toBeVisible();
  expect([...first.accepted, ...second.accepted]).toEqual([]);
});

test('a spent budget is raised in one click, and advice goes on as advice', async ({
  stoppedPanel: panel,
  server,
}) => {
  const game = closing(await practiceFight());
  await panel.start({ SPIREMATE_GAMES: game.url });
  await addModel(panel, server);
  await panel.call('models.setBudget', { requests: 0 });
  await panel.call('settings.update', { section: 'play', patch: { ask: 'everyTurn' } });
  const tab = await panel.tab('Play');
  await tab.getByRole('button', { name: 'Advise' }).click();
  await tab.getByRole('button', { name: 'Raise it and resume' }).click();
  await expect(tab).toContainText('mock-model recommends');
  expect(game.accepted).toEqual([]);
});
