import { appendFileSync, mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { noUsage } from '#shared/usage';
import { tempFolder, tempHost } from '../../testing/temp-host';
import { createCore } from '../core/core';
import { RunStore } from './run-store';
import { byFloor } from '../review/service';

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
const fileOf = (home, { id }) => join(home, 'runs', id, 'journal.jsonl');

function playSome(home) {
  const journal = openStore(home).journalFor(game, 'player', run);
  journal.run = run;
  journal.memory = { ...journal.memory, plan: 'Strength' };
  journal.decide(record, snapshot());
  journal.spend({ ...noUsage, requests: 1, promptTokens: 700 }, 'M');
  journal.decide(record, snapshot());
  return journal;
}

it('continues a run after a restart, with its memory and spending', () => {
  const home = tempFolder();
  const { id } = playSome(home);
  expect(openStore(home).journalFor(game, 'player', run)).toMatchObject({
    id,
    memory: { plan: 'Strength' },
    summary: { decisions: 2, usage: { requests: 1, promptTokens: 700 } },
  });
});

it.each([{ floor: 1 }, { floor: 9 }, { seed: 'OTHER' }, { character: 'SILENT' }])(
  'starts another run for %o',
  (other) => {
    const home = tempFolder();
    const { id } = playSome(home);
    expect(openStore(home).journalFor(game, 'player', { ...run, ...other }).id).not.toBe(id);
  },
);

it('tells a retry of the seed what ended the last try', () => {
  const home = tempFolder();
  const first = playSome(home);
  first.memory = { ...first.memory, ending: 'defeat on floor 4' };
  first.end('defeat', snapshot());
  const retry = openStore(home).journalFor(game, 'player', run);
  expect(retry.id).not.toBe(first.id);
  expect(retry.memory.lastAttempt).toBe('defeat on floor 4');
});

it('loses only the last line, wherever it is cut off', () => {
  const home = tempFolder();
  const file = fileOf(home, playSome(home));
  const whole = readFileSync(file);
  const lastLine = whole.lastIndexOf('\n', -2) + 1;
  fc.assert(
    fc.property(fc.integer({ min: lastLine, max: whole.length - 2 }), (length) => {
      writeFileSync(file, whole);
      truncateSync(file, length);
      const store = openStore(home);
      const journal = store.journalFor(game, 'player', run);
      journal.decide({ ...record, reason: 'after the crash' }, snapshot());
      const decisions = store.entries(journal.id).filter(({ type }) => type === 'decision');
      expect(decisions).toMatchObject([{ number: 1 }, { number: 2, reason: 'after the crash' }]);
    }),
    { seed: 1, numRuns: 20 },
  );
});

it('stores an unchanged deck once and gives every board back whole', () => {
  const home = tempFolder();
  const journal = playSome(home);
  expect(readFileSync(fileOf(home, journal), 'utf8').match(/STRIKE/g)).toHaveLength(1);
  const entries = openStore(home).entries(journal.id);
  expect(entries.at(-1)).toMatchObject({ snapshot: snapshot() });
  expect(byFloor(entries)).toMatchObject([{ floor: 4, hp: 60, tokens: 700 }]);
});

it('lists a journal that grew, and leaves a newer one alone', () => {
  const home = tempFolder();
  const journal = playSome(home);
  const store = openStore(home);
  expect(store.list().runs[0].outcome).toBeUndefined();
  journal.end('victory', snapshot());
  mkdirSync(join(home, 'runs', 'newer'));
  appendFileSync(fileOf(home, { id: 'newer' }), '{"type":"run","version":2}\n');
  expect(store.list()).toMatchObject({ runs: [{ outcome: 'victory', models: ['M'] }], unreadable: 1 });
  expect(() => store.entries('newer')).toThrow(/newer Spiremate/);
});

it("reports a journal that can't be written, and goes on", () => {
  const home = tempFolder();
  const core = createCore(tempHost(home));
  writeFileSync(join(home, 'runs'), 'in the way');
  const store = new RunStore(core);
  const journal = store.journalFor(game, 'player', run);
  expect(journal.decide(record, snapshot()).number).toBe(1);
  expect(core.panel.state.notices).toMatchObject([{ message: { key: 'runs.writeFailed' } }]);
  rmSync(join(home, 'runs'));
  journal.decide(record, snapshot());
  expect(store.entries(journal.id)).toMatchObject([{ number: 2, snapshot: snapshot() }]);
});
