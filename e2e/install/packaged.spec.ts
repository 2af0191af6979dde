import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { build, Platform } from 'electron-builder';
import { TestAgent } from '../../testing/mcp-agent';
import { expect, test } from '../fixtures';
import { root, runtimes } from '../runtimes';
import { playFast } from '../scenes';

const output = mkdtempSync(join(tmpdir(), 'spiremate-package-'));
const program = join(output, 'linux-unpacked', 'spiremate');
const archive = join(output, 'linux-unpacked', 'resources', 'app.asar');
const asNode = { ELECTRON_RUN_AS_NODE: '1' };

test.skip(process.platform !== 'linux' || !runtimes.electron, 'Needs Linux and Electron');
test.afterAll(() => rmSync(output, { recursive: true, force: true }));
test.beforeAll(async () => {
  // An Electron older than 29 has no fuse for the file protocol.
  const config = join(output, 'config.yml');
  writeFileSync(
    config,
    readFileSync(join(root, 'electron-builder.yml'), 'utf8').replace(/.*grantFileProtocol.*/, ''),
  );
  await build({
    projectDir: root,
    targets: Platform.LINUX.createTarget('dir'),
    config: { extends: config, directories: { output }, electronDist: dirname(runtimes.electron!) },
  });
});

// The fuses shut Playwright's inspector out of the packaged program, so the plain one opens the archive.
test('the window plays a run from app.asar', async ({ stoppedPanel: panel }) => {
  const page = await panel.start({}, archive);
  await playFast(panel);
  await panel.call('games.startPractice');
  await panel.call('play.start', { acts: 1 });
  await expect(page.getByRole('heading', { name: /Victory|Defeat/ })).toBeVisible({ timeout: 120_000 });
});

test('the packaged program serves MCP on stdio, scripts included', async ({ stoppedPanel: { env } }) => {
  const args = [
    join(archive, 'dist', 'cli.cjs'),
    'mcp',
    '--game',
    'practice',
    '--acts',
    '1',
    '--profile',
    'code',
  ];
  const client = new Client({ name: 'packaged', version: '1' });
  await client.connect(new StdioClientTransport({ command: program, args, env: { ...env, ...asNode } }));
  expect(await new TestAgent(client).playRunByScript()).toMatch(/^(victory|defeat)$/);
  await client.close();
});

test('the relay that the packaged panel sets up greets the game', async ({ stoppedPanel: panel }) => {
  await panel.start({}, archive);
  await panel.call('mods.setUpRelay');
  const { configFile } = (await panel.state()).mods.relay!;
  const command = /^command=(.*)$/m.exec(readFileSync(configFile, 'utf8'))![1]!;
  const [file, ...args] = command.split(' ');
  const relay = spawn(file!, args, { env: panel.env, cwd: panel.user });
  expect(await once(createInterface(relay.stdout), 'line')).toEqual(['ready']);
  relay.stdin.end();
  expect(await once(relay, 'exit')).toEqual([0, null]);
});
