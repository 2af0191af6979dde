export const SCRIPT_LIMITS = {
  codeLength: 100_000,
  /** Time spent computing, apart from waiting for the game. */
  computeMs: 5000,
  memoryBytes: 64 * 1024 * 1024,
  moves: 300,
  /** Calls to `sts` of any kind. */
  calls: 2000,
  outputLength: 64_000,
  screenshots: 3,
};

export const STS_METHODS =
  `state observe screenshot play end choose potion proceed confirm cancel skip leave back
  wait restart options take command key click say`.split(/\s+/);

/** From the worker. It blocks after a `call` until the answer is on its port. */
export type WorkerMessage =
  | { type: 'call'; method: string; args: string }
  | { type: 'print'; text: string }
  | { type: 'done'; error?: string };
