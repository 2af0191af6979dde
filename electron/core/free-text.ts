// An endpoint's error may quote the whole request, and no redactor can know every way to quote it. So what
// is logged and exported by default is chosen by field: text gets through only under a name listed here.
import { type Notice, noticeText, Problem } from '#shared/notice';

const LEFT_OUT = '[left out]';

/** Fields that the product or a mod fills with ids, versions, addresses and paths. Never with what was said. */
const FACT_FIELDS = new Set(
  `kind key next phase driver status state screen for wait seat role outcome steps cap place keysIn format source
  stance room theme who enemy transport startedBy id runId since abilities characters model
  mod modName modVersion gameVersion url address host port processId file fields folder path executable added
  configFile flag limit raised used`.split(/\s+/),
);

/** A status and one identifier, such as `HTTP 400 content_filter`. */
const CODE = /^(HTTP \d{3})? ?(?:[\w.-]{1,50}$)?/;

function textIn(field: string, text: string): string {
  if (field === 'code') return CODE.exec(text)?.[0].trim() || LEFT_OUT;
  return FACT_FIELDS.has(field) ? text : LEFT_OUT;
}

/** A copy as JSON, with every number and switch but only the text that is known to be a plain fact. */
export function withoutFreeText<Value extends object>(value: Value): Value {
  const copy = (part: unknown, field: string): unknown => {
    if (typeof part === 'string') return textIn(field, part);
    if (Array.isArray(part)) return part.map((item) => copy(item, field));
    if (typeof part !== 'object' || part === null) return part;
    return Object.fromEntries(Object.entries(part).map(([name, inner]) => [name, copy(inner, name)]));
  };
  return copy(value, '') as Value;
}

/** Our own sentence, with the status and code of the fault in place of anyone else's words. */
export function noticeFacts(notice: Notice): string {
  const { message, code } = withoutFreeText(notice);
  return noticeText({ message, detail: code });
}

/** What kind of error it is and where it arose, without its message. */
export function errorFacts(error: unknown): string {
  if (error instanceof Problem) return noticeFacts(error.notice);
  if (!(error instanceof Error)) return typeof error;
  const { name, message, stack = '', code } = error as NodeJS.ErrnoException;
  const afterMessage = stack.includes(message) ? stack.slice(stack.indexOf(message) + message.length) : '';
  const frames = afterMessage.match(/(?<=^ +)at .*:\d+:\d+\)?$/gm) ?? [];
  return [name, ...(typeof code === 'string' ? [textIn('code', code)] : []), ...frames].join(' ');
}
