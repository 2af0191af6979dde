import { jsonrepair } from 'jsonrepair';
import { parse } from 'lossless-json';
import { jsonIn } from '../storage/json-in';
import { TOOL_NAME } from './request-body';

type Values = Record<string, unknown>;

/** A call or a bare answer, however the model packaged it. */
export interface WrittenCall {
  name?: string;
  values: Values | 'cut' | 'ambiguous';
  /** Words stand between it and the call before. */
  afterProse?: boolean;
}

interface Found {
  calls: WrittenCall[];
  end: number;
}

const MAX_DEPTH = 6;
/** A reply with more is a model stuck in a loop. */
const MAX_CALLS = 100;
const LEAD_LENGTH = 120;
const NAME_KEYS = ['name', 'tool', 'tool_name', 'function', 'action'];
const ARGUMENT_KEYS = ['arguments', 'parameters', 'args', 'input', 'params', 'action_input'];
const WRAPPER_KEYS = ['function', 'function_call', 'tool_call', 'tool_calls', 'answer', 'response', 'result'];
/** Keys under which a second, different number contradicts the choice. */
const CHOICE_KEY = /^(final_?)?(choice|option|answer)$/;

const START = new RegExp(
  [
    /(?<object>\{(?=\s{0,200}(?:["'“]|\/\/|\w{1,40}\s?:)))/,
    /<(?:[^<>\s]{0,12}(?:function|invoke)(?:=| name=)"?|(?=choose>))(?<tagged>[\w.]{1,60})"?>/,
    /<tool_call>\s{0,20}(?<keyed>[\w.]{1,60})\s{0,20}(?=<arg_key>)/,
    /(?<![\w.])(?<called>[a-z_][\w.]{0,60})\((?=\s{0,200}(?:\w{1,40}\s?=|(?:reason|choice):|\d+\s?\)))/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);
const PARAMETER =
  /<(?:[^<>\s]{0,12}parameter(?:=| name=)"?(\w+)[^<>]{0,40}>|arg_key>(\w+)<\/arg_key>\s*<arg_value>|(reason|choice)>)([^]{0,4000}?)<\//g;
/** How a tool is named before its arguments: in call syntax, in narration, or by a chat template's markers. */
const NAME_BEFORE = [
  /([\w.]+)\(\s*$/,
  /\b(?:made a function )?call\w*\s+(?:\S+\s+to\s+)?(?:the\s+)?(?:tool\s+|function\s+)?\W?([\w.]+)\W{0,3}(?:tool |function )?(?:with|(?:with\s+)?arg\w*)[\s=:]*$/i,
  /(?:\[TOOL_CALLS\]|<tool_call>\s*|sep｜>|>call:|\bto=)([\w.]+)(?:\s|\[ARGS\]|<[^<>]+>|`|json)*$/,
];
/** Words that take back the call right after them. */
const DISOWNED =
  /(?:(?:\bnot|n['’]t|\bnever|\bavoid|\binstead of|\brather than)(?: (?:pick|choose|call|use|take|play))?|\bfor example|\be\.g\.|不要?选择?|例如)[\s,:：`]*$/i;
const MARKUP = /<[^<>]{1,40}>|```\w*/g;

const isRecord = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Several words under `action` or `name` describe the Option. */
const isToolName = (value: unknown): value is string => typeof value === 'string' && /^\S+$/.test(value);

/** The index after the bracket that closes the one at `start`; nothing where the text ends first. */
function closingIndex(text: string, start: number): number | undefined {
  const [open, close] = text[start] === '(' ? '()' : '{}';
  let depth = 0;
  let quote = '';
  let previous = '';
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    if (quote) {
      // A single quote ends a string only before punctuation: elsewhere it is an apostrophe.
      if (character === '\\') at++;
      else if (character === quote && (quote === '"' || /^\s*[,:}\])]/.test(text.slice(at + 1, at + 40))))
        quote = '';
    } else if (character === '"' || (character === "'" && '{[(:,='.includes(previous))) quote = character;
    else if (character === open) depth++;
    else if (character === close && --depth === 0) return at + 1;
    if (character.trim()) previous = character;
  }
  return undefined;
}

/** Nothing for an object that can't be repaired, or that gives one key two values. */
function parseObject(json: string): Values | undefined {
  try {
    // Chinese models slip into full-width punctuation, and Gemma has a token for the quote.
    const mended = jsonIn(json) ? json : jsonrepair(json.normalize('NFKC').replaceAll('<|"|>', '"'));
    const value = parse(mended, undefined, Number);
    // The repair turns `"choice": 1, 2` into a second key.
    return isRecord(value) && !Object.keys(value).some((key) => /^\d/.test(key)) ? value : undefined;
  } catch {
    return undefined;
  }
}

function toValues(entries: [string, unknown][]): Values | 'ambiguous' {
  const named = entries.map(([key, value]) => [key.toLowerCase(), value] as const);
  const choices = named.filter(
    ([key, value]) => key === 'choice' || (CHOICE_KEY.test(key) && typeof value === 'number'),
  );
  return new Set(choices.map(([, value]) => JSON.stringify(value))).size > 1
    ? 'ambiguous'
    : Object.fromEntries(named);
}

/** A call's arguments: an object, its JSON, or that JSON quoted once more. */
export function readArguments(given: unknown): WrittenCall['values'] {
  if (typeof given !== 'string') return isRecord(given) ? toValues(Object.entries(given)) : {};
  const unquoted = jsonIn(given);
  const json = (typeof unquoted === 'string' ? unquoted : given).trim();
  if (!json.startsWith('{')) return {};
  const end = closingIndex(json, 0);
  if (end === undefined) return 'cut';
  // Some servers join several calls into one. Anything else after the first leaves it in doubt.
  const object = /^[\s,}\]]*(\{|$)/.test(json.slice(end)) ? parseObject(json.slice(0, end)) : undefined;
  return object ? toValues(Object.entries(object)) : 'ambiguous';
}

function unwrap(value: unknown, outerName: string | undefined, depth = 0): WrittenCall[] {
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) return value.flatMap((item) => unwrap(item, outerName, depth + 1));
  const values = readArguments(value);
  if (typeof values === 'string') return [{ name: outerName, values }];
  const name = NAME_KEYS.map((key) => values[key]).find(isToolName) ?? outerName;
  const given = ARGUMENT_KEYS.map((key) => values[key]).find(Boolean);
  const inner = WRAPPER_KEYS.map((key) => values[key]).find((item) => typeof item === 'object' && item);
  if ('choice' in values) return [{ name, values }, ...unwrap(given ?? inner ?? [], undefined, depth + 1)];
  if (given && !name && NAME_KEYS.some((key) => key in values)) return [{ values: 'ambiguous' }];
  if (given) return [{ name, values: readArguments(given) }];
  if (values[TOOL_NAME]) return unwrap(values[TOOL_NAME], TOOL_NAME, depth + 1);
  if (inner) return unwrap(inner, name, depth + 1);
  return name ? [{ name, values }] : [];
}

const cutOff = (text: string): Found => ({ calls: [{ values: 'cut' }], end: text.length });

function objectAt(text: string, start: number, name: string | undefined): Found {
  const end = closingIndex(text, start);
  if (end === undefined) return cutOff(text);
  return { calls: unwrap(text.slice(start, end), name), end };
}

/** `choose(2)` or `choose(reason="…", choice=2)`. */
function keywordCallAt(text: string, start: number, name: string): Found {
  const end = closingIndex(text, start);
  if (end === undefined) return cutOff(text);
  const inside = text.slice(start + 1, end - 1).trim();
  if (/^\d+$/.test(inside))
    return { calls: name === TOOL_NAME ? [{ name, values: { choice: inside } }] : [], end };
  const json = inside.replace(
    /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|=/g,
    (_, quoted?: string) => quoted ?? ':',
  );
  return { calls: [{ name, values: readArguments(`{${json}}`) }], end };
}

function taggedCallAt(text: string, start: number, name: string): Found {
  const closing = /<\/[^<>\s]{0,12}(?:function|invoke|tool_call|choose)>/g;
  closing.lastIndex = start;
  const match = closing.exec(text);
  if (!match) return cutOff(text);
  const inside = text.slice(start, match.index);
  const entries = [...inside.matchAll(PARAMETER)].map((parameter): [string, unknown] => [
    parameter.slice(1, 4).find(Boolean) ?? '',
    parameter[4]?.trim(),
  ]);
  return {
    calls: [{ name, values: entries.length > 0 ? toValues(entries) : readArguments(inside) }],
    end: closing.lastIndex,
  };
}

/** Every call and answer in a text, in order, and the words around them. What is quoted inside one is not searched. */
export function findCalls(text: string): { calls: WrittenCall[]; prose: string } {
  const calls: WrittenCall[] = [];
  const start = new RegExp(START);
  let prose = '';
  let previousEnd = 0;
  let seen = 0;
  for (let match = start.exec(text); match; match = start.exec(text)) {
    if (++seen > MAX_CALLS) return { calls: [{ values: 'ambiguous' }], prose: '' };
    const { object, tagged, keyed, called } = match.groups ?? {};
    const before = text.slice(previousEnd, match.index);
    const [lead = '', name] =
      NAME_BEFORE.map((pattern) => pattern.exec(before.slice(-LEAD_LENGTH))).find(Boolean) ?? [];
    const words = before.slice(0, before.length - lead.length);
    let found: Found;
    if (object) found = objectAt(text, match.index, name);
    else if (called) found = keywordCallAt(text, start.lastIndex - 1, called);
    else found = taggedCallAt(text, start.lastIndex, tagged ?? keyed ?? '');
    const afterProse = /[\p{L}/|?]/u.test(words.replace(MARKUP, ''));
    const disowned = DISOWNED.test(words.slice(-LEAD_LENGTH));
    for (const [index, call] of found.calls.entries()) {
      const values = disowned ? 'ambiguous' : call.values;
      calls.push({ ...call, values, afterProse: afterProse && index === 0 });
    }
    prose += `${words}\n`;
    start.lastIndex = previousEnd = found.end;
  }
  return { calls, prose: prose + text.slice(previousEnd) };
}
