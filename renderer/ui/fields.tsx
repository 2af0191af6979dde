import { type ComponentProps, type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { noticeText, Problem, toNotice } from '#shared/notice';
import type { Message } from '#shared/text';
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
  /**
   * In place of `onChange`: the field keeps a draft, and hands it over on Enter or on leaving.
   * A refusal, thrown or promised, stands under the field until its text changes.
   */
  onCommit?: (value: string) => unknown;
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
  const [draft, setDraft] = useState<{ text: string; over: string; sent?: boolean; refusal?: string }>();
  if (draft && draft.over !== value) setDraft(draft.sent ? undefined : { ...draft, over: value });

  async function commit(): Promise<void> {
    if (!draft || draft.sent) return;
    const sent = { ...draft, sent: true };
    setDraft(sent);
    try {
      await onCommit?.(draft.text);
    } catch (failure) {
      setDraft((now) => (now === sent ? { ...sent, refusal: noticeText(toNotice(failure)) } : now));
    }
  }

  const shared = {
    ...attributes,
    className: 'input',
    value: draft?.text ?? value,
    spellCheck: false,
    onBlur: () => void commit(),
    onChange: ({ target }: { target: { value: string } }) => {
      if (onCommit) setDraft({ text: target.value, over: value });
      onChange?.(target.value);
    },
  };
  return (
    <Field {...{ label, hideLabel, hint, after }} error={draft?.refusal ?? error}>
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
              onKeyDown={(event) => isEnter(event) && void commit()}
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

interface NumberFieldProps
  extends FieldProps, Pick<InputAttributes, 'placeholder' | 'disabled' | 'autoFocus'> {
  value: number | null | undefined;
  /** An emptied field gives undefined. */
  onCommit: (value: number | undefined) => unknown;
  min?: number;
  max?: number;
  integer?: boolean;
  /** The fewest that a number with a fraction is shown with, such as 2 for money. */
  decimals?: number;
}

export function NumberField({
  value,
  onCommit,
  min = 0,
  max = Number.MAX_SAFE_INTEGER,
  integer,
  decimals = 0,
  ...rest
}: NumberFieldProps): ReactNode {
  function mistakeIn(number: number): Message | undefined {
    if (Number.isNaN(number)) return { key: 'ui.notNumber' };
    if (integer && !Number.isInteger(number)) return { key: 'ui.notInteger' };
    if (number < min) return { key: 'ui.atLeast', params: { min } };
    return number > max ? { key: 'ui.atMost', params: { max } } : undefined;
  }

  function commit(text: string): unknown {
    const number = parseNumber(text);
    const message = number === undefined ? undefined : mistakeIn(number);
    if (message) throw new Problem({ message });
    return onCommit(number);
  }

  const shown = value?.toLocaleString('en', {
    minimumFractionDigits: Number.isInteger(value) ? 0 : decimals,
    maximumFractionDigits: 12,
    useGrouping: value >= 100_000,
  });
  return (
    <TextField {...rest} inputMode={integer ? 'numeric' : 'decimal'} value={shown ?? ''} onCommit={commit} />
  );
}
