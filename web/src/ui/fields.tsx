import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface FieldProps<Value> {
  label: string;
  /** A line of explanation. */
  note?: string;
  value: Value;
  onChange: (value: Value) => void;
}

export interface Option<Value> {
  value: Value;
  label: string;
  /** What a label that is only a sign stands for. */
  name?: string;
  icon?: ComponentChildren;
}

type ChoiceProps<Value> = FieldProps<Value> & { options: readonly Option<Value>[] };

function Note({ id, text }: { id: string; text: string | undefined }) {
  return text === undefined ? null : (
    <span id={`${id}-note`} class="field-note">
      {text}
    </span>
  );
}

const describedBy = (id: string, note: string | undefined) => note && `${id}-note`;

export function Switch({ label, note, value, onChange }: FieldProps<boolean>) {
  const id = useId();
  return (
    <label class="switch">
      <span>
        <span id={id} class="field-label">
          {label}
        </span>
        <Note id={id} text={note} />
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        aria-labelledby={id}
        aria-describedby={describedBy(id, note)}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** Options side by side. */
export function Choice<Value>(props: ChoiceProps<Value>) {
  const { label, note, value, options, onChange } = props;
  const id = useId();
  return (
    <fieldset class="field" aria-describedby={describedBy(id, note)}>
      <legend class="field-label">{label}</legend>
      <div class="segments">
        {options.map((option) => (
          <label key={option.label} class="segment">
            <input
              type="radio"
              name={id}
              aria-label={option.name}
              title={option.name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.icon}
            {option.label}
          </label>
        ))}
      </div>
      <Note id={id} text={note} />
    </fieldset>
  );
}

function Field(props: { id: string; label: string; note?: string; children: ComponentChildren }) {
  return (
    <div class="field">
      <label class="field-label" for={props.id}>
        {props.label}
      </label>
      {props.children}
      <Note id={props.id} text={props.note} />
    </div>
  );
}

/** Many options in a drop-down list. */
export function Select<Value>({ label, note, value, options, onChange }: ChoiceProps<Value>) {
  const id = useId();
  return (
    <Field id={id} label={label} note={note}>
      <select
        id={id}
        class="input"
        aria-describedby={describedBy(id, note)}
        onChange={(event) => {
          const option = options[event.currentTarget.selectedIndex];
          if (option) onChange(option.value);
        }}
      >
        {options.map((option) => (
          <option key={option.label} selected={option.value === value}>
            {option.label}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface TextProps extends FieldProps<string> {
  placeholder?: string;
  rows?: number;
  maxLength?: number;
  /** Why the text is refused. */
  fault?: string;
}

/** With `rows`, it takes several lines. */
export function TextField({ label, note, fault, onChange, rows, ...rest }: TextProps) {
  const id = useId();
  const shared = {
    ...rest,
    id,
    class: 'input',
    'aria-invalid': fault !== undefined || undefined,
    'aria-describedby': fault ? `${id}-fault` : describedBy(id, note),
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <Field id={id} label={label} note={note}>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
      {fault && (
        <span id={`${id}-fault`} class="field-fault" role="status">
          {fault}
        </span>
      )}
    </Field>
  );
}

/** Options from a table of labels, in its order. */
export function optionsOf<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}
