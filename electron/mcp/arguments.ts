import { MAX_JSON_DEPTH, parseJson } from '../platform/json';
import { SCRIPT_LIMITS } from './script-limits';

/** Room for the longest script, with every character escaped. */
const MAX_ARGUMENTS_LENGTH = 2 * SCRIPT_LIMITS.codeLength;

/** Whether a tool call's arguments are to be refused unread. */
export function pastLimits(args: unknown): boolean {
  try {
    const text = JSON.stringify(args ?? {});
    return text.length > MAX_ARGUMENTS_LENGTH || !parseJson(text);
  } catch {
    return true;
  }
}

export const PAST_LIMITS = `Arguments may have ${MAX_ARGUMENTS_LENGTH} characters and ${MAX_JSON_DEPTH} levels of nesting.`;

/** Models also send `args` as JSON text or beside `action`, and the revision as text or under its name in results. */
export function mendAct(call: unknown): unknown {
  const { action, args, rev, revision = rev, ...beside } = call as Record<string, unknown>;
  const given = typeof args === 'string' ? (args.trim() ? parseJson(args) : undefined) : args;
  return {
    action,
    args: given ?? beside,
    revision: typeof revision === 'string' && /^\s*\d+\s*$/.test(revision) ? Number(revision) : revision,
  };
}
