import { useEffect, useEffectEvent, useState } from 'react';
import type { CommandName, OutputOf } from '#shared/contract/index';
import { type Notice, toNotice } from '#shared/notice';
import { call, type CallArguments } from '../store';

export interface Attempt {
  /** Resolves to whether the work succeeded. */
  run: (work: () => unknown) => Promise<boolean>;
  busy: boolean;
  /** Why the last run failed: pass it to a NoticeView. */
  notice?: Notice;
  clear: () => void;
}

/** For work whose failure is shown in place. */
export function useAction(): Attempt {
  const [state, setState] = useState<Pick<Attempt, 'busy' | 'notice'>>({ busy: false });
  const clear = (): void => setState({ busy: false });
  async function run(work: () => unknown): Promise<boolean> {
    setState({ busy: true });
    try {
      await work();
      clear();
      return true;
    } catch (error) {
      setState({ busy: false, notice: toNotice(error) });
      return false;
    }
  }
  return { ...state, run, clear };
}

export interface Query<Value> {
  value?: Value;
  notice?: Notice;
}

/**
 * A command's answer, asked for again when its input or `revision` changes. The last answer stays meanwhile.
 * While the input is null, nothing is asked.
 */
export function useQuery<Name extends CommandName>(
  name: Name,
  input: CallArguments<Name>[0] | null,
  revision?: unknown,
): Query<OutputOf<Name>> {
  const [result, setResult] = useState<Query<OutputOf<Name>>>({});
  const ask = useEffectEvent(() => call(name, ...([input] as CallArguments<Name>)));
  const inputKey = JSON.stringify(input);
  useEffect(() => {
    if (inputKey === 'null') return undefined;
    let current = true;
    ask().then(
      (value) => current && setResult({ value }),
      (error: unknown) => current && setResult({ notice: toNotice(error) }),
    );
    return () => {
      current = false;
    };
  }, [name, inputKey, revision]);
  return result;
}
