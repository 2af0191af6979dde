import { expect, it } from 'vitest';
import type { PresetId } from '#shared/contract/models';
import { noticeText } from '#shared/notice';
import { deltaChunk, type ScriptedReply } from '../../testing/model-server';
import { noticeOf, savedModel } from '../../testing/saved-model';

const error = (status: number, message: string, fields: object = {}): ScriptedReply => ({
  status,
  body: { error: { message, ...fields } },
});
const gemini = (code: number, message: string, status: string, details: object[] = []): ScriptedReply => ({
  status: code,
  body: [{ error: { code, message, status, details } }],
});
const QUOTA = 'You exceeded your current quota, please check your plan and billing details.';
const templateSwitch = (on: boolean) => ({ chat_template_kwargs: { enable_thinking: on, thinking: on } });

it.each<[PresetId, string, object, object]>([
  [
    'openai',
    'response_format',
    { reasoning_effort: 'none', max_completion_tokens: 2048 },
    { reasoning_effort: 'high' },
  ],
  [
    'deepseek',
    'tools',
    { thinking: { type: 'disabled' } },
    { thinking: { type: 'enabled' }, reasoning_effort: 'high' },
  ],
  ['openrouter', 'tools', { reasoning: { effort: 'none' } }, { reasoning: { effort: 'high' } }],
  ['qwen', 'tools', { enable_thinking: false }, { enable_thinking: true, stream: true }],
  ['kimi', 'tools', { thinking: { type: 'disabled' } }, { thinking: { type: 'enabled' } }],
  ['glm', 'tools', { thinking: { type: 'disabled' } }, { thinking: { type: 'enabled' } }],
  ['siliconflow', 'tools', { enable_thinking: false }, { thinking_budget: 8192, max_tokens: 8192 }],
  ['gemini', 'response_format', { reasoning_effort: 'none' }, { reasoning_effort: 'high' }],
  [
    'anthropic',
    'tools',
    { thinking: { type: 'disabled' } },
    { thinking: { type: 'enabled', budget_tokens: 8192 } },
  ],
  ['ollama', 'response_format', { reasoning_effort: 'none', max_tokens: 2048 }, { reasoning_effort: 'high' }],
  ['lmstudio', 'response_format', { reasoning_effort: 'none' }, { reasoning_effort: 'high' }],
  ['koboldcpp', 'response_format', { reasoning_effort: 'none' }, { reasoning_effort: 'high' }],
  ['llamacpp', 'response_format', templateSwitch(false), templateSwitch(true)],
  ['vllm', 'response_format', templateSwitch(false), templateSwitch(true)],
])('asks %s by %s, with no thinking unless the player wants it', async (preset, format, quick, deep) => {
  const { server, choose, handlers, id } = await savedModel({ preset });
  await choose();
  await handlers['models.edit']({ id, patch: { thinking: 'high' } });
  await choose();
  const [first, second] = server.requests.map(({ body }) => body);
  expect(first).toMatchObject({ [format]: expect.anything(), ...quick });
  expect(second).toMatchObject(deep);
  expect(JSON.stringify([first, second])).not.toMatch(/temperature|tool_choice|null/);
});

it.each<[PresetId, object]>([
  ['deepseek', { tool_choice: { function: { name: 'choose' } }, thinking: { type: 'disabled' } }],
  ['anthropic', { tool_choice: { function: { name: 'choose' } } }],
  ['glm', { response_format: { type: 'json_object' } }],
  ['openrouter', { response_format: { type: 'json_schema' }, provider: { require_parameters: true } }],
  ['lmstudio', { response_format: { type: 'json_schema' } }],
])('constrains the second try in a way that %s takes', async (preset, fields) => {
  const { server, choose } = await savedModel({ preset, thinking: 'high' });
  server.next({ text: '   ', thinking: '' });
  await choose();
  expect(server.requests[1]!.body).toMatchObject(fields);
});

