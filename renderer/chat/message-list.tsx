import type { ReactNode } from 'react';
import './message-list.css';

/** Stays at the newest message unless the player scrolls up. It takes the free height of a flex column. */
export function MessageList({
  label,
  busy,
  children,
}: {
  label: string;
  busy?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="message-list fill" role="log" aria-label={label} aria-busy={busy} tabIndex={0}>
      <div className="message-list-body">{children}</div>
    </div>
  );
}
