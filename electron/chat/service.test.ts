import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { openPanel } from '../../testing/panel';
import { openRun } from '../../testing/practice';
import { testServer } from '../../testing/saved-model';
import { tempHost } from '../../testing/temp-host';
import type { Fact, Game } from '../mods/game';
import { factsNamedIn } from './facts';

const attach = { state: true, screenshot: false };

async function openChat(host = tempHost()) {
  const panel = openPanel(host);
  onTestFinished(() => panel.close());
  const server = await testServer();
  const { model } = await panel.useModel(server);
  const chat = () => panel.core.panel.state.chat;
  const settled = () => expect.poll(() => chat().answering, { interval: 5, timeout: 20_000 }).toBe(false);
  const ask = async (text: string, attached = attach) => {
    await panel.run('chat.send', { text, attach: attached });
    await settled();
  };
  return { panel, server, model, chat, settled, ask, texts: () => chat().messages.map(({ text }) => text) };
}

it('attaches the live state, the tactician’s lines and the game’s facts to the newest question, and acts on nothing', async () => {
  const game = await openRun('fight CULTISTS_NORMAL');
  const { panel, server, ask } = await openChat();
  await panel.run('games.connect', { url: game.url });
  server.always({ text: 'choose({"choice": 1})' });
  await ask('Would Pommel Strike help?');
  expect(server.requests[0]!.prompt).toMatch(
    /Burning Blood.*Deck.*tactician’s lines.*1\. .*card Pommel Strike: .*Draw/s,
  );
  expect(server.requests[0]!.body).not.toHaveProperty('tools');

  await ask('And now?', { state: false, screenshot: false });
  expect(server.requests[1]!.prompt).toContain('Would Pommel Strike help?');
  expect(server.requests[1]!.prompt).not.toContain('Burning Blood');
  expect(game.accepted).toEqual([]);
});

it('attaches the planned route', async () => {
  const game = await openRun('map');
  const { panel, server, ask } = await openChat();
  await panel.run('games.connect', { url: game.url });
  await ask('Where to?');
  expect(server.requests[0]!.prompt).toMatch(/Planned route: \w+ → /);
});

it('gives a vision model a screenshot on request', async () => {
  const game = await openRun();
  const { panel, server, model, chat, ask } = await openChat();
  await panel.run('games.connect', { url: game.url });
  panel.seats.need('player').game.screenshot = async () => Uint8Array.of(255, 216, 255);
  await panel.run('models.edit', { id: model, patch: { vision: true } });
  await ask('What is this?', { state: false, screenshot: true });
  expect(JSON.stringify(server.requests[0]!.body)).toContain('data:image/jpeg;base64,/9j/');
  expect(chat().messages[1]?.attached).toEqual({ state: false, screenshot: true });
});

it('is kept with its run, counted in its spending, and deleted with it', async () => {
  const game = await openRun();
  const host = tempHost();
  const first = await openChat(host);
  await first.panel.run('games.connect', { url: game.url });
  await first.ask('A private question');
  const { runId, usage } = first.panel.core.panel.state.play.player!;
  expect([usage.requests, first.panel.core.panel.state.models.spent.requests]).toEqual([1, 1]);
  expect(readFileSync(join(host.home, 'runs', runId!, 'chat.json'), 'utf8')).toContain('A private question');
  await first.panel.close();

  const { panel, texts } = await openChat(host);
  await panel.run('chat.refresh');
  expect(texts()).toContain('A private question');
  await panel.run('runs.delete', { id: runId! });
  await panel.run('chat.refresh');
  expect(texts()).toEqual([]);
  expect(existsSync(join(host.home, 'runs', runId!))).toBe(false);
});

it('keeps what had arrived on Stop, and Retry replaces it', async () => {
  const { panel, server, chat, settled, texts } = await openChat();
  const arrived = new Promise((resolve) =>
    panel.core.panel.listen(({ name }) => name === 'chat.text' && resolve(name)),
  );
  server.next({ text: 'HalfLost', fault: 'stall' }, { text: 'Whole' });
  await panel.run('chat.send', { text: 'Hi', attach });
  await arrived;
  await expect(panel.run('chat.send', { text: 'More', attach })).rejects.toThrow('Wait for the reply');
  await panel.run('chat.stop');
  expect(chat().messages[1]).toMatchObject({ text: 'Half', stopped: true });
  await panel.run('chat.retry', { attach });
  await settled();
  expect(texts()).toEqual(['Hi', 'Whole']);
  expect(server.requests[1]!.prompt).not.toContain('Half');
});

it('keeps a finished reply when its Retry is stopped', async () => {
  const { panel, server, ask, texts } = await openChat();
  server.next({ text: 'Whole' }, { text: 'HalfLost', fault: 'stall' });
  await ask('Hi');
  const arrived = new Promise((resolve) =>
    panel.core.panel.listen(({ name }) => name === 'chat.text' && resolve(name)),
  );
  await panel.run('chat.retry', { attach });
  await arrived;
  await panel.run('chat.stop');
  expect(texts()).toEqual(['Hi', 'Whole']);
});

