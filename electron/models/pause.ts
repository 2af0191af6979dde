import { setTimeout as delay } from 'node:timers/promises';

/** Waits, or throws the signal's reason as soon as it aborts. */
export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await delay(ms, undefined, { signal }).catch(() => signal.throwIfAborted());
}

/** Stops waiting for shared work when the signal aborts, and leaves the work running. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** `soon` does the work now, or when `ms` have passed since it was last done. `finish` does what is owed. */
export function throttled(ms: number, work: () => void): { soon: () => void; finish: () => void } {
  let resting: NodeJS.Timeout | undefined;
  let owed = false;
  function soon(): void {
    owed = resting !== undefined;
    if (owed) return;
    resting = setTimeout(() => {
      resting = undefined;
      if (owed) soon();
    }, ms);
    work();
  }
  function finish(): void {
    clearTimeout(resting);
    if (owed) work();
  }
  return { soon, finish };
}
