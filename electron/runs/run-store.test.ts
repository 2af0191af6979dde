import { appendFileSync, mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { noUsage } from '#shared/usage';
import { tempFolder, tempHost } from '../../testing/temp-host';
import { createCore } from '../core/core';
import { RunStore } from './run-store';
import { createRuns } from '../review/journal-service';

const game = {
  mod: 'sts2-agent',
  modName: 'Mod',
  url: 'http://127.0.0.1:1',
  practice: false,
  abilities: [],
} as any;
const run = {
  character: 'IRONCLAD',
  seed: 'SEED',
  floor: 4,
  hp: 60,
  deck: [{ key: 's', id: 'STRIKE', name: 'Strike' }],
};
const snapshot = (more = {}) => ({ game: 'sts2', screen: 'event', run: { ...run, ...more } }) as any;
const record = {
  screen: 'event',
  hp: 60,
  options: ['A', 'B'],
  choice: 2,
  chooser: 'model',
  model: 'M',
  moves: [],
  ms: 5,
} as any;
const openStore = (home) => new RunStore(createCore(tempHost(home)));
const all = (entries) => Readable.from(entries).toArray();
const fileOf = (home, { id }) => join(home, 'runs', id, 'journal.jsonl');

async function playSome(home, state = {}) {
  const journal = await openStore(home).open(game, 'player', snapshot());
  journal.run = run;
  journal.memory = { ...journal.memory, plan: 'Strength' };
  journal.decide(record, snapshot());
  journal.spend({ ...noUsage, requests: 1, promptTokens: 700 }, 'M');
  journal.decide(record, snapshot(state));
  journal.close();
  return journal;
}

it('continues a run after a restart, with its memory and spending', async () => {
  const home = tempFolder();
  const { id } = await playSome(home);
  expect(await openStore(home).open(game, 'player', snapshot())).toMatchObject({
    id,
    memory: { plan: 'Strength' },
    summary: { decisions: 2, usage: { requests: 1, promptTokens: 700 } },
  });
});

it.each([{ floor: 1 }, { floor: 9, seed: undefined }, { seed: 'OTHER' }, { character: 'SILENT' }])(
  'starts another run for %o',
  async (other) => {
    const home = tempFolder();
    const { id } = await playSome(home);
    expect((await openStore(home).open(game, 'player', snapshot(other))).id).not.toBe(id);
  },
);

it('tells a retry of the seed what ended the last try', async () => {
  const home = tempFolder();
  const first = await playSome(home);
  first.memory = { ...first.memory, ending: 'defeat on floor 4' };
  first.end('defeat', snapshot());
  const retry = await openStore(home).open(game, 'player', snapshot());
  expect(retry.id).not.toBe(first.id);
  expect(retry.memory.lastAttempt).toBe('defeat on floor 4');
});

it('loses only the last line, wherever it is cut off', async () => {
  const home = tempFolder();
  const file = fileOf(home, await playSome(home));
  const whole = readFileSync(file);
  const lastLine = whole.lastIndexOf('\n', -2) + 1;
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: lastLine, max: whole.length - 2 }), async (length) => {
      writeFileSync(file, whole);
      truncateSync(file, length);
      const store = openStore(home);
      const journal = await store.open(game, 'player', snapshot());
      journal.decide({ ...record, reason: 'after the crash' }, snapshot());
      journal.close();
      const decisions = (await all(store.entries(journal.id))).filter(({ type }) => type === 'decision');
      expect(decisions).toMatchObject([{ number: 1 }, { number: 2, reason: 'after the crash' }]);
    }),
    { seed: 1, numRuns: 20 },
  );
});

it('stores an unchanged deck once and gives every board back whole', async () => {
  const home = tempFolder();
  const journal = await playSome(home);
  expect(readFileSync(fileOf(home, journal), 'utf8').match(/STRIKE/g)).toHaveLength(1);
  const entries = await all(openStore(home).entries(journal.id));
  expect(entries.at(-1)).toMatchObject({ snapshot: snapshot() });
  const core = createCore(tempHost(home));
  const { floors } = await createRuns(core, new RunStore(core)).handlers['runs.open'](journal);
  expect(floors).toMatchObject([{ floor: 4, hp: 60, tokens: 700 }]);
});

