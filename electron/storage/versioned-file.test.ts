import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { tempFolder } from '../../testing/temp-host';
import { Panel } from '../platform/panel';
import { type FileFormat, VersionedFile } from './versioned-file';

const schema = z.object({ items: z.array(z.object({ name: z.string() })).default([]) });
const add = (name: string) => (content) => ({ items: [...content.items, { name }] });
const namesIn = (path: string) => JSON.parse(readFileSync(path, 'utf8')).items.map(({ name }) => name);

function open(path: string, format: FileFormat<any> = {}, panel = new Panel()) {
  const reported = () => panel.state.notices.map(({ message }) => `${message.key} ${message.params?.file}`);
  return { file: new VersionedFile(path, schema, panel, format), reported };
}

function fullDisk() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const disk = { full: true };
  const on = (path: string) => ({
    save(json) {
      if (disk.full) throw new Error('ENOSPC');
      writeFileSync(path, JSON.stringify(json));
    },
  });
  return { disk, on };
}

it('names each file that a full disk refused, and saves them all by itself once there is room', () => {
  const { disk, on } = fullDisk();
  const panel = new Panel();
  const [keys, chat] = ['keys.json', 'chat.json'].map((name) => join(tempFolder(), name));
  const { file, reported } = open(keys!, on(keys!), panel);
  file.change(add('mine'));
  open(chat!, on(chat!), panel).file.change(add('hello'));
  vi.advanceTimersByTime(3000);
  expect(reported()).toEqual(['storage.notSaved keys.json', 'storage.notSaved chat.json']);

  open(keys!).file.change(add('theirs'));
  disk.full = false;
  vi.advanceTimersByTime(3000);
  expect([namesIn(keys!), namesIn(chat!), reported()]).toEqual([['theirs', 'mine'], ['hello'], []]);
});

it('makes no change that must be on disk and can’t be', () => {
  const path = join(tempFolder(), 'a.json');
  const { file } = open(path, fullDisk().on(path));
  expect(() => file.changeOnDisk(add('hold'))).toThrow('ENOSPC');
  expect(file.read().items).toEqual([]);
});

it('does not bring back a folder that was deleted while a change waited', () => {
  const { disk, on } = fullDisk();
  const path = join(tempFolder(), 'run', 'chat.json');
  mkdirSync(dirname(path));
  open(path, on(path)).file.change(add('private'));
  rmSync(dirname(path), { recursive: true });
  disk.full = false;
  vi.advanceTimersByTime(3000);
  expect(existsSync(dirname(path))).toBe(false);
});

it('removes the drafts that a crash left, at the start and at each change', () => {
  const folder = tempFolder();
  const crash = () => writeFileSync(join(folder, 'keys.json.tmp-1234567890abcdef'), 'sk-old');
  crash();
  const { file } = open(join(folder, 'keys.json'));
  expect(readdirSync(folder)).toEqual([]);
  crash();
  file.change(add('a'));
  expect(readdirSync(folder)).toEqual(['keys.json']);
});

it('never writes more than it reads', () => {
  const path = join(tempFolder(), 'a.json');
  const { file } = open(path, { maxLength: 100 });
  file.change(add('a'));
  expect(() => file.change(add('b'.repeat(100)))).toThrow('is full');
  expect(namesIn(path)).toEqual(['a']);
});

it('migrates once, and leaves out only the bad entries', () => {
  const path = join(tempFolder(), 'a.json');
  writeFileSync(path, JSON.stringify({ version: 1, names: ['a', 7, null, 'b'] }));
  const migrations = [({ names }) => ({ items: names.map((name) => ({ name })) })];
  const { file, reported } = open(path, { migrations });
  file.change(add('c'));
  expect(reported()).toEqual(['storage.badFields a.json']);
  expect(
    open(path, { migrations })
      .file.read()
      .items.map(({ name }) => name),
  ).toEqual(['a', 'b', 'c']);
});
