import type { ReactNode } from 'react';

/** "Bash, Defend: lose 7 HP", with what to do standing out from what follows from it. */
export function OptionLabel({ label }: { label: string }): ReactNode {
  const end = label.search(/: |：| … /);
  return (
    <span className="option-label">
      <b>{end < 0 ? label : label.slice(0, end)}</b>
      {end >= 0 && <span>{label.slice(end)}</span>}
    </span>
  );
}
