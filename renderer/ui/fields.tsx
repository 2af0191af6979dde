import { type ComponentProps, type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { t } from '#shared/text';
import { parseNumber } from './parse-number';

export interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string;
  /** Buttons on the control's line. */
  after?: ReactNode;
}

interface ControlProps {
  id: string;
  'aria-describedby'?: string;
  'aria-invalid'?: true;
}

/** A label, hint and error around any control. */
export function Field({
  label,
  hideLabel,
  hint,
  error,
  after,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'field-label'}>
        {label}
      </label>
      <div className="field-line">
        {children({
          id,
          'aria-describedby': note ? `${id}note` : undefined,
          'aria-invalid': error ? true : undefined,
        })}
        {after}
      </div>
      {note && (
        <p id={`${id}note`} className={error ? 'field-error' : 'hint'} role={error ? 'alert' : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}

type InputAttributes = Pick<
  ComponentProps<'input'>,
  'placeholder' | 'disabled' | 'maxLength' | 'autoFocus' | 'inputMode' | 'readOnly'
>;

interface TextFieldProps extends FieldProps, InputAttributes {
  value: string;
  /** On every key. */
  onChange?: (value: string) => void;
  /** In place of `onChange`: the field keeps a draft, and hands it over on Enter or on leaving. */
  onCommit?: (value: string) => void;
  type?: 'text' | 'password';
  /** Makes it a text area. */
  rows?: number;
  /** Offered in a list; anything else may be typed. */
  suggestions?: readonly string[];
}

export function TextField({
  label,
  hideLabel,
  hint,
  error,
  after,
  value,
  onChange,
  onCommit,
  type = 'text',
  rows,
  suggestions,
  ...attributes
}: TextFieldProps): ReactNode {
  const listId = useId();
  // A draft stands until the value it was typed over changes, so a refused one can be corrected.
  const [draft, setDraft] = useState<{ text: string; over: string; sent?: boolean }>();
  if (draft && draft.over !== value) setDraft(draft.sent ? undefined : { ...draft, over: value });

  function commit(): void {
    if (!draft || draft.sent) return;
    setDraft({ ...draft, sent: true });
    onCommit?.(draft.text);
  }

  const shared = {
    ...attributes,
    className: 'input',
    value: draft?.text ?? value,
    spellCheck: false,
    onBlur: commit,
    onChange: ({ target }: { target: { value: string } }) => {
      if (onCommit) setDraft({ text: target.value, over: value });
      onChange?.(target.value);
    },
  };
  return (
    <Field {...{ label, hideLabel, hint, error, after }}>
      {(control) =>
        rows ? (
          <textarea {...control} {...shared} rows={rows} />
        ) : (
          <>
            <input
              {...control}
              {...shared}
              type={type}
              autoComplete="off"
              list={suggestions && listId}
              onKeyDown={(event) => isEnter(event) && commit()}
            />
            {suggestions && (
              <datalist id={listId}>
                {suggestions.map((suggestion) => (
                  <option key={suggestion} value={suggestion} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Field>
  );
}

/** Enter, unless it picks a word in an input method. Safari reports that case only by key code 229. */
export function isEnter(event: KeyboardEvent): boolean {
  return event.key === 'Enter' && !event.nativeEvent.isComposing && event.nativeEvent.keyCode !== 229;
}

interface NumberFieldProps extends FieldProps, Pick<InputAttributes, 'placeholder' | 'disabled'> {
  value: number | null | undefined;
  /** An emptied field gives undefined. */
  onCommit: (value: number | undefined) => void;
  min?: number;
  max?: number;
  integer?: boolean;
}

export function NumberField({
  value,
  onCommit,
  min = 0,
  max = Number.MAX_SAFE_INTEGER,
  integer,
  ...rest
}: NumberFieldProps): ReactNode {
  const [fault, setFault] = useState<string>();

  function faultOf(number: number): string | undefined {
    if (Number.isNaN(number)) return t('ui.notNumber');
    if (integer && !Number.isInteger(number)) return t('ui.notInteger');
    if (number < min) return t('ui.atLeast', { min });
    return number > max ? t('ui.atMost', { max }) : undefined;
  }

  function commit(text: string): void {
    const number = parseNumber(text);
    const found = number === undefined ? undefined : faultOf(number);
    setFault(found);
    if (!found) onCommit(number);
  }

  return (
    <TextField
      {...rest}
      error={fault ?? rest.error}
      inputMode={integer ? 'numeric' : 'decimal'}
      value={value?.toLocaleString('en', { maximumFractionDigits: 12, useGrouping: value >= 100_000 }) ?? ''}
      onCommit={commit}
    />
  );
}
