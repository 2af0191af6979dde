import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { noticeOf, openModels, savedModel, testServer } from '../../testing/saved-model';
import { tempHost } from '../../testing/temp-host';
import type { Keyring } from '../platform/host';

const key = 'Plain.Secret.WXYZ';
const flip = (bytes: Buffer) => Buffer.from(bytes.map((byte) => byte ^ 0x55));
const keyring: Keyring = {
  available: async () => true,
  encrypt: async (text) => flip(Buffer.from(text)),
  decrypt: async (bytes) => flip(bytes).toString(),
};

function filesHolding(text: string, home: string) {
  return readdirSync(home, { recursive: true, encoding: 'utf8' }).filter(
    (name) => statSync(join(home, name)).isFile() && readFileSync(join(home, name), 'utf8').includes(text),
  );
}

afterEach(() => void vi.unstubAllEnvs());

it('encrypts a key with the keyring, and shows only its ending', async () => {
  const { core, server, state, endpoint } = await savedModel({
    key: `Bearer ${key}\n`,
    host: { ...tempHost(), keyring },
  });
  await openModels(core.host).choose();
  expect(server.requests[0]!.headers.authorization).toBe(`Bearer ${key}`);
  expect(state().keys[endpoint]).toEqual({ place: 'keyring', ending: 'WXYZ' });
  expect(JSON.stringify(core.panel.state)).not.toContain(key);
  expect(filesHolding(key, core.host.home)).toEqual([]);
});

it('keeps a key in an owner-only file where there is no keyring, and says so', async () => {
  const { core, state, endpoint } = await savedModel({ key });
  expect(filesHolding(key, core.host.home)).toEqual(['keys.json']);
  if (process.platform !== 'win32')
    expect(statSync(join(core.host.home, 'keys.json')).mode & 0o777).toBe(0o600);
  expect(state()).toMatchObject({ keyring: false, keys: { [endpoint]: { place: 'file' } } });
  expect(openModels(core.host).core.redactor.redact(`it is ${key}`)).not.toContain(key);
});

it('asks again for a key that plain Node can’t open, and leaves the keyring’s entry as it is', async () => {
  const host = tempHost();
  const { server, endpoint } = await savedModel({ key, host: { ...host, keyring } });
  const entries = () => JSON.parse(readFileSync(join(host.home, 'keys.json'), 'utf8')).keyring;
  const before = entries();
  const plain = openModels(host);
  expect((await noticeOf(plain.choose()))?.message.key).toBe('models.key.locked');
  await plain.handlers['models.setKey']({ id: endpoint, key: 'another-key' });
  await plain.choose();
  expect(server.requests.map(({ headers }) => headers.authorization)).toEqual(['Bearer another-key']);
  expect(entries()).toEqual(before);
});

it('takes the key out of a provider’s error and the log', async () => {
  const { core, server, choose } = await savedModel({ key });
  server.next({ status: 401, body: { error: { message: `${'x'.repeat(485)} ${key} is wrong` } } });
  expect(JSON.stringify(await noticeOf(choose()))).not.toContain('Plain.');
  expect(filesHolding('Plain.', core.host.home)).toEqual(['keys.json']);
});

it('doesn’t send the key after the address changes host', async () => {
  const { handlers, endpoint, choose, state } = await savedModel({ key });
  const other = await testServer();
  await handlers['models.editEndpoint']({ id: endpoint, baseUrl: other.url });
  await handlers['models.list']({ id: endpoint });
  await choose();
  expect(JSON.stringify([other.requests, other.reads])).not.toContain(key);
  expect(state().keys[endpoint]?.place).toBe('otherHost');
});

it('doesn’t give a key to the old address when the one typed with it was refused', async () => {
  const { handlers, endpoint, state } = await savedModel();
  await expect(handlers['models.setKey']({ id: endpoint, key, baseUrl: 'my server' })).rejects.toThrow(
    'not a web address',
  );
  expect(state().keys).toEqual({});
});

it('doesn’t follow a redirect', async () => {
  const { server, choose } = await savedModel({ key });
  const other = await testServer();
  server.next({ status: 307, headers: { location: `${other.url}/chat/completions` } });
  expect((await noticeOf(choose()))?.message.key).toBe('models.fault.redirect');
  expect(other.requests).toEqual([]);
});

it('takes nothing from OPENAI_ variables, and sends no header without a key', async () => {
  const other = await testServer();
  for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID'])
    vi.stubEnv(`OPENAI_${name}`, 'from-env');
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'X-Team: from-env');
  vi.stubEnv('OPENAI_BASE_URL', other.url);
  const { server, choose } = await savedModel();
  await choose();
  expect(JSON.stringify(server.requests[0]!.headers)).not.toMatch(/from-env|authorization/);
  expect(other.requests).toEqual([]);
});

it('sends all model traffic through the host’s fetch, which knows the proxy', async () => {
  const spy = vi.fn(fetch);
  const { server, choose } = await savedModel({ host: { ...tempHost(), fetch: spy } });
  await choose();
  expect(spy).toHaveBeenCalledTimes(server.reads.length + 1);
});

it('removes the key with its endpoint, also from what a crash or damage left behind', async () => {
  const { core, handlers, endpoint, models } = await savedModel({ key });
  const other = await handlers['models.addEndpoint']({ preset: 'openai' });
  await handlers['models.setKey']({ id: other, key: 'Another.Secret' });
  const path = join(core.host.home, 'keys.json');
  for (const ending of ['tmp-1234567890abcdef', 'damaged-1']) copyFileSync(path, `${path}.${ending}`);
  await handlers['models.removeEndpoint']({ id: endpoint });
  expect(filesHolding(key, core.host.home)).toEqual([]);
  expect(filesHolding('Another.Secret', core.host.home)).toEqual(['keys.json', 'keys.json.damaged-1']);
  expect(models.forRole('play')).toBeUndefined();
});
