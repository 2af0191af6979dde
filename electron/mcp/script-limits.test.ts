import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { runScript } from './script';
import { SCRIPT_LIMITS } from './script-limits';

it.each(['new Uint8Array(1e6)', 'Array.from({ length: 250 }, () => new Uint8Array(4000))'])(
  'the built sandbox gives a script no more than its memory, taken as %s',
  async (megabyte) => {
    const printed: string[] = [];
    const code = `let all = [], taken = 0;
      try { for (; taken < 200; taken++) all.push(${megabyte}); } catch {}
      all = null;
      return taken`;
    const host = { call: async () => undefined, print: (text: string) => printed.push(text) };
    await runScript(resolve(import.meta.dirname, '../../dist'), code, host, new AbortController().signal);
    expect(Number(printed[0])).toBeGreaterThan(30);
    expect(Number(printed[0]) * 1e6).toBeLessThan(SCRIPT_LIMITS.memoryBytes);
  },
);
