import type { GridMap, Point } from '../nav/index.ts';
import type { Army } from './army.ts';
import type { Camera } from './camera.ts';
import { MapImage, pixelOf } from './map-image.ts';
import { PALETTE, TEAMS } from './palette.ts';
import { buttonOf, type Gestures, LEFT, LEFT_HELD, modifiersOf, RIGHT } from './pointer-controls.ts';

const REDRAW_MS: number = 50;
const PING_BEAT_MS: number = 900;
/** A dot for a unit is at least this share of the minimap's side. */
const SMALLEST_DOT: number = 0.012;
/** By player, unselected and then selected. */
const UNIT_PIXELS: readonly number[] = TEAMS.flatMap(({ colour, selected }) => [colour, selected].map(pixelOf));

export interface Ping extends Point {
  ageMs: number;
}

export interface MinimapPicture {
  map: GridMap;
  army?: Army;
  /** `paintGround` is called again only when one of these is another. */
  groundVersion: readonly unknown[];
  paintGround(image: MapImage): void;
  /** Called each time, before the units are marked. `dot` is their size in pixels. */
  paintBuildings?(image: MapImage, dot: number): void;
  pings?: readonly Ping[];
  /** Places that are marked with a question mark. */
  queries?: readonly Point[];
}

/** The whole map in a corner. The left button looks there or aims an order, and the right one gives one. */
export class Minimap {
  private readonly camera: Camera;
  private readonly canvas: HTMLCanvasElement;
  private readonly frame: HTMLElement;
  private base: { image: MapImage; side: number; terrain: Uint32Array } | undefined;
  private ground: { pixels: Uint32Array; version: readonly unknown[] } | undefined;
  /** Of the square that it may fill, in device pixels. */
  private side: number = 0;
  private ageMs: number = Infinity;
  private isTerrainStale: boolean = false;
  private isDragging: boolean = false;

  constructor(gestures: Gestures, camera: Camera, frame: HTMLElement, lifetime: AbortSignal) {
    this.camera = camera;
    this.frame = frame;
    this.canvas = frame.appendChild(document.createElement('canvas'));
    const onDown = (event: MouseEvent): void => {
      event.preventDefault();
      const click = { ...this.locate(event), ...modifiersOf(event), rough: true };
      const button = buttonOf(event);
      this.isDragging = button === LEFT && gestures.hand !== 'aim';
      if (this.isDragging) camera.lookAt(click);
      else if (button === LEFT) gestures.use?.(click, click);
      else if (button === RIGHT && gestures.hand === 'empty') gestures.order?.(click);
      else if (button === RIGHT) gestures.putAway();
    };
    const onMove = (event: MouseEvent): void => {
      this.isDragging &&= (event.buttons & LEFT_HELD) !== 0;
      if (this.isDragging) camera.lookAt(this.locate(event));
    };
    this.canvas.addEventListener('mousedown', onDown, { signal: lifetime });
    window.addEventListener('mousemove', onMove, { signal: lifetime });
    window.addEventListener('mouseup', () => (this.isDragging = false), { signal: lifetime });
  }

  resize(): void {
    this.side = Math.max(1, Math.round(this.frame.clientWidth * devicePixelRatio));
  }

  repaintTerrain(): void {
    this.isTerrainStale = true;
  }

  draw(picture: MinimapPicture, elapsedMs: number): void {
    this.ageMs += elapsedMs;
    const pen = this.canvas.getContext('2d');
    if (this.ageMs < REDRAW_MS || !pen) return;
    this.ageMs = 0;
    const image = this.groundFor(picture);
    const { scaleX, scaleY } = image;
    const dot = Math.max(2, Math.round(this.side * SMALLEST_DOT));
    picture.paintBuildings?.(image, dot);
    if (picture.army) markUnits(image, picture.army, dot);
    pen.putImageData(image.image, 0, 0);

    pen.font = `700 ${dot * 9}px "Alegreya Sans", sans-serif`;
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    pen.fillStyle = '#ffd9d2';
    for (const { x, y } of picture.queries ?? []) pen.fillText('?', x * scaleX, y * scaleY);
    const { view } = this.camera;
    pen.strokeStyle = '#fff';
    pen.lineWidth = dot * 0.6;
    pen.strokeRect(view.x * scaleX, view.y * scaleY, view.width * scaleX, view.height * scaleY);
    pen.strokeStyle = PALETTE.refusal;
    pen.lineWidth = dot;
    for (const { x, y, ageMs } of picture.pings ?? []) {
      pen.beginPath();
      pen.arc(x * scaleX, y * scaleY, dot * (2 + 8 * (1 - ((ageMs / PING_BEAT_MS) % 1)) ** 2), 0, Math.PI * 2);
      pen.stroke();
    }
  }

  private groundFor({ map, groundVersion, paintGround }: MinimapPicture): MapImage {
    const { side, canvas } = this;
    if (this.base?.image.map !== map || this.base.side !== side || this.isTerrainStale) {
      this.isTerrainStale = false;
      const image = new MapImage(map, side);
      canvas.width = image.image.width;
      canvas.height = image.image.height;
      canvas.style.width = `${(canvas.width / side) * 100}%`;
      this.base = { image, side, terrain: image.pixels.slice() };
      this.ground = undefined;
    }
    const { image, terrain } = this.base;
    if (this.ground?.version.every((part, i) => part === groundVersion[i])) {
      image.pixels.set(this.ground.pixels);
    } else {
      image.pixels.set(terrain);
      paintGround(image);
      this.ground = { pixels: image.pixels.slice(), version: groundVersion };
    }
    return image;
  }

  private locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const map = this.base?.image.map ?? { width: 0, height: 0 };
    return { x: ((clientX - left) / width) * map.width, y: ((clientY - top) / height) * map.height };
  }
}

/** Thousands may be marked, so each is a plain square of `dot` pixels. */
function markUnits(
  { image, pixels, scaleX, scaleY }: MapImage,
  { count, x, y, selected, latest }: Army,
  dot: number,
): void {
  const { width, height } = image;
  for (let i = 0; i < count; i++) {
    const colour = UNIT_PIXELS[(latest.player[i] * 2 + selected[i]) % UNIT_PIXELS.length];
    const left = Math.max(0, Math.min(width - dot, x[i] * scaleX - (dot - 1) / 2)) | 0;
    const top = Math.max(0, Math.min(height - dot, y[i] * scaleY - (dot - 1) / 2)) | 0;
    for (let row = top; row < top + dot; row++) {
      for (let column = left; column < left + dot; column++) pixels[row * width + column] = colour;
    }
  }
}
