import { Problem } from '#shared/notice';

/** The largest real input, a mod's card list, is under 2 million characters and 10 levels deep. */
export const MAX_JSON_LENGTH = 16_000_000;
export const MAX_JSON_DEPTH = 64;

function nestsTooDeep(value: unknown, depthLeft: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (depthLeft === 0) return true;
  for (const child of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof child === 'object' && nestsTooDeep(child, depthLeft - 1)) return true;
  }
  return false;
}

/** `JSON.parse` for outside text, with limits. Throws a Problem that names the fault. */
export function parseJson(text: string, maxLength: number = MAX_JSON_LENGTH): unknown {
  if (text.length > maxLength) {
    throw new Problem({ message: { key: 'core.jsonTooLarge', params: { limit: maxLength / 1e6 } } });
  }
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // The engine's own message quotes the text, which may hold a secret.
    const detail = /position \d+/.exec((error as Error).message)?.[0];
    throw new Problem({ message: { key: 'core.notJson' }, detail });
  }
  if (nestsTooDeep(value, MAX_JSON_DEPTH)) {
    throw new Problem({ message: { key: 'core.jsonTooDeep', params: { limit: MAX_JSON_DEPTH } } });
  }
  return value;
}
