import { findCalls, readArguments, type WrittenCall } from './written-calls';
import { TOOL_NAME } from './request-body';

/** A model's whole reply, with inline thinking already moved to `thinking`. */
export interface Reply {
  text: string;
  thinking: string;
  calls: { name: string; arguments: string }[];
  finish: string;
}

export type Flaw = 'capped' | 'cut' | 'blank' | 'onlyThinking' | 'noChoice' | 'ambiguous' | 'notAnOption';
export type Reading = { choice: number; reason?: string } | { flaw: Flaw };

const REASON_LENGTH = 600;
const THINKING_START = /<(?:think|thinking|thought|reasoning)>|\[THINK\]|◁think▷|<\|channel\|>analysis/i;
const THINKING_END =
  /<\/(?:think|thinking|thought|reasoning)>|\[\/THINK\]|◁\/think▷|<\|channel\|>final<\|message\|>/i;
const BARE_CHOICE =
  /^[*`"[(]{0,3}(?:(?:choice|option|choose|选项|选择)[\s:：=#]{0,4})?(\d+)[*`"\]).。]{0,3}$/i;
const INTERRUPTED = ['content_filter', 'sensitive'];

/** Only what follows the last thinking block is the reply. Some templates open the block in the prompt. */
export function splitThinking(content: string): { text: string; thinking: string } {
  const blocks = content.split(THINKING_END);
  const [text = '', ...unclosed] = (blocks.pop() ?? '').split(THINKING_START);
  const thinking = [...blocks, ...unclosed].join('\n').split(THINKING_START).join('');
  return { text: text.trim(), thinking: thinking.trim() };
}

function readCall({ name, values }: WrittenCall, optionCount: number): Reading {
  if (name && name.replace(/^\w+\./, '').toLowerCase() !== TOOL_NAME) return { flaw: 'notAnOption' };
  if (values === 'cut' || values === 'ambiguous') return { flaw: values };
  const { choice, reason } = values;
  if (choice == null) return { flaw: 'noChoice' };
  const digits = typeof choice === 'number' || typeof choice === 'string' ? String(choice).trim() : '';
  if (!/^\d+$/.test(digits) || Number(digits) < 1 || Number(digits) > optionCount)
    return { flaw: 'notAnOption' };
  return {
    choice: Number(digits),
    reason: (typeof reason === 'string' && reason.trim().slice(0, REASON_LENGTH)) || undefined,
  };
}

function readText(text: string, optionCount: number): Reading {
  const bare = BARE_CHOICE.exec(text);
  if (bare) return readCall({ values: { choice: bare[1] } }, optionCount);
  const [first, ...others] = findCalls(text);
  if (!first) return { flaw: 'noChoice' };
  const reading = readCall(first, optionCount);
  if ('flaw' in reading) return reading;
  // Of several calls in a row, the first counts. Answers scattered through prose must agree.
  const agrees = (other: WrittenCall): boolean => {
    const second = readCall(other, optionCount);
    return 'choice' in second && second.choice === reading.choice;
  };
  const inARow = first.name && others.every(({ name, afterProse }) => name && !afterProse);
  return inARow || others.every(agrees) ? reading : { flaw: 'ambiguous' };
}

/** The one complete, unambiguous Option that a reply names, or why there is none. Never throws. */
export function readReply({ text, thinking, calls, finish }: Reply, optionCount: number): Reading {
  if (finish === 'length') return { flaw: 'capped' };
  if (INTERRUPTED.includes(finish)) return { flaw: 'cut' };
  const [call] = calls;
  if (call) return readCall({ name: call.name, values: readArguments(call.arguments) }, optionCount);
  if (text) return readText(text, optionCount);
  return { flaw: thinking ? 'onlyThinking' : 'blank' };
}
