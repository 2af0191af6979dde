import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or the encoding that a byte order mark names, as Notepad and PowerShell write one. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

export function readText(path: string): string {
  return decodeText(readFileSync(path));
}
