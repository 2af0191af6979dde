import { createHash } from 'node:crypto';
import { createReadStream, type Stats } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { parse } from 'lossless-json';
import { Problem } from '#shared/notice';
import { parseJson } from '../../platform/json';
import { decodeText } from '../../platform/text-file';
import { problem } from './problem';

/** A late co-op save is under 1 MB. */
export const MAX_FILE_BYTES = 32 * 1024 * 1024;

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
  return undefined;
}

export const statOf = (path: string): Promise<Stats | undefined> => stat(path).catch(unlessMissing);

export const exists = async (path: string): Promise<boolean> => (await statOf(path)) !== undefined;

/** Sorted; none for a missing folder. */
export const namesIn = async (folder: string): Promise<string[]> =>
  ((await readdir(folder).catch(unlessMissing)) ?? []).sort();

/** Nothing for a missing file. */
export async function readBytes(path: string): Promise<Buffer | undefined> {
  const size = (await statOf(path))?.size;
  if (size === undefined) return undefined;
  if (size > MAX_FILE_BYTES) throw problem('fileTooLarge', { path });
  return readFile(path).catch(unlessMissing);
}

export async function readText(path: string): Promise<string | undefined> {
  const bytes = await readBytes(path);
  return bytes && decodeText(bytes);
}

/** Numbers come as `LosslessNumber`s, since the game's ids have 64 bits. */
export function parseObject(bytes: Buffer, path: string): JsonObject {
  try {
    const text = decodeText(bytes);
    if (isObject(parseJson(text))) return parse(text) as JsonObject;
  } catch (error) {
    throw problem('fileUnreadable', { path }, error instanceof Problem ? error.message : undefined);
  }
  throw problem('fileUnreadable', { path });
}

/** Nothing for a missing file; a Problem for a damaged one. */
export async function readObject(path: string): Promise<JsonObject | undefined> {
  const bytes = await readBytes(path);
  return bytes && parseObject(bytes, path);
}

/** SHA-256 in upper-case hex, as the mod writes it. */
export const hashOf = (bytes: Buffer | string): string =>
  createHash('sha256').update(bytes).digest('hex').toUpperCase();

/** For a file of any size. Nothing for a missing one. */
export async function hashOfFile(path: string): Promise<string | undefined> {
  if (!(await exists(path))) return undefined;
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return hash.digest('hex').toUpperCase();
}
