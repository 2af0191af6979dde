import { afterEach, expect, it, vi } from 'vitest';
import { noticeOf, openModels, savedModel } from '../../testing/saved-model';

const disk = vi.hoisted(() => ({ full: false }));
vi.mock('atomically', async (original) => {
  const real = await original<typeof import('atomically')>();
  const writeFileSync: typeof real.writeFileSync = (...given) => {
    if (disk.full) throw new Error('ENOSPC: no space left on device');
    real.writeFileSync(...given);
  };
  return { ...real, writeFileSync };
});
afterEach(() => void (disk.full = false));

const soon = { timeout: 10_000 };

it('sends nothing that it can’t record, in this process or a new one', async () => {
  const { server, choose, core } = await savedModel();
  disk.full = true;
  for (const ask of [choose, openModels(core.host).choose])
    expect((await noticeOf(ask()))?.message.key).toBe('models.spendingNotSaved');
  expect(server.requests).toEqual([]);
  disk.full = false;
  expect(await choose()).toMatchObject({ choice: 1 });
});

it('saves the spending and the key that a full disk refused, once there is room', async () => {
  const { server, choose, core, handlers, endpoint } = await savedModel();
  server.next(() => ((disk.full = true), { usage: { prompt_tokens: 70, completion_tokens: 7 } }));
  await choose();
  await handlers['models.setKey']({ id: endpoint, key: 'a-key-that-had-to-wait' });
  const onDisk = () => openModels(core.host).state();
  expect(onDisk().spent).toMatchObject({ requests: 1, completionTokens: 8192 });
  disk.full = false;
  await expect.poll(() => onDisk().spent, soon).toMatchObject({ requests: 1, completionTokens: 7 });
  await expect.poll(() => onDisk().keys[endpoint]?.ending, soon).toBe('wait');
});
