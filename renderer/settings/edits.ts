import type { CommandName, OutputOf } from '#shared/contract/index';
import { call, type CallArguments } from '../store';
import { showFailure } from '../ui';

let last: Promise<unknown> = Promise.resolve();

/** Like `call`, but after the edits before it: leaving a field for a button saves the field first. */
export function edit<Name extends CommandName>(
  name: Name,
  ...input: CallArguments<Name>
): Promise<OutputOf<Name>> {
  const result = last.then(() => call(name, ...input));
  last = result.catch(() => undefined);
  return result;
}

/** An edit whose refusal is shown under the header. */
export function save<Name extends CommandName>(name: Name, ...input: CallArguments<Name>): void {
  edit(name, ...input).catch(showFailure);
}

/** For slow commands, which later edits must not wait for. */
export function afterEdits<Name extends CommandName>(
  name: Name,
  ...input: CallArguments<Name>
): Promise<OutputOf<Name>> {
  return last.then(() => call(name, ...input));
}
