import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** Recordings of the real games sit beside the project; they are not ours to ship. */
const root = resolve(import.meta.dirname, '../../shared/recordings');

export const hasRecordings: boolean = existsSync(root);

/** The paths of a folder's JSON Lines files, as `readRecording` takes them. */
export function listRecordings(folder: string): string[] {
  if (!hasRecordings) return [];
  return readdirSync(join(root, folder))
    .filter((name) => name.endsWith('.jsonl.gz'))
    .map((name) => `${folder}/${name}`);
}

export function readRecordingText(path: string): string {
  return gunzipSync(readFileSync(join(root, path))).toString();
}

export function readRecording<Row>(path: string): Row[] {
  return readRecordingText(path)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Row);
}
