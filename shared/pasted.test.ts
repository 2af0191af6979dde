import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Problem } from './notice';
import { hostedPreset, mendAddress, mendKey, modelInAddress } from './pasted';
import { presets } from './presets';

const AZURE =
  'https://mine.openai.azure.com/openai/deployments/my-gpt/chat/completions?api-version=2024-10-21';

it.each([
  [' https://llm.example/v1/ ', 'https://llm.example/v1'],
  ['\uFEFF"https://llm.example/v1"\r\n', 'https://llm.example/v1'],
  ['https://llm.example/v1/chat/completions', 'https://llm.example/v1'],
  ['https://llm.example//v1/models/', 'https://llm.example/v1'],
  ['https://llm.example/chat/completions', 'https://llm.example'],
  ['http://localhost:1234', 'http://localhost:1234/v1'],
  ['https://llm.example/api/paas/v4', 'https://llm.example/api/paas/v4'],
  ['localhost:11434', 'http://localhost:11434/v1'],
  ['192.168.1.20:8000', 'http://192.168.1.20:8000/v1'],
  ['[::1]:8000', 'http://[::1]:8000/v1'],
  ['llm.example/v1', 'https://llm.example/v1'],
  ['10.llm.example', 'https://10.llm.example/v1'],
  ['ｈｔｔｐｓ：／／llm.example／v1', 'https://llm.example/v1'],
  ['OPENAI_BASE_URL="https://llm.example/v1"', 'https://llm.example/v1'],
  ['http://localhost:11434/api/chat', 'http://localhost:11434/v1'],
  ['localhost:11434/api/', 'http://localhost:11434/v1'],
  ['https://llm.example/ollama/api/generate', 'https://llm.example/ollama/v1'],
  ['https://llm.example/api/chat/completions', 'https://llm.example/api'],
  ['https://api.anthropic.com/v1/messages', 'https://api.anthropic.com/v1'],
  ['mine.openai.azure.com', 'https://mine.openai.azure.com/openai/v1'],
  [AZURE, 'https://mine.openai.azure.com/openai/v1'],
  ['https://llm.example/openai/v1/responses?api-version=preview', 'https://llm.example/openai/v1'],
  ['openrouter.ai', 'https://openrouter.ai/api/v1'],
  ['https://api.deepseek.com/', 'https://api.deepseek.com'],
  ['dashscope-intl.aliyuncs.com', 'https://dashscope-intl.aliyuncs.com/compatible-mode/v1'],
])('mends the address %j', (pasted, mended) => expect(mendAddress(pasted)).toBe(mended));

it.each([
  ['', 'Enter the endpoint’s address'],
  ['ftp://llm.example', 'not a web address'],
  ['https:/llm.example', 'not a web address'],
  ['localhost:99999', '1 to 65535'],
  ['http://localhost:80a/v1', '1 to 65535'],
  [`${AZURE}&api-key=secret`, 'key field'],
  ['my server', 'not a web address'],
  ['sk-proj-abcdefghijklmnopqrstuvwxyz', 'not a web address'],
  ['https://platform.deepseek.com/api_keys', 'API address is https://api.deepseek.com'],
  ['https://openrouter.ai/settings/keys', 'API address is https://openrouter.ai/api/v1'],
  ['https://me:secret@llm.example/v1', 'key field'],
  ['https://llm.example/v1?key=secret', 'key field'],
])('refuses the address %j', (pasted, reason) => expect(() => mendAddress(pasted)).toThrow(reason));

it('keeps each preset’s own addresses, and knows the hosted ones', () => {
  for (const [id, { addresses, local }] of Object.entries(presets)) {
    for (const address of addresses) {
      expect(mendAddress(address)).toBe(address);
      expect(hostedPreset(address)).toBe(local ? 'custom' : id);
    }
  }
});

it('never changes the host, and fails only with a reason', () => {
  fc.assert(
    fc.property(fc.oneof(fc.webUrl(), fc.string()), (pasted) => {
      let mended;
      try {
        mended = mendAddress(pasted);
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
      if (mended && pasted.startsWith('http')) expect(new URL(mended).host).toBe(new URL(pasted).host);
    }),
    { seed: 3, numRuns: 300 },
  );
});

it.each([
  'Bearer sk-demo',
  'sk-demo\n',
  '\u200Bsk-\u200Bdemo ',
  '"sk-demo"',
  'Authorization: bearer sk-demo',
  'sk-\r\ndemo',
])('mends the key %j', (pasted) => expect(mendKey(pasted)).toBe('sk-demo'));

it('takes a key of any form, and none', () => {
  expect([mendKey('abc123.def456'), mendKey(' ')]).toEqual(['abc123.def456', '']);
});

it.each(['sk-demo 我的密钥', 'sk-de****mo', 'https://llm.example/demo'])(
  'refuses the key %j without quoting it',
  (pasted) => {
    expect(() => mendKey(pasted)).toThrow(Problem);
    expect(() => mendKey(pasted)).not.toThrow('demo');
  },
);

it('finds the model in Azure’s address, and leaves a saved address as it is', () => {
  expect(modelInAddress(AZURE)).toBe('my-gpt');
  expect(mendAddress('https://llm.example', 'https://llm.example')).toBe('https://llm.example');
});

it.each([
  ['OPENAI_API_KEY=sk-demo', 'sk-demo'],
  ['export DEEPSEEK_API_KEY="sk-demo" # mine\r\n', 'sk-demo'],
  ["$env:KEY = 'sk-demo';", 'sk-demo'],
  ['api_key=c2stZGVtbw==', 'c2stZGVtbw=='],
  ['c2_key_tZGVtbw==', 'c2_key_tZGVtbw=='],
  ['c2_key_tZGVtbwa=', 'c2_key_tZGVtbwa='],
])('takes the key from %j', (pasted, key) => expect(mendKey(pasted)).toBe(key));

it.each([
  ['OPENAI_API_KEY=', 'no value'],
  ['A_KEY=sk-one\nB_KEY=sk-two', 'by itself'],
])('refuses the line %j for a key', (pasted, reason) => expect(() => mendKey(pasted)).toThrow(reason));