it('exports a co-op journal with no Steam id, and its partners still apart', async () => {
  const store = openStore(tempFolder());
  const journal = await store.open(game, 'player', snapshot());
  const partners = ['76561198000000001', '76561198000000002'].map((key) => ({ key }));
  journal.decide(record, { ...snapshot(), partners });
  journal.close();
  const [, decision] = (await store.text(journal.id)).split('\n');
  expect(JSON.parse(decision).snapshot.partners).toEqual([{ key: '1001' }, { key: '1002' }]);
});

it('lists a journal that grew, and leaves a newer one alone', async () => {
  const home = tempFolder();
  const journal = await playSome(home);
  const store = openStore(home);
  expect((await store.list()).runs[0].outcome).toBeUndefined();
  journal.end('victory', snapshot());
  mkdirSync(join(home, 'runs', 'newer'));
  appendFileSync(fileOf(home, { id: 'newer' }), '{"type":"run","version":2}\n');
  expect(await store.list()).toMatchObject({ runs: [{ outcome: 'victory', models: ['M'] }], unreadable: 1 });
  await expect(store.entries('newer').next()).rejects.toThrow(/newer Spiremate/);
});

it("reports a journal that can't be written, and goes on", async () => {
  const home = tempFolder();
  const core = createCore(tempHost(home));
  writeFileSync(join(home, 'runs'), 'in the way');
  const store = new RunStore(core);
  const journal = await store.open(game, 'player', snapshot());
  expect(journal.decide(record, snapshot()).number).toBe(1);
  expect(core.panel.state.notices).toMatchObject([{ message: { key: 'runs.writeFailed' } }]);
  rmSync(join(home, 'runs'));
  journal.decide(record, snapshot());
  expect(await all(store.entries(journal.id))).toMatchObject([{ number: 2, snapshot: snapshot() }]);
});

it('continues a seeded run that was played on while the panel was closed', async () => {
  const home = tempFolder();
  const { id } = await playSome(home);
  expect((await openStore(home).open(game, 'player', snapshot({ floor: 9 }))).id).toBe(id);
});

it('keeps apart two runs on one seed where the first stopped on floor 1', async () => {
  const opening = { ...snapshot({ floor: 1 }), event: { options: [{ id: 'A' }, { id: 'B' }] } };
  const onMap = { ...snapshot({ floor: 1 }), screen: 'map' };
  for (const [now, startedAnew, same] of [
    [opening, false, false],
    [onMap, true, false],
    [onMap, false, true],
  ]) {
    const home = tempFolder();
    const { id } = await playSome(home, { floor: 1 });
    expect((await openStore(home).open(game, 'player', now, startedAnew)).id === id).toBe(same);
  }
});

it('does not delete a run that another store is playing', async () => {
  const home = tempFolder();
  const { id } = await playSome(home);
  const playing = await openStore(home).open(game, 'player', snapshot());
  const store = openStore(home);
  await expect(store.delete(id)).rejects.toMatchObject({ notice: { message: { key: 'runs.inUse' } } });
  playing.close();
  await store.delete(id);
  expect((await store.list()).runs).toEqual([]);
});

it('reads a long journal in pieces, between which other work goes on', async () => {
  const home = tempFolder();
  const journal = await playSome(home);
  const line = JSON.stringify({ type: 'decision', number: 3, at: '2027-01-01', reason: 'x'.repeat(1000) });
  appendFileSync(fileOf(home, journal), `${line}\n`.repeat(3000));
  let turns = 0;
  let read = 0;
  let longestStretch = 0;
  const ticker = setInterval(() => (turns++, (read = 0)), 0);
  for await (const _ of openStore(home).entries(journal.id))
    longestStretch = Math.max(longestStretch, ++read);
  clearInterval(ticker);
  expect(turns).toBeGreaterThan(1);
  expect(longestStretch).toBeLessThan(2000);
});
