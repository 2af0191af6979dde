import { Console } from 'node:console';

/** What a terminal would obey, and what reverses the text around it. Line breaks and tabs are neither. */
const OBEYED = /(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

/** In this form a character is harmless in text, and keeps its value inside a JSON string. */
const spelledOut = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Names and errors come from games, files and models. Whatever any command prints from now on stays text. */
export function printOnlyText(): void {
  for (const stream of [process.stdout, process.stderr]) {
    const write = stream.write.bind(stream) as (...parts: unknown[]) => boolean;
    stream.write = (chunk: unknown, ...rest: unknown[]) =>
      write(typeof chunk === 'string' ? chunk.replace(OBEYED, spelledOut) : chunk, ...rest);
  }
  globalThis.console = new Console({ stdout: process.stdout, stderr: process.stderr, colorMode: false });
}
