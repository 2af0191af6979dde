import type { Handlers, Reply } from '#shared/contract/define';
import { type CommandName, commands } from '#shared/contract/index';
import { inputNotice } from '#shared/input-notice';
import { Problem, toNotice } from '#shared/notice';
import type { Core } from '../core/feature';

/** The commands whose `text` is the player's own words. */
const TALK: CommandName[] = ['chat.send', 'teammate.say', 'play.instruct'];

/** Runs a command from a window: the name and the input are checked, and an error becomes a Notice. */
export async function dispatch(
  core: Core,
  handlers: Handlers<typeof commands>,
  name: string,
  input: unknown,
): Promise<Reply> {
  try {
    if (!Object.hasOwn(commands, name)) throw new Problem({ message: { key: 'core.badRequest' } });
    const { data, error } = commands[name as CommandName].input.safeParse(input ?? undefined);
    if (error) throw new Problem(inputNotice(error));
    if (TALK.includes(name as CommandName)) core.redactor.hideTalk((data as { text: string }).text);
    const handler = handlers[name as CommandName] as (input: unknown) => unknown;
    return { ok: true, value: await handler(data) };
  } catch (error) {
    core.log.error(`${name.slice(0, 100)} failed`, error);
    const notice = toNotice(error);
    return { ok: false, notice: { ...notice, detail: notice.detail && core.redactor.redact(notice.detail) } };
  } finally {
    // The window sees what a command changed no later than its answer.
    core.panel.flush();
  }
}
