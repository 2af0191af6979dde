import { describe, expect, it } from 'vitest';
import { runCli } from '../../testing/cli';
import { openModels } from '../../testing/saved-model';
import { tempFolder } from '../../testing/temp-host';

const url = process.env.SPIREMATE_LLAMA_URL ?? '';

describe.skipIf(!url)('a real llama.cpp server', () => {
  it('plays the start of a practice run with no refused Move', async () => {
    const flags = ['--game', 'practice', '--seed', 'LLAMA', '--max-moves', '40', '--json'];
    const { code, stdout, stderr } = await runCli(tempFolder(), [
      'play',
      ...flags,
      '--base-url',
      url,
      '--model',
      'random',
    ]);
    expect(code, stderr).toBe(0);
    const result = JSON.parse(stdout.trim().split('\n').at(-1)!);
    expect(result).toMatchObject({ moves: 40, refused: 0 });
    expect(result.requests).toBeGreaterThan(1);
    expect(result.tokens).toBeGreaterThan(0);
  });

  it('passes the play test with its preset, and reports its window', async () => {
    const { handlers, state } = openModels();
    const endpoint = await handlers['models.addEndpoint']({ preset: 'llamacpp' });
    await handlers['models.editEndpoint']({ id: endpoint, baseUrl: url });
    const [model] = await handlers['models.list']({ id: endpoint });
    const id = await handlers['models.add']({ endpoint, model: model! });
    await handlers['models.edit']({ id, patch: { thinking: 'off' } });
    await handlers['models.test']({ id });
    expect(state().tests[id]?.play).toMatchObject({ status: 'passed' });
    expect(state().facts[id]).toMatchObject({ format: 'schema', contextWindow: expect.any(Number) });
  });
});
