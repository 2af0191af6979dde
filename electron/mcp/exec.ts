import type { AgentDriver } from './agent-driver';
import { runScript } from './script';
import { SCRIPT_LIMITS } from './script-limits';
import type { Sts } from './sts';

/** Runs one script under the call's deadline. `text` is its output, followed by any `error`. */
export async function exec(
  driver: AgentDriver,
  sts: Sts,
  code: string,
  cancel: AbortSignal,
): Promise<{ text: string; error?: string }> {
  const lines: string[] = [];
  // Pause stops even a script that has not acted yet.
  const seat = driver.services.seats.get(driver.seatName);
  let paused = false;
  const pause = (): void => {
    paused = true;
    driver.stop();
  };
  seat?.on('pause', pause);
  const ending = await driver
    .run(async (signal) => {
      const host = {
        call: (method: string, args: unknown[]) => sts.call(method, args, signal),
        print: (text: string) => lines.push(text),
      };
      return { error: await runScript(driver.services.core.host.bundles, code, host, signal) };
    }, cancel)
    .finally(() => seat?.off('pause', pause));
  const stopped = paused
    ? 'The player paused the script.'
    : 'The script ran out of time. Read the state before you act again.';
  const error = ending ? ending.error : stopped;
  const output = lines.join('\n');
  const { outputLength } = SCRIPT_LIMITS;
  const cut = output.length > outputLength && `[Output was cut at ${outputLength} characters.]`;
  const text = [output.slice(0, outputLength), cut, error].filter(Boolean).join('\n') || 'Done.';
  return { text, error };
}
