import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startModelServer } from '../../testing/model-server';
import { openPanel } from '../../testing/panel';
import { openRun } from '../../testing/practice';
import { tempFolder, tempHost } from '../../testing/temp-host';
import { adviseOn } from '../cli/advise';
import { splitStates } from '../cli/split-states';
import { readDiagnostics } from '../mods/sts2-agent/diagnostics';

const KEY = 'plain.PLANTEDkeyWithNoPrefix';
const CHAT = 'tell nobody of my tiger, or that I use PLANTED7password';
const pastedKey = (field) => `sk-PLANTED-in-${field}`;

/** Without the files whose job is to keep what the player said. */
function filesIn(folder) {
  return (readdirSync(folder, { recursive: true }) as string[])
    .filter((name) => statSync(join(folder, name)).isFile() && !/(chat|seat|steer)\.json$/.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
}

it('keeps planted secrets out of the export, the logs and the journals', async () => {
  const home = tempFolder();
  const server = await startModelServer();
  const panel = openPanel(tempHost(home));
  onTestFinished(() => server.close());
  onTestFinished(() => panel.close());
  const { endpoint, model } = await panel.useModel(server, KEY);
  await panel.run('models.editEndpoint', { id: endpoint, name: pastedKey('endpoint') });
  await panel.run('models.edit', {
    id: model,
    patch: { name: pastedKey('name'), model: pastedKey('model') },
  });
  const spare = await panel.run('models.addEndpoint', { preset: 'custom' });
  for (const baseUrl of [
    `http://me:PLANTEDpassword@${new URL(server.url).host}/v1`,
    `${server.url}?code=PLANTEDquery`,
    `${server.url}/PLANTED0in0the0path/v1`,
  ]) {
    await panel.call('models.editEndpoint', { id: spare, baseUrl });
    await panel.call('models.list', { id: spare });
    await panel.call('games.connect', { url: baseUrl });
  }
  for (const [section, patch] of Object.entries({
    play: { notes: 'my PLANTED notes' },
    teammate: {
      gamePath: 'C:\\Users\\PLANTED Name\\Steam\\userdata\\424242424\\76561198424242424',
      character: pastedKey('character'),
    },
    connect: { forbidden: [pastedKey('forbidden')] },
  })) {
    await panel.run('settings.update', { section: section as any, patch });
  }

  await panel.games.startPractice('SECRETS');
  const seat = panel.seats.need('player');
  await panel.run('play.instruct', { ...panel.at('player'), text: CHAT });
  const echo = `You sent ${KEY} and "${CHAT}"`;
  server.next(...Array.from({ length: 4 }, () => ({ reason: echo, thinking: echo })));
  server.always(({ headers }) => ({
    status: 401,
    body: { error: { message: `${echo} with ${headers.authorization}` } },
  }));
  expect(await seat.start({})).toMatchObject({
    kind: 'paused',
    notice: { detail: expect.stringContaining('You sent') },
  });
  await panel.run('chat.send', { text: CHAT, attach: { state: true, screenshot: false } });
  await vi.waitFor(() => expect(panel.core.panel.state.chat.notice).toBeDefined(), 10_000);
  await panel.call('teammate.say', { text: CHAT });

  const exported = async (withChat) => {
    await panel.run('diagnostics.preview', { withChat });
    const zip = unzipSync(Buffer.from(await panel.run('diagnostics.zip'), 'base64'));
    return Object.fromEntries(Object.entries(zip).map(([name, bytes]) => [name, strFromU8(bytes)]));
  };
  const files = await exported(false);
  const everything = [
    ...Object.values(files),
    ...filesIn(join(home, 'logs')),
    ...filesIn(join(home, 'runs')),
  ].join('\n');
  expect(files['log.txt']).toContain('Chat got no reply');
  expect(everything.match(/.{0,60}(PLANTED|tiger|4242424).{0,20}/g)).toBeNull();

  const chat = (await exported(true))['chat.json'];
  expect(chat).toContain('my tiger');
  expect(chat).not.toContain('PLANTED');

  const states = [...splitStates(Buffer.from(files['states.jsonl']!))];
  expect(adviseOn(states.at(-1)!.read()).moves.map(({ label }) => label)).toEqual(
    panel.core.panel.state.play.player.moves,
  );
});

it('exports no word of an error unless the chat is included, however it quotes the request', async () => {
  const home = tempFolder();
  mkdirSync(join(home, 'logs'));
  writeFileSync(join(home, 'logs', 'spiremate.log'), '[2026-01-01 10:00:00.000] [error] In 0.1.0: ZEBRA\n');
  const server = await startModelServer();
  const panel = openPanel(tempHost(home));
  onTestFinished(() => server.close());
  onTestFinished(() => panel.close());
  const { model } = await panel.useModel(server);
  const message = 'Bad input: Z-E-B-R-A\n    at ZEBRA (zebra.js:1:1)';
  server.always({ status: 401, body: { error: { message, code: 'my ZEBRA is ill' } } });
  await panel.run('models.test', { id: model });
  await panel.games.startPractice('QUOTES');
  await panel.seats.need('player').start({});
  await panel.run('chat.send', { text: 'zebra', attach: { state: false, screenshot: false } });
  await vi.waitFor(() => expect(panel.core.panel.state.chat.notice).toBeDefined(), 10_000);
  panel.core.log.error('Something else', new TypeError(message));
  panel.core.panel.report({
    message: { key: 'talk.sentence', params: { text: 'zebra' } },
    code: message,
  });

  const { report, files } = await panel.run('diagnostics.preview', { withChat: false });
  expect(JSON.stringify(files).match(/.{0,80}z-?e-?b-?r-?a/gi)).toBeNull();
  expect(report).toMatch(/Test of mock-model failed at chat: .*Something else: TypeError at /s);
  const withChat = await panel.run('diagnostics.preview', { withChat: true });
  expect(withChat.report).toContain('Z-E-B-R-A');
  expect(withChat.files.find(({ name }) => name === 'error-texts.txt')?.text).toContain('Z-E-B-R-A');
});

it('exports the named fields of the mod’s own report, and its free text only with the chat', async () => {
  const game = await openRun();
  const panel = openPanel(tempHost());
  onTestFinished(() => panel.close());
  await panel.run('games.connect', { url: game.url });
  const exported = async (withChat) =>
    (await panel.run('diagnostics.preview', { withChat })).files.find(({ name }) => name === 'mod.jsonl')!
      .text;
  expect(JSON.parse(await exported(false))).toEqual({ seat: 'player' });
  expect(await exported(true)).toContain('Practice game');

  const report = ['Title', 'mod_version=0.19.3', 'status=zebra', 'stop_kind=my zebra', 'session_requests=7'];
  expect(readDiagnostics([...report, 'events:', '  - said', 'play_phase=zebra'].join('\r\n')).fields).toEqual(
    {
      mod_version: '0.19.3',
      session_requests: '7',
    },
  );
});
