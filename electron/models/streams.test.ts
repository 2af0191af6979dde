import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { deltaChunk, type ScriptedReply } from '../../testing/model-server';
import { never, noticeOf, savedModel } from '../../testing/saved-model';
import { tempHost } from '../../testing/temp-host';

const endingWith = (content: string): ScriptedReply => ({ chunks: [deltaChunk({ content })], fault: 'end' });

it.each<[string, ScriptedReply]>([
  ['[DONE]', { choice: 2, finish: null, usage: null }],
  ['[DONE] after a bare number', { text: '2', finish: null }],
  ['a whole answer alone', endingWith('{"choice":2}')],
])('takes a stream that ends in %s, with no finish reason', async (_, reply) => {
  const { server, choose } = await savedModel();
  server.always(reply);
  expect(await choose()).toMatchObject({ choice: 2, unusableReplies: 0 });
  expect(server.requests).toHaveLength(1);
});

it.each(['2', '{"reason":"Go","choice":2'])('doesn’t act on %j where the stream just stops', async (text) => {
  const { server, choose } = await savedModel();
  server.next(endingWith(text));
  expect(await choose()).toMatchObject({ choice: 1, unusableReplies: 1 });
});

it.each([
  ['Rest here.', 'Rest here.'],
  ['Rest, then', 'Rest, then…'],
])('shows the chat reply %j of a stream that just stops as %j', async (text, shown) => {
  const { server, models } = await savedModel();
  server.next(endingWith(text));
  expect(await models.forRole('chat')!.chat([{ role: 'user', text: 'Hi' }], { signal: never })).toBe(shown);
});

it('still stops a slow stream after a garbage collection', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as (options: object) => Promise<void>;
  const { server, choose } = await savedModel({ host: { ...tempHost(), fetch } });
  server.next({ fault: 'stall' });
  const pause = new AbortController();
  let heard = false;
  const answer = choose({}, { signal: pause.signal, onText: () => (heard = true) });
  await expect.poll(() => heard).toBe(true);
  for (let round = 0; round < 3; round++) await collect({ execution: 'async' });
  pause.abort('paused');
  await expect(answer).rejects.toBe('paused');
  await expect.poll(() => server.requests[0]!.cancelled).toBe(true);
});

it.each([
  ['one call', () => 0],
  ['as many calls', (index: number) => index],
])('lets other work run while it reads 30,000 chunks of %s', async (_, indexOf) => {
  const piece = (index: number, text: string) =>
    deltaChunk({ tool_calls: [{ index, function: { name: 'choose', arguments: text } }] });
  const chunks = [
    piece(0, '{"choice":2}'),
    ...Array.from({ length: 30_000 }, (_, at) => piece(indexOf(at), ' ')),
  ];
  const body = `${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('')}data: [DONE]\n\n`;
  let turns = 0;
  let reading = true;
  function count() {
    turns++;
    if (reading) setImmediate(count);
  }
  // From memory and in one piece, so that the network gives the event loop no turns.
  const atOnce: typeof fetch = async (_url, init) => {
    if (init?.body) count();
    return new Response(init?.body ? body : '{}');
  };
  const { choose } = await savedModel({ host: { ...tempHost(), fetch: atOnce } });
  expect(await choose().finally(() => (reading = false))).toMatchObject({ choice: 2 });
  expect(turns).toBeGreaterThan(100);
});

it('refuses one event that is too large to parse at once', async () => {
  const { server, choose } = await savedModel();
  server.always({ chunks: [{ padding: ' '.repeat(3_000_000) }] });
  expect((await noticeOf(choose()))?.message.key).toBe('models.fault.tooLarge');
});
