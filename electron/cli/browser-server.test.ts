import { mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { tempFolder } from '../../testing/temp-host';
import { type BrowserServer, MAX_CALL_BYTES, servePanel } from './browser-server';

const call = vi.fn(async (name: string, input: unknown) => ({ ok: true as const, value: [name, input] }));
const onLocale = vi.fn();
let server: BrowserServer;
let root: string;

beforeEach(async () => {
  const bundles = tempFolder();
  mkdirSync(join(bundles, 'renderer'));
  writeFileSync(join(bundles, 'renderer', 'index.html'), 'the page');
  writeFileSync(join(bundles, 'outside.js'), 'not the page');
  call.mockClear();
  server = await servePanel(bundles, { call, listen: () => () => {} }, { language: 'zh' } as never, onLocale);
  root = new URL(server.url).pathname;
});
afterEach(() => server.close());

function ask(path: string, { headers = {}, body }: { headers?: Record<string, string>; body?: string } = {}) {
  return new Promise<[number?, string?]>((resolve, reject) => {
    request(server.url, { path, headers, method: body ? 'POST' : 'GET' }, (response) => {
      void text(response).then((answer) => resolve([response.statusCode, answer]));
    })
      .on('error', reject)
      .end(body);
  });
}

const body = JSON.stringify({ name: 'play.instruct', input: { text: '防守' } });

test('serves the page, commands and the state on loopback', async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
  expect(await ask(root)).toEqual([200, 'the page']);
  const [, reply] = await ask(`${root}call`, { body, headers: { origin: new URL(server.url).origin } });
  expect(JSON.parse(reply!).value).toEqual(['play.instruct', { text: '防守' }]);
  const { value } = await (await fetch(`${server.url}events`)).body!.getReader().read();
  expect(Buffer.from(value!).toString()).toContain('{"name":"panel.changed","payload":{"language":"zh"}}');
});

test('refuses a request without the token, or with another Host or Origin', async () => {
  const answers = await Promise.all([
    ask('/'),
    ask('/events'),
    ask(`/${'x'.repeat(32)}/call`, { body }),
    ask(`${root}call`, { body, headers: { host: 'example.invalid' } }),
    ask(`${root}call`, { body, headers: { origin: 'http://127.0.0.1:1' } }),
    ask(`${root}call`, { body, headers: { origin: 'null' } }),
  ]);
  expect(answers.map(([status]) => status)).toEqual(Array(6).fill(403));
  expect(call).not.toHaveBeenCalled();
});

test('refuses other files, and commands that are malformed or too large', async () => {
  expect((await ask(`${root}../outside.js`))[0]).toBe(404);
  expect((await ask(`${root}call`, { body: '{' }))[0]).toBe(400);
  expect(
    (await ask(`${root}call`, { body, headers: { 'content-length': `${MAX_CALL_BYTES + 1}` } }))[0],
  ).toBe(413);
  expect(call).not.toHaveBeenCalled();
});

test('passes on the language that the browser asks for as it opens the page', async () => {
  await ask(root, { headers: { 'accept-language': 'zh-CN,zh;q=0.9,en;q=0.8' } });
  expect(onLocale).toHaveBeenLastCalledWith('zh-CN');
});
