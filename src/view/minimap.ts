import type { GridMap, Point } from '../nav/index.ts';
import type { Size } from './camera.ts';
import type { Game } from './game.ts';
import type { Sandbox } from './sandbox.ts';

const REDRAW_MS: number = 50;
/** The short side of a very long map is stretched to this share of the long one, to stay clickable. */
const MIN_ASPECT: number = 0.15;

/** As the bytes of an `ImageData` pixel read on a little-endian machine: alpha, blue, green, red. */
const GROUND: number = 0xff4a8f7c;
const SLOW_GROUND: number = 0xff62643f;
const WALL: number = 0xff26321d;
const BUILDING: number = 0xffb8d4e8;
const BOULDER: number = 0xff909698;
/** By team, unselected and then selected. */
const UNITS: readonly number[] = [0xffff7a1f, 0xffffe2b9, 0xff14a5ff, 0xffc2eeff];

/** The whole map in a corner. The left button looks there, and the right one sends the selection there. */
export class Minimap {
  private readonly sandbox: Sandbox;
  private readonly canvas: HTMLCanvasElement;
  private readonly frame: HTMLElement;
  private base: { map: GridMap; side: number; terrain: Uint32Array; image: ImageData } | undefined;
  /** Of the square that it may fill, in device pixels. */
  private side: number = 0;
  private ageMs: number = 0;

  constructor(sandbox: Sandbox, frame: HTMLElement) {
    this.sandbox = sandbox;
    this.frame = frame;
    this.canvas = frame.appendChild(document.createElement('canvas'));
    this.canvas.addEventListener('pointerdown', (event) => {
      const point = this.locate(event);
      if (sandbox.aimingPatrol.value) {
        if (event.button === 0) sandbox.send({ type: 'patrol', ...point }, event.shiftKey);
        else sandbox.cancel();
        return;
      }
      if (event.button === 2) sandbox.send({ type: 'move', ...point }, event.shiftKey);
      if (event.button !== 0) return;
      this.canvas.setPointerCapture(event.pointerId);
      sandbox.camera.lookAt(point);
    });
    this.canvas.addEventListener('pointermove', (event) => {
      if (this.canvas.hasPointerCapture(event.pointerId)) sandbox.camera.lookAt(this.locate(event));
    });
  }

  resize(): void {
    this.side = Math.max(1, Math.round(this.frame.clientWidth * devicePixelRatio));
  }

  draw(game: Game, elapsedMs: number): void {
    this.ageMs += elapsedMs;
    const pen = this.canvas.getContext('2d');
    if (this.ageMs < REDRAW_MS || !pen) return;
    this.ageMs = 0;
    const { map, layout, army } = game;
    const { terrain, image } = this.baseFor(map);
    const [scaleX, scaleY] = [image.width / map.width, image.height / map.height];
    const pixels = new Uint32Array(image.data.buffer);
    const smallest = Math.round(2 * devicePixelRatio);
    const mark = (x: number, y: number, width: number, height: number, colour: number): void => {
      const left = Math.min(Math.max(0, Math.floor(x * scaleX)), image.width - 1);
      const top = Math.min(Math.max(0, Math.floor(y * scaleY)), image.height - 1);
      const right = Math.min(image.width, left + Math.max(smallest, Math.round(width * scaleX)));
      const bottom = Math.min(image.height, top + Math.max(smallest, Math.round(height * scaleY)));
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) pixels[row * image.width + column] = colour;
      }
    };

    pixels.set(terrain);
    for (const { x, y, width, height } of layout.buildings) mark(x, y, width, height, BUILDING);
    for (const { x, y, radius } of layout.obstacles) mark(x - radius, y - radius, radius * 2, radius * 2, BOULDER);
    for (let i = 0; i < army.count; i++) {
      const radius = army.latest.radius[i];
      const colour = UNITS[(army.latest.player[i] * 2 + army.selected[i]) % UNITS.length];
      mark(army.x[i] - radius, army.y[i] - radius, radius * 2, radius * 2, colour);
    }
    pen.putImageData(image, 0, 0);
    const { view } = this.sandbox.camera;
    pen.strokeStyle = '#fff';
    pen.lineWidth = 1.25 * devicePixelRatio;
    pen.strokeRect(view.x * scaleX, view.y * scaleY, view.width * scaleX, view.height * scaleY);
  }

  private baseFor(map: GridMap): { terrain: Uint32Array; image: ImageData } {
    const { side, canvas } = this;
    if (this.base?.map !== map || this.base.side !== side) {
      const share = (length: number): number => Math.max(MIN_ASPECT, length / Math.max(map.width, map.height));
      canvas.width = Math.ceil(side * share(map.width));
      canvas.height = Math.ceil(side * share(map.height));
      canvas.style.width = `${(canvas.width / side) * 100}%`;
      this.base = { map, side, terrain: paintTerrain(map, canvas), image: new ImageData(canvas.width, canvas.height) };
    }
    return this.base;
  }

  private locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const map = this.base?.map ?? { width: 0, height: 0 };
    return { x: ((clientX - left) / width) * map.width, y: ((clientY - top) / height) * map.height };
  }
}

function paintTerrain(map: GridMap, { width, height }: Size): Uint32Array {
  return Uint32Array.from({ length: width * height }, (_, pixel) => {
    const x = Math.floor((((pixel % width) + 0.5) / width) * map.width);
    const y = Math.floor(((Math.floor(pixel / width) + 0.5) / height) * map.height);
    const cell = y * map.width + x;
    if (map.blocked[cell]) return WALL;
    return map.costs && map.costs[cell] > 1 ? SLOW_GROUND : GROUND;
  });
}
