import { distanceBetween, pointBetween } from '../nav/geometry.ts';
import type { Point, Rect } from '../nav/index.ts';
import type { TravelOrder } from './orders.ts';
import type { Sandbox } from './sandbox.ts';
import { boxBetween, unitNear, unitsTouching } from './selection.ts';
import type { Plan } from './tools.ts';

const LEFT: number = 0;
const MIDDLE: number = 1;
const RIGHT: number = 2;
/** The bits of `MouseEvent.buttons`, which are in another order. */
const LEFT_HELD: number = 1;
const RIGHT_HELD: number = 2;
const MIDDLE_HELD: number = 4;

/** In CSS pixels. A press that travels less is a click. */
const CLICK_SLOP: number = 5;
/** Orders are clicked in haste, with the mouse still moving, so a line has to be clearly meant. */
const SHORTEST_LINE: number = 24;
const PICK_REACH: number = 5;
const EDGE_WIDTH: number = 4;
const ZOOM_A_WHEEL_PIXEL: number = 0.0018;
/** A pinch on a trackpad arrives as small wheel steps with Ctrl held. */
const ZOOM_A_PINCH_PIXEL: number = 0.01;
const PIXELS_A_WHEEL_LINE: number = 33;

/** Turns the mouse on the stage into actions. Mouse events, unlike pointer events, report each button of a chord. */
export class PointerControls {
  /** On the screen. Undefined while the pointer is on a panel or outside the page. */
  position: Point | undefined;
  private readonly sandbox: Sandbox;
  private readonly stage: HTMLElement;
  private press: { world: Point; screen: Point; dragged: boolean } | undefined;
  /** Where the right button went down, in cells. */
  private orderStart: Point | undefined;
  private panning: boolean = false;
  private last: Point | undefined;

  constructor(sandbox: Sandbox, stage: HTMLElement) {
    this.sandbox = sandbox;
    this.stage = stage;
    stage.addEventListener('mousedown', (event) => this.onDown(event));
    stage.addEventListener('dblclick', (event) => this.onDoubleClick(event));
    stage.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
    // On the window, so that a drag survives crossing a panel or leaving the page.
    window.addEventListener('mousemove', (event) => this.onMove(event));
    window.addEventListener('mouseup', (event) => this.onUp(event));
    window.addEventListener('blur', () => this.release());
    document.documentElement.addEventListener('mouseleave', () => {
      if (!this.press && !this.orderStart) this.position = this.last = undefined;
    });
    sandbox.tool.subscribe(() => this.release());
    sandbox.game.subscribe(() => this.release());
  }

  /** The selection box being dragged, in cells. */
  get box(): Rect | undefined {
    if (!this.press?.dragged || !this.position || this.sandbox.tool.value !== 'select') return undefined;
    return boxBetween(this.press.world, this.sandbox.camera.toWorld(this.position));
  }

  /** The formation line being dragged, in cells. */
  get line(): [Point, Point] | undefined {
    const { orderStart, position } = this;
    const { camera } = this.sandbox;
    if (!orderStart || !position) return undefined;
    if (distanceBetween(camera.toScreen(orderStart), position) < SHORTEST_LINE) return undefined;
    return [orderStart, camera.toWorld(position)];
  }

  get plan(): Plan | undefined {
    if (!this.position) return undefined;
    const at = this.sandbox.camera.toWorld(this.position);
    return this.sandbox.plan(this.press?.world ?? at, at);
  }

  /** Each part is -1, 0 or 1. In a window, the pointer crosses the edge on its way elsewhere, so only a drag counts. */
  get edgePush(): Point {
    const { last } = this;
    if (!last || this.panning || !(document.fullscreenElement || this.press?.dragged)) return { x: 0, y: 0 };
    const push = (at: number, size: number): number => Number(at >= size - EDGE_WIDTH) - Number(at < EDGE_WIDTH);
    const { width, height } = this.sandbox.camera.viewport;
    return { x: push(last.x, width), y: push(last.y, height) };
  }

  private release(): void {
    this.press = this.orderStart = undefined;
    this.panning = false;
  }

