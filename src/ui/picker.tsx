import { ChevronDown, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from './controls.tsx';

export interface PickerEntry {
  name: string;
  about: string;
  open(): void;
}

interface PickerProps {
  label: string;
  icon: LucideIcon;
  /** What the button says, if not its label. */
  text?: string;
  entries: readonly PickerEntry[];
  /** The name of the one that is open. */
  current: string | undefined;
  /** Goes below the entries. */
  children?: ComponentChildren;
}

/** A button of the top bar that drops down a list of scenes or maps. */
export function Picker({ label, icon, text = label, entries, current, children }: PickerProps): JSX.Element {
  const id = useId();
  return (
    <>
      <Button {...{ label, icon }} kind="picker" toggles={id}>
        <span>{text}</span>
        <ChevronDown aria-hidden />
      </Button>
      <div id={id} popover="auto" class="panel picker-list">
        {entries.map(({ name, about, open }, i) => (
          <Button key={i} label={name} toggles={id} pressed={name === current} onClick={open}>
            <strong>{name}</strong>
            <small>{about}</small>
          </Button>
        ))}
        {children}
      </div>
    </>
  );
}
