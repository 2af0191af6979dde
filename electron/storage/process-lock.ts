// The product's one lock between processes. The system holds it for an open file and frees it when the
// process ends, however it ends, so neither process ids nor the clock have any say in it.
import { closeSync, fstatSync, futimes, mkdirSync, openSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { tryLock as lockDescriptor, unlock as unlockDescriptor } from 'fs-native-extensions';

/** Calling it again does nothing. */
export type Unlock = () => void;

const RETRY_MS = 1;
/** Systems clear temporary files that have gone untouched for days. */
const TOUCH_MS = 3_600_000;

function holding(path: string, descriptor: number): Unlock {
  const touch = setInterval(() => futimes(descriptor, new Date(), new Date(), () => undefined), TOUCH_MS);
  touch.unref();
  let held = true;
  return () => {
    if (!held) return;
    held = false;
    clearInterval(touch);
    try {
      rmSync(path, { force: true });
    } catch {
      // A file that nobody has locked stops nobody.
    }
    closeSync(descriptor);
  };
}

/** A holder removes the file before letting go, so a lock on a file that has lost its name is worthless. */
function stillNamed(path: string, descriptor: number): boolean {
  const named = statSync(path, { bigint: true, throwIfNoEntry: false });
  return named?.ino === fstatSync(descriptor, { bigint: true }).ino;
}

/** Holders lock exclusively; those who only ask share the lock for an instant. */
function hasHolder(descriptor: number): boolean {
  if (!lockDescriptor(descriptor, { shared: true })) return true;
  unlockDescriptor(descriptor);
  return false;
}

/** Nothing if the lock is held, by another process or by this one. The file exists only for the lock. */
export function tryLock(path: string): Unlock | undefined {
  mkdirSync(dirname(path), { recursive: true });
  for (;;) {
    const descriptor = openSync(path, 'a+', 0o600);
    let unlock: Unlock | undefined;
    try {
      if (!lockDescriptor(descriptor)) {
        if (hasHolder(descriptor)) return undefined;
      } else if (stillNamed(path, descriptor)) return (unlock = holding(path, descriptor));
    } finally {
      if (!unlock) closeSync(descriptor);
    }
  }
}

/** For locks that are held for one read and one write. It blocks, and throws when its patience is over. */
export function waitForLock(path: string, patienceMs: number): Unlock {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    const unlock = tryLock(path);
    if (unlock) return unlock;
    if (performance.now() > deadline) throw new Error(`EBUSY: another process holds ${path}`);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
}

/** Asking never makes another process's `tryLock` fail. */
export function isLocked(path: string): boolean {
  let descriptor: number;
  try {
    descriptor = openSync(path, 'r');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false;
    throw error;
  }
  try {
    return hasHolder(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
