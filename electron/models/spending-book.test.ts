import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { noUsage, totalTokens } from '#shared/usage';
import { runCli } from '../../testing/cli';
import { never, noticeOf, openModels, question, savedModel } from '../../testing/saved-model';

const times = <Result>(count: number, work: (index: number) => Result) =>
  Array.from({ length: count }, (_, index) => work(index));

it('stops at a cap before any request, and goes on after one raise', async () => {
  const { server, choose, handlers, models, state, id } = await savedModel();
  await handlers['models.setBudget']({ requests: 2 });
  server.always({ status: 500, body: 'down' });
  expect(await noticeOf(choose())).toMatchObject({
    next: 'raiseBudget',
    message: { params: { limit: '2', raised: '52' } },
  });
  expect(
    await noticeOf(models.forRole('chat')!.chat([{ role: 'user', text: 'Hi' }], { signal: never })),
  ).toMatchObject({ next: 'raiseBudget' });
  await handlers['models.test']({ id });
  expect(state().tests[id]?.chat).toMatchObject({ notice: { next: 'raiseBudget' } });
  expect(server.requests).toHaveLength(2);

  await handlers['models.raiseBudget'](undefined);
  await handlers['models.raiseBudget'](undefined);
  server.always({});
  await choose();
  expect(state().nearestCap).toEqual({ cap: 'requests', used: 3, limit: 52 });
});

it('holds the request cap when two panels on one home ask at once', async () => {
  const first = await savedModel();
  await first.handlers['models.setBudget']({ requests: 5 });
  const second = openModels(first.core.host);
  first.server.always({ delayMs: 20 });
  await Promise.allSettled(times(10, (index) => (index % 2 ? first : second).choose()));
  expect(first.server.requests).toHaveLength(5);
  expect(openModels(first.core.host).state().spent.requests).toBe(5);
});

it.each([
  { tokens: 20_000, dollars: null },
  { tokens: null, dollars: 0.02 },
])('holds the cap %j when requests run at once and each uses all it may', async (budget) => {
  const { server, choose, handlers, state } = await savedModel({ promptPrice: 1, completionPrice: 1 });
  await handlers['models.setBudget'](budget);
  server.always(({ body }) => ({
    delayMs: 10,
    thinking: '',
    usage: { prompt_tokens: 50, completion_tokens: body.max_tokens },
  }));
  await Promise.allSettled(times(8, () => choose()));
  expect(totalTokens(state().spent)).toBeLessThanOrEqual(20_000);
  expect(totalTokens(state().spent)).toBeGreaterThan(19_000);
});

it('waits for requests in flight instead of pausing, where the cap is not really reached', async () => {
  const { choose, handlers } = await savedModel();
  await handlers['models.setBudget']({ tokens: 5000 });
  expect(await Promise.all(times(3, () => choose()))).toHaveLength(3);
});

it('keeps caps working by an estimate where usage is missing', async () => {
  const { server, choose, handlers, state } = await savedModel({ promptPrice: 100, completionPrice: 1 });
  await handlers['models.setBudget']({ dollars: 0.05 });
  server.always({ usage: null });
  let notice;
  while (!notice) notice = await noticeOf(choose());
  expect(notice.message.key).toBe('models.cap.dollars');
  expect(state().spent.unreported).toBe(server.requests.length);
  expect(state().spent.cost).toBeGreaterThan(0.03);
});

it('takes prices from the provider, and says where there are none', async () => {
  const { server, choose, state, id } = await savedModel();
  expect(state().facts[id]?.unpriced).toBe(true);
  server.pages['/v1/models'] = {
    data: [
      {
        id: server.model,
        pricing: { prompt: '0.000002', completion: '0.00001', input_cache_read: '0.0000002' },
      },
    ],
  };
  server.next({
    usage: { prompt_tokens: 1000, completion_tokens: 100, prompt_tokens_details: { cached_tokens: 500 } },
  });
  await choose();
  expect(state().spent.cost).toBeCloseTo(0.0021, 8);
  expect(state().facts[id]).toMatchObject({
    unpriced: false,
    prices: { prompt: 2, completion: 10, cached: 0.2 },
  });
});

it('leaves out a local-server preset until the player counts it', async () => {
  const { choose, handlers, state } = await savedModel({ preset: 'llamacpp' });
  await handlers['models.setBudget']({ requests: 0 });
  await choose();
  expect([state().spent.requests, state().spentLocally.requests]).toEqual([0, 1]);
  await handlers['models.setBudget']({ countLocal: true });
  expect(await noticeOf(choose())).toMatchObject({ next: 'raiseBudget' });
});

it('keeps spending over a restart until the player resets it', async () => {
  const { choose, core } = await savedModel();
  await choose();
  const { state, handlers } = openModels(core.host);
  expect(state().spent.requests).toBe(1);
  await handlers['models.resetSpending'](undefined);
  expect(openModels(core.host).state().spent).toEqual(noUsage);
});

it('holds the cap and loses no spending with two command lines on one home', async () => {
  const { server, handlers, core } = await savedModel();
  await handlers['models.setBudget']({ requests: 12 });
  const play = () =>
    runCli(core.host.home, ['play', '--game', 'practice', '--seed', 'CAP', '--model', server.model]);
  expect(await Promise.all(times(2, play))).toMatchObject([{ code: 1 }, { code: 1 }]);
  expect([server.requests.length, openModels(core.host).state().spent.requests]).toEqual([12, 12]);
});

it('counts what a crashed process had in flight', async () => {
  const { choose, core, state } = await savedModel();
  const { pid } = spawnSync(process.execPath, ['--version']);
  const holds = [{ id: 'lost', pid, at: Date.now(), most: { ...noUsage, requests: 1, unreported: 1 } }];
  writeFileSync(join(core.host.home, 'spending.json'), JSON.stringify({ version: 1, holds }));
  await choose();
  expect(state().spent).toMatchObject({ requests: 2, unreported: 1 });
});

it('takes the command line’s caps as the whole budget, and still records the spending', async () => {
  const { server, models, handlers, state } = await savedModel();
  await handlers['models.setBudget']({ requests: 0 });
  models.limit({ requests: 2 });
  const model = models.at({ baseUrl: server.url, model: 'other' });
  const notices = await Promise.all(times(3, () => noticeOf(model.choose(question, { signal: never }))));
  expect(notices.filter(Boolean)).toMatchObject([{ message: { params: { flag: '--max-requests' } } }]);
  expect(state().spent.requests).toBe(2);
});
