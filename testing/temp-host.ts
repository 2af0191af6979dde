import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Host } from '../electron/platform/host';
import { nodeHost } from '../electron/wiring/node-host';

/** A folder that is removed when the test ends. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'spiremate-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** An English host with a home of its own, which looks for no game. */
export function tempHost(home: string = tempFolder()): Host {
  return { ...nodeHost(resolve(import.meta.dirname, '../dist'), home), locale: 'en', gameAddresses: [] };
}
