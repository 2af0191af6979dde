import { readFileSync, statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { Problem } from '#shared/notice';
import { asUtf8 } from '../platform/text-file';
import { UsageError, usageError } from './usage';

const MAX_FILE_BYTES = 256_000_000;

/** As UTF-8. Bytes lie outside the heap, which a large file would fill as text. */
export async function readStatesFile(path: string): Promise<Buffer> {
  const tooLarge = (): UsageError => usageError('cli.fileTooLarge', { limit: MAX_FILE_BYTES / 1e6 });
  try {
    if (path !== '-' && statSync(path).size > MAX_FILE_BYTES) throw tooLarge();
    const bytes = path === '-' ? await buffer(limited(process.stdin, tooLarge)) : readFileSync(path);
    return asUtf8(path.endsWith('.gz') ? gunzipSync(bytes, { maxOutputLength: MAX_FILE_BYTES }) : bytes);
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
