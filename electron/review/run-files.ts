// From a run file's bytes to its JSON, with a message for each way in which that fails.
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { MAX_RUN_FILE_BYTES } from '#shared/contract/review';
import { Problem } from '#shared/notice';
import type { PastRun } from '#shared/review';
import { namedCharacter, namedRoom } from '#engine/review/names';
import type { RunHead } from '#engine/review/run-file';
import { parseJson } from '../platform/json';
import { decodeText } from '../platform/text-file';

export const tooLarge = (): Problem =>
  new Problem({ message: { key: 'review.file.tooLarge', params: { limit: MAX_RUN_FILE_BYTES / 1e6 } } });

/** The system's own message would quote the path, which has a Steam id in it. */
export const unreadable = (error: unknown): Problem =>
  new Problem({ message: { key: 'review.file.unreadable' }, detail: (error as NodeJS.ErrnoException).code });

export function runJson(bytes: Uint8Array): unknown {
  const text = decodeText(bytes).trim();
  // A crash can leave a file's length on disk, and zeros for its content.
  if (/^\0*$/.test(text)) throw new Problem({ message: { key: 'review.file.empty' } });
  if (text.startsWith('{"type":"run"')) throw new Problem({ message: { key: 'review.file.journal' } });
  try {
    return parseJson(text);
  } catch (error) {
    const { message, detail } = (error as Problem).notice;
    const stopsEarly = !text.endsWith('}') || detail === `position ${text.length}`;
    if (message.key === 'core.notJson' && text.startsWith('{') && stopsEarly && !/\}\s*[^\s,\]}]/.test(text))
      throw new Problem({ message: { key: 'review.file.cutOff' } });
    throw error;
  }
}

export function runJsonAt(path: string): unknown {
  let bytes: Buffer;
  try {
    const found = statSync(path);
    if (!found.isFile()) throw new Problem({ message: { key: 'review.file.notRun' } });
    if (found.size > MAX_RUN_FILE_BYTES) throw tooLarge();
    bytes = readFileSync(path);
  } catch (error) {
    throw error instanceof Problem ? error : unreadable(error);
  }
  return runJson(bytes);
}

/** The same for every copy of a run, a co-op partner's included. It holds no player's id. */
export function runIdOf({ startTime, seed, players, ...rest }: RunHead): string {
  const known = [startTime, seed, players.map(({ character }) => character).sort()];
  const identity = startTime === undefined ? [known, rest.floor, rest.seconds, rest.outcome] : known;
  return createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 20);
}

/** The first player, unless one of `accounts` is in the party. */
export function ownPlayer({ players }: RunHead, accounts: Iterable<number | undefined>): number {
  const places = [...accounts].map((account) =>
    account ? players.findIndex(({ id }) => id === account) : -1,
  );
  return places.find((place) => place >= 0) ?? 0;
}

export function pastRunOf(
  head: RunHead,
  place: Pick<PastRun, 'id' | 'file' | 'imported' | 'own' | 'writtenAt'>,
): PastRun {
  const { startTime, seconds, seed, ascension, outcome, floor, players, killer, mode } = head;
  return {
    ...place,
    startedAt: startTime === undefined ? undefined : new Date(startTime * 1000).toISOString(),
    ms: seconds && seconds * 1000,
    seed,
    ascension,
    outcome,
    floor,
    party: players.map(({ character }) => namedCharacter(character)),
    killer: killer === undefined ? undefined : namedRoom(killer),
    mode,
  };
}
