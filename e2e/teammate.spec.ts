import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { isRunning } from '../electron/mods/install/processes';
import { put } from '../testing/fake-steam';
import { expect, expectAccessible } from './fixtures';
import { ask, cli, click, sent, soon, test } from './teammate-scene';

test('teammate: route A starts both games, obeys an order and Pause, and comes back after being killed mid-fight', async ({
  scene,
}) => {
  const { panel } = scene;
  put(scene.modSettings, JSON.stringify({ endpoints: [{ apiKey: 'sk-of-the-mod' }] }));
  let tab = await scene.open({ SPIREMATE_API_KEY: 'sk-of-the-panel' });
  await expectAccessible(panel.page);
  await tab.getByRole('button', { name: 'Invite' }).click();
  await panel.call('teammate.invite');
  const { host, mate, processId } = await scene.joined();
  await panel.call('teammate.invite');
  expect(scene.started()).toHaveLength(2);
  expect(readFileSync(join(scene.home, `env-${processId}`), 'utf8')).not.toContain('sk-of');
  expect(readFileSync(scene.modSettings.replace('.json', '.companion.json'), 'utf8')).not.toContain('sk-of');

  await click(host, 'embark');
  await click(host, 'choose_event_option', { option_index: 0 });
  await expect(tab.getByText('Waiting for your vote on the map')).toBeVisible();
  await tab.getByRole('button', { name: 'Pause' }).click();
  await ask(host, '/practice/console', { command: 'fight CULTISTS_NORMAL' });
  await soon(async () => (await panel.state()).play.teammate?.snapshot?.combat).toBeDefined();
  await tab.getByRole('textbox', { name: 'Message to the teammate' }).fill('Focus the right cultist');
  await panel.page.keyboard.press('Enter');
  await expect(tab.getByRole('button', { name: /Focus/, pressed: true })).toBeVisible();
  await expectAccessible(panel.page);
  expect(await sent(mate, 'play_card')).toEqual([]);
  await tab.getByRole('button', { name: 'Resume' }).click();
  await tab.getByRole('textbox', { name: 'Message to the teammate' }).fill('go ahead');
  await panel.page.keyboard.press('Enter');
  await soon(() => sent(mate, 'end_turn')).toHaveLength(1);
  const targets = (await sent(mate, 'play_card')).flatMap(({ target_index }) => target_index ?? []);
  expect(new Set(targets)).toEqual(new Set([1]));

  await panel.restart({ crash: true });
  expect((await scene.joined()).processId).toBe(processId);
  tab = await panel.tab('AI Teammate');
  process.kill(processId, 'SIGKILL');
  await tab.getByRole('button', { name: 'Bring it back' }).click();
  await expect(tab.getByText(/save and go to the game’s main menu, or quit/)).toBeVisible();
  process.kill(scene.started()[0]!);

  await expect(tab.getByText(/then Load\. It is safe now/)).toBeVisible({ timeout: 20_000 });
  await ask((await panel.state()).games.connected!.url, '/practice/click', { button: 'load' });
  const again = await scene.joined();
  await click(again.host, 'embark');
  await tab.getByRole('region', { name: 'Teammate’s board' }).waitFor();
  await tab.getByRole('button', { name: 'Dismiss' }).click();
  await panel.page.getByRole('dialog').getByRole('button', { name: 'Dismiss' }).click();
  await soon(() => isRunning(again.processId)).toBe(false);
  expect(await isRunning(scene.started()[2]!)).toBe(true);

  await tab.getByText('Game files', { exact: true }).click();
  await tab.getByRole('button', { name: 'Remove them' }).click();
  await soon(() => existsSync(scene.staged)).toBe(false);
});

test('teammate: route B names the switch, pauses the mod’s loop, says what its start-up took, and ends it', async ({
  scene,
}) => {
  const settings = (overlayPlayMode: string) =>
    put(scene.modSettings, JSON.stringify({ overlayPlayMode, endpoints: [{ apiKey: 'sk-of-the-mod' }] }));
  settings('solo');
  const tab = await scene.open({ SPIREMATE_GAMES: await scene.startByHand() });
  await soon(async () => (await scene.panel.state()).games.connected).toBeDefined();
  await scene.panel.call('teammate.invite', { practice: false });
  await expect(tab.getByText(/from solo to co-op mode, or quit the game/)).toBeVisible();
  await expect(tab.getByRole('timer')).toHaveText(/left/);
  settings('coop');
  const { host, mate, processId } = await scene.joined();
  expect((await ask(mate, '/health')).play_running).toBe(false);
  await click(host, 'embark');
  await expect(tab.getByText(/start-up took the first options for the teammate: \w/)).toBeVisible();
  expect(await sent(mate, 'choose_event_option')).toEqual([]);
  await scene.panel.call('teammate.dismiss');
  await expect(tab.getByRole('button', { name: 'Invite' })).toBeVisible();
  expect(await isRunning(processId)).toBe(false);
});

