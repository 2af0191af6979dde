import { mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

/** A lock is held for one read and one write, so an older one was left by a crash. */
const STALE_MS = 5000;
const RETRY_MS = 2;

function tryLock(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    const taken = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - taken) > STALE_MS) rmSync(lock, { recursive: true, force: true });
    return false;
  }
}

/** Keeps other processes from changing the file until the returned function is called. */
export function lockFile(path: string): () => void {
  const lock = `${path}.lock`;
  mkdirSync(dirname(path), { recursive: true });
  while (!tryLock(lock)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  return () => rmSync(lock, { recursive: true, force: true });
}
