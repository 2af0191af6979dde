import { type JsonLimits, parseJson } from '../platform/json';

/** Nothing for text that isn't JSON within the limits. */
export function jsonIn(text: string, limits?: JsonLimits): unknown {
  try {
    return parseJson(text, limits);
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
