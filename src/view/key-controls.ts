import type { Point } from '../nav/index.ts';
import { keyName } from './key-names.ts';
import { type Modifiers, modifiersOf } from './pointer-controls.ts';

/** The keys that move the camera for as long as they are held. */
export type Steering = Readonly<Record<'left' | 'right' | 'up' | 'down' | 'zoomIn' | 'zoomOut', string>>;

/** What the keys mean on one screen. */
export interface KeyMap {
  readonly steering: Steering;
  /** `repeats` lets an action go on while its key is held. */
  actionFor(key: string, modifiers: Modifiers): { run(): void; repeats?: boolean } | undefined;
}

export const ARROW_STEERING: Steering = {
  left: 'ARROWLEFT',
  right: 'ARROWRIGHT',
  up: 'ARROWUP',
  down: 'ARROWDOWN',
  zoomIn: 'PAGEUP',
  zoomOut: 'PAGEDOWN',
};

/** Steers by the arrows. An action is named as `keyName` gives its key, after `CTRL+` and `SHIFT+` where it needs them. */
export function keyMapOf(actions: ReadonlyMap<string, () => void>, repeating: readonly string[] = []): KeyMap {
  return {
    steering: ARROW_STEERING,
    actionFor: (key, { ctrl, shift }) => {
      const prefix = ctrl ? 'CTRL+' : '';
      const run = (shift && actions.get(`${prefix}SHIFT+${key}`)) || actions.get(prefix + key);
      return run && { run, repeats: repeating.includes(prefix + key) };
    },
  };
}

export class KeyControls {
  private readonly keyMap: KeyMap;
  private readonly held: Set<string> = new Set();

  constructor(keyMap: KeyMap, lifetime: AbortSignal) {
    this.keyMap = keyMap;
    const options = { signal: lifetime };
    window.addEventListener('keydown', (event) => this.onDown(event), options);
    window.addEventListener('keyup', (event) => this.held.delete(keyName(event)), options);
    window.addEventListener('blur', () => this.held.clear(), options);
  }

  /** Each part is -1, 0 or 1. */
  get pan(): Point {
    return { x: this.axis('left', 'right'), y: this.axis('up', 'down') };
  }

  get zoom(): number {
    return this.axis('zoomOut', 'zoomIn');
  }

  private onDown(event: KeyboardEvent): void {
    if (event.altKey || belongsToHud(event)) return;
    const [key, modifiers] = [keyName(event), modifiersOf(event)];
    const steers = !modifiers.ctrl && Object.values(this.keyMap.steering).includes(key);
    const action = steers ? undefined : this.keyMap.actionFor(key, modifiers);
    if (steers) this.held.add(key);
    else if (!action) return;
    event.preventDefault();
    if (!event.repeat || action?.repeats) action?.run();
  }

  private axis(less: keyof Steering, more: keyof Steering): number {
    const { steering } = this.keyMap;
    return Number(this.held.has(steering[more])) - Number(this.held.has(steering[less]));
  }
}

function belongsToHud({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector('dialog[open]')) return true;
  if (key === 'Escape') return document.querySelector(':popover-open') !== null;
  if (target instanceof HTMLSelectElement) return true;
  if (target instanceof HTMLInputElement) return !/^[a-z]$/i.test(key) || key.toLowerCase() === 'a';
  return target instanceof HTMLButtonElement && (key === ' ' || key === 'Tab');
}
