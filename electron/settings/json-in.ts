import { parseJson } from '../json';

/** Nothing for text that isn't JSON within the limits. */
export function jsonIn(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}
