import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value;
  choose(value: Value): void;
}

/** Radio buttons, joined in a bar. */
export function Choice<Value>({ label, options, value, choose }: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={text}>
          <input type="radio" name={name} checked={option === value} onChange={() => choose(option)} />
          {text}
        </label>
      ))}
    </div>
  );
}

/** A row of a form. The control inside names itself. */
export function Field({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="field">
      <span>{label}</span>
      {children}
    </div>
  );
}

export function ChoiceField<Value>(props: ChoiceProps<Value>): JSX.Element {
  return (
    <Field label={props.label}>
      <Choice {...props} />
    </Field>
  );
}

interface SliderProps {
  label: string;
  min: number;
  max: number;
  step: number;
  value: number;
  /** The value in words. */
  text: string;
  choose(value: number): void;
}

export function SliderField({ label, text, choose, ...range }: SliderProps): JSX.Element {
  return (
    <Field label={label}>
      <div class="slider">
        <input
          type="range"
          aria-label={label}
          aria-valuetext={text}
          {...range}
          onInput={({ currentTarget }) => choose(currentTarget.valueAsNumber)}
        />
        <span aria-hidden>{text}</span>
      </div>
    </Field>
  );
}
