import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { TestAgent } from '../testing/mcp-agent';
import { expect, expectAccessible, type Panel, test } from './fixtures';
import { click, soon } from './teammate-scene';
import { root, runtimes } from './runtimes';

const clients: Client[] = [];
test.afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

async function agentOn(transport: Transport) {
  const client = new Client({ name: 'e2e agent', version: '1' });
  clients.push(client);
  await client.connect(transport);
  return new TestAgent(client);
}

async function copiedConfig(panel: Panel) {
  await panel.page.getByRole('button', { name: 'Copy settings' }).click();
  await expect(panel.page.getByRole('button', { name: 'Copied' })).toBeVisible();
  return JSON.parse(await panel.clipboard()).mcpServers.spiremate;
}

test('an agent set up from the Connect tab plays over HTTP, and the player pauses it', async ({ panel }) => {
  await panel.call('settings.update', { section: 'connect', patch: { port: 0 } });
  await panel.call('games.startPractice');
  const tab = await panel.tab('Connect');
  await expect(tab.getByText('No agent is connected')).toBeVisible();
  await tab.getByRole('switch', { name: 'Serve MCP over HTTP' }).click();
  await expect(tab.getByRole('button', { name: 'New token' })).toBeVisible();
  await expect(tab.getByRole('group', { name: 'Settings for Claude Code' })).toContainText(
    /127\.0\.0\.1:[1-9]/,
  );
  const { url, headers } = await copiedConfig(panel);
  await expect(tab).not.toContainText(headers.Authorization);

  const agent = await agentOn(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
  await agent.json('observe');
  await agent.act('choose', { choice: 1 });
  const { options } = await agent.json('observe');
  await agent.act('choose', { choice: 1 });
  await expect(tab.getByText('Playing', { exact: true })).toBeVisible();
  await expect(tab.getByRole('list', { name: 'Latest calls' })).toContainText(options![0]!.slice(2, 10));
  await expectAccessible(panel.page);

  await tab.getByRole('button', { name: 'Pause agent' }).click();
  await expect(tab.getByText('Paused', { exact: true })).toBeVisible();
  expect((await agent.act('choose', { choice: 1 })).error).toContain('paused');
  await tab.getByRole('button', { name: 'Resume agent' }).click();
  expect((await agent.act('wait')).options).toBeDefined();

  await agent.client.close();
  await expect(tab.getByText('No agent is connected')).toBeVisible();
  expect((await panel.state()).play.player?.driver).toBe('player');
});

test('the copied stdio command goes through the panel, also after the panel restarts', async ({ panel }) => {
  await panel.call('games.startPractice');
  const tab = await panel.tab('Connect');
  const { command, args, env } = await copiedConfig(panel);
  const agent = await agentOn(new StdioClientTransport({ command, args, env: { ...panel.env, ...env } }));
  await expect(tab.getByText('e2e agent')).toBeVisible();
  expect(await agent.act('start_run', { character: 'silent' })).toMatchObject({ floor: 1 });
  expect((await panel.state()).play.player).toMatchObject({
    driver: 'agent',
    snapshot: { run: { character: 'SILENT' } },
  });

  await panel.stop();
  expect((await agent.json('observe')).error).toContain('No game is running');
  await panel.start();
  await panel.call('games.startPractice');
  expect(await agent.json('observe')).toMatchObject({ screen: 'menu' });
});

test('spiremate mcp plays a whole run with no panel', async ({ stoppedPanel, runtime }) => {
  // One profile for each runtime: the app's own binary as Node, and plain Node.
  const [command, profile] =
    runtime === 'electron' ? [runtimes.electron!, 'code'] : [process.execPath, 'tools'];
  const args = [
    join(root, 'dist', 'cli.cjs'),
    'mcp',
    '--game',
    'practice',
    '--acts',
    '1',
    '--seed',
    'E2E',
    '--profile',
    profile,
  ];
  const agent = await agentOn(
    new StdioClientTransport({ command, args, env: { ...stoppedPanel.env, ELECTRON_RUN_AS_NODE: '1' } }),
  );
  expect(await (profile === 'code' ? agent.playRunByScript() : agent.playRun())).toMatch(
    /^(victory|defeat)$/,
  );
});

test('an agent plays the invited teammate, and answers the team chat', async ({ panel }) => {
  await panel.call('settings.update', { section: 'teammate', patch: { driver: 'agent' } });
  await panel.call('teammate.invite', { practice: true });
  const { text } = await panel.call('connect.config', {
    client: 'cursor',
    transport: 'stdio',
    seat: 'teammate',
    profile: 'tools',
  });
  const { command, args, env } = JSON.parse(text).mcpServers['spiremate-teammate'];
  const agent = await agentOn(new StdioClientTransport({ command, args, env: { ...panel.env, ...env } }));
  await expect.poll(async () => (await panel.state()).teammate.phase, { timeout: 40_000 }).toBe('joined');
  await panel.call('settings.update', { section: 'play', patch: { pace: 'fast' } });
  await click((await panel.state()).games.connected!.url, 'embark');
  await soon(async () => (await panel.state()).play.player?.snapshot?.run).toBeDefined();
  await panel.call('play.start');

  let told = await agent.act('wait');
  while (!told.hand) told = told.options ? await agent.act('choose', { choice: 1 }) : await agent.act('wait');
  await panel.call('teammate.say', { text: 'keep your potions' });
  expect(await agent.json('observe')).toMatchObject({
    chat: ['keep your potions'],
    orders: ['keep potions'],
  });
  await agent.act('say', { text: 'Will do.' });
  const { teammate, play } = await panel.state();
  expect(teammate.chat.at(-1)).toMatchObject({ from: 'teammate', text: 'Will do.' });
  expect(play.teammate?.driver).toBe('agent');
});
