import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectAccessible, test } from './model-fixture';
import { addModel } from './scenes';

test('goes from first launch to a verified model, and keeps the key to itself', async ({ panel, server }) => {
  const key = 'Typed.Secret.WXYZ';
  const tab = await panel.tab('Settings');
  await tab.getByRole('button', { name: 'Custom address' }).click();
  const models = tab.getByRole('region', { name: 'Models' });
  const address = models.getByLabel('Address', { exact: true });
  await expect(address).toBeFocused();
  await address.fill('my server');
  await address.press('Enter');
  await expect(models.getByRole('alert')).toContainText('not a web address');
  await address.fill(` ${server.url.replace('http://', '')}/chat/completions `);
  await expect(models).toContainText(`Requests go to ${server.url}/chat/completions`);
  await models.getByLabel('API key').fill(`Bearer ${key}`);
  await models.getByLabel('API key').press('Enter');
  await expect(models.getByLabel('API key')).toHaveAttribute('placeholder', /WXYZ$/);

  server.next({ status: 402, body: { error: { message: `No balance for ${key}` } } });
  await models.getByRole('button', { name: server.model }).click();
  await expect(models.getByRole('alert')).toContainText(/no credit.*No balance for/);
  await expectAccessible(panel.page);
  await models.getByRole('button', { name: 'Test', exact: true }).click();
  await expect(models.getByText('Verified', { exact: true })).toBeVisible();
  await expect(tab.getByRole('region', { name: 'Budget' })).toContainText('An assumed price is counted');
  expect(server.requests.at(-1)!.headers.authorization).toBe(`Bearer ${key}`);
  expect((await panel.page.content()) + JSON.stringify(await panel.state())).not.toContain(key);

  await models.getByText('Advanced').click();
  await models.getByLabel('Context window').fill('16,000');
  await panel.page.keyboard.press('Control+1');
  await panel.tab('Play');
  await expect
    .poll(async () => (await panel.state()).settings.models.models)
    .toMatchObject([{ contextWindow: 16_000, verified: [] }]);
});

test('reports a damaged file, imports the mod’s settings in one click, and follows no redirect', async ({
  stoppedPanel: panel,
  server,
}) => {
  const path = join(panel.user, 'mod', 'settings.json');
  mkdirSync(join(panel.user, 'mod'));
  const mod = {
    endpoints: [{ id: 'e', baseUrl: server.url }],
    models: [{ id: 'm', endpointId: 'e', model: 'from-the-mod' }],
  };
  writeFileSync(path, JSON.stringify(mod));
  writeFileSync(join(panel.home, 'settings.json'), '{"version": 1, "play": {"pace": "slow"}}');
  await panel.start({ STS2_AGENT_SETTINGS_PATH: path });
  await expect(panel.page.getByText('settings.json has no valid value for play.pace')).toBeVisible();
  const tab = await panel.tab('Settings');
  await tab.getByRole('button', { name: 'Import from the mod' }).click();
  await expect(tab.getByText('The play model is now from-the-mod.')).toBeVisible();
  await expect(tab.getByRole('group', { name: 'from-the-mod' })).toContainText('Not verified');

  server.next({ status: 307, headers: { location: `${server.url}/moved/chat/completions` } });
  await tab.getByRole('button', { name: 'Test', exact: true }).click();
  await expect(tab.getByRole('alert').filter({ hasText: 'redirects elsewhere' })).toBeVisible();
  expect(server.requests).toHaveLength(1);
});

test('pauses at a cap, and one click raises it and resumes', async ({ panel, server }) => {
  await addModel(panel, server);
  await panel.call('models.setBudget', { requests: 1 });
  await panel.call('settings.update', { section: 'play', patch: { pace: 'fast', ask: 'everyTurn' } });
  await panel.call('games.startPractice');
  await panel.call('play.start', {});
  const tab = await panel.tab('Play');
  await tab.getByRole('button', { name: /^Raise/ }).click();
  await expect.poll(() => server.requests.length).toBeGreaterThan(1);
});

test('gets from a mistyped model to one that plays, and says what a removal changes', async ({
  panel,
  server,
}) => {
  server.pages['/v1/models'] = { data: [{ id: 'alpha' }, { id: 'gamma' }] };
  server.always(({ body }) =>
    body.model === 'gamma' ? {} : { status: 404, body: { error: 'No such model' } },
  );
  const tab = await panel.tab('Settings');
  const mod = {
    endpoints: [{ id: 'e', name: 'Home', baseUrl: server.url, apiKey: 'the-key-of-the-mod' }],
    models: [{ id: 'm', endpointId: 'e', model: 'gama' }],
  };
  const file = {
    name: 'settings.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(mod)),
  };
  await tab.locator('input[type=file]').setInputFiles(file);
  const typo = tab.getByRole('group', { name: 'gama' });
  await typo.getByRole('button', { name: 'Test', exact: true }).click();
  await expect(typo.getByRole('alert')).toContainText('doesn’t have this model');

  await tab.getByRole('button', { name: 'Add model' }).click();
  await tab.getByLabel('Model', { exact: true }).fill('gamm');
  await expect(tab.getByText('Enter adds gamma.')).toBeVisible();
  await Promise.all([panel.page.keyboard.press('Enter'), panel.page.keyboard.press('Enter')]);
  const right = tab.getByRole('group', { name: 'gamma' });
  const goPlay = right.getByRole('button', { name: 'Ready. Go to Play' });
  await expect(goPlay).toBeVisible();
  expect((await panel.state()).settings.models.models.map(({ model }) => model)).toEqual(['gama', 'gamma']);

  await right.getByRole('button', { name: 'It’s free' }).click();
  await expect(right.getByText('Its price is unknown')).toBeHidden();
  await expect(goPlay).toBeVisible();
  await right.getByText('Advanced').click();
  await right.getByLabel('Model id').fill(' ');
  await right.getByLabel('Model id').press('Enter');
  await expect(right.getByRole('alert')).toHaveText('This can’t be left empty.');
  await right.getByLabel('Model id').fill('gamma');
  await expect(right.getByRole('alert')).toBeHidden();

  const dialog = panel.page.getByRole('dialog');
  await tab.getByRole('button', { name: 'Remove gamma' }).click();
  await expect(dialog).toContainText('gama will take over chat, play, and the teammate');
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  if (!(await tab.getByRole('button', { name: 'Remove the key' }).isVisible()))
    await tab.getByText('Address and key').click();
  await tab.getByRole('button', { name: 'Remove the key' }).click();
  await expect(dialog).toContainText('in use by gamma');
  await dialog.getByRole('button', { name: 'Cancel' }).click();

  server.next(
    {},
    { status: 429, body: 'Slow down', headers: { 'retry-after': '2' } },
    { status: 401, body: 'Expired' },
  );
  await right.getByRole('button', { name: 'Test', exact: true }).click();
  await expect(panel.page.getByRole('timer')).toContainText('limiting requests to gamma');
  await expect(right.getByRole('alert')).toContainText('Expired');
  await expect(goPlay).toBeHidden();
});

test('takes a refusal down once the same command works', async ({ panel }) => {
  await panel.call('settings.update', { section: 'connect', patch: { enabled: true, port: 0 } });
  const port = (await panel.tab('Connect')).getByLabel('Port');
  const refusal = panel.page.getByText('A game mod uses that port.');
  await port.fill('8080');
  await port.press('Enter');
  await expect(refusal).toBeVisible();
  await port.fill('0');
  await port.press('Enter');
  await expect(refusal).toBeHidden();
});
