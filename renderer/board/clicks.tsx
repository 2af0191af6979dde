import { Users } from 'lucide-react';
import { createContext, type KeyboardEvent, type ReactNode, type SVGProps, use, useId } from 'react';
import { t } from '#shared/text';

/** Makes a board playable. A subject is a thing on it, as `subjectOf` names it, or an enemy's key. */
export interface BoardClicks {
  /** What a click would do, for each subject that can be clicked now. */
  labels: ReadonlyMap<string, string>;
  /** `spot` tells twins apart. */
  click(subject: string, spot: string): void;
  /** The spot that was clicked, while it waits for a target. */
  aiming?: string;
  /** A click would be ignored just now. */
  held: boolean;
  /** The subject that the partner voted for, where the game doesn't report it. */
  partnerVote?: string;
}

export const ClicksContext = createContext<BoardClicks | undefined>(undefined);

/** Covers the element that it is in with a button, while its subject can be clicked. */
export function ClickSpot({ subject }: { subject: string }): ReactNode {
  const clicks = use(ClicksContext);
  const spot = useId();
  const label = clicks?.labels.get(subject);
  return (
    <>
      {clicks?.partnerVote === subject && (
        <Users className="partner-vote" role="img" aria-label={t('teammate.itsVote')} />
      )}
      {clicks && label !== undefined && (
        <button
          type="button"
          className="click-spot"
          aria-label={label}
          aria-pressed={clicks.aiming === spot || undefined}
          aria-disabled={clicks.held}
          onClick={() => clicks.click(subject, spot)}
        />
      )}
    </>
  );
}

/** The same for a shape of a drawing. */
export function shapeButton(clicks: BoardClicks | undefined, subject: string): SVGProps<never> {
  const label = clicks?.labels.get(subject);
  if (!clicks || label === undefined) return {};
  const click = (): void => clicks.click(subject, subject);
  return {
    role: 'button',
    tabIndex: 0,
    'aria-label': label,
    'aria-pressed': clicks.aiming === subject || undefined,
    'aria-disabled': clicks.held,
    onClick: click,
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      click();
    },
  };
}