test('field fault: the teammate leaves a save with the wrong ids byte for byte, and restores a renamed one past Steam Cloud', async ({
  scene,
}) => {
  const wrong = '{"players":[{"net_id":76561198000000001},{"net_id":76561198000000002}]}\r\n';
  const ours = '{"players":[{"net_id":1},{"net_id":1001}]}';
  put(scene.save.replace('.save', '.1790000000.VAL.corrupt'), ours);
  put(scene.save, wrong);
  const tab = await scene.open();
  await tab.getByRole('button', { name: 'Continue the saved co-op run' }).click();
  await expect(tab.getByRole('alert')).toContainText('76561198000000001, 76561198000000002');
  expect(readFileSync(scene.save, 'utf8')).toBe(wrong);
  expect(scene.started()).toEqual([]);

  await tab.getByRole('button', { name: '2 backups' }).click();
  await tab.getByRole('listitem').filter({ hasText: 'Renamed as corrupt' }).getByRole('button').click();
  await expect(tab.getByText(/Don’t press the game’s own Load button now/)).toBeVisible();
  expect(readFileSync(scene.save, 'utf8')).toBe(ours);

  // The cloud has no save after such a rename, so the game deletes the restored one as it starts.
  mkdirSync(join(scene.appData, 'SteamCloud'));
  await tab.getByRole('button', { name: 'Try again' }).click();
  await expect(tab.getByText(/then Load\. It is safe now/)).toBeVisible({ timeout: 20_000 });
  expect(readFileSync(scene.save, 'utf8')).toBe(ours);
});

test('teammate: one that never answers is ended by Cancel or its deadline, and a busy port is passed over', async ({
  scene,
}) => {
  const { panel } = scene;
  const host = await scene.startByHand('-fastmp', 'host_standard');
  let calls = 0;
  const busyPort = Number(new URL(host).port) + 1;
  const squatter = createServer(() => calls++)
    .listen(busyPort, '127.0.0.1')
    .unref();
  // If something else has the port, it is just as busy.
  await once(squatter, 'listening').catch(() => undefined);
  const tab = await scene.open({ SPIREMATE_GAMES: host });
  await soon(async () => (await panel.state()).games.connected).toBeDefined();

  scene.installPractice(cli, 'exec sleep 600');
  await panel.call('teammate.invite', { practice: false });
  await soon(() => scene.started()).toHaveLength(2);
  await tab.getByRole('button', { name: 'Cancel' }).click();
  await soon(() => isRunning(scene.started()[1]!)).toBe(false);
  await soon(async () => (await panel.state()).teammate.phase).toBe('none');

  await panel.call('settings.update', { section: 'teammate', patch: { startSeconds: 1 } });
  await panel.call('teammate.invite', { practice: false });
  await expect(tab.getByRole('alert')).toContainText('did not answer within 1 s');
  expect(await isRunning(scene.started()[2]!)).toBe(false);

  scene.installPractice(cli);
  await panel.call('settings.update', { section: 'teammate', patch: { startSeconds: 90 } });
  await tab.getByRole('button', { name: 'Try again' }).click();
  const { mate } = await scene.joined();
  expect(Number(new URL(mate).port)).not.toBe(busyPort);
  expect(calls).toBe(0);
  squatter.close();
});

test('teammate: a player with no game plays practice co-op from the panel, and continues its save', async ({
  panel,
}) => {
  const tab = await panel.tab('AI Teammate');
  const moves = tab.getByRole('group', { name: 'Your moves' });
  const own = tab.getByRole('region', { name: 'Your side of the practice game' });
  const mine = async () => (await panel.state()).play.player!.snapshot!;
  await panel.call('settings.update', { section: 'teammate', patch: { character: '', leadsOnMap: true } });
  await tab.getByRole('button', { name: 'Try practice co-op' }).click();
  const itsCharacters = tab.getByRole('group', { name: /pick its character/ });
  await itsCharacters.getByRole('button', { name: /Defect/ }).click({ timeout: 30_000 });
  await moves.getByRole('button', { name: 'Embark' }).click();
  await own.locator('.offers').getByRole('button').first().waitFor();
  const host = (await panel.state()).games.connected!.url;
  await ask(host, '/practice/console', { command: 'map' });
  await own
    .getByRole('button')
    .filter({ has: panel.page.getByRole('img', { name: 'Your teammate’s vote' }) })
    .click();
  await soon(async () => (await mine()).combat).toBeDefined();
  await panel.call('play.pause', { seat: 'teammate' });
  await ask(host, '/practice/console', { command: 'fight CULTISTS_NORMAL' });
  await soon(async () => (await mine()).combat?.enemies[1]?.id).toMatch(/CULTIST/);
  await own.getByRole('button', { name: 'Strike', exact: true }).first().click();
  await expectAccessible(panel.page);
  await own.getByRole('list', { name: 'Enemies' }).getByRole('button').last().click();
  await soon(() => sent(host, 'play_card')).toMatchObject([{ target_index: 1 }]);
  expect((await mine()).partners).toMatchObject([{ character: 'DEFECT' }]);
  const { seed } = (await panel.state()).play.teammate!.snapshot!.run!;
  await panel.call('teammate.dismiss');

  await tab.getByRole('button', { name: /backups$/ }).click();
  await expect(panel.page.getByRole('dialog')).toContainText(/Ironclad and .*Defect/);
  await panel.page.getByRole('listitem').filter({ hasText: 'Floor 1' }).getByRole('button').click();
  await tab.getByRole('button', { name: 'Try practice co-op' }).click();
  await tab.getByRole('button', { name: 'Continue the saved run' }).click();
  await moves.getByRole('button', { name: 'Embark' }).click({ timeout: 30_000 });
  await soon(async () => (await panel.state()).play.teammate?.snapshot?.run).toMatchObject({
    seed,
    floor: 1,
  });
  const { games, teammate } = await panel.state();
  await panel.stop();
  expect(await isRunning(games.connected!.processId!)).toBe(false);
  expect(await isRunning(teammate.companion!.processId!)).toBe(false);
});
