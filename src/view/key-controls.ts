import type { Point } from '../nav/index.ts';
import type { Sandbox } from './sandbox.ts';
import type { ToolName } from './tools.ts';

/** By `KeyboardEvent.key`, in capitals. */
export const TOOL_KEYS: Readonly<Record<ToolName, string>> = {
  select: 'Q',
  spawn: 'U',
  building: 'B',
  wall: 'W',
  boulder: 'O',
  remove: 'X',
};

const PAN_KEYS: readonly string[] = ['ARROWLEFT', 'ARROWRIGHT', 'ARROWUP', 'ARROWDOWN', 'PAGEUP', 'PAGEDOWN'];

function bindKeys(sandbox: Sandbox): Map<string, () => void> {
  const actions = new Map<string, () => void>([
    ['S', () => sandbox.order('stop')],
    ['H', () => sandbox.order('hold')],
    ['P', () => sandbox.aimPatrol()],
    ['DELETE', () => sandbox.order('dismiss')],
    ['BACKSPACE', () => sandbox.order('dismiss')],
    ['CTRL+A', () => sandbox.selectAll()],
    ['F2', () => sandbox.selectAll()],
    ['C', () => sandbox.lookAtSelection()],
    ['ESCAPE', () => sandbox.cancel()],
    ['R', () => (sandbox.showRoutes.value = !sandbox.showRoutes.value)],
    [' ', () => (sandbox.paused.value = !sandbox.paused.value)],
    ['.', () => sandbox.stepOnce()],
    ['+', () => sandbox.changeSpeed(1)],
    ['=', () => sandbox.changeSpeed(1)],
    ['-', () => sandbox.changeSpeed(-1)],
  ]);
  for (const [tool, key] of Object.entries(TOOL_KEYS)) actions.set(key, () => (sandbox.tool.value = tool as ToolName));
  return actions;
}

export class KeyControls {
  private readonly held: Set<string> = new Set();

  constructor(sandbox: Sandbox) {
    const actions = bindKeys(sandbox);
    window.addEventListener('keydown', (event) => {
      if (event.altKey || belongsToHud(event)) return;
      const key = (event.ctrlKey || event.metaKey ? 'CTRL+' : '') + nameOf(event);
      const action = actions.get(key);
      if (PAN_KEYS.includes(key)) this.held.add(key);
      else if (!action) return;
      event.preventDefault();
      if (!event.repeat || key === '.') action?.();
    });
    window.addEventListener('keyup', (event) => this.held.delete(nameOf(event)));
    window.addEventListener('blur', () => this.held.clear());
  }

  /** Each part is -1, 0 or 1. */
  get pan(): Point {
    return { x: this.axis('ARROWLEFT', 'ARROWRIGHT'), y: this.axis('ARROWUP', 'ARROWDOWN') };
  }

  get zoom(): number {
    return this.axis('PAGEDOWN', 'PAGEUP');
  }

  private axis(less: string, more: string): number {
    return Number(this.held.has(more)) - Number(this.held.has(less));
  }
}

/** On a keyboard without Latin letters, a letter key goes by its place. */
function nameOf({ key, code }: KeyboardEvent): string {
  return code.startsWith('Key') && key.charCodeAt(0) > 127 ? code.slice(3) : key.toUpperCase();
}

function belongsToHud({ target, key }: KeyboardEvent): boolean {
  if (key === 'Escape') return document.querySelector(':popover-open') !== null;
  if (target instanceof HTMLInputElement) return !/^[a-z]$/i.test(key) || key.toLowerCase() === 'a';
  return target instanceof HTMLButtonElement && key === ' ';
}
