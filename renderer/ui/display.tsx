import { Check, LoaderCircle, type LucideIcon, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text';
import { CopyButton } from './buttons';

export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'bad' | 'info' | 'mate';

interface BadgeProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: string;
  children?: ReactNode;
}

export function Badge({ tone = 'neutral', icon: Icon, title, children }: BadgeProps): ReactNode {
  return (
    <span className={`badge tone-${tone}`} title={title}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}

/** A status light. It is decoration: say the same in words beside it. */
export function Dot({ tone = 'neutral' }: { tone?: Tone }): ReactNode {
  return <span className={`dot tone-${tone}`} />;
}

export function Spinner({ label = t('ui.loading') }: { label?: string }): ReactNode {
  return <LoaderCircle className="spin muted" role="img" aria-label={label} />;
}

interface MeterProps {
  label: string;
  value: number;
  max: number;
  /** Shown above the bar, opposite the label. Without it only the bar is drawn. */
  text?: string;
  /** By default it warns as it fills, as for a budget. */
  tone?: Tone;
}

export function Meter({ label, value, max, text, tone }: MeterProps): ReactNode {
  const share = max > 0 ? Math.min(1, Math.max(0, value / max)) : 1;
  const filling = share >= 1 ? 'bad' : share >= 0.8 ? 'warn' : 'mate';
  return (
    <div className={`meter tone-${tone ?? filling}`}>
      {text !== undefined && (
        <div className="meter-text">
          <span className="muted">{label}</span>
          <span>{text}</span>
        </div>
      )}
      <div
        className="meter-track"
        role="meter"
        aria-label={label}
        aria-valuemin={0}
        aria-valuemax={max}
        aria-valuenow={Math.min(value, max)}
        aria-valuetext={text}
      >
        <div style={{ width: `${share * 100}%` }} />
      </div>
    </div>
  );
}

/** A line of figures, each over its name. */
export function Stats({
  items,
}: {
  items: readonly (readonly [label: string, value: ReactNode])[];
}): ReactNode {
  return (
    <dl className="stats">
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** Why there is nothing here. */
  text?: ReactNode;
  /** The next step, as buttons. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, text, children }: EmptyStateProps): ReactNode {
  return (
    <div className="empty">
      <span className="empty-icon">
        <Icon />
      </span>
      <h2>{title}</h2>
      {text && <p className="muted">{text}</p>}
      {children && <div className="row center">{children}</div>}
    </div>
  );
}

export interface ChecklistRow {
  label: string;
  status: 'todo' | 'busy' | 'done' | 'failed' | 'unknown';
  hint?: ReactNode;
  action?: ReactNode;
}

const stepMarks = { busy: <LoaderCircle className="spin" />, done: <Check />, failed: <X /> };

/** A checklist, or the progress of a long job. */
export function Steps({ steps }: { steps: readonly ChecklistRow[] }): ReactNode {
  return (
    <ol className="steps">
      {steps.map(({ label, status, hint, action }, index) => (
        <li key={label} className={status}>
          <span className="step-mark" role="img" aria-label={t(`ui.step.${status}`)}>
            {status === 'todo' || status === 'unknown' ? index + 1 : stepMarks[status]}
          </span>
          <div className="step-body">
            <span>{label}</span>
            {hint && <p className="hint">{hint}</p>}
            {action}
          </div>
        </li>
      ))}
    </ol>
  );
}

/** Text to read or copy exactly. */
export function CodeBlock({ label, text, copy }: { label: string; text: string; copy?: boolean }): ReactNode {
  return (
    <div className="code-block">
      <pre tabIndex={0} role="group" aria-label={label}>
        {text}
      </pre>
      {copy && <CopyButton text={text} iconOnly />}
    </div>
  );
}
