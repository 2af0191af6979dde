import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Problem } from '#shared/notice';
import { meetingFolder } from '../platform/meeting-folder';
import { readText } from '../platform/text-file';
import { jsonIn } from '../storage/json-in';
import { isLocked, tryLock, type Unlock, waitForLock } from '../storage/process-lock';

const ownerSchema = z.object({
  /** `panel`, or the command, such as `spiremate play`. */
  name: z.string(),
  /** Only for the player to read. */
  processId: z.number(),
});

/** Who may act in a game. */
export type Owner = z.infer<typeof ownerSchema>;

const PATIENCE_MS = 2000;

/** The owner's name stands beside the lock, as Windows lets nobody read a locked file. */
function withLockFiles<Result>(gameUrl: string, work: (lock: string, nameplate: string) => Result): Result {
  const address = new URL(gameUrl).host.replace(/^(localhost|\[::1\])/, '127.0.0.1');
  const stem = join(meetingFolder(), `game-${address.replace(/\W/g, '_')}`);
  const done = waitForLock(`${stem}.turn`, PATIENCE_MS);
  try {
    return work(`${stem}.lock`, `${stem}.json`);
  } finally {
    done();
  }
}

function readOwner(nameplate: string): Owner | undefined {
  return existsSync(nameplate) ? ownerSchema.safeParse(jsonIn(readText(nameplate))).data : undefined;
}

export function ownerOf(gameUrl: string): Owner | undefined {
  return withLockFiles(gameUrl, (lock, nameplate) => (isLocked(lock) ? readOwner(nameplate) : undefined));
}

/** Throws a Problem that names the owner, if the game has one. */
export function lockGame(gameUrl: string, name: string): Unlock {
  return withLockFiles(gameUrl, (lock, nameplate) => {
    const unlock = tryLock(lock);
    if (!unlock) {
      const params = readOwner(nameplate) ?? { name: '?', processId: '?' };
      throw new Problem({ message: { key: 'play.owned', params } });
    }
    try {
      writeFileSync(nameplate, JSON.stringify({ version: 1, name, processId: process.pid }));
    } catch {
      // On a full disk the lock still holds, without a name.
    }
    let held = true;
    return () => {
      if (held) rmSync(nameplate, { force: true });
      held = false;
      unlock();
    };
  });
}
