import type { z } from 'zod';
import { messages } from './messages/index';
import type { Notice } from './notice';
import type { Message, MessageKey } from './text';

function messageFor(issue: z.core.$ZodIssue): Message {
  // A rule of our own gives its message's key.
  if (Object.hasOwn(messages, issue.message)) return { key: issue.message as MessageKey };
  if (issue.code === 'too_big') {
    const params = { max: Number(issue.maximum).toLocaleString('en') };
    const key =
      issue.origin === 'string' ? 'input.tooLong' : issue.origin === 'array' ? 'input.tooMany' : 'ui.atMost';
    return { key, params };
  }
  if (issue.code === 'too_small')
    return issue.origin === 'string' || issue.origin === 'array'
      ? { key: 'input.empty' }
      : { key: 'ui.atLeast', params: { min: Number(issue.minimum) } };
  return {
    key: issue.code === 'invalid_type' && issue.expected === 'int' ? 'ui.notInteger' : 'core.badRequest',
  };
}

/** What is wrong with a value that the player entered, as a plain sentence. */
export function inputNotice({ issues: [issue] }: z.ZodError): Notice {
  const message = issue ? messageFor(issue) : { key: 'core.badRequest' as const };
  // No control of the window sends these, so the field's name is for a bug report.
  return {
    message,
    detail: message.key === 'core.badRequest' ? issue?.path.join('.') || undefined : undefined,
  };
}
