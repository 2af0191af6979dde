import { readFileSync } from 'node:fs';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or the encoding that a byte order mark names, as Notepad and PowerShell write one. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

export function readText(path: string): string {
  return decodeText(readFileSync(path));
}

/** The same text as plain UTF-8, for one that is too large to hold as a string. */
export function asUtf8(bytes: Buffer): Buffer {
  const marked = getBOMEncoding(bytes);
  if (marked === 'utf-8') return bytes.subarray(3);
  return marked ? Buffer.from(decodeText(bytes)) : bytes;
}