it('keeps the messages that another panel added while a reply was arriving', async () => {
  const host = tempHost();
  const first = await openChat(host);
  const arrived = new Promise((resolve) =>
    first.panel.core.panel.listen(({ name }) => name === 'chat.text' && resolve(name)),
  );
  first.server.next({ text: 'HalfLost', fault: 'stall' });
  await first.panel.run('chat.send', { text: 'Mine', attach });
  await arrived;
  const second = await openChat(host);
  second.server.next({ text: 'For them' });
  await second.ask('Theirs');
  await first.panel.run('chat.stop');
  expect(first.texts()).toEqual(['Mine', 'Half', 'Theirs', 'For them']);
});

it('stays in view as a run starts and its game closes, and files each question where it was asked', async () => {
  const host = tempHost();
  const { panel, server, chat, ask, texts } = await openChat(host);
  server.always({ text: 'Yes' });
  await ask('Before');
  const game = await openRun();
  await panel.run('games.connect', { url: game.url });
  await expect.poll(() => panel.core.panel.state.play.player?.runId).toBeDefined();
  const { runId } = panel.core.panel.state.play.player!;
  expect(texts()).toEqual(['Before', 'Yes']);
  await ask('During');
  expect([texts(), chat().earlier]).toEqual([['Before', 'Yes', 'During', 'Yes'], 2]);
  expect(server.requests[1]!.prompt).toContain('Before');

  panel.start();
  await game.close();
  await expect.poll(() => panel.core.panel.state.games.connected, { timeout: 30_000 }).toBeUndefined();
  await ask('After');
  expect(texts()).toEqual(['During', 'Yes', 'After', 'Yes']);
  expect(readFileSync(join(host.home, 'runs', runId!, 'chat.json'), 'utf8')).not.toMatch(/Before|After/);

  const listed = await panel.run('chat.list');
  expect(listed.map(({ title, inRun }) => [title, inRun])).toEqual([
    ['After', false],
    ['During', true],
    ['Before', false],
  ]);
  await panel.run('chat.open', { id: listed[2]!.id });
  expect(texts()).toEqual(['Before', 'Yes']);
  await panel.run('chat.delete');
  await ask('Afresh');
  expect(server.requests.at(-1)!.prompt).not.toMatch(/Before|During|After/);
  expect((await panel.run('chat.list')).map(({ title }) => title)).toEqual(['Afresh', 'After', 'During']);
  await expect(panel.run('chat.open', { id: 'keys.json' })).rejects.toThrow('could not accept');
});

it('opens a chat that release 0.1.0 wrote past its limit, and goes on in a new file', async () => {
  const host = tempHost();
  const entry = { role: 'user', text: 'x'.repeat(8000), at: '2026-01-01T00:00:00.000Z' };
  const huge = JSON.stringify({ version: 1, messages: Array.from({ length: 2001 }, () => entry) });
  writeFileSync(join(host.home, 'chat.json'), huge);
  const { panel, chat } = await openChat(host);
  await panel.run('chat.send', { text: 'More', attach });
  expect(chat()).toMatchObject({ earlier: 199, hidden: 1802 });
  await panel.run('chat.showMore');
  expect(chat().earlier).toBeGreaterThan(300);
  expect(statSync(join(host.home, 'chat.json')).size).toBe(huge.length);
  expect(panel.core.panel.state.notices).toEqual([]);
});

it('keeps a question that failed, and sends turns that alternate', async () => {
  const { server, chat, ask, texts } = await openChat();
  server.next({ status: 401, body: { error: 'Bad key' } });
  await ask('First');
  expect(chat().notice).toMatchObject({ detail: 'Bad key' });
  await ask('Second');
  expect(texts()).toHaveLength(3);
  expect(chat().notice).toBeUndefined();
  expect(server.requests[1]!.body.messages.slice(1)).toEqual([{ role: 'user', content: 'First\n\nSecond' }]);
});

it('sends the short form of the state to a model with a small window', async () => {
  const game = await openRun('fight CULTISTS_NORMAL');
  const { panel, server, model, ask } = await openChat();
  await panel.run('games.connect', { url: game.url });
  await ask('Now?');
  const full = server.requests[0]!.prompt.length;
  await panel.run('models.edit', { id: model, patch: { contextWindow: Math.round(full * 0.4) + 200 } });
  await ask('Now?');
  expect(server.requests[1]!.prompt.length).toBeLessThan(full);
  expect(server.requests[1]!.prompt).toContain('Hand');
});

it('finds the names in a question, in English and Chinese, and no others', async () => {
  const facts = ['Demon Form', 'Strike', 'Anger', 'Echo Form', '恶魔形态', '回响形态'].map((name): Fact => ({
    kind: 'card',
    id: name,
    name,
    text: '…',
  }));
  const game = {
    lookUp: async (query: string) => facts.filter(({ name }) => name.toLowerCase().includes(query)),
  } as Game;
  const named = async (question: string) =>
    (await factsNamedIn(question, game, new AbortController().signal)).map(({ name }) => name);
  expect(await named('Is demon form a danger with five Strikes?')).toEqual(['Demon Form', 'Strike']);
  expect(await named('我该拿恶魔形态吗？')).toEqual(['恶魔形态']);
});
