import { jsonIn } from '../storage/json-in';
import { TOOL_NAME } from './request-body';
import { findCalls, readArguments, type WrittenCall } from './written-calls';

/** A model's whole reply, with inline thinking already moved to `thinking`. */
export interface ModelReply {
  text: string;
  thinking: string;
  calls: { name: string; arguments: string }[];
  /** Empty where the stream ended with no sign that the reply was over. */
  finish: string;
}

export type ReplyFlaw =
  'capped' | 'cut' | 'blank' | 'onlyThinking' | 'noChoice' | 'ambiguous' | 'notAnOption';
export type ReplyReading = { choice: number; reason?: string } | { flaw: ReplyFlaw };

const REASON_LENGTH = 600;
const CAPPED = /length|max.tokens|context/i;
const INTERRUPTED = /filter|sensitive|safety|abort|cancel|insufficient|time.?out/i;
/** Code fences, and the tags that reasoning models put around a final answer. */
const WRAPPING = /```[a-z]*|<\/?(?:answer|choice)>/gi;
const BARE_CHOICE =
  /^[*`"[(]{0,3}(?:(?:choice|option|choose|选项|选择)[\s:：=#]{0,4})?(\d+)[*`"\]).。]{0,3}$/i;
const labelledLine = (label: string): RegExp =>
  new RegExp(String.raw`^[-*" ]{0,4}${label}[*"]{0,2}[:：][* ]{0,3}(.*)$`, 'gim');

/** Ways of naming a final choice in words. Merely weighing an option is none of them. */
const VERDICT = new RegExp(
  [
    /\b(?:choice|final answer|my answer)(?: is|[*"]{0,2} ?[:=])[* ]{0,3}(?:option )?(\d+)/,
    /(?<!(?:if|when|unless) )\bI(?:['’]ll| will)? (?:choose|pick|select|go with) (?:option (\d+)|(\d+)(?! ?\w))/,
    /\boption (\d+) (?:instead|is (?:the )?(?:best|better)(?=[.!]|$))/,
    /(?<!如果|若)我选择?(?:选项|方案)? ?(\d+)(?![\d张个点])/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);

const verdictsIn = (words: string): number[] =>
  [...words.matchAll(VERDICT)].map((match) => Number(match.slice(1).find(Boolean)));

const hasChoice = ({ values }: WrittenCall): boolean => typeof values === 'object' && 'choice' in values;

function readCall({ name, values }: WrittenCall, optionCount: number): ReplyReading {
  if (name && name.replace(/^\w+\./, '').toLowerCase() !== TOOL_NAME) return { flaw: 'notAnOption' };
  if (values === 'cut' || values === 'ambiguous') return { flaw: values };
  const { choice: given, reason } = values;
  if (given == null) return { flaw: 'noChoice' };
  const written = typeof given === 'number' || typeof given === 'string' ? String(given).trim() : '';
  const choice = Number(BARE_CHOICE.exec(written)?.[1]);
  if (!(choice >= 1 && choice <= optionCount)) return { flaw: 'notAnOption' };
  return {
    choice,
    reason: (typeof reason === 'string' && reason.trim().slice(0, REASON_LENGTH)) || undefined,
  };
}

/** An answer with no call around it: a number by itself, or `choice: 2` on a line of its own. */
function plainAnswers(text: string): WrittenCall[] {
  const plain = text.replace(WRAPPING, '').trim();
  if (BARE_CHOICE.test(plain)) return [{ values: { choice: plain } }];
  const reason = labelledLine('reason').exec(plain)?.[1];
  return [...plain.matchAll(labelledLine('choice'))].map(([, choice]) => ({ values: { choice, reason } }));
}

/** The one complete, unambiguous Option that a reply names, or why there is none. Never throws. */
export function readReply({ text, thinking, calls, finish }: ModelReply, optionCount: number): ReplyReading {
  if (CAPPED.test(finish)) return { flaw: 'capped' };
  if (INTERRUPTED.test(finish)) return { flaw: 'cut' };
  const unquoted = jsonIn(text);
  const { calls: written, prose } = findCalls(typeof unquoted === 'string' ? unquoted : text);
  const [call] = calls;
  const [first, ...others] = call
    ? [{ name: call.name, values: readArguments(call.arguments) }, ...written.filter(hasChoice)]
    : written.length > 0
      ? written
      : // Unlike JSON, a bare number can't show that it is whole.
        plainAnswers(finish ? prose : '');
  if (!first && !finish) return { flaw: 'cut' };
  if (!first) return { flaw: text ? 'noChoice' : thinking ? 'onlyThinking' : 'blank' };
  const reading = readCall(first, optionCount);
  if ('flaw' in reading) return reading;

  // Of several calls in a row, the first counts. Anything else that names a choice must agree.
  const inARow = !call && first.name && others.every(({ name, afterProse }) => name && !afterProse);
  const rivals = (inARow ? [] : others).map((other) => {
    const second = readCall(other, optionCount);
    return 'choice' in second ? second.choice : undefined;
  });
  const named = [...rivals, ...verdictsIn(`${prose}\n${reading.reason ?? ''}`)];
  return named.every((choice) => choice === reading.choice) ? reading : { flaw: 'ambiguous' };
}
