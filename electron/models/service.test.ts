import { expect, it, onTestFinished } from 'vitest';
import { noticeOf, openModels, savedModel, testServer } from '../../testing/saved-model';
import { presets } from '#shared/presets';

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
  expect(state().spent.requests).toBe(0);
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

it('keeps the verified mark and the result of Test on a change that can’t alter an answer', async () => {
  const { handlers, state, id, endpoint, models } = await savedModel({ key: 'the-key' });
  await handlers['models.test']({ id });
  const { setup } = models.saved(id);
  await handlers['models.edit']({
    id,
    patch: { name: 'Mine', promptPrice: 1, completionPrice: 2, timeoutSeconds: 90 },
  });
  await handlers['models.editEndpoint']({ id: endpoint, name: 'Home' });
  await handlers['models.setKey']({ id: endpoint, key: 'the-key' });
  expect(state()).toMatchObject({ ready: true, tests: { [id]: { play: { status: 'passed' } } } });
  expect(models.forRole('teammate')).toMatchObject({ verified: true, setup, endpointName: 'Home' });
  await handlers['models.edit']({ id, patch: { thinking: 'high' } });
  expect(models.saved(id).setup).not.toBe(setup);
});

it.each([
  ['nobody chose', false, 'right'],
  ['the player chose', true, 'mock-model'],
])('lets a verified model replace a broken one that %s', async (_, chosen, plays) => {
  const { server, handlers, id, endpoint, core } = await savedModel();
  server.always(({ body }) => (body.model === 'right' ? {} : { status: 404, body: 'No such model' }));
  await handlers['models.test']({ id });
  if (chosen) await handlers['models.assign']({ role: 'chat', id });
  const restarted = openModels(core.host);
  await restarted.handlers['models.test']({
    id: await restarted.handlers['models.add']({ endpoint, model: 'right' }),
  });
  expect(restarted.state().inUse).toEqual({ chat: plays, play: plays, teammate: plays });
});

it('leaves the roles with a model that has worked, while it awaits another Test', async () => {
  const { handlers, id, endpoint, state } = await savedModel();
  await handlers['models.test']({ id });
  await handlers['models.edit']({ id, patch: { thinking: 'low' } });
  await handlers['models.test']({ id: await handlers['models.add']({ endpoint, model: 'costly' }) });
  expect(state().inUse.play).toBe('mock-model');
});

it('hands a removed model’s roles to a verified one, and adds no model twice', async () => {
  const { handlers, id, endpoint, state } = await savedModel();
  await handlers['models.test']({ id });
  await handlers['models.add']({ endpoint, model: 'typo' });
  await handlers['models.test']({ id: await handlers['models.add']({ endpoint, model: 'good' }) });
  expect(() => handlers['models.add']({ endpoint, model: 'good' })).toThrow('already here');
  await handlers['models.remove']({ id });
  expect(state()).toMatchObject({ ready: true, inUse: { play: 'good' } });
});

it.each([
  ['no /v1', '', '/chat/completions', ''],
  ['no /v1, typed bare', '', '', ''],
  ['a /v1 that was left out', '/api/v1', '/api', '/api/v1'],
])('lists and tests the models of an API with %s', async (_, root, typed, found) => {
  for (const first of ['list', 'test']) {
    const { server, handlers, endpoint, id, state, core } = await savedModel();
    const { origin } = new URL(server.url);
    delete server.pages['/v1/models'];
    server.pages[`${root}/models`] = { data: [{ id: 'bare' }] };
    server.always(({ path }) =>
      path === `${root}/chat/completions` ? {} : { status: 404, body: 'Not Found' },
    );
    await handlers['models.editEndpoint']({ id: endpoint, baseUrl: origin + typed });
    if (first === 'test') await handlers['models.test']({ id });
    expect(await handlers['models.list']({ id: endpoint })).toEqual(['bare']);
    expect(core.settings.get().models.endpoints[0]!.baseUrl).toBe(origin + found);
    expect(state().ready).toBe(first === 'test');
  }
});

it('finds llama.cpp on its other port where the mod has the first, and otherwise names the clash', async () => {
  const [mod, llama] = [await testServer(), await testServer()];
  const { addresses } = presets.llamacpp;
  presets.llamacpp.addresses = [mod.url, llama.url];
  onTestFinished(() => void (presets.llamacpp.addresses = addresses));
  mod.notFound = {
    ok: false,
    request_id: 'r',
    error: { code: 'not_found', message: 'Route not found.', retryable: false },
  };
  mod.always({ status: 404, body: mod.notFound });
  delete mod.pages['/v1/models'];
  const { handlers, state } = openModels();
  const add = async () => handlers['models.addEndpoint']({ preset: 'llamacpp' });
  expect(await handlers['models.list']({ id: await add() })).toEqual([llama.model]);

  await llama.close();
  const endpoint = await add();
  const clash = { message: { key: 'models.fault.gameMod' } };
  expect(await noticeOf(() => handlers['models.list']({ id: endpoint }))).toMatchObject(clash);
  const id = await handlers['models.add']({ endpoint, model: 'any' });
  await handlers['models.test']({ id });
  expect(state().tests[id]?.chat).toMatchObject({ notice: clash });
});
