import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeFileSync } from 'atomically';
import type { ExpectedFight } from '#shared/review';
import type { RunHead } from '#engine/review/run-file';
import type { RunDigest } from '#engine/review/statistics';
import { judgeMark } from '#engine/review/values';
import { VERSION } from '../platform/version';

const CACHE_VERSION = 1;

interface Content {
  /** By path. `stamp` is the file's size and time of change. */
  heads: Record<string, { stamp: string; head: RunHead }>;
  /** These two by a run's id and the player's place. */
  digests: Record<string, RunDigest>;
  fights: Record<string, ExpectedFight[]>;
}

const headerOf = (body: string): string =>
  JSON.stringify({
    version: CACHE_VERSION,
    judge: `${VERSION} ${judgeMark()}`,
    sha256: createHash('sha256').update(body).digest('hex'),
  });

/** What was worked out from run files. One of another version or tactician, or a damaged one, is made anew. */
export class ReviewCache {
  readonly content: Content = { heads: {}, digests: {}, fights: {} };

  constructor(private readonly path: string) {
    try {
      const [header, body = ''] = readFileSync(path, 'utf8').split('\n');
      if (header === headerOf(body)) this.content = JSON.parse(body) as Content;
    } catch {
      // There is none yet.
    }
  }

  save(): void {
    const body = JSON.stringify(this.content);
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      writeFileSync(this.path, `${headerOf(body)}\n${body}\n`, { fsync: false, mode: 0o600 });
    } catch {
      // It only saves time: the next start works everything out again.
    }
  }
}
