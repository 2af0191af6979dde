import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { TestAgent } from '../testing/mcp-agent';
import type { Row } from './main';
import { median, ms, percentile, timed } from './timing';

async function connect(home: string, profile: string): Promise<Client> {
  const client = new Client({ name: 'bench', version: '1' });
  const args = [
    resolve(import.meta.dirname, '../dist/cli.cjs'),
    'mcp',
    '--game',
    'practice',
    '--acts',
    '1',
    '--seed',
    'CALLS',
    '--profile',
    profile,
  ];
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args,
      env: { SPIREMATE_HOME: home, SPIREMATE_GAMES: 'none' },
    }),
  );
  return client;
}

async function call(client: Client, name: string, input: Record<string, unknown>): Promise<void> {
  const { isError, content } = await client.callTool({ name, arguments: input });
  if (isError) throw new Error(JSON.stringify(content));
}

/** The built `spiremate mcp` on stdio, with a practice game of its own. */
export default async function calls(): Promise<Row[]> {
  const home = mkdtempSync(join(tmpdir(), 'spiremate-bench-'));
  const started = performance.now();
  const tools = await connect(home, 'tools');
  await tools.listTools();
  const rows: Row[] = [['Start to the tool list', ms(performance.now() - started)]];
  const code = await connect(home, 'code');
  try {
    for (const mode of ['compact', 'full'])
      rows.push([`\`observe\`, ${mode}`, ms(await timed(() => call(tools, 'observe', { mode })))]);
    rows.push([
      '`inspect`, wiki',
      ms(await timed(() => call(tools, 'inspect', { kind: 'wiki', query: 'strike' }))),
    ]);
    const times: number[] = [];
    await new TestAgent(tools).playRun(() => times.push(performance.now()));
    const gaps = times.slice(1).map((time, at) => time - times[at]!);
    rows.push([
      `\`act\` to the next decision, median and 95th percentile of ${gaps.length}`,
      `${ms(median(gaps))}, ${ms(percentile(gaps, 0.95))}`,
    ]);
    for (const count of [2, 20]) {
      const script = `for (let step = 0; step < ${count}; step++) await sts.take((await sts.options())[0].choice);`;
      rows.push([
        `\`exec\`, ${count} Options played`,
        ms(await timed(() => call(code, 'exec', { code: script }), 3)),
      ]);
    }
    return rows;
  } finally {
    await Promise.all([tools.close(), code.close()]);
    rmSync(home, { recursive: true, force: true });
  }
}