  private locate(event: MouseEvent): Point {
    const { left, top } = this.stage.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  private onDown(event: MouseEvent): void {
    const { sandbox } = this;
    // Stops the middle button's autoscroll, and a drag from selecting the HUD's text.
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const screen = this.locate(event);
    const world = sandbox.camera.toWorld(screen);
    this.position = this.last = screen;
    // Ctrl-click is the right click of a Mac.
    const button =
      event.button === LEFT && event.ctrlKey && navigator.platform.startsWith('Mac') ? RIGHT : event.button;
    if (button === LEFT && sandbox.aimingPatrol.value) sandbox.send({ type: 'patrol', ...world }, event.shiftKey);
    else if (button === LEFT) this.press = { world, screen, dragged: false };
    else if (button === MIDDLE) this.panning = true;
    else if (button === RIGHT && sandbox.tool.value === 'select' && !sandbox.aimingPatrol.value)
      this.orderStart = world;
    else if (button === RIGHT) sandbox.cancel();
  }

  private onMove(event: MouseEvent): void {
    const screen = this.locate(event);
    if (!(event.buttons & LEFT_HELD)) this.press = undefined;
    if (!(event.buttons & (LEFT_HELD | RIGHT_HELD))) this.orderStart = undefined;
    if (!(event.buttons & MIDDLE_HELD)) this.panning = false;
    if (this.panning && this.last) this.sandbox.camera.panBy(this.last.x - screen.x, this.last.y - screen.y);
    if (this.press && distanceBetween(this.press.screen, screen) > CLICK_SLOP) this.press.dragged = true;
    this.last = screen;
    this.position = this.press || this.orderStart || event.composedPath().includes(this.stage) ? screen : undefined;
  }

  private onUp(event: MouseEvent): void {
    const { press, sandbox } = this;
    if (event.button === MIDDLE) this.panning = false;
    if (this.orderStart && event.button !== MIDDLE && !(press && event.button === LEFT)) {
      sandbox.send(this.orderFrom(this.orderStart), event.shiftKey);
      this.orderStart = undefined;
    }
    if (event.button !== LEFT || !press) return;
    this.press = undefined;
    const at = sandbox.camera.toWorld(this.locate(event));
    if (sandbox.tool.value !== 'select') {
      sandbox.applyTool(press.world, at);
    } else if (press.dragged) {
      sandbox.select((army) => unitsTouching(army, boxBetween(press.world, at)), event.shiftKey ? 'add' : 'replace');
    } else {
      const unit = this.unitAt(at);
      sandbox.select(() => (unit === undefined ? [] : [unit]), event.shiftKey ? 'toggle' : 'replace');
    }
  }

  private orderFrom(start: Point): TravelOrder {
    const { line } = this;
    if (line) return { type: 'formation', line, ...pointBetween(...line, 0.5) };
    const army = this.sandbox.game.value?.army;
    // No extra reach here, so that the ground between units can still be clicked.
    const unit = army && unitNear(army, start, 0);
    if (!army || unit === undefined || army.selected[unit]) return { type: 'move', ...start };
    return { type: 'follow', target: army.latest.id[unit], ...start };
  }

  private onDoubleClick(event: MouseEvent): void {
    const { camera, tool } = this.sandbox;
    const unit = this.unitAt(camera.toWorld(this.locate(event)));
    if (unit === undefined || tool.value !== 'select') return;
    this.sandbox.select(
      (army) => unitsTouching(army, camera.view).filter((i) => army.kind[i] === army.kind[unit]),
      event.shiftKey ? 'add' : 'replace',
    );
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_WHEEL_LINE);
    const rate = event.ctrlKey && Math.abs(pixels) < 50 ? ZOOM_A_PINCH_PIXEL : ZOOM_A_WHEEL_PIXEL;
    this.sandbox.camera.zoomAt(this.locate(event), Math.exp(-pixels * rate));
  }

  private unitAt(world: Point): number | undefined {
    const { game, camera } = this.sandbox;
    return game.value && unitNear(game.value.army, world, PICK_REACH / camera.scale);
  }
}