it.each<[PresetId, string, ScriptedReply, string, unknown]>([
  [
    'custom',
    'max_tokens',
    error(
      400,
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
    ),
    'max_completion_tokens',
    8192,
  ],
  [
    'custom',
    'a large cap',
    error(400, 'max_tokens is too large: 8192. This model supports at most 4096 completion tokens'),
    'max_tokens',
    2048,
  ],
  [
    'custom',
    'stream_options',
    error(422, 'Extra inputs are not permitted: stream_options'),
    'stream_options',
    undefined,
  ],
  [
    'custom',
    'tools beside reasoning',
    error(400, 'Function tools with reasoning_effort are not supported in /v1/chat/completions'),
    'tools',
    undefined,
  ],
  [
    'custom',
    'automatic tool choice',
    error(400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'),
    'tools',
    undefined,
  ],
  [
    'openai',
    'no thinking',
    error(400, "Unsupported value: 'reasoning_effort' does not support 'none' with this model."),
    'reasoning_effort',
    'low',
  ],
  [
    'openai',
    'any effort',
    error(400, 'Unrecognized request argument supplied: reasoning_effort'),
    'reasoning_effort',
    undefined,
  ],
  [
    'openrouter',
    'no thinking',
    error(400, 'Reasoning is mandatory for this endpoint and cannot be disabled.'),
    'reasoning',
    { effort: 'low' },
  ],
  ['openrouter', 'tools', error(404, 'No endpoints found that support tool use.'), 'tools', undefined],
  [
    'gemini',
    'no thinking',
    gemini(400, 'Budget 0 is invalid. This model only works in thinking mode.', 'INVALID_ARGUMENT'),
    'reasoning_effort',
    'low',
  ],
  [
    'kimi',
    'no thinking',
    error(400, 'invalid thinking: only type=enabled is allowed for this model'),
    'reasoning_effort',
    'low',
  ],
  [
    'ollama',
    'any effort',
    error(400, '"mock-model" does not support thinking'),
    'reasoning_effort',
    undefined,
  ],
  [
    'siliconflow',
    'something unnamed',
    { status: 400, body: { code: 20015, message: 'The parameter is invalid.', data: null } },
    'enable_thinking',
    true,
  ],
  ['custom', 'tools without naming them', error(400, 'Bad request'), 'tools', undefined],
  [
    'openai',
    'streaming',
    error(400, 'Your organization must be verified to stream this model'),
    'stream',
    false,
  ],
  [
    'custom',
    'the cap, as an overflow',
    error(400, 'The request exceeds the available context size'),
    'max_tokens',
    2048,
  ],
])('works around %s refusing %s, and remembers', async (preset, _, refusal, field, value) => {
  const { server, choose } = await savedModel({ preset });
  server.always({ thinking: '' });
  server.next(refusal);
  await choose();
  await choose();
  expect(server.requests.slice(1).map(({ body }) => body[field])).toEqual([value, value]);
});

it.each<[PresetId, string, ScriptedReply, string]>([
  ['openai', 'key', error(401, 'Incorrect API key provided'), 'Incorrect API key'],
  ['openai', 'credit', error(429, 'Limit hit', { code: 'project_spend_limit_exceeded' }), 'Limit hit'],
  ['openai', 'credit', error(429, 'None left', { code: 'credit_balance_exhausted' }), 'None left'],
  ['openai', 'model', error(404, 'The model `gpt-x` does not exist', { code: 'model_not_found' }), 'gpt-x'],
  ['deepseek', 'credit', error(402, 'Insufficient Balance'), 'Insufficient Balance'],
  ['deepseek', 'model', error(400, 'Model Not Exist'), 'Model Not Exist'],
  [
    'openrouter',
    'credit',
    { chunks: [{ error: { code: 402, message: 'Out of funds' }, ...deltaChunk({}, 'error') }] },
    'Out of funds',
  ],
  ['qwen', 'creditElsewhere', error(400, 'Access denied', { code: 'Arrearage' }), 'Access denied'],
  ['qwen', 'keyElsewhere', error(401, 'Incorrect API key provided.'), 'dashscope-intl'],
  ['kimi', 'creditElsewhere', error(403, 'Your account has insufficient balance'), 'api.moonshot.ai'],
  [
    'kimi',
    'creditElsewhere',
    error(429, 'Account suspended', { type: 'exceeded_current_quota_error' }),
    'suspended',
  ],
  ['glm', 'creditElsewhere', error(429, '请充值', { code: '1113' }), 'api/coding/paas/v4'],
  [
    'siliconflow',
    'creditElsewhere',
    {
      status: 403,
      body: { code: 30001, message: 'Sorry, your account balance is insufficient', data: null },
    },
    '(Sorry, your',
  ],
  [
    'gemini',
    'key',
    gemini(400, 'API key not valid. Please pass a valid API key.', 'INVALID_ARGUMENT'),
    '(API key not valid',
  ],
  ['gemini', 'credit', gemini(429, `${QUOTA} Quota exceeded, limit: 0`, 'RESOURCE_EXHAUSTED'), 'limit: 0'],
  ['anthropic', 'credit', error(400, 'Your credit balance is too low'), 'too low'],
  ['ollama', 'model', error(404, "model 'mock-model' not found"), 'not found'],
  [
    'lmstudio',
    'address',
    { body: { error: 'Unexpected endpoint or method. Returning 200 anyway' } },
    '200 anyway',
  ],
  [
    'lmstudio',
    'context',
    { chunks: [{ error: { message: 'The prompt is greater than the context length' } }] },
    'greater than',
  ],
  ['custom', 'address', { body: { error: 'no such route' } }, 'no such route'],
  ['custom', 'address', { status: 404, body: '' }, 'HTTP 404'],
  ['custom', 'address', { body: 'Ollama is running' }, 'Ollama is running'],
  ['custom', 'page', { body: '<html><body>Sign in</body></html>' }, 'web page'],
  ['custom', 'request', { body: { code: 7, message: 'Not allowed here' } }, 'Not allowed here'],
  ['custom', 'rate', { ...error(429, 'Slow down'), headers: { 'retry-after': '3600' } }, 'Slow down'],
])('stops at once on %s’s %s error', async (preset, cause, reply, words) => {
  const { server, choose } = await savedModel({ preset });
  server.always(reply);
  const notice = (await noticeOf(choose()))!;
  expect(notice.message.key).toBe(`models.fault.${cause}`);
  expect(noticeText(notice)).toContain(words);
  expect(server.requests).toHaveLength(1);
});

it('field fault: a billing refusal sent as 429 stops with the provider’s words', async () => {
  const { server, choose } = await savedModel();
  server.always(error(429, QUOTA, { type: 'insufficient_quota' }));
  expect(await noticeOf(choose())).toMatchObject({ message: { key: 'models.fault.credit' }, detail: QUOTA });
  expect(server.requests).toHaveLength(1);
});

it.each<[PresetId, ScriptedReply]>([
  [
    'openai',
    error(429, 'Rate limit reached. Add a payment method at /account/billing.', {
      code: 'rate_limit_exceeded',
    }),
  ],
  ['qwen', error(429, QUOTA, { type: 'insufficient_quota' })],
  ['gemini', gemini(429, QUOTA, 'RESOURCE_EXHAUSTED', [{ retryDelay: '0.01s' }])],
  ['openrouter', { ...error(402, 'In-flight budget exhausted'), headers: { 'retry-after': '0' } }],
  [
    'openrouter',
    { chunks: [{ error: { code: 502, message: 'Provider disconnected' }, ...deltaChunk({}, 'error') }] },
  ],
  ['glm', { finish: 'network_error' }],
  ['custom', { ...error(429, 'Request quota exceeded'), headers: { 'retry-after': '0' } }],
])('waits out %s’s passing fault', async (preset, reply) => {
  const { server, choose } = await savedModel({ preset });
  server.next(reply, { choice: 2 });
  expect(await choose()).toMatchObject({ choice: 2, unusableReplies: 0 });
});

const counts = { prompt_tokens: 900, completion_tokens: 40 };

it.each<[PresetId, ScriptedReply, object]>([
  [
    'openai',
    { usage: { ...counts, prompt_tokens_details: { cached_tokens: 512 } } },
    { promptTokens: 900, cachedTokens: 512 },
  ],
  ['deepseek', { usage: { ...counts, prompt_cache_hit_tokens: 640 } }, { cachedTokens: 640 }],
  ['openrouter', { usage: { ...counts, cost: 0.002 } }, { cost: 0.002, unpriced: 0 }],
  ['gemini', { usage: { ...counts, total_tokens: 1200 } }, { completionTokens: 300 }],
  [
    'kimi',
    {
      chunks: [
        { choices: [{ delta: { content: '1' }, finish_reason: 'stop', usage: counts }] },
        { choices: [], usage: counts },
      ],
    },
    { promptTokens: 900 },
  ],
  ['koboldcpp', { usage: { prompt_tokens: 100, completion_tokens: 100 } }, { unreported: 1 }],
  ['custom', { usage: { prompt_tokens: 0, completion_tokens: 0 } }, { unreported: 1 }],
  ['custom', { usage: { total_tokens: 940 } }, { promptTokens: 940, unreported: 0 }],
  [
    'custom',
    { usage: { input_tokens: 900, output_tokens: 40 } },
    { promptTokens: 900, completionTokens: 40 },
  ],
  ['custom', { usage: { prompt_tokens: 1e308, completion_tokens: 1e308 } }, { unreported: 1 }],
])('counts %s’s usage', async (preset, reply, usage) => {
  const { server, choose } = await savedModel({ preset });
  server.next(reply);
  const seen: object[] = [];
  await choose({}, { onUsage: (used) => seen.push(used) });
  expect(seen).toMatchObject([usage]);
});

it('leaves thinking to a Claude model that takes neither the switch nor a budget', async () => {
  const { server, choose } = await savedModel({ preset: 'anthropic' });
  server.always(({ body }) =>
    body.thinking ? error(400, '"thinking.type" is not supported for this model.') : {},
  );
  expect(await choose()).toMatchObject({ choice: 1 });
  await choose();
  expect(server.requests).toHaveLength(4);
});

it('lists the newest chat models first', async () => {
  const { server, handlers, endpoint } = await savedModel();
  const data = ['aged', 'recent', 'text-embedding'].map((id, created) => ({ id, created }));
  server.pages['/v1/models'] = { data };
  expect(await handlers['models.list']({ id: endpoint })).toEqual(['recent', 'aged', 'text-embedding']);
});

it('lists Anthropic’s models with its own headers, and Gemini’s without their prefix', async () => {
  const { server, handlers, endpoint } = await savedModel({ preset: 'anthropic', key: 'abc123.def456' });
  server.pages['/v1/models'] = { data: [{ id: 'models/gemini-b' }, { id: 'claude-a' }] };
  expect(await handlers['models.list']({ id: endpoint })).toEqual(['claude-a', 'gemini-b']);
  expect(server.reads[0]!.headers).toMatchObject({
    'x-api-key': 'abc123.def456',
    'anthropic-version': '2023-06-01',
  });
});
