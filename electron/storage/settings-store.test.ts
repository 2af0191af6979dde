import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { tempHost } from '../../testing/temp-host';
import { Panel } from '../platform/panel';
import { openSettings } from './settings-store';

function open(content?: string | Buffer, host = tempHost()) {
  const path = join(host.home, 'settings.json');
  if (content !== undefined) writeFileSync(path, content);
  const panel = new Panel();
  const settings = openSettings(host, panel);
  return { host, path, settings, reported: () => panel.state.notices.map(({ message }) => message.key) };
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

it.each([
  '{ not json }',
  '{"version": 1, "play": {"no',
  '',
  '[]',
  '{"models": {"endpoints": [{"id": "a", "preset": "custom", "name": "", "baseUrl": "no address"}]}}',
  '{"version": 1, "play": {"pace": 7}}',
])('sets the damaged file %j aside', (text) => {
  const { host, settings, reported } = open(text);
  settings.update('play', { notes: 'new' });
  const aside = readdirSync(host.home).find((name) => name.includes('damaged'))!;
  expect(readFileSync(join(host.home, aside), 'utf8')).toBe(text);
  expect(reported()).toEqual(['settings.damaged']);
});

it('leaves a newer version’s file alone, and works from memory', () => {
  const { path, settings, reported } = open('{"version": 2, "play": 7}');
  settings.update('play', { notes: 'a' });
  settings.update('play', { pace: 'fast' });
  expect(settings.get().play).toMatchObject({ notes: 'a', pace: 'fast' });
  expect(readFileSync(path, 'utf8')).toBe('{"version": 2, "play": 7}');
  expect(reported()).toEqual(['settings.newer']);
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
  expect(reported()).toEqual(['settings.notSaved']);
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
