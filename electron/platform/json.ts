import { Problem } from '#shared/notice';

/** The largest real input, a mod's card list, is under 2 million characters, 30,000 values and 10 levels. */
export const MAX_JSON_LENGTH = 16_000_000;
export const MAX_JSON_DEPTH = 64;
const MAX_JSON_VALUES = 250_000;

export interface JsonLimits {
  maxLength?: number;
  maxValues?: number;
}

function nestsTooDeep(value: unknown, depthLeft: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (depthLeft === 0) return true;
  for (const child of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof child === 'object' && nestsTooDeep(child, depthLeft - 1)) return true;
  }
  return false;
}

/** Counted before parsing, as a value costs far more memory than the few characters that write it. */
function hasMoreValues(text: string, most: number): boolean {
  let count = 0;
  let inString = false;
  for (let at = 0; at < text.length && count <= most; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += Number(character === '\\');
    else if (character === ',' || character === '[' || character === '{') count++;
  }
  return count > most;
}

export function tooLargeJson(maxLength: number = MAX_JSON_LENGTH): Problem {
  return new Problem({ message: { key: 'core.jsonTooLarge', params: { limit: maxLength / 1e6 } } });
}

/** `JSON.parse` with limits, by default those for outside text. Throws a Problem that names the fault. */
export function parseJson(
  text: string,
  { maxLength = MAX_JSON_LENGTH, maxValues = MAX_JSON_VALUES }: JsonLimits = {},
): unknown {
  if (text.length > maxLength) throw tooLargeJson(maxLength);
  if (text.length > maxValues && hasMoreValues(text, maxValues)) {
    throw new Problem({
      message: { key: 'core.jsonTooManyValues', params: { limit: maxValues.toLocaleString('en') } },
    });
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
