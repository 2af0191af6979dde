/** `AbortSignal.any`, which Node 18.15 lacks. For short-lived signals: it listens until one aborts. */
export function anySignal(signals: AbortSignal[]): AbortSignal {
  const any = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) any.abort(signal.reason);
    else signal.addEventListener('abort', () => any.abort(signal.reason), { signal: any.signal });
  }
  return any.signal;
}
