import { parseJson } from '../platform/json';

/** Nothing for text that isn't JSON within the limits. */
export function jsonIn(text: string, maxLength?: number): unknown {
  try {
    return parseJson(text, maxLength);
  } catch {
    return undefined;
  }
}

/** Without the comments and trailing commas that editing by hand leaves. Nothing else is repaired. */
export function withoutComments(json: string): string {
  return json
    .replace(/("(?:\\.|[^"\\])*"?)|\/\/.*|\/\*[^]*?(?:\*\/|$)/g, '$1')
    .replace(/("(?:\\.|[^"\\])*"?)|,(?=\s*[}\]])/g, '$1');
}
