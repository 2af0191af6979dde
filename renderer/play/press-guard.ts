import { useEffect, useState } from 'react';

/** As long as a double click may take. */
const AFTER_PRESS_MS = 500;
/** Too short to have read what has just appeared. */
const AFTER_CHANGE_MS = 300;

/**
 * For buttons whose meaning changes under the pointer. They are held for a moment after a press, and after
 * `shown` changes, so that a second click never lands on something unseen. A held button keeps the focus.
 */
export function usePressGuard(shown?: string): { held: boolean; press: (act: () => unknown) => unknown } {
  const [pressed, setPressed] = useState(false);
  const [read, setRead] = useState(shown);
  useEffect(() => {
    const timer = pressed ? setTimeout(() => setPressed(false), AFTER_PRESS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [pressed]);
  useEffect(() => {
    const timer = setTimeout(() => setRead(shown), AFTER_CHANGE_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  const held = pressed || read !== shown;
  return {
    held,
    press(act) {
      if (held) return undefined;
      setPressed(true);
      return act();
    },
  };
}
