import { expect, it, vi } from 'vitest';
import { deltaChunk, type ScriptedReply } from '../../testing/model-server';
import { never, noticeOf, openModels, savedModel } from '../../testing/saved-model';

const call = (fields: object, given: unknown) =>
  deltaChunk({ tool_calls: [{ ...fields, function: { name: 'choose', arguments: given } }] });
const stop = deltaChunk({}, 'stop');

it('sends a portable request, and streams the thinking', async () => {
  const { server, choose } = await savedModel();
  const onText = vi.fn();
  server.next({ choice: 2, reason: 'Block.', thinking: 'Hmm, well.' });
  expect(await choose({}, { onText })).toEqual({
    choice: 2,
    reason: 'Block.',
    thinking: 'Hmm, well.',
    unusableReplies: 0,
  });
  expect(onText).toHaveBeenLastCalledWith('Hmm, well.');
  expect(Object.keys(server.requests[0]!.body).sort()).toEqual([
    'max_tokens',
    'messages',
    'model',
    'stream',
    'stream_options',
    'tools',
  ]);
});

it.each<[string, ScriptedReply]>([
  [
    'deltas without an index',
    { chunks: [call({ id: 'a' }, '{"cho'), call({}, 'ice":2}'), call({ id: 'b' }, '{"choice":1}'), stop] },
  ],
  [
    'interleaved calls',
    {
      chunks: [
        call({ index: 0 }, '{"cho'),
        call({ index: 1 }, '{"choice":1}'),
        call({ index: 0 }, 'ice":2}'),
        stop,
      ],
    },
  ],
  ['arguments as an object', { chunks: [call({ index: 0 }, { choice: 2 }), stop] }],
  [
    'nulls and split inline thinking',
    {
      chunks: [
        deltaChunk({ content: '<thi', tool_calls: null }),
        deltaChunk({ content: 'nk>1</think>2' }),
        { ...stop, usage: null },
      ],
    },
  ],
  [
    'a reply that is not streamed',
    { body: { choices: [{ message: { content: '{"choice":2}' }, finish_reason: 'stop' }] } },
  ],
  ['a stream that breaks after its finish', { chunks: [deltaChunk({ content: '2' }), stop], fault: 'drop' }],
])('reads %s', async (_, reply) => {
  const { server, choose } = await savedModel();
  server.next(reply);
  expect(await choose()).toMatchObject({ choice: 2, unusableReplies: 0 });
});

it('asks once more, constrained and with the model’s own reasoning, and remembers what worked', async () => {
  const { server, choose, core } = await savedModel();
  server.next({ text: '', thinking: 'Bash is best, so choose({"choice":3})' }, { choice: 3 });
  expect(await choose()).toMatchObject({ choice: 3, unusableReplies: 1 });
  const { body, prompt } = server.requests[1]!;
  expect(body).toMatchObject({
    reasoning_effort: 'none',
    response_format: { json_schema: { schema: { properties: { choice: { enum: [1, 2, 3] } } } } },
  });
  expect(prompt).toMatch(/Bash is best.*only thinking/s);

  await openModels(core.host).choose();
  expect(server.requests[2]!.body).toHaveProperty('response_format');
});

it('gives no choice after two unusable replies, and says what may help', async () => {
  const { server, choose } = await savedModel();
  server.always({ choice: 9 });
  expect(await choose()).toMatchObject({
    unusableReplies: 2,
    flaw: { message: { key: 'models.flaw.format' } },
  });
  expect(server.requests).toHaveLength(2);
});

it('raises the cap once when thinking used it, then explains', async () => {
  const { server, choose } = await savedModel({ preset: 'deepseek' });
  server.always({ text: '', thinking: 'On and on', finish: 'length' });
  expect((await choose()).flaw?.message.key).toBe('models.flaw.thinking');
  expect(server.requests.map(({ body }) => body.max_tokens)).toEqual([2048, 4096]);
});

it('finds the format that an endpoint handles by trying, once', async () => {
  const { server, choose, state, id } = await savedModel();
  server.always(({ body }) => {
    if (body.tools) return { status: 500, body: { error: { message: 'tools param requires --jinja flag' } } };
    return body.response_format
      ? { status: 400, body: { error: { message: 'This response_format type is unavailable now' } } }
      : { thinking: '' };
  });
  await choose();
  await choose();
  expect(server.requests).toHaveLength(4);
  expect(state().facts[id]?.format).toBe('json');
});

it('turns to a tool call where the schema is ignored, and remembers', async () => {
  const { server, choose, state, id } = await savedModel({ preset: 'vllm' });
  server.always(({ body }) => (body.tools ? { choice: 2 } : { text: 'I would block.' }));
  expect(await choose()).toMatchObject({ choice: 2 });
  expect(state().facts[id]?.format).toBe('tool');
});

it('puts the instructions in the first turn where the template has no system role', async () => {
  const { server, choose } = await savedModel();
  server.next({ status: 400, body: { error: 'System role not supported' } });
  await choose();
  expect(server.requests[1]!.body.messages).toEqual([
    { role: 'user', content: expect.stringMatching(/^Pick an option.*Bash$/s) },
  ]);
});

