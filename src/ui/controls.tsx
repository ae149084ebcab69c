import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Sandbox } from '../view/sandbox.ts';
import { drawingUrl } from './drawing-url.ts';

export interface SandboxProps {
  sandbox: Sandbox;
}

interface ButtonProps {
  label: string;
  icon?: LucideIcon;
  /** Shown in the tooltip, and on a tile. */
  hotkey?: string;
  /** `icon` hides the label; `tile` is a large square. */
  look?: 'plain' | 'icon' | 'tile';
  pressed?: boolean;
  disabled?: boolean;
  /** The id of the popover that it opens or closes. */
  toggles?: string;
  onClick?: () => void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, icon: Icon, hotkey, look = 'plain' } = props;
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={hotkey ? `${label} (${hotkey})` : label}
      aria-label={label}
      aria-pressed={props.pressed}
      disabled={props.disabled}
      popovertarget={props.toggles}
      onClick={props.onClick}
      // A click leaves the focus alone, so that Space goes on pausing and does not press this again.
      onMouseDown={(event) => event.preventDefault()}
    >
      {Icon && <Icon aria-hidden />}
      {props.children ?? (look !== 'icon' && <span>{label}</span>)}
      {look === 'tile' && hotkey && <kbd>{hotkey}</kbd>}
    </button>
  );
}

export function Portrait({ of, name }: { of: 'units' | 'props'; name: string }): JSX.Element {
  return <img class={`portrait ${of}`} src={drawingUrl(of, name)} alt="" draggable={false} />;
}

export function capitalised(name: string): string {
  return name[0].toUpperCase() + name.slice(1);
}

export function formatCount(count: number): string {
  return count.toLocaleString('en');
}
