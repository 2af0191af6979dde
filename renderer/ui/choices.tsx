import { type ReactNode, useId } from 'react';
import { Field, type FieldProps } from './fields';

export interface LabelledValue<Value extends string> {
  value: Value;
  label: string;
  disabled?: boolean;
}

interface ChoiceProps<Value extends string> extends FieldProps {
  value: Value;
  options: readonly LabelledValue<Value>[];
  onChange: (value: Value) => void;
  disabled?: boolean;
}

export function Select<Value extends string>({
  value,
  options,
  onChange,
  disabled,
  ...field
}: ChoiceProps<Value>): ReactNode {
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          className="input"
          value={value}
          disabled={disabled}
          onChange={({ target }) => onChange(target.value as Value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** Two to five short choices, all in view. They are radio buttons. */
export function Segmented<Value extends string>({
  label,
  hideLabel,
  hint,
  value,
  options,
  onChange,
  disabled,
}: Omit<ChoiceProps<Value>, 'error' | 'after'>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <span id={id} className={hideLabel ? 'sr-only' : 'field-label'}>
        {label}
      </span>
      <div className="segmented" role="radiogroup" aria-labelledby={id}>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              disabled={disabled || option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {hint && <p className="hint">{hint}</p>}
    </div>
  );
}

interface ToggleProps {
  label: string;
  hint?: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

function Toggle({
  kind,
  label,
  hint,
  onChange,
  ...input
}: ToggleProps & { kind: 'switch' | 'checkbox' }): ReactNode {
  const id = useId();
  return (
    <div className={`toggle ${kind}`}>
      <input
        {...input}
        id={id}
        type="checkbox"
        role={kind === 'switch' ? kind : undefined}
        aria-describedby={hint ? `${id}hint` : undefined}
        onChange={({ target }) => onChange(target.checked)}
      />
      <div className="grow">
        <label htmlFor={id}>{label}</label>
        {hint && (
          <p id={`${id}hint`} className="hint">
            {hint}
          </p>
        )}
      </div>
    </div>
  );
}

/** A setting that takes effect at once. */
export function Switch(props: ToggleProps): ReactNode {
  return <Toggle kind="switch" {...props} />;
}

/** A choice that a button acts on later. */
export function Checkbox(props: ToggleProps): ReactNode {
  return <Toggle kind="checkbox" {...props} />;
}
