import { readFileSync, statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { Problem } from '#shared/notice';
import { parseState } from '../mods/communicationmod/json';
import { decodeText } from '../platform/text-file';
import { UsageError, usageError } from './usage';

const MAX_FILE_BYTES = 256_000_000;

/** One state of a file. `read` throws if its text is not JSON. */
export interface SavedState {
  line: number;
  read(): unknown;
}

export async function readStatesFile(path: string): Promise<string> {
  const tooLarge = (): UsageError => usageError('cli.fileTooLarge', { limit: MAX_FILE_BYTES / 1e6 });
  try {
    if (path !== '-' && statSync(path).size > MAX_FILE_BYTES) throw tooLarge();
    const bytes = path === '-' ? await buffer(limited(process.stdin, tooLarge)) : readFileSync(path);
    return decodeText(path.endsWith('.gz') ? gunzipSync(bytes, { maxOutputLength: MAX_FILE_BYTES }) : bytes);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new UsageError({
      message: { key: 'cli.cannotRead', params: { path } },
      detail: (error as Error).message,
    });
  }
}

async function* limited(chunks: AsyncIterable<Buffer>, tooLarge: () => Error): AsyncIterable<Buffer> {
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > MAX_FILE_BYTES) throw tooLarge();
    yield chunk;
  }
}

/** A record keeps its state under `state`, and the main mod's replies theirs under `data`. */
function unwrap(value: unknown): unknown {
  const { state, ok, data } = (value ?? {}) as { state?: unknown; ok?: unknown; data?: unknown };
  if (ok === true && data) return unwrap(data);
  return state && typeof state === 'object' ? state : value;
}

/** The states in one JSON value, in an array of them, or in JSON Lines. */
export function splitStates(text: string): SavedState[] {
  // Text pasted from a bug report comes with fences and comments.
  const lines = text
    .split(/\r\n?|\n/)
    .map((content, at) => ({ content: content.trim(), line: at + 1 }))
    .filter(({ content }) => content && !/^(```|\/\/|#)/.test(content));
  const [first] = lines;
  if (!first) return [];
  const readWhole = (): unknown => parseState(lines.map(({ content }) => content).join('\n'));
  try {
    return [readWhole()].flat().map((value) => ({ line: first.line, read: () => unwrap(value) }));
  } catch {
    if (/^[[{]$/.test(first.content)) return [{ line: first.line, read: readWhole }];
    return lines.map(({ content, line }) => ({
      line,
      read: () => unwrap(parseState(content.replace(/,$/, ''))),
    }));
  }
}
