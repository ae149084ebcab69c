import { clamp } from '../nav/geometry.ts';
import type { Point } from '../nav/index.ts';
import { settings } from './settings.ts';

const MOUSE_EVENTS = ['mousemove', 'mousedown', 'mouseup', 'click', 'wheel'] as const;
const COPIED = [
  'button',
  'buttons',
  'detail',
  'shiftKey',
  'ctrlKey',
  'metaKey',
  'deltaX',
  'deltaY',
  'deltaMode',
] as const;

/** Chromium alone has it. It lets Esc reach the game in full screen; holding Esc still leaves. */
const keyboard = (navigator as { keyboard?: { lock(codes: string[]): Promise<void>; unlock(): void } }).keyboard;

/**
 * Keeps the cursor on the page in full screen. A browser can lock a cursor only by hiding it and sending every event to
 * one element, so this moves a stand-in, and passes the events on to whatever is under that.
 */
export class CursorLock {
  private readonly standIn: HTMLElement;
  private position: Point = { x: innerWidth / 2, y: innerHeight / 2 };
  private hovered: HTMLElement | undefined;
  private pressed: HTMLElement | undefined;

  constructor(standIn: HTMLElement, lifetime: AbortSignal) {
    this.standIn = standIn;
    const options = { signal: lifetime, capture: true, passive: false };
    for (const type of MOUSE_EVENTS) window.addEventListener(type, (event) => this.onMouse(event), options);
    document.addEventListener(
      'fullscreenchange',
      () => (document.fullscreenElement ? this.lock() : this.unlock()),
      options,
    );
    document.addEventListener('pointerlockchange', () => this.show(), options);
    lifetime.addEventListener('abort', () => this.unlock());
    this.lock();
  }

  private get isLocked(): boolean {
    return document.pointerLockElement !== null;
  }

  /** A browser may refuse either, and the game is playable without. */
  private lock(): void {
    if (!document.fullscreenElement || document.querySelector('dialog[open]')) return;
    keyboard?.lock(['Escape']).catch(() => undefined);
    if (settings.value.lockCursor) document.body.requestPointerLock()?.catch(() => undefined);
  }

  private unlock(): void {
    keyboard?.unlock();
    document.exitPointerLock();
  }

  private onMouse(event: MouseEvent): void {
    if (!event.isTrusted) return;
    if (!this.isLocked) {
      this.position = { x: event.clientX, y: event.clientY };
      // After the click has been handled, so that the one that closes a menu locks again.
      if (event.type === 'click') setTimeout(() => this.lock());
      return;
    }
    event.stopImmediatePropagation();
    event.preventDefault();
    if (event.type === 'mousemove') {
      const { x, y } = this.position;
      this.position = {
        x: clamp(x + event.movementX, 0, innerWidth - 1),
        y: clamp(y + event.movementY, 0, innerHeight - 1),
      };
    }
    const target = this.show();
    if (event.type === 'mousedown') this.pressed = this.hovered;
    if (event.type === 'click' && this.pressed !== this.hovered) return;
    const init = {
      ...Object.fromEntries(COPIED.map((name) => [name, (event as WheelEvent)[name]])),
      clientX: this.position.x,
      clientY: this.position.y,
      bubbles: true,
      cancelable: true,
    };
    target?.dispatchEvent(new (event instanceof WheelEvent ? WheelEvent : MouseEvent)(event.type, init));
  }

  /** Returns what is under the stand-in. A button there gets `data-hover`, in place of `:hover`. */
  private show(): Element | null {
    const { x, y } = this.position;
    const target = this.isLocked ? document.elementFromPoint(x, y) : null;
    const hovered = target?.closest('button') ?? undefined;
    if (hovered !== this.hovered) this.hovered?.removeAttribute('data-hover');
    this.hovered = hovered;
    hovered?.toggleAttribute('data-hover', true);
    this.standIn.hidden = !this.isLocked;
    this.standIn.style.translate = `${x}px ${y}px`;
    return target;
  }
}
