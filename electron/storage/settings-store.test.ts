import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { caps, modelDefaults } from '#shared/contract/models';
import { noticeText } from '#shared/notice';
import { tempHost } from '../../testing/temp-host';
import { Panel } from '../platform/panel';
import { openSettings } from './settings-store';

function open(content?: string | Buffer, host = tempHost()) {
  const path = join(host.home, 'settings.json');
  if (content !== undefined) writeFileSync(path, content);
  const panel = new Panel();
  const settings = openSettings(host, panel);
  return {
    host,
    path,
    settings,
    panel,
    reported: () => panel.state.notices.map(({ message }) => message.key),
  };
}

it('saves a versioned file that the next start reads', () => {
  const { host, path, settings } = open();
  settings.update('play', { notes: '走毒流' });
  expect(JSON.parse(readFileSync(path, 'utf8')).version).toBe(1);
  expect(open(undefined, host).settings.get().play.notes).toBe('走毒流');
  expect(readdirSync(host.home)).toEqual(['settings.json']);
});

it('refuses a bad value and keeps the old one', () => {
  const { settings } = open();
  expect(() => settings.update('play', { pace: 'slow' as never })).toThrow('play.pace');
  expect(settings.get().play.pace).toBe('watch');
});

it.each(['utf8', 'utf16le'] as const)(
  'reads and updates a file that an editor saved as %s with a BOM',
  (encoding) => {
    const { host, settings, reported } = open(
      Buffer.from('\uFEFF{\r\n"version": 1, "play": {"notes": "hi"}}\r\n', encoding),
    );
    settings.update('play', { pace: 'fast' });
    expect(reported()).toEqual([]);
    expect(open(undefined, host).settings.get().play).toMatchObject({ notes: 'hi', pace: 'fast' });
  },
);

it('reads and updates a file with comments, trailing commas and only one cap', () => {
  const { host, settings, reported } = open(
    '// mine\n{"play": {"notes": "a // b,}",}, /* low */ "models": {"budget": {"dollars": 1}},\n}',
  );
  settings.update('play', { pace: 'fast' });
  expect(reported()).toEqual([]);
  expect(open(undefined, host).settings.get()).toMatchObject({
    play: { notes: 'a // b,}', pace: 'fast' },
    models: { budget: { dollars: 1, requests: 2000 } },
  });
});

const model = { ...modelDefaults, id: 'm', endpoint: 'e', model: 'gamma', verified: [] };
const mine = () => ({
  version: 1,
  models: {
    endpoints: [{ id: 'e', preset: 'openai', name: '', baseUrl: 'https://llm.example/v1' }],
    models: [{ ...model }, { ...model, id: 'n' }],
    roles: { play: 'm' },
    budget: { requests: 15, tokens: 1500, dollars: 0.5, countLocal: false },
  },
  play: { notes: 'poison', pace: 'fast' },
});

function withValue(path: string[], value: unknown) {
  const json = mine();
  path.slice(0, -1).reduce((holder, step) => holder[step], json)[path.at(-1)!] = value;
  return JSON.stringify(json);
}

it.each([
  ['play.pace', 'slow'],
  ['models.models.0.thinking', 'max'],
  ['models.models.1.vision', undefined],
  ['models.endpoints.0.baseUrl', 'no address'],
  ['models.endpoints.0.preset', 'acme'],
  ['models.roles.judge', 'm'],
  ['models.budget.dollars', '$0.50'],
  ['window', 7],
])('keeps all else when %s is %j, and names it', (field, value) => {
  const text = withValue(field.split('.'), value);
  const { host, settings, panel } = open(text);
  expect(panel.state.notices.map(noticeText)).toEqual([expect.stringContaining(`value for ${field}.`)]);
  settings.update('games', { address: 'x' });
  const next = open(undefined, host);
  expect(next.reported()).toEqual([]);
  expect(next.settings.get()).toMatchObject({
    play: { notes: 'poison' },
    models: { models: [{ id: 'm' }, { id: 'n' }], roles: { play: 'm' }, budget: mine().models.budget },
  });
  const copy = readdirSync(host.home).find((name) => name.includes('damaged'))!;
  expect(readFileSync(join(host.home, copy), 'utf8')).toBe(text);
});

