import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { tempFolder } from '../../testing/temp-host';
import { isLocked, tryLock, waitForLock } from './process-lock';

function inAnotherProcess(script: string, ...args: string[]) {
  const locks = JSON.stringify(resolve(import.meta.dirname, 'process-lock.ts'));
  const code = `const locks = require(${locks}); const [path, counter] = process.argv.slice(1); ${script}`;
  const child = spawn(process.execPath, ['-r', 'tsx/cjs', '-e', code, ...args]);
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

it('has one holder at a time, and leaves no file', () => {
  const folder = tempFolder();
  const path = join(folder, 'a.lock');
  const first = tryLock(path)!;
  expect([isLocked(path), tryLock(path)]).toEqual([true, undefined]);
  expect(() => waitForLock(path, 5)).toThrow('EBUSY');
  first();
  const second = tryLock(path)!;
  first();
  expect(isLocked(path)).toBe(true);
  second();
  expect([isLocked(path), readdirSync(folder)]).toEqual([false, []]);
});

it('stays with a live holder whatever the clock says, and is free once that is killed', async () => {
  const path = join(tempFolder(), 'a.lock');
  const holder = inAnotherProcess('locks.tryLock(path); console.log(); process.stdin.resume()', path);
  await once(holder.stdout, 'data');
  utimesSync(path, 1, 1);
  vi.setSystemTime('2099-01-01');
  onTestFinished(() => void vi.useRealTimers());
  expect([isLocked(path), tryLock(path)]).toEqual([true, undefined]);

  holder.kill('SIGKILL');
  await once(holder, 'exit');
  writeFileSync(path, String(process.pid));
  expect(isLocked(path)).toBe(false);
  waitForLock(path, 0)();
});

it('loses no update when processes race for it', async () => {
  const folder = tempFolder();
  const counter = join(folder, 'count');
  writeFileSync(counter, '0');
  const script = `for (let i = 0; i < 300; i++) {
    locks.isLocked(path);
    const unlock = locks.waitForLock(path, 50000);
    fs.writeFileSync(counter, String(Number(fs.readFileSync(counter, 'utf8')) + 1));
    unlock();
  }`;
  await Promise.all(
    [1, 2, 3].map(() => once(inAnotherProcess(script, join(folder, 'a.lock'), counter), 'exit')),
  );
  expect(readFileSync(counter, 'utf8')).toBe('900');
});
