import { expect, it } from 'vitest';
import type { PresetId } from '#shared/contract/models';
import { noticeText } from '#shared/notice';
import { waitText } from '#shared/usage';
import { runCli } from '../../testing/cli';
import type { ScriptedReply } from '../../testing/model-server';
import { askOften, noticeOf, savedModel } from '../../testing/saved-model';
import { Backoff } from './backoff';
import type { ProviderFault } from './fault';

const error = (status: number, message: string, fields: object = {}): ScriptedReply => ({
  status,
  body: { error: { message, ...fields } },
});
const behindGateway = (status: number, message: string) =>
  error(status, 'Provider returned error', { metadata: { raw: JSON.stringify({ error: { message } }) } });

it.each<[string, ScriptedReply, string]>([
  ['credit', behindGateway(429, 'Insufficient balance'), '(Provider returned error: Insufficient balance)'],
  ['region', error(403, 'Country, region, or territory not supported'), 'territory'],
  ['region', error(400, 'User location is not supported for the API use.'), 'User location'],
  ['region', error(403, 'This model is not available in your region.'), 'your region'],
  ['credit', error(401, 'This token has no quota left'), 'quota left'],
  ['credit', error(401, '该令牌额度已用尽'), '用尽'],
  ['credit', error(403, 'Your team doesn’t have any credits yet.'), 'any credits'],
  ['credit', error(403, 'Key limit exceeded'), 'Key limit'],
  ['credit', error(403, 'The free tier is exhausted', { code: 'AllocationQuota.FreeTierOnly' }), 'free tier'],
  ['credit', error(500, 'insufficient balance (1008)'), '1008'],
  ['model', error(404, 'model: claude-typo', { type: 'not_found_error' }), 'claude-typo'],
  ['model', error(503, 'Nothing serves gpt-x', { code: 'model_not_found' }), 'gpt-x'],
  ['key', error(403, 'Invalid credentials'), 'credentials'],
  ['denied', error(403, 'Verify your identity first'), 'request. (Verify your identity first)'],
  ['denied', error(404, 'No endpoints match your data policy'), 'data policy'],
])('names the cause %s in %j, at once', async (cause, reply, words) => {
  const { server, choose } = await savedModel();
  server.always(reply);
  const notice = (await noticeOf(choose()))!;
  expect([notice.message.key, server.requests.length]).toEqual([`models.fault.${cause}`, 1]);
  expect(noticeText(notice)).toContain(words);
});

it('keeps a provider’s words apart from its status and code', async () => {
  const { server, choose } = await savedModel();
  server.always(error(403, 'You asked "my secret plan"', { code: 'policy_block' }));
  const { detail, ...rest } = (await noticeOf(choose()))!;
  expect([detail, rest.code]).toEqual(['You asked "my secret plan"', 'HTTP 403 policy_block']);
  expect(JSON.stringify(rest)).not.toContain('secret');
});

it.each<ScriptedReply>([
  error(400, 'The response was filtered', { code: 'content_filter' }),
  error(400, 'Failed to generate JSON', {
    code: 'json_validate_failed',
    failed_generation: 'no balance, schema',
  }),
  error(400, 'Input data may contain inappropriate content.', { code: 'data_inspection_failed' }),
  error(400, 'Content Exists Risk'),
  error(400, '系统检测到输入或生成内容可能包含不安全或敏感内容', { code: '1301' }),
  error(403, 'This model requires moderation. Your input was flagged'),
  { text: '', finish: 'content_filter' },
])('leaves one decision to the tactician on %j, and asks the next as before', async (reply) => {
  const { server, choose } = await savedModel({ preset: 'openai' });
  server.next(reply);
  expect(await choose()).toEqual({ declined: true, unusableReplies: 0, flaw: expect.anything() });
  expect(await choose()).toMatchObject({ choice: 1 });
  expect(server.requests[1]!.body).toEqual(server.requests[0]!.body);
});

it('plays on while a filter refuses one decision after another', async () => {
  const { server, core } = await savedModel();
  server.always(error(400, 'The prompt was filtered', { code: 'content_filter' }));
  askOften(core);
  const flags = ['--game', 'practice', '--seed', 'CAP', '--max-requests', '4'];
  const { stdout, stderr } = await runCli(core.host.home, ['play', ...flags]);
  expect(stderr).toContain('content filter');
  expect(stdout + stderr).toContain('--max-requests 4');
}, 30_000);

it('takes an unexplained 400 to be about one prompt, once such requests have worked', async () => {
  const { server, choose } = await savedModel({ preset: 'gemini' });
  server.next({}, error(400, 'Request contains an invalid argument.'));
  await choose();
  expect(await choose()).toMatchObject({ flaw: { detail: 'Request contains an invalid argument.' } });
  await choose();
  expect(server.requests.map(({ body }) => body.reasoning_effort)).toEqual(['none', 'none', 'none']);
});

const adaptive = (effort: string) => ({ thinking: { type: 'adaptive' }, output_config: { effort } });

it.each<[PresetId, 'auto' | 'off' | 'medium', string, RegExp, object]>([
  ['gemini', 'auto', 'Request contains an invalid argument.', /"none"/, { reasoning_effort: 'low' }],
  ['gemini', 'off', 'Request contains an invalid argument.', /"none"/, { reasoning_effort: 'low' }],
  [
    'glm',
    'auto',
    '该模型始终思考，不支持关闭思考',
    /disabled/,
    { thinking: { type: 'enabled' }, reasoning_effort: 'low' },
  ],
  [
    'anthropic',
    'medium',
    '"thinking.type.enabled" is not supported. Use "thinking.type.adaptive"',
    /budget_tokens/,
    adaptive('medium'),
  ],
  [
    'anthropic',
    'auto',
    '"thinking.type.disabled" is not supported for this model.',
    /disabled|budget/,
    adaptive('low'),
  ],
  ['openai', 'auto', 'Bad request', /json_schema/, { reasoning_effort: 'none', tools: [{}] }],
])(
  'finds the nearest request that %s takes at the level %s: %s',
  async (preset, thinking, words, refused, sent) => {
    const { server, choose } = await savedModel({ preset, thinking });
    server.always(({ body }) => (refused.test(JSON.stringify(body)) ? error(400, words) : {}));
    await choose();
    const before = server.requests.length;
    await choose();
    expect(server.requests.slice(before)).toMatchObject([{ body: sent }]);
  },
);

it('outlasts a limit per minute', () => {
  const backoff = new Backoff([1000, 2000, 4000, 8000]);
  const fault = { kind: 'rate', passing: true, response: {} } as ProviderFault;
  const waited = Array.from({ length: 8 }, () => backoff.waitAfter(fault)).reduce((sum, ms) => sum + ms);
  expect(waited).toBeGreaterThan(90_000);
  expect(() => backoff.waitAfter(fault)).toThrow(expect.objectContaining({ kind: 'rate' }));
});

it('shows a countdown for the wait that a provider names, until Pause ends it', async () => {
  const { server, choose, state } = await savedModel();
  server.next(error(429, 'Rate limit reached. Please try again in 1m30s.'));
  const pause = new AbortController();
  const answer = choose({}, { signal: pause.signal });
  await expect.poll(() => state().waiting).toHaveLength(1);
  const [wait] = state().waiting;
  expect(wait!.until - Date.now()).toBeGreaterThan(60_000);
  expect(waitText(wait!, wait!.until - 42_000)).toMatch(/limiting requests to mock-model.* 42 s/);
  pause.abort('paused');
  await expect(answer).rejects.toBe('paused');
  expect(state().waiting).toEqual([]);
});
