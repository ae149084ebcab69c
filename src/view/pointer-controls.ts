import { distanceBetween } from '../nav/geometry.ts';
import type { Point, Rect } from '../nav/index.ts';
import type { Camera } from './camera.ts';
import { boxBetween } from './selection.ts';
import { settings } from './settings.ts';
import { WheelReader } from './wheel.ts';

export const LEFT: number = 0;
const MIDDLE: number = 1;
export const RIGHT: number = 2;
/** The bits of `MouseEvent.buttons`, which are in another order. */
export const LEFT_HELD: number = 1;
const RIGHT_HELD: number = 2;
const MIDDLE_HELD: number = 4;

/** In CSS pixels. A press that travels less is a click. */
const CLICK_SLOP: number = 5;
/** Orders are clicked in haste, with the mouse still moving, so a line has to be clearly meant. */
const SHORTEST_LINE: number = 40;
export const PICK_REACH: number = 5;
const EDGE_WIDTH: number = 6;

export interface Modifiers {
  shift: boolean;
  /** Or Command. */
  ctrl: boolean;
}

export function modifiersOf({ shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent): Modifiers {
  return { shift: shiftKey, ctrl: ctrlKey || metaKey };
}

/** Ctrl-click is the right click of a Mac. */
export function buttonOf({ button, ctrlKey }: MouseEvent): number {
  return button === LEFT && ctrlKey && navigator.platform.startsWith('Mac') ? RIGHT : button;
}

/** A click in the world or on the minimap. One on the minimap is `rough`: too coarse to mean any one unit. */
export type Click = Point & Modifiers & { rough?: boolean };

/** What the mouse means on one screen. Points are in cells. */
export interface Gestures {
  /** An `aim` is used when the left button goes down, and a `tool` when it comes up. With an empty hand it selects. */
  readonly hand: 'empty' | 'aim' | 'tool';
  /** `from` is where the button went down. */
  use?(click: Click, from: Point): void;
  /** For a tool that works while the left button is held. */
  grab?(click: Click): Drag | undefined;
  putAway(): void;
  pick?(click: Click): void;
  /** All in view that are like the one at the point. */
  pickAlike?(click: Click): void;
  pickBox?(box: Rect, modifiers: Modifiers): void;
  /** The right button. With `lineEnd`, it was dragged. */
  order?(click: Click, lineEnd?: Point): void;
}

export interface Drag {
  moveTo(point: Point): void;
  /** Called once, however the drag ends. */
  drop(): void;
}

interface Press {
  world: Point;
  screen: Point;
  hand: Gestures['hand'];
  dragged: boolean;
  drag: Drag | undefined;
}

/** Turns the mouse on the stage into gestures. Mouse events, unlike pointer events, report each button of a chord. */
export class PointerControls {
  /** On the screen. Undefined while the pointer is on a panel or outside the page. */
  position: Point | undefined;
  private readonly gestures: Gestures;
  private readonly camera: Camera;
  private readonly stage: HTMLElement;
  private readonly wheel: WheelReader = new WheelReader();
  private press: Press | undefined;
  /** Where the right button went down, in cells. */
  private orderStart: Click | undefined;
  private panning: boolean = false;
  /** The click before was one that selected, so a second makes a double click. */
  private justPicked: boolean = false;
  private last: Point | undefined;
  private pane: Point = { x: 0, y: 0 };

  constructor(gestures: Gestures, camera: Camera, stage: HTMLElement, lifetime: AbortSignal) {
    this.gestures = gestures;
    this.camera = camera;
    this.stage = stage;
    const options = { signal: lifetime, passive: false };
    stage.addEventListener('mousedown', (event) => this.onDown(event), options);
    stage.addEventListener('wheel', (event) => this.onWheel(event), options);
    // On the window, so that a drag survives crossing a panel or leaving the page.
    window.addEventListener('mousemove', (event) => this.onMove(event), options);
    window.addEventListener('mouseup', (event) => this.onUp(event), options);
    window.addEventListener('blur', () => this.release(), options);
    document.documentElement.addEventListener('mouseleave', () => this.onLeave(), options);
  }

  /** In cells. */
  get at(): Point | undefined {
    return this.position && this.camera.toWorld(this.position);
  }

  /** Where the left button went down, in cells. A drag ends when something else is taken in hand. */
  get from(): Point | undefined {
    return this.press?.hand === this.gestures.hand ? this.press.world : undefined;
  }

  /** The selection box being dragged, in cells. */
  get box(): Rect | undefined {
    const { from, at } = this;
    return from && at && this.press?.dragged && this.press.hand === 'empty' ? boxBetween(from, at) : undefined;
  }

  /** The formation line being dragged, in cells. */
  get line(): [Point, Point] | undefined {
    const { orderStart, position, camera } = this;
    if (!orderStart || !position) return undefined;
    if (distanceBetween(camera.toScreen(orderStart), position) < SHORTEST_LINE * camera.magnification) return undefined;
    return [orderStart, camera.toWorld(position)];
  }

  /** Each part is -1, 0 or 1. */
  get edgePush(): Point {
    const { last } = this;
    const { edgeScroll } = settings.value;
    // Beside a panel, the pointer is past the stage's edge whenever it reaches for a button.
    const spansWindow = this.camera.stage.width >= innerWidth - 1;
    const wanted =
      spansWindow && (edgeScroll === 'always' || (edgeScroll === 'full-screen' && document.fullscreenElement));
    if (!last || this.panning || !(wanted || this.press?.dragged)) return { x: 0, y: 0 };
    const push = (at: number, size: number): number => Number(at >= size - EDGE_WIDTH) - Number(at < EDGE_WIDTH);
    const { width, height } = this.camera.viewport;
    return { x: push(last.x, width), y: push(last.y, height) };
  }

  private release(): void {
    this.endPress();
    this.orderStart = this.last = undefined;
    this.panning = false;
  }

  private endPress(): void {
    this.press?.drag?.drop();
    this.press = undefined;
  }

  private locate(event: MouseEvent): Point {
    const { left, top } = this.stage.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top];
    const { panes } = this.camera;
    // A drag stays with the pane that it began in.
    if (!this.press && !this.panning) this.pane = panes.findLast((pane) => x >= pane.x && y >= pane.y) ?? panes[0];
    return { x: x - this.pane.x, y: y - this.pane.y };
  }

  private onLeave(): void {
    if (!this.press && !this.orderStart) this.position = this.last = undefined;
  }

  private onDown(event: MouseEvent): void {
    const { gestures } = this;
    const { hand } = gestures;
    // Stops the middle button's autoscroll, and a drag from selecting the HUD's text.
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const screen = this.locate(event);
    const world = this.camera.toWorld(screen);
    this.position = this.last = screen;
    this.justPicked &&= hand === 'empty' && event.detail > 1;
    const button = buttonOf(event);
    const click = { ...world, ...modifiersOf(event) };
    if (button === LEFT && hand === 'aim') gestures.use?.(click, world);
    else if (button === LEFT) this.press = { world, screen, hand, dragged: false, drag: gestures.grab?.(click) };
    else if (button === MIDDLE) this.panning = true;
    else if (button === RIGHT && hand === 'empty') this.startOrder(click);
    else if (button === RIGHT) gestures.putAway();
  }

  /**
   * The order is given at once, before its target can walk out from under the pointer, and a line replaces it.
   * A queued one could not be replaced, so it waits for the button to come up.
   */
  private startOrder(click: Click): void {
    this.orderStart = click;
    if (!click.shift) this.gestures.order?.(click);
  }

  private onMove(event: MouseEvent): void {
    const screen = this.locate(event);
    if (!(event.buttons & LEFT_HELD)) this.endPress();
    if (!(event.buttons & (LEFT_HELD | RIGHT_HELD))) this.orderStart = undefined;
    if (!(event.buttons & MIDDLE_HELD)) this.panning = false;
    if (this.panning && this.last) this.camera.panBy(this.last.x - screen.x, this.last.y - screen.y);
    if (this.press && distanceBetween(this.press.screen, screen) > CLICK_SLOP) this.press.dragged = true;
    this.press?.drag?.moveTo(this.camera.toWorld(screen));
    const path = event.composedPath();
    this.last = path.some((target) => target instanceof HTMLDialogElement) ? undefined : screen;
    this.position = this.press || this.orderStart || path.includes(this.stage) ? screen : undefined;
  }

  private onUp(event: MouseEvent): void {
    const { press, from, box, gestures } = this;
    const modifiers = modifiersOf(event);
    if (event.button === MIDDLE) this.panning = false;
    if (this.orderStart && event.button !== MIDDLE && !(press && event.button === LEFT)) {
      if (this.line || this.orderStart.shift) gestures.order?.(this.orderStart, this.line?.[1]);
      this.orderStart = undefined;
    }
    if (event.button !== LEFT) return;
    this.endPress();
    if (!from) return;
    const click = { ...this.camera.toWorld(this.locate(event)), ...modifiers };
    const isPick = gestures.hand === 'empty' && !box;
    if (box) gestures.pickBox?.(box, modifiers);
    else if (!isPick) gestures.use?.(click, from);
    else if (this.justPicked || modifiers.ctrl) gestures.pickAlike?.(click);
    else gestures.pick?.(click);
    this.justPicked = isPick;
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const wish = this.wheel.read(event, settings.value.wheel);
    if ('pan' in wish) this.camera.panBy(wish.pan.x, wish.pan.y);
    else this.camera.zoomAt(this.locate(event), wish.zoom);
  }
}
