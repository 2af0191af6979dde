import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { noticeOf, openModels, savedModel, testServer } from '../../testing/saved-model';
import { tempFolder, tempHost } from '../../testing/temp-host';

it('uses the chat model for an empty role', async () => {
  const { handlers, endpoint, state, models } = await savedModel();
  const id = await handlers['models.add']({ endpoint, model: 'quick' });
  await handlers['models.assign']({ role: 'play', id });
  expect(state().inUse).toEqual({ chat: 'mock-model', play: 'quick', teammate: 'mock-model' });
  expect(models.saved(' Quick ').id).toBe(id);
  expect(() => models.saved('slow')).toThrow('Saved: mock-model, quick');
  await handlers['models.remove']({ id });
  expect(state().inUse.play).toBe('mock-model');
});

it('field fault: Test gives a thinking model a real decision and real limits', async () => {
  const { server, handlers, state, id } = await savedModel();
  server.always(({ body }) => (Number(body.max_tokens) < 1000 ? { text: '', finish: 'length' } : {}));
  expect(state().ready).toBe(false);
  await handlers['models.test']({ id });
  expect(state()).toMatchObject({
    ready: true,
    tests: { [id]: { chat: { status: 'passed' }, play: { status: 'passed' } } },
  });
  expect(server.requests.map(({ decision }) => decision)).toEqual([false, true]);
  expect(server.requests[1]!.prompt.length).toBeGreaterThan(1500);
});

it('tells a model that chats from one that plays', async () => {
  const { server, handlers, state, id } = await savedModel();
  server.always({ text: 'Hello there!' });
  await handlers['models.test']({ id });
  expect(state().ready).toBe(false);
  expect(state().tests[id]).toMatchObject({
    chat: { status: 'passed' },
    play: { notice: { message: { key: 'models.flaw.format' } } },
  });
});

it('names a dead address after one try', async () => {
  const { server, handlers, state, id } = await savedModel();
  await server.close();
  await handlers['models.test']({ id });
  expect(state().tests[id]).toMatchObject({
    chat: { notice: { message: { key: 'models.fault.unreachable' } } },
    play: { status: 'skipped' },
  });
  expect(state().spent.requests).toBe(1);
});

it('tries every format in Test, even where the error names none', async () => {
  const { server, handlers, state, id } = await savedModel();
  server.always(({ body }) => (body.tools ? { status: 400, body: 'Bad request' } : {}));
  await handlers['models.test']({ id });
  expect(state()).toMatchObject({ ready: true, facts: { [id]: { format: 'schema' } } });
});

it('waits in Test for a local model to load', async () => {
  const { server, handlers, state, id } = await savedModel({ preset: 'llamacpp', timeoutSeconds: 1 });
  const loading = { status: 503, body: { error: { message: 'Loading model' } } };
  server.next(loading, loading, loading, loading, { delayMs: 1100 });
  await handlers['models.test']({ id });
  expect(state().ready).toBe(true);
});

it('cancels a test, and so does an edit', async () => {
  const { server, handlers, state, id } = await savedModel();
  server.always({ fault: 'stall' });
  const stops = [
    () => handlers['models.cancelTest']({ id }),
    () => handlers['models.edit']({ id, patch: { vision: true } }),
  ];
  for (const [index, stop] of stops.entries()) {
    const testing = handlers['models.test']({ id });
    await expect.poll(() => server.requests.length).toBe(index + 1);
    await stop();
    await testing;
    expect([state().tests, state().ready]).toEqual([{}, false]);
  }
});

it('clears the verified mark on a change to the model, its key or its address', async () => {
  const { server, handlers, state, id, endpoint } = await savedModel();
  const edits = [
    () => handlers['models.edit']({ id, patch: { vision: false } }),
    () => handlers['models.edit']({ id, patch: { thinking: 'low' } }),
    () => handlers['models.setKey']({ id: endpoint, key: 'new-key' }),
    () => handlers['models.editEndpoint']({ id: endpoint, baseUrl: `${server.url}/beta` }),
  ];
  const ready = [];
  for (const edit of edits) {
    await handlers['models.test']({ id });
    await edit();
    ready.push(state().ready);
  }
  expect(ready).toEqual([true, false, false, false]);
});

function importing(text: string) {
  const path = join(tempFolder(), 'settings.json');
  writeFileSync(path, text);
  const opened = openModels({ ...tempHost(), pickPath: async () => path });
  return { ...opened, path, run: async () => opened.handlers['models.import']({ pick: true }) };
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
  ]);
  expect((await run())[0]?.message.key).toBe('models.import.nothing');
  expect(state()).toMatchObject({ ready: false, inUse: { chat: 'Large', play: 'small' } });
  expect(core.settings.get().models).toMatchObject({
    endpoints: [{ baseUrl: server.url }],
    budget: { requests: 300, tokens: 3_000_000 },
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
