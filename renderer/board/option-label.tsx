import type { ReactNode } from 'react';
import type { Option } from '#shared/decision';
import { optionWords, separatorOf } from '#shared/option-words';

/** "Bash, Defend: lose 7 HP", with what to do standing out from what follows from it. */
export function OptionLabel({ option }: { option: Pick<Option, 'label' | 'gist' | 'outcome'> }): ReactNode {
  const { action, result } = optionWords(option);
  return (
    <span className="option-label">
      <b>{action}</b>
      {result && <span>{separatorOf(option.gist) + result}</span>}
    </span>
  );
}
