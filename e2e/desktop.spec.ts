import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Panel, test } from './fixtures';
import { root, runtimes, sandboxFlags } from './runtimes';
import { practiceFight } from './scenes';

const windowFacts = (panel: Panel) =>
  panel.app!.evaluate(({ BrowserWindow, screen }) => {
    const window = BrowserWindow.getAllWindows()[0]!;
    return { ...window.getBounds(), visible: window.isVisible(), area: screen.getPrimaryDisplay().workArea };
  });

test('the window remembers its place in each shape, and comes back from a monitor that is gone', async ({
  stoppedPanel: panel,
}) => {
  const gone = { x: 9000, y: 9000, width: 450, height: 400 };
  writeFileSync(join(panel.home, 'window.json'), JSON.stringify({ version: 1, full: gone }));
  const page = await panel.start();
  const { x, width, area } = await windowFacts(panel);
  expect(width).toBe(450);
  expect(x + width).toBeLessThanOrEqual(area.x + area.width);

  const moved = { x: 60, y: 50, width: 500, height: 420 };
  await panel.app!.evaluate(
    ({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0]!.setBounds(bounds),
    moved,
  );
  await page.getByRole('button', { name: 'Pin on top' }).click();
  await page.getByRole('button', { name: 'Mini view' }).click();
  await expect.poll(() => windowFacts(panel)).toMatchObject({ x: 60, y: 50, width: 360 });

  await panel.restart();
  await expect(panel.page.getByRole('button', { name: 'Pin on top' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  expect(await windowFacts(panel)).toMatchObject({ width: 360 });
  await panel.page.getByRole('button', { name: 'Full view' }).click();
  await expect.poll(() => windowFacts(panel)).toMatchObject(moved);
});

test('hotkeys pause and hide, a stop notifies, and a second start shows the first window', async ({
  stoppedPanel: panel,
}) => {
  const game = await practiceFight();
  const page = await panel.start({ SPIREMATE_GAMES: game.url });
  // A virtual display has no keyboard and no notification service, so those two ends are stood in for.
  const desktop = await panel.app!.evaluateHandle(({ globalShortcut, Notification, BrowserWindow }) => {
    const seen = { hotkeys: {} as Record<string, () => void>, notified: [] as string[] };
    globalShortcut.register = (keys, action) => keys !== 'Alt+T' && Boolean((seen.hotkeys[keys] = action));
    Notification.prototype.show = function () {
      seen.notified.push(this.body);
    };
    BrowserWindow.getAllWindows()[0]!.isFocused = () => false;
    return seen;
  });
  const press = (keys: string) => desktop.evaluate(({ hotkeys }, name) => hotkeys[name]!(), keys);

  const settings = await panel.tab('Settings');
  const pauseKey = settings.getByLabel('Hotkey to pause');
  await pauseKey.press('F8');
  await expect(pauseKey).toHaveAccessibleDescription(/mod uses F7 and F8/);
  await pauseKey.press('Alt+t');
  await expect(pauseKey).toHaveAccessibleDescription(/Another program/);
  await pauseKey.press('Alt+p');
  await expect(pauseKey).toHaveValue('Alt+P');

  await panel.call('settings.update', { section: 'play', patch: { leaveFights: true } });
  await panel.call('play.start');
  await expect.poll(() => desktop.evaluate(({ notified }) => notified)).toEqual(['Waiting for you']);
  await press('Alt+P');
  await expect(page.getByRole('banner')).toContainText('Paused');

  await press('Control+Shift+F9');
  await expect.poll(() => windowFacts(panel)).toMatchObject({ visible: false });
  const second = spawn(runtimes.electron!, [...sandboxFlags, root], { env: panel.env, stdio: 'ignore' });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect.poll(() => windowFacts(panel)).toMatchObject({ visible: true });

  await panel.call('settings.update', { section: 'window', patch: { closeToTray: true } });
  await panel.app!.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close());
  await expect.poll(() => windowFacts(panel)).toMatchObject({ visible: false });
  await game.close();
});

test('the page stays where it is, and only web links reach the browser', async ({ panel }) => {
  const opened = await panel.app!.evaluateHandle(({ shell }) => {
    const urls: string[] = [];
    shell.openExternal = async (url) => void urls.push(url);
    return urls;
  });
  const address = await panel.page.evaluate(() => {
    window.open('other-program:start');
    window.open('https://example.invalid/');
    location.assign('assets/elsewhere.html');
    return location.href;
  });
  await expect.poll(() => opened.jsonValue()).toEqual(['https://example.invalid/']);
  const pages = await panel.app!.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((page) => page.getURL()),
  );
  expect(pages).toEqual([address]);
});
