import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { noUsage, offeredRaise, totalTokens } from '#shared/usage';
import { noticeText } from '#shared/notice';
import { runCli, startCli } from '../../testing/cli';
import { askOften, never, noticeOf, openModels, question, savedModel } from '../../testing/saved-model';

const times = <Result>(count: number, work: (index: number) => Result) =>
  Array.from({ length: count }, (_, index) => work(index));

it('stops at a cap before any request, and goes on after one raise', async () => {
  const { server, choose, handlers, models, state, id } = await savedModel();
  await handlers['models.setBudget']({ requests: 2 });
  server.always({ status: 500, body: 'down' });
  const notice = await noticeOf(choose());
  expect(notice).toMatchObject({
    next: 'raiseBudget',
    message: { params: { limit: '2', raised: '52' } },
  });
  expect(
    await noticeOf(models.forRole('chat')!.chat([{ role: 'user', text: 'Hi' }], { signal: never })),
  ).toMatchObject({ next: 'raiseBudget' });
  await handlers['models.test']({ id });
  expect(state().tests[id]?.chat).toMatchObject({ notice: { next: 'raiseBudget' } });
  expect(server.requests).toHaveLength(2);

  await handlers['models.raiseBudget'](offeredRaise(notice)!);
  await handlers['models.raiseBudget'](offeredRaise(notice)!);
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
    foundPricing: { prompt: 2, completion: 10, cached: 0.2 },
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
  askOften(core);
  const play = () =>
    runCli(core.host.home, ['play', '--game', 'practice', '--seed', 'CAP', '--model', server.model]);
  expect(await Promise.all(times(2, play))).toMatchObject([{ code: 1 }, { code: 1 }]);
  expect([server.requests.length, openModels(core.host).state().spent.requests]).toEqual([12, 12]);
});

it('shows what a crashed process had in flight, whoever has its id now, and lets Reset clear it', async () => {
  const { core } = await savedModel();
  const holds = [
    { id: 'lost', pid: process.pid, at: Date.now(), most: { ...noUsage, requests: 1, cost: 5 } },
  ];
  writeFileSync(join(core.host.home, 'spending.json'), JSON.stringify({ version: 1, holds }));
  const { choose, state, handlers } = openModels(core.host);
  expect(state().spent).toMatchObject({ requests: 1, cost: 5 });
  expect(await noticeOf(choose())).toMatchObject({ next: 'raiseBudget' });
  await handlers['models.resetSpending'](undefined);
  await choose();
  expect(state().spent.requests).toBe(1);
});

it('counts a killed command’s request in full, and not while the command lives', async () => {
  const { server, core } = await savedModel();
  server.always({ fault: 'stall' });
  askOften(core);
  const command = startCli(core.host.home, ['play', '--game', 'practice', '--seed', 'CAP']);
  onTestFinished(() => void command.kill('SIGKILL'));
  await expect.poll(() => server.requests.length, { timeout: 25_000 }).toBe(1);
  expect(openModels(core.host).state().spent).toEqual(noUsage);
  command.kill('SIGKILL');
  await once(command, 'exit');
  const completionTokens = server.requests[0]!.body.max_tokens;
  expect(openModels(core.host).state().spent).toMatchObject({ requests: 1, completionTokens });
}, 30_000);

it.each(['{"version": 1, "spent": {"requ', JSON.stringify({ spent: { ...noUsage, cost: 'lots' } })])(
  'takes spending that can’t be read for a budget that is used up: %s',
  async (text) => {
    const { core, server } = await savedModel();
    writeFileSync(join(core.host.home, 'spending.json'), text);
    const { choose, handlers } = openModels(core.host);
    expect([(await noticeOf(choose()))?.next, server.requests]).toEqual(['raiseBudget', []]);
    await handlers['models.resetSpending'](undefined);
    expect(await choose()).toMatchObject({ choice: 1 });
  },
);

it('raises a cap to the figure that was shown, and never past one set since', async () => {
  const { server, choose, handlers, core } = await savedModel({ promptPrice: 0, completionPrice: 10 });
  await handlers['models.setBudget']({ dollars: 0.35 });
  server.always({ usage: { prompt_tokens: 1, completion_tokens: 35_000 } });
  await choose();
  const notice = (await noticeOf(choose()))!;
  expect(noticeText(notice)).toMatch(/\$0\.35 .* \$0\.60\./);
  const raised = [];
  for (const dollars of [2, 0.1, null]) {
    await handlers['models.setBudget']({ dollars });
    await handlers['models.raiseBudget'](offeredRaise(notice)!);
    raised.push(core.settings.get().models.budget.dollars);
  }
  expect(raised).toEqual([2, 0.6, null]);
});

it('lets a flag replace its own cap, and still records the spending', async () => {
  const { server, models, handlers, state } = await savedModel();
  await handlers['models.setBudget']({ requests: 0 });
  models.limit({ requests: 2 });
  const model = models.at({ baseUrl: server.url, model: 'other' });
  const notices = await Promise.all(times(3, () => noticeOf(model.choose(question, { signal: never }))));
  expect(notices.filter(Boolean)).toMatchObject([{ message: { params: { flag: '--max-requests' } } }]);
  expect(state().spent.requests).toBe(2);
});

it.each([
  [{ requests: 200 }, 2, 'saved budget of $0.50'],
  [{ dollars: 1 }, 5, '--max-dollars $1.00'],
  [{ dollars: Infinity, requests: 7 }, 8, '--max-requests 7'],
])(
  'with the flags %j and half of $0.50 spent before, stops after %i requests in all',
  async (flags, count, words) => {
    const { server, choose, models, handlers } = await savedModel({ promptPrice: 0, completionPrice: 1 });
    await handlers['models.setBudget']({ dollars: 0.5 });
    server.always({ usage: { prompt_tokens: 1, completion_tokens: 250_000 } });
    await choose();
    models.limit(flags);
    let notice;
    while (!notice) notice = await noticeOf(choose());
    expect(noticeText(notice)).toContain(words);
    expect(server.requests).toHaveLength(count);
  },
);

it('stops a running command at a cap that the panel lowers', async () => {
  const panel = await savedModel();
  const command = openModels(panel.core.host);
  command.models.limit({ tokens: 1_000_000 });
  await command.choose();
  await panel.handlers['models.setBudget']({ requests: 1 });
  expect((await noticeOf(command.choose()))?.message.key).toBe('models.cap.saved');
});

it('takes a price and a money cap on the command line, and says when a price is assumed', async () => {
  const { server, core } = await savedModel();
  server.always({ usage: { prompt_tokens: 1000, completion_tokens: 1000 } });
  askOften(core);
  const play = (...flags: string[]) =>
    runCli(core.host.home, ['play', '--game', 'practice', '--seed', 'CAP', ...flags]);
  const priced = await play('--price', '$10, 90', '--max-dollars', '.2');
  expect(priced.stdout + priced.stderr).toContain('--max-dollars $0.20');
  expect([priced.code, openModels(core.host).state().spent.cost]).toEqual([1, 0.2]);
  expect((await play('--max-dollars', '0')).stderr).toContain('No price is known for mock-model');
}, 30_000);
