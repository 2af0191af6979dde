/** Java `.properties` text, edited in place so that every other line stays as it was. */

/** One entry, with any lines that a trailing backslash joins to it. */
const entry = (key: string): RegExp =>
  new RegExp(String.raw`^[ \t]*${key}(?![^\s=:])[ \t]*[=:]?[ \t]*((?:\\\r?\n|\\.|[^\\\r\n])*)`, 'gm');

export function getProperty(text: string, key: string): string | undefined {
  const value = [...text.matchAll(entry(key))].at(-1)?.[1];
  return value?.replace(/\\(?:\r?\n[ \t]*|u([0-9a-fA-F]{4})|(.))/g, (_, code?: string, character?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (character ?? ''),
  );
}

export function setProperty(text: string, key: string, value: string): string {
  const escaped = value
    .replace(/[\\:=#!]|^ /g, '\\$&')
    .replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const line = `${key}=${escaped}`;
  if (entry(key).test(text)) return text.replace(entry(key), () => line);
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  return `${text}${text === '' || text.endsWith('\n') ? '' : newline}${line}${newline}`;
}
