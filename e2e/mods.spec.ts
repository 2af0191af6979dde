import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { getProperty } from '../electron/mods/communicationmod/properties';
import { communicationModDialect, playMod } from '../testing/contract/communicationmod';
import { Script } from '../testing/contract/mock-mod';
import { sts2mcpDialect } from '../testing/contract/sts2mcp';
import { expect, expectAccessible, test } from './fixtures';
import { practiceFight } from './scenes';

test('a typed address connects STS2MCP, which is explained and not read while idle', async ({ panel }) => {
  const script = new Script(sts2mcpDialect.fight());
  const mod = await sts2mcpDialect.serve(script);
  const section = (await panel.tab('Settings')).getByRole('region', { name: 'Game', exact: true });
  const address = section.getByLabel('Game address');
  await address.fill('my game');
  await address.press('Enter');
  await expect(address).toHaveAttribute('aria-invalid', 'true');

  await address.fill(` localhost:${new URL(mod.url).port}/ `);
  await address.press('Enter');
  await expect(section).toContainText('STS2MCP 0.4.0');
  await expect(section).toContainText('The deck is pieced together');
  await expect(address).toHaveValue(mod.url);
  await expectAccessible(panel.page);
  await panel.tab('Play');
  expect(script.reads).toBe(0);

  await panel.call('play.drive', {
    seat: 'player',
    revision: (await panel.state()).play.player!.revision,
    as: 'advice',
  });
  await expect.poll(async () => (await panel.state()).play.player?.advice?.options.length).toBeGreaterThan(0);
  await mod.close();
});

test('one click sets CommunicationMod up, and the relay that the game starts is found', async ({
  stoppedPanel: panel,
}) => {
  test.skip(process.platform === 'win32', 'It runs the shell script');
  await panel.start({ SPIREMATE_GAMES: 'communicationmod://relay' });
  await panel.call('mods.checkRelay');
  const { configFile } = (await panel.state()).mods.relay!;
  mkdirSync(dirname(configFile), { recursive: true });
  writeFileSync(configFile, 'command=python bot.py\n');

  const section = (await panel.tab('Settings')).getByRole('region', { name: 'Game', exact: true });
  await section.getByText('Slay the Spire 1').click();
  await expect(section).toContainText('python bot.py');
  await section.getByRole('button', { name: 'Set up CommunicationMod' }).click();
  await expect(section).toContainText('Backup:');
  await expectAccessible(panel.page);

  // As the game does it, with no Node on the path.
  const [program = '', ...args] = getProperty(readFileSync(configFile, 'latin1'), 'command')!.split(/\s+/);
  const relay = spawn(program, args, { cwd: panel.user, env: { HOME: panel.user, PATH: '' } });
  const script = new Script(communicationModDialect.fight({ enemyHp: 3 }));
  script.react = () => ((script.state = communicationModDialect.gameOver), 'accept');
  playMod(script, relay.stdout, relay.stdin);
  try {
    await expect(section.getByText('communicationmod://relay')).toBeVisible({ timeout: 15_000 });
    await panel.call('play.start');
    await expect.poll(() => script.received).toEqual([communicationModDialect.strike]);
  } finally {
    relay.stdin.end();
  }
  expect(await once(relay, 'exit')).toEqual([0, null]);

  await section.getByRole('button', { name: 'Undo set-up' }).click();
  await expect(section).toContainText('python bot.py');
});

test('Play again leaves the game-over screen and starts the next run, also on a double click', async ({
  panel,
}) => {
  const game = await practiceFight();
  await game.console('die');
  await panel.call('games.connect', { url: game.url });
  const tab = await panel.tab('Play');
  await expect(tab.getByRole('heading', { name: 'Defeat' })).toBeVisible();
  await tab.getByRole('button', { name: 'Play again' }).dblclick();
  await expect(tab.getByRole('article').first()).toBeVisible();
  await expect(tab.getByRole('heading', { name: 'Defeat' })).toBeHidden();
  await expect(tab.getByRole('button', { name: 'Pause' })).toBeVisible();
  await game.close();
});
