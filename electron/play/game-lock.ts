import { linkSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir, uptime, userInfo } from 'node:os';
import { join } from 'node:path';
import { Problem } from '#shared/notice';
import { isAlive } from '../platform/processes';

/** Who may act in a game. */
export interface Owner {
  /** `panel`, or the command, such as `spiremate play`. */
  name: string;
  processId: number;
}

/** A folder of this user's, the same whatever the home folder. */
export function runtimeFolder(): string {
  const folder = join(tmpdir(), `spiremate-${process.getuid?.() ?? userInfo().username}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

function lockFile(gameUrl: string): string {
  const { host } = new URL(gameUrl);
  const address = host.replace(/^(localhost|\[::1\])/, '127.0.0.1');
  return join(runtimeFolder(), `${address.replace(/\W/g, '_')}.lock`);
}

export function ownerOf(gameUrl: string): Owner | undefined {
  const file = lockFile(gameUrl);
  try {
    const owner = JSON.parse(readFileSync(file, 'utf8')) as Owner;
    const sinceBoot = statSync(file).mtimeMs > Date.now() - uptime() * 1000;
    return sinceBoot && isAlive(owner.processId) ? owner : undefined;
  } catch {
    return undefined;
  }
}

/** Takes the game's lock, also from an owner that died, and returns the function that frees it. */
export function lockGame(gameUrl: string, name: string): () => void {
  const file = lockFile(gameUrl);
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, JSON.stringify({ version: 1, name, processId: process.pid }));
  try {
    for (let attempt = 0; ; attempt++) {
      try {
        // Unlike a write, a link appears whole or not at all.
        linkSync(draft, file);
        return () => rmSync(file, { force: true });
      } catch (error) {
        const owner = ownerOf(gameUrl);
        if (owner) throw new Problem({ message: { key: 'play.owned', params: { ...owner } } });
        if (attempt > 0) throw error;
        rmSync(file, { force: true });
      }
    }
  } finally {
    rmSync(draft, { force: true });
  }
}
