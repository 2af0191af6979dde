import { expect, it } from 'vitest';
import { never, noticeOf, savedModel } from '../../testing/saved-model';
import { listedFacts } from './price-list';

const million = { prompt_tokens: 1_000_000, completion_tokens: 0 };

it.each([
  'gpt-5.4',
  'openai/GPT-4o-mini',
  'claude-sonnet-4-6',
  'gemini-2.5-pro',
  'deepseek-v4-flash',
  'Pro/moonshotai/Kimi-K2.5',
  'glm-5.3',
  'glm-4.6',
  'qwen3-max',
])('knows the price of %s at any address', (model) => {
  expect(listedFacts({ baseUrl: 'https://llm.example/v1', model }).prices?.completion).toBeGreaterThan(0);
});

it('takes the player’s price, then the endpoint’s, the list’s and the assumed one', async () => {
  const { server, choose, handlers, id, state } = await savedModel();
  await handlers['models.setBudget']({ tokens: null, dollars: null });
  const costs: number[] = [];
  const ask = () => choose({}, { onUsage: ({ cost }) => costs.push(cost) });
  server.always({ usage: million });
  await ask();
  await handlers['models.edit']({ id, patch: { model: 'gpt-4o-mini' } });
  await ask();
  expect(state().facts[id]).toMatchObject({ unpriced: false, contextWindow: 128_000 });
  server.pages['/v1/models'] = {
    data: [{ id: 'gpt-4o', pricing: { prompt: 0.000007, completion: 0.000007 } }],
  };
  await handlers['models.edit']({ id, patch: { model: 'gpt-4o' } });
  await ask();
  await handlers['models.edit']({ id, patch: { promptPrice: 1, completionPrice: 1 } });
  server.always({ usage: { ...million, cost: 9 } });
  await ask();
  expect([costs, state().spent.unpriced]).toEqual([[5, 0.15, 7, 1], 1]);
});

it('stops chat with an unknown model at the default money cap, and goes on once it is called free', async () => {
  const { server, models, state, handlers, id } = await savedModel();
  server.always(({ body }) => ({ usage: { prompt_tokens: 10, completion_tokens: body.max_tokens } }));
  const chat = () => models.forRole('chat')!.chat([{ role: 'user', text: 'Hi' }], { signal: never });
  let notice;
  while (!notice) notice = await noticeOf(chat());
  expect(notice.message.key).toBe('models.cap.dollarsAssumed');
  expect(state().spent.cost).toBeLessThanOrEqual(5);
  await handlers['models.setBudget']({ dollars: 1 });
  await handlers['models.edit']({ id, patch: { promptPrice: 0, completionPrice: 0 } });
  expect(await noticeOf(chat())).toBeUndefined();
});

it('keeps a local preset free, and on its own window, whatever its model is called', async () => {
  const { choose, state, id } = await savedModel({ preset: 'ollama', model: 'deepseek-r1:8b' });
  await choose();
  expect(state().spentLocally).toMatchObject({ requests: 1, cost: 0, unpriced: 0 });
  expect(state().facts[id]?.contextWindow).toBeUndefined();
});

it.each(['auto', 'off', 'high'] as const)(
  'keeps Qwen’s thinking within what was set aside (%s)',
  async (thinking) => {
    const { server, models, handlers, state } = await savedModel({ preset: 'qwen', thinking });
    await handlers['models.setBudget']({ tokens: 1500 });
    server.always(({ body: { max_tokens, thinking_budget = 80_000 } }) => ({
      usage: { prompt_tokens: 5, completion_tokens: Number(max_tokens) + Number(thinking_budget) },
    }));
    await models.forRole('chat')!.chat([{ role: 'user', text: 'Hi' }], { signal: never });
    expect(state().spent.completionTokens).toBeLessThan(1500);
  },
);

it('counts a silent request at what was set aside, and repeats it once, with more patience', async () => {
  const { server, choose, state, core, id } = await savedModel({
    thinking: 'high',
    promptPrice: 0,
    completionPrice: 10,
  });
  core.settings.get().models.models.find((model) => model.id === id)!.timeoutSeconds = 0.05;
  server.always({ delayMs: 60_000 });
  const started = performance.now();
  expect((await noticeOf(choose()))?.message.key).toBe('models.fault.timeout');
  expect(performance.now() - started).toBeGreaterThan(700);
  expect(state().spent).toMatchObject({ requests: 2, completionTokens: 2 * 16_384, cost: 0.32768 });
});

it('counts a gateway’s time-out in full, and a refused connection as nothing', async () => {
  const { server, choose, state, handlers, endpoint } = await savedModel();
  await handlers['models.setBudget']({ requests: 3 });
  server.always({ status: 504, body: '<html>Gateway Time-out</html>' });
  await noticeOf(choose());
  await server.close();
  // This uses up the connection that was still open.
  await noticeOf(() => handlers['models.list']({ id: endpoint }));
  expect((await noticeOf(choose()))?.message.key).toBe('models.fault.unreachable');
  expect(state().spent).toMatchObject({ requests: 2, completionTokens: 2 * 8192 });
});

it('counts the whole output cap where a model thought in silence and reported no usage', async () => {
  const { server, choose, state } = await savedModel({ thinking: 'low' });
  server.always({ thinking: '', usage: null });
  await choose();
  expect(state().spent).toMatchObject({ unreported: 1, completionTokens: 4096 });
});

it('stops calling a model free once its id or its host changes', async () => {
  const { handlers, id, endpoint, state } = await savedModel();
  const changes = [
    () => handlers['models.edit']({ id, patch: { name: 'Mine' } }),
    () => handlers['models.edit']({ id, patch: { model: 'costly' } }),
    () => handlers['models.editEndpoint']({ id: endpoint, baseUrl: 'https://llm.example' }),
  ];
  const assumed = [];
  for (const change of changes) {
    await handlers['models.edit']({ id, patch: { promptPrice: 0, completionPrice: 0 } });
    await change();
    assumed.push(state().facts[id]?.unpriced);
  }
  expect(assumed).toEqual([false, true, true]);
});
