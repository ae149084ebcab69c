import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { TEAMS } from '../view/palette.ts';

interface ButtonProps {
  label: string;
  icon?: LucideIcon;
  /** Shown in the tooltip, and on a tile. */
  hotkey?: string;
  /** `icon` hides the label; `tile` is a large square. */
  look?: 'plain' | 'primary' | 'icon' | 'tile';
  /** A further class. */
  kind?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** The id of the popover that it opens or closes. */
  toggles?: string;
  onClick?: (event: MouseEvent) => void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, icon: Icon, hotkey, look = 'plain', kind = '' } = props;
  return (
    <button
      type="button"
      class={`button ${look} ${kind}`}
      title={hotkey ? `${label} (${hotkey})` : label}
      aria-label={label}
      aria-pressed={props.pressed}
      disabled={props.disabled}
      popovertarget={props.toggles}
      onClick={props.onClick}
      onMouseDown={keepFocus}
    >
      {Icon && <Icon aria-hidden />}
      {props.children ?? (look !== 'icon' && <span>{label}</span>)}
      {look === 'tile' && hotkey && <kbd>{hotkey}</kbd>}
    </button>
  );
}

/** A click leaves the focus alone, so that Space keeps its meaning in the game and does not press the button again. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** A player's colour and name. */
export function Swatch({ player, note }: { player: number; note?: string }): JSX.Element {
  const { name, colour } = TEAMS[player];
  return (
    <span class="swatch">
      <i style={{ background: colour }} />
      {name} {note && <small>({note})</small>}
    </span>
  );
}
