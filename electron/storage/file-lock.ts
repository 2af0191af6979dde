import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isAlive } from '../platform/processes';

/** A lock is held for one read and one write, so an older one was left by a crash. */
const STALE_MS = 5000;
const RETRY_MS = 2;

/** A lock is a folder that holds one entry, named after its owner's process id. */
function abandoned(lock: string): boolean {
  try {
    const [owner] = readdirSync(lock);
    return (!!owner && !isAlive(Number(owner))) || Math.abs(Date.now() - statSync(lock).mtimeMs) > STALE_MS;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOTDIR';
  }
}

const release = (lock: string): void => rmSync(lock, { recursive: true, force: true });

function tryLock(lock: string): boolean {
  try {
    mkdirSync(lock);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    if (abandoned(lock)) release(lock);
    return false;
  }
  try {
    mkdirSync(join(lock, String(process.pid)));
  } catch {
    // On a full disk the lock has no owner's name, and only its age can end it after a crash.
  }
  return true;
}

/** Keeps other processes from changing the file until the returned function is called. */
export function lockFile(path: string): () => void {
  const lock = `${path}.lock`;
  mkdirSync(dirname(path), { recursive: true });
  while (!tryLock(lock)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  return () => release(lock);
}
