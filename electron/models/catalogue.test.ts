import { expect, it } from 'vitest';
import { savedModel } from '../../testing/saved-model';

it('reads every page of Anthropic’s list, newest first, and a model’s window', async () => {
  const { server, handlers, endpoint, choose, state, id } = await savedModel({ preset: 'anthropic' });
  const newest = { id: 'newest', created_at: '2026-09-01T00:00:00Z' };
  const older = { id: server.model, created_at: '2025-01-01T00:00:00Z', max_input_tokens: 200_000 };
  server.pages['/v1/models'] = { data: [newest], has_more: true, last_id: newest.id };
  server.pages['/v1/models?limit=1000&after_id=newest'] = {
    data: [older],
    has_more: false,
    last_id: older.id,
  };
  expect(await handlers['models.list']({ id: endpoint })).toEqual([newest.id, older.id]);
  await choose();
  expect(state().facts[id]?.contextWindow).toBe(200_000);
});

const listing = (fields: object) => ({
  data: [
    { id: 'other', meta: { n_ctx: 512 } },
    { id: 'mock-model', ...fields },
  ],
});

it.each([
  ['loaded', '/props?model=mock-model&autoload=false', { default_generation_settings: { n_ctx: 65_536 } }],
  ['listed as loaded', '/v1/models', listing({ meta: { n_ctx: 65_536, n_ctx_train: 262_144 } })],
  [
    'not loaded yet',
    '/v1/models',
    listing({ status: { value: 'unloaded', args: ['llama-server', '--ctx-size', '65536'] } }),
  ],
])('reads the window of a model that is %s from llama.cpp’s router', async (_, path, page) => {
  const { server, choose, state, id } = await savedModel({ preset: 'llamacpp' });
  server.pages['/props'] = { role: 'router', default_generation_settings: { n_ctx: 0 } };
  server.pages[path] = page;
  await choose({ parts: [{ text: 'card '.repeat(5000) }] });
  expect(state().facts[id]?.contextWindow).toBe(65_536);
});

it('asks a local server for the window again, once a request has made it load the model', async () => {
  const { server, handlers, state, id } = await savedModel({ preset: 'llamacpp' });
  server.pages['/v1/models'] = listing({ status: { args: ['llama-server', '-c', '131072'] } });
  server.next(() => ((server.pages['/v1/models'] = listing({ meta: { n_ctx: 65_536 } })), {}));
  await handlers['models.test']({ id });
  expect(state().facts[id]?.contextWindow).toBe(65_536);
});
