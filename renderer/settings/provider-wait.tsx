import { type ReactNode, useEffect, useState } from 'react';
import type { ProviderWait as Wait } from '#shared/contract/models';
import { waitText } from '#shared/usage';
import { Callout, usePanel } from '../ui';

/** The first, short waits would only flicker. */
const NOTABLE_MS = 1500;

function Countdown({ wait }: { wait: Wait }): ReactNode {
  const [now, setNow] = useState(Date.now);
  const [notable] = useState(wait.until - now > NOTABLE_MS);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  if (!notable) return null;
  return (
    <div className="panel-notices">
      <Callout tone="warn">
        <span role="timer" aria-live="off">
          {waitText(wait, now)}
        </span>
      </Callout>
    </div>
  );
}

/** Counts down to the next try of a request that the provider turned away. */
export function ProviderWait(): ReactNode {
  const wait = usePanel(({ models }) => models.waiting[0]);
  return wait && <Countdown key={wait.until} wait={wait} />;
}
