import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { noticeText } from '#shared/notice';
import { noUsage } from '#shared/usage';
import { openPanel } from '../../testing/panel';
import { testServer } from '../../testing/saved-model';
import { tempHost } from '../../testing/temp-host';

// Whole runs are played in the command line's test. Here each is one question to the model.
vi.mock('./practice-run', () => ({
  async playPracticeRun(_seed, { model, signal, onUsage }) {
    await model()?.choose(
      { system: 'Pick.', parts: [{ text: '1. A\n2. B' }], optionCount: 2 },
      { signal, onUsage },
    );
    return { outcome: 'defeat', floor: 9, hpLost: 80 };
  },
}));

async function openArena(host = tempHost()) {
  const panel = openPanel(host);
  onTestFinished(() => panel.close());
  const server = await testServer();
  const { endpoint, model } = await panel.useModel(server);
  const state = () => panel.core.panel.state.arena;
  const compare = async () => {
    await panel.run('arena.start', { models: [model], seeds: 1 });
    await expect.poll(() => state().progress, { interval: 5, timeout: 20_000 }).toBeUndefined();
  };
  const names = async () =>
    (await panel.run('arena.report')).map(({ standings }) => standings.map(({ name }) => name));
  return { panel, server, endpoint, model, state, compare, names };
}

it('keeps results through a rename, and plays again at another thinking level', async () => {
  const { panel, server, model, compare, names } = await openArena();
  await compare();
  const paidFor = server.requests.length;
  await panel.run('models.edit', { id: model, patch: { name: 'Mine', promptPrice: 1, completionPrice: 1 } });
  await compare();
  expect([server.requests.length, await names()]).toEqual([paidFor, [['Tactician alone', 'Mine']]]);

  await panel.run('models.edit', { id: model, patch: { thinking: 'high' } });
  await compare();
  expect(server.requests.length).toBeGreaterThan(paidFor);
  expect(await names()).toEqual([['Tactician alone', 'mock-model', 'Mine · high thinking']]);
});

it('names the model that failed', async () => {
  const { panel, server, endpoint, state, compare } = await openArena();
  await panel.run('models.editEndpoint', { id: endpoint, name: 'Home' });
  server.always({ status: 401, body: { error: 'Bad key' } });
  await compare();
  expect(noticeText(state().notice!)).toMatch(/stopped at mock-model · Home\. .*Bad key/);
});

it('shows the results of release 0.1.0 apart from new ones, and keeps them', async () => {
  const host = tempHost();
  const answers = { decisions: 0, steppedIn: 0, replies: 0, unusableReplies: 0, ms: 0, usage: noUsage };
  const runs = ['ARENA1', 'ARENA2'].map((seed) => ({ seed, won: true, floor: 17, hpLost: 31, ...answers }));
  const entrants = ['tactician', 'old'].map((id) => ({ id, name: id, release: '0.1.0', runs }));
  writeFileSync(join(host.home, 'arena.json'), JSON.stringify({ version: 1, entrants }));
  await (await openArena(host)).compare();

  const { panel } = await openArena(host);
  expect(await panel.run('arena.report')).toMatchObject([
    { outdated: false, standings: [{ wins: 0 }, { wins: 0 }] },
    { outdated: true, conditions: { simulator: '0.1.0' }, standings: [{ wins: 2 }, { name: 'old' }] },
  ]);
  expect(await panel.run('arena.csv')).toMatch(/"old","ARENA2",1,17,31,.*"SILENT","","0.1.0",1,"normal"/);
  expect(panel.core.panel.state.notices).toEqual([]);
});

it('keeps the form as the player left it, one field after another and over a restart', async () => {
  const host = tempHost();
  const { panel } = await openArena(host);
  await panel.run('arena.keepForm', { seeds: 25 });
  await panel.run('arena.keepForm', { acts: 1 });
  expect((await openArena(host)).panel.core.settings.get().arena).toMatchObject({ seeds: 25, acts: 1 });
});
