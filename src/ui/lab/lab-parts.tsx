import type { JSX } from 'preact';
import type { Lab } from '../../view/lab/lab.ts';

export interface LabProps {
  lab: Lab;
}

interface SelectProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value;
  choose(value: Value): void;
}

export function Select<Value>({ label, options, value, choose }: SelectProps<Value>): JSX.Element {
  const change = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void => {
    choose(options[select.selectedIndex][0]);
    // After a choice by mouse, the keys go back to the map.
    if (select.matches(':hover')) select.blur();
  };
  return (
    <select aria-label={label} title={label} value={String(value)} onChange={change}>
      {options.map(([option, text]) => (
        <option key={text} value={String(option)}>
          {text}
        </option>
      ))}
    </select>
  );
}

const FIGURES: Intl.NumberFormat = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function formatTime(ms: number): string {
  return ms < 1 ? `${FIGURES.format(ms * 1000)} µs` : `${FIGURES.format(ms)} ms`;
}