it('reads no more than a bounded part of any response', async () => {
  const { server, handlers, endpoint } = await savedModel();
  server.pages['/v1/models'] = ' '.repeat(33_000_000);
  const notice = await noticeOf(() => handlers['models.list']({ id: endpoint }));
  expect(notice?.message.key).toBe('models.fault.tooLarge');
});

it('keeps to a format that the player chose', async () => {
  const { server, choose } = await savedModel({ format: 'tool' });
  server.always({ status: 400, body: { error: 'tools are not supported' } });
  expect(await noticeOf(choose())).toMatchObject({ detail: 'tools are not supported' });
  expect(server.requests).toHaveLength(1);
});

it.each<[string, ScriptedReply]>([
  ['a 503', { status: 503, body: { error: { message: 'Loading model' } } }],
  ['a proxy’s 502 page', { status: 502, body: '<html>Bad gateway</html>' }],
  ['a dropped connection', { choice: 3, fault: 'drop' }],
  [
    'an error chunk',
    { chunks: [deltaChunk({ content: '{"choice":3}' }), { error: { message: 'upstream went away' } }] },
  ],
])('tries again after %s, a bounded number of times', async (_, reply) => {
  const { server, choose, state } = await savedModel();
  server.next(reply);
  expect(await choose()).toMatchObject({ choice: 1 });
  server.always(reply);
  expect(await noticeOf(choose())).toMatchObject({ next: 'resume' });
  expect([server.requests.length, state().spent.requests]).toEqual([5, 5]);
});

it('gives up on a stalled stream and asks again', async () => {
  const { server, choose } = await savedModel({ timeoutSeconds: 1 });
  server.next({ choice: 3, fault: 'stall' });
  expect(await choose()).toMatchObject({ choice: 1 });
  expect(server.requests[0]!.cancelled).toBe(true);
});

it('cancels the request in flight with the signal’s reason, and counts it', async () => {
  const { server, choose, state } = await savedModel();
  server.next({ fault: 'stall' });
  const pause = new AbortController();
  await expect(choose({}, { signal: pause.signal, onText: () => pause.abort('paused') })).rejects.toBe(
    'paused',
  );
  await expect.poll(() => server.requests[0]!.cancelled).toBe(true);
  expect(state().spent).toMatchObject({ requests: 1, unreported: 1 });
});

const filler = (word: string) => `${word} `.repeat(600);

it.each([
  ['llama.cpp', '/props', { default_generation_settings: { n_ctx: 2048 } }],
  ['KoboldCPP', '/api/extra/true_max_context_length', { value: 2048 }],
  ['Ollama', '/api/ps', { models: [{ name: 'mock-model:latest', context_length: 2048 }] }],
  [
    'LM Studio',
    '/api/v1/models',
    { models: [{ key: 'mock-model', loaded_instances: [{ id: 'a', config: { context_length: 2048 } }] }] },
  ],
  ['vLLM', '/v1/models', { data: [{ id: 'mock-model', max_model_len: 2048 }] }],
])('fits the prompt and the answer into the window that %s has loaded', async (_, path, page) => {
  const { server, choose } = await savedModel({ contextWindow: 100_000 });
  server.pages[path] = page;
  await choose({
    parts: [
      { text: filler('old'), optional: true },
      { text: filler('new'), optional: true },
      { text: 'Options' },
    ],
  });
  const { prompt, body } = server.requests[0]!;
  expect([prompt.includes('old'), prompt.includes('new')]).toEqual([false, true]);
  expect(prompt.length / 3 + Number(body.max_tokens)).toBeLessThan(2048);
});

it('sends nothing where the decision can’t fit', async () => {
  const { server, choose } = await savedModel({ contextWindow: 1024 });
  expect((await noticeOf(choose({ parts: [{ text: filler('deck') }] })))?.message.key).toBe(
    'models.windowTooSmall',
  );
  expect(server.requests).toEqual([]);
});

it('learns the window from an overflow error', async () => {
  const { server, choose } = await savedModel();
  server.next({
    status: 400,
    body: {
      error: {
        message: "This model's maximum context length is 4096 tokens. However, you requested 8300 tokens",
      },
    },
  });
  await choose();
  expect(server.requests[1]!.body.max_tokens).toBeLessThan(4096);
});

it.each([true, false])('sends a screenshot only with vision (%s)', async (vision) => {
  const { server, choose } = await savedModel({ vision });
  await choose({ screenshot: Uint8Array.of(255, 216, 255) });
  expect(JSON.stringify(server.requests[0]!.body).includes('data:image/jpeg;base64,/9j/')).toBe(vision);
});

it('drops the oldest turns of a chat that is too long, and its inline thinking', async () => {
  const { server, models } = await savedModel({ contextWindow: 2048 });
  server.next({ text: '<think>hm</think>Rest.' });
  const turns = ['one', 'two', 'six'].flatMap(
    (word) =>
      [
        { role: 'user', text: filler(word) },
        { role: 'assistant', text: 'Yes.' },
      ] as const,
  );
  const reply = await models
    .forRole('chat')!
    .chat([{ role: 'system', text: 'Advise.' }, ...turns, { role: 'user', text: 'Now?' }], { signal: never });
  expect(reply).toBe('Rest.');
  expect(server.requests[0]!.body.messages.map(({ content }) => String(content).slice(0, 3))).toEqual([
    'Adv',
    'six',
    'Yes',
    'Now',
  ]);
});
