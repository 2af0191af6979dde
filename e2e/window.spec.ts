import { expect, expectAccessible, test } from './fixtures';
import { illegibleText } from './legibility';
import { practiceFight } from './scenes';

const TABS = ['Play', 'Chat', 'AI Teammate', 'Runs', 'Connect', 'Settings'];

test('every tab is reached and crossed by keyboard, fits the window and passes axe', async ({ panel }) => {
  const { page } = panel;
  await panel.resize(420);
  await page.getByRole('tab', { name: 'Play' }).focus();
  for (const name of TABS) {
    const tab = page.getByRole('tabpanel', { name });
    await expect(tab.getByRole('button').first()).toBeVisible();
    await expectAccessible(page);

    const last = tab
      .locator(':is(button, select, textarea, summary, a, input:not([type=radio])):visible:not(:disabled)')
      .last();
    for (
      let presses = 0;
      !(await last.evaluate((control) => control === document.activeElement));
      presses++
    ) {
      expect(presses, `The focus is trapped in ${name}`).toBeLessThan(80);
      await page.keyboard.press('Tab');
    }
    await page.getByRole('tab', { name }).focus();
    await page.keyboard.press('ArrowRight');
  }
});

test('advice comes before the board at 420 px, and no text is tiny or breaks inside a word', async ({
  stoppedPanel: panel,
}) => {
  const game = await practiceFight();
  for (const id of ['WHIRLWIND', 'BREAKTHROUGH', 'CONFLAGRATION']) await game.console(`card ${id}`);
  const page = await panel.start({ SPIREMATE_GAMES: game.url });
  await panel.resize(420);
  const [advice, board] = [
    page.getByRole('group', { name: 'Advice' }),
    page.getByRole('region', { name: 'Board' }),
  ];
  await expect(board).toContainText('Conflagration');
  expect(await illegibleText(page)).toEqual([]);

  await page.getByRole('button', { name: 'Advise' }).click();
  await expect(advice.getByRole('table')).toBeVisible();
  expect((await advice.boundingBox())!.y).toBeLessThan((await board.boundingBox())!.y);
  expect(await illegibleText(page)).toEqual([]);

  await game.console('map');
  await expect(advice.getByRole('img', { name: /^Planned route/ }).first()).toBeVisible();
  await expect(board.locator('.route-number').first()).toBeVisible();
  await page
    .getByRole('region', { name: /^Ahead/ })
    .locator('summary')
    .last()
    .click();
  await expect(page.locator('details[open] .enemy-move').first()).toBeVisible();
  expect(await illegibleText(page)).toEqual([]);
  await game.close();
});

test('the language follows the system and can be changed; typed text and the choice are kept', async ({
  stoppedPanel: panel,
}) => {
  const game = await practiceFight();
  const page = await panel.start({ LANGUAGE: 'zh_CN', LC_ALL: 'zh_CN.UTF-8', SPIREMATE_GAMES: game.url });
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await page.getByRole('radio', { name: '指挥' }).check();
  await page.getByLabel('告诉 AI 该怎么打').fill('half a thought');

  await (await panel.tab('设置')).getByRole('radio', { name: 'English' }).click();
  const play = await panel.tab('Play');
  await expect(play).toContainText('Turn 1');
  await expect(play.getByLabel('Tell the AI how to play')).toHaveValue('half a thought');

  await (await panel.tab('Settings')).getByLabel('Notes for the model').fill('never left the field');
  await page.reload();
  await expect.poll(async () => (await panel.state()).settings.play.notes).toBe('never left the field');
  await expect((await panel.restart()).getByRole('tab')).toHaveText(TABS);
  await game.close();
});

test('the page runs no inline script, and bad commands are refused', async ({ panel }) => {
  const ran = await panel.page.evaluate(() => {
    const script = document.createElement('script');
    script.textContent = 'document.title = "ran"';
    document.head.append(script);
    return { title: document.title, node: 'require' in window || 'process' in window };
  });
  expect(ran).toEqual({ title: 'Spiremate', node: false });
  await expect.poll(() => panel.errors.splice(0).length).toBeGreaterThan(0);

  const refused = { ok: false, notice: { message: { key: 'core.badRequest' } } };
  expect(await panel.send('constructor')).toMatchObject(refused);
  expect(await panel.send('play.start', { ascension: 'high' })).toMatchObject(refused);
});
