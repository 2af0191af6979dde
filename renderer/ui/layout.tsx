import { ChevronRight, type LucideIcon } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useView } from '../view';

interface BoxProps {
  children?: ReactNode;
  className?: string;
}

/** The root of a tab. It scrolls; with `fill` it doesn't, and a child with the class `fill` takes the free height. */
export function Page({
  wide,
  fill,
  className = '',
  children,
}: BoxProps & { wide?: boolean; fill?: boolean }): ReactNode {
  return (
    <div className={`page ${fill ? 'filled' : ''}`}>
      <div className={`page-body ${wide ? 'wide' : ''} ${className}`}>{children}</div>
    </div>
  );
}

export function Stack({ tight, className = '', children }: BoxProps & { tight?: boolean }): ReactNode {
  return <div className={`stack ${tight ? 'tight' : ''} ${className}`}>{children}</div>;
}

/** A line that wraps. */
export function Row({
  justify = 'start',
  className = '',
  children,
}: BoxProps & { justify?: 'start' | 'between' | 'end' | 'center' }): ReactNode {
  return <div className={`row ${justify} ${className}`}>{children}</div>;
}

/** As many equal columns of at least `min` pixels as fit. */
export function Columns({ min = 160, className = '', children }: BoxProps & { min?: number }): ReactNode {
  return (
    <div
      className={`columns ${className}`}
      style={{ gridTemplateColumns: `repeat(auto-fit, minmax(min(${min}px, 100%), 1fr))` }}
    >
      {children}
    </div>
  );
}

/** An item inside a Section. */
export function Tile({ className = '', children }: BoxProps): ReactNode {
  return <div className={`tile ${className}`}>{children}</div>;
}

interface SectionProps extends BoxProps {
  title: string;
  /** `openTab(tab, id)` scrolls here. */
  id?: string;
  icon?: LucideIcon;
  description?: ReactNode;
  actions?: ReactNode;
}

export function Section({
  title,
  id,
  icon: Icon,
  description,
  actions,
  className = '',
  children,
}: SectionProps): ReactNode {
  const titleId = useId();
  const element = useRef<HTMLElement>(null);
  const wanted = useView((view) => id !== undefined && view.section === id);
  useEffect(() => {
    if (!wanted) return;
    element.current?.scrollIntoView();
    element.current?.focus({ preventScroll: true });
    useView.setState({ section: undefined });
  }, [wanted]);

  return (
    <section ref={element} className={`section ${className}`} aria-labelledby={titleId} tabIndex={-1}>
      <div className="section-head">
        <div className="section-title">
          {Icon && <Icon />}
          <h2 id={titleId}>{title}</h2>
          {actions}
        </div>
        {description && <p className="hint">{description}</p>}
      </div>
      {children}
    </section>
  );
}

export function Disclosure({
  title,
  defaultOpen,
  children,
}: BoxProps & { title: ReactNode; defaultOpen?: boolean }): ReactNode {
  return (
    <details className="disclosure" open={defaultOpen}>
      <summary>
        <ChevronRight />
        {title}
      </summary>
      <Stack>{children}</Stack>
    </details>
  );
}