it('drops only the model whose endpoint is gone', () => {
  const { models } = open(withValue(['models', 'models', '0', 'endpoint'], 'gone')).settings.get();
  expect(models).toMatchObject({ models: [{ id: 'n' }], budget: { dollars: 0.5 } });
});

it('never loosens a cap, wherever the file is cut off or holds a bad value', () => {
  const whole = JSON.stringify(mine());
  const pathsIn = (value, path: string[] = []): string[][] =>
    Object.entries(value).flatMap(([key, part]) => [
      [...path, key],
      ...(part && typeof part === 'object' ? pathsIn(part, [...path, key]) : []),
    ]);
  const damaged = fc.oneof(
    fc.nat(whole.length - 1).map((end) => whole.slice(0, end)),
    fc
      .tuple(fc.constantFrom(...pathsIn(mine())), fc.constantFrom(-1, 'junk', '1,000', [[]], true))
      .map(([path, value]) => withValue(path, value)),
  );
  const host = tempHost();
  fc.assert(
    fc.property(damaged, (text) => {
      const { budget } = open(text, host).settings.get().models;
      for (const cap of caps) expect(budget[cap] ?? Infinity).toBeLessThanOrEqual(mine().models.budget[cap]);
    }),
    { seed: 1, numRuns: 400 },
  );
});

it.each(['{ not json }', '', '[]'])('keeps a copy of %j, and says that the caps are closed', (text) => {
  const { host, settings, reported } = open(text);
  settings.update('play', { notes: 'new' });
  const copy = readdirSync(host.home).find((name) => name.includes('damaged'))!;
  expect(readFileSync(join(host.home, copy), 'utf8')).toBe(text);
  expect(reported()).toEqual(['storage.capsClosed', 'storage.damaged']);
});

it('keeps the models of a file with a comma missing', () => {
  const { models } = open(JSON.stringify(mine()).replace(',"roles"', '"roles"')).settings.get();
  expect(models).toEqual(mine().models);
});

it('leaves a newer version’s file alone, and works from memory', () => {
  const { path, settings, reported } = open('{"version": 2, "play": 7}');
  settings.update('play', { notes: 'a' });
  settings.update('play', { pace: 'fast' });
  expect(settings.get().play).toMatchObject({ notes: 'a', pace: 'fast' });
  expect(readFileSync(path, 'utf8')).toBe('{"version": 2, "play": 7}');
  expect(reported()).toEqual(['storage.newer']);
});

it('keeps what another process saved meanwhile', () => {
  const first = open();
  open(undefined, first.host).settings.update('play', { notes: 'theirs' });
  first.settings.update('play', { pace: 'fast' });
  expect(open(undefined, first.host).settings.get().play).toMatchObject({ notes: 'theirs', pace: 'fast' });
});

it('reports a failed write, and saves that change with the next one', () => {
  const host = tempHost();
  const full = () => {
    throw new Error('ENOSPC');
  };
  const failing = { ...host, openStore: full as typeof host.openStore };
  const { settings, reported } = open(undefined, failing);
  settings.update('play', { notes: 'kept' });
  expect(reported()).toEqual(['storage.notSaved']);
  Object.assign(failing, host);
  settings.update('play', { pace: 'fast' });
  expect(open(undefined, host).settings.get().play.notes).toBe('kept');
});

it('takes over a lock that a crash left', () => {
  const { path, settings } = open();
  writeFileSync(`${path}.busy`, '');
  settings.update('play', { notes: 'saved' });
  expect(readFileSync(path, 'utf8')).toContain('saved');
});
