import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** The game's own text sits beside the project; it is not ours to ship. */
const root = resolve(import.meta.dirname, '../../../shared/game-data/game-text-v0.110');

export const hasGameText: boolean = existsSync(root);

export function gameText(language: 'eng' | 'zhs', table: string): Record<string, string> {
  const text = gunzipSync(readFileSync(join(root, language, `${table}.json.gz`))).toString();
  return JSON.parse(text) as Record<string, string>;
}
