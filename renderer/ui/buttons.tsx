import { Check, Copy, ExternalLink, LoaderCircle, type LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import { t } from '#shared/text';
import { showFailure } from '../view';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'onClick'> {
  variant?: 'default' | 'primary' | 'ghost' | 'danger';
  size?: 'small' | 'normal' | 'large';
  icon?: LucideIcon;
  busy?: boolean;
  /** While a returned promise is pending the button is busy; its failure is shown under the header. */
  onClick?: () => unknown;
}

export function Button({
  variant = 'default',
  size = 'normal',
  icon: Icon,
  busy,
  onClick,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  const [pending, setPending] = useState(false);
  const waiting = busy || pending;

  function click(): void {
    const result = waiting ? undefined : onClick?.();
    if (!(result instanceof Promise)) return;
    setPending(true);
    void result.catch(showFailure).finally(() => setPending(false));
  }

  return (
    <button
      type="button"
      className={`button ${variant} ${size} ${className}`}
      aria-busy={waiting || undefined}
      onClick={click}
      {...rest}
    >
      {waiting ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ButtonProps {
  icon: LucideIcon;
  label: string;
  pressed?: boolean;
}

export function IconButton({ label, pressed, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button
      variant="ghost"
      className="icon-only"
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      {...rest}
    />
  );
}

interface CopyButtonProps extends Pick<ButtonProps, 'variant' | 'size'> {
  text: string | (() => string | Promise<string>);
  label?: string;
  iconOnly?: boolean;
}

export function CopyButton({ text, label, iconOnly, ...rest }: CopyButtonProps): ReactNode {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return undefined;
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(typeof text === 'string' ? text : await text());
    setCopied(true);
  }

  const shown = copied ? t('ui.copied') : (label ?? t('ui.copy'));
  const props = { icon: copied ? Check : Copy, size: 'small', onClick: copy, ...rest } as const;
  return iconOnly ? <IconButton label={shown} {...props} /> : <Button {...props}>{shown}</Button>;
}

/** Opens in the player's browser. */
export function Link({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a className="link" href={href} target="_blank" rel="noreferrer">
      {children}
      <ExternalLink />
    </a>
  );
}
