import { homedir } from 'node:os';
import type { Redactor } from './feature';

export const STEAM_ID = /(?<!\d)7656119\d{10}(?!\d)/g;

const HIDDEN = '[hidden]';
/** Hiding a shorter value would garble ordinary words and numbers. */
const SHORTEST_SECRET = 6;
const SHORTEST_QUOTE = 12;
/** More than any request holds. */
const TALK_KEPT = 50;
const SLASH = String.raw`(?:\\{1,4}|/|%2F|%5C)`;

const patterns: [RegExp, string][] = [
  [/\b(Bearer|Basic) +(?=[\w.~+/=-]{0,200}[\d_-])[\w.~+/=-]{8,}/gi, `$1 ${HIDDEN}`],
  [
    /((?:api[_-]?key|authorization|password|[a-z_-]secret|token|session|\bkey(?==))\\?["']? ?[:=] ?\\?["']?)(?!Bearer |Basic |\[hidden|null|true|false|[{[])[^\s"'\\&,;}]{4,}/gi,
    `$1${HIDDEN}`,
  ],
  [/(:\/\/)[^\s/@"]{1,500}@/g, `$1${HIDDEN}@`],
  [/(https?:\/\/[^\s"?#]{1,500}[?#])[^\s"\\]+/g, `$1${HIDDEN}`],
  [/\b(?:sk|pk|gsk|xai|hf|ghp)[-_][\w-]{8,}|\bAIza[\w-]{20,}|\beyJ[\w-]{10,}\.[\w.-]+/g, HIDDEN],
  // Some gateways take their key as a part of the path.
  [/(https?:\/\/[^\s"]{1,200}?\/)(?=[\w-]{0,200}\d)[\w-]{16,}/g, `$1${HIDDEN}`],
  [/\b[0-9a-f]{32,}(?:\.\w{8,})?\b/gi, HIDDEN],
  [STEAM_ID, '[steam id]'],
  [new RegExp(String.raw`(userdata${SLASH})\d+`, 'gi'), '$1[steam id]'],
  // A name may hold spaces only where the path goes on after it.
  [
    new RegExp(String.raw`(${SLASH}(?:Users|home)${SLASH})(?:[^\\/"\n]{1,64}?(?=${SLASH})|[^\\/"\s]+)`, 'gi'),
    '$1[user]',
  ],
];

/** The spellings that a value takes in JSON, in an address and in a path. */
function spellings(value: string): string[] {
  const encoded = new URLSearchParams({ v: value }).toString().slice(2).replaceAll('+', '%20');
  return [value, JSON.stringify(value).slice(1, -1), encoded, value.replaceAll('\\', '/')];
}

const longestFirst = (values: string[]): string[] => [...new Set(values)].sort((a, b) => b.length - a.length);

export function createRedactor(home: string = homedir()): Redactor {
  const homes = home.length >= SHORTEST_SECRET ? spellings(home) : [];
  let secrets: string[] = [];
  let talk: string[] = [];
  let quotes: string[] = [];
  let passwords: string[] = [];
  return {
    hide(secret) {
      if (secret.length >= SHORTEST_SECRET) secrets = longestFirst([...secrets, ...spellings(secret)]);
    },
    hideTalk(text) {
      talk = [...talk, text].slice(-TALK_KEPT);
      quotes = longestFirst(talk.filter(({ length }) => length >= SHORTEST_QUOTE).flatMap(spellings));
      const words = talk.flatMap((line) => line.match(/[\w-]{10,}/g) ?? []);
      passwords = longestFirst(words.filter((word) => /\d/.test(word) && /[a-z]/i.test(word)));
    },
    redact(text, { keepTalk } = { keepTalk: false }) {
      let result = text;
      for (const quote of keepTalk ? [] : quotes) result = result.replaceAll(quote, '[chat]');
      for (const secret of [...secrets, ...passwords]) result = result.replaceAll(secret, HIDDEN);
      for (const folder of homes) result = result.replaceAll(folder, '~');
      for (const [pattern, replacement] of patterns) result = result.replace(pattern, replacement);
      return result;
    },
  };
}

/** JSON with every string redacted, so that it stays valid JSON. */
export function redactedJson(redactor: Pick<Redactor, 'redact'>, value: unknown, indent?: number): string {
  return JSON.stringify(
    value,
    (_name, part: unknown) => {
      if (typeof part === 'string') return redactor.redact(part);
      // A Steam id that a mod sent as a number.
      return typeof part === 'number' && part > 7.656119e16 && part < 7.656121e16 ? 0 : part;
    },
    indent,
  );
}
