import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { defaultBudget } from '#shared/contract/models';
import { noticeText } from '#shared/notice';
import { noticeOf, openModels, savedModel, testServer } from '../../testing/saved-model';
import { tempFolder } from '../../testing/temp-host';

afterEach(() => void vi.unstubAllEnvs());

function importing(text: string) {
  const path = join(tempFolder(), 'settings.json');
  writeFileSync(path, text);
  vi.stubEnv('STS2_AGENT_SETTINGS_PATH', path);
  const opened = openModels();
  return { ...opened, path, run: async () => opened.handlers['models.import']({}) };
}

/** As Windows PowerShell would save it, with the names in the mod's own case. */
function picked(BaseUrl: string, ...keys: string[]) {
  const Endpoints = keys.map((ApiKey, index) => ({ Id: `e${index}`, Name: 'Home', BaseUrl, ApiKey }));
  const mod = { Endpoints, Models: [{ Id: 'm', EndpointId: 'e0', Model: 'theirs' }], PlayModelId: 'm' };
  const base64 = Buffer.from(`\uFEFF${JSON.stringify(mod)}`, 'utf16le').toString('base64');
  return { picked: { name: 'settings.json', base64 } };
}

it('imports the mod’s settings as players keep them, once, leaving the file untouched', async () => {
  const server = await testServer();
  const mod = {
    endpoints: [
      null,
      { id: 'default', baseUrl: 'https://llm.example/v1', apiKey: '' },
      { id: 'Home', name: 'Home', baseUrl: `${server.url}/chat/completions`, apiKey: ' mod-key\n' },
      { id: 'off', baseUrl: 'https://off.example', apiKey: 'x', enabled: 'false' },
      { id: 'bad', name: 'Typo', baseUrl: 'my server', apiKey: 'x' },
    ],
    models: [
      { id: 'default-model', endpointId: 'default', model: 'placeholder' },
      { id: 'a', endpointId: 'home', model: 'small', contextWindow: 8192 },
      { id: 'B', endpointId: 'HOME', model: 'large', displayName: 'Large', supportsVision: true },
      { id: 'c', endpointId: 'off', model: 'unused' },
      null,
    ],
    conversationModelId: 'b',
    playModelId: 'A',
    maxSessionRequests: '300',
    maxSessionTokens: 0,
  };
  const text = `\uFEFF// mine\r\n${JSON.stringify(mod).replace(/}$/, ',}')}\r\n`;
  const { run, core, state, choose, path } = importing(text);
  expect(await run()).toMatchObject([
    { message: { params: { count: 2 } } },
    { message: { params: { name: 'Typo' } } },
    { message: { key: 'models.import.role.chat', params: { name: 'Large' } } },
    { message: { key: 'models.import.role.play', params: { name: 'small' } } },
    { message: { key: 'models.import.role.teammate' } },
    { message: { key: 'models.import.caps' } },
  ]);
  expect((await run())[0]?.message.key).toBe('models.import.nothing');
  expect(state()).toMatchObject({ ready: false, inUse: { chat: 'Large', play: 'small' } });
  expect(core.settings.get().models).toMatchObject({
    endpoints: [{ baseUrl: server.url }],
    budget: defaultBudget,
  });
  await choose();
  expect(server.requests[0]!.headers.authorization).toBe('Bearer mod-key');
  expect(readFileSync(path, 'utf8')).toBe(text);
});

it.each(['{"endpoints": [{"apiKey": "mod-secret"}', '{"other": "mod-secret"}'])(
  'refuses to import %j, without quoting it',
  async (text) => {
    const notice = await noticeOf(importing(text).run);
    expect(notice?.message.key).toBe('models.import.unreadable');
    expect(JSON.stringify(notice)).not.toContain('mod-secret');
  },
);

it('follows a key that changed in the mod, on the same endpoint', async () => {
  const server = await testServer();
  const { handlers, core, choose } = openModels();
  await handlers['models.import'](picked(server.url, 'old-key', 'second-key'));
  const said = await handlers['models.import'](picked(server.url, 'new-key', 'second-key'));
  expect(said.map(noticeText).join()).toContain('Home now has the mod’s key');
  expect(core.settings.get().models).toMatchObject({ endpoints: [{}, {}], models: [{}] });
  await choose();
  expect(server.requests[0]!.headers.authorization).toBe('Bearer new-key');
});

it('takes the mod’s roles beside saved models, and keeps a key that the player entered', async () => {
  const { server, handlers, core, state, choose } = await savedModel({ key: 'own-key' });
  const said = await handlers['models.import'](picked(server.url, 'mod-key'));
  expect(said.map(noticeText).join()).toMatch(/Imported theirs.*was kept.*play model is now theirs/);
  expect(state().inUse).toMatchObject({ chat: 'mock-model', play: 'theirs' });
  expect(core.settings.get().models.endpoints).toHaveLength(1);
  await choose();
  expect(server.requests[0]!.headers.authorization).toBe('Bearer own-key');
});
