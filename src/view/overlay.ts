import { distanceBetween, pointBetween } from '../nav/geometry.ts';
import type { Disc, Point, Rect, Teleporter } from '../nav/index.ts';
import type { Camera, Size } from './camera.ts';
import { PALETTE } from './palette.ts';
import type { PointerControls } from './pointer-controls.ts';

export const MARKER_MS: number = 900;
/** These and all other sizes here are CSS pixels, before the camera's magnification. */
export const BADGE_RADIUS: number = 10;
const LINE_DOT_GAP: number = 14;
const FONT: string = '"Alegreya Sans", sans-serif';

/** Where an order was given. */
export interface Marker extends Point {
  colour: string;
  ageMs: number;
}

export interface Shapes {
  rects?: readonly Rect[];
  discs?: readonly Disc[];
}

/**
 * Lines and labels above the world, placed in cells. They are on a 2D canvas because WebGL runs without antialiasing
 * here. Call `start` for each picture.
 */
export class Overlay {
  readonly pen: CanvasRenderingContext2D;
  private readonly camera: Camera;

  constructor(camera: Camera, parent: HTMLElement) {
    const pen = parent.appendChild(document.createElement('canvas')).getContext('2d');
    if (!pen) throw new Error('the browser gave no 2D canvas');
    this.pen = pen;
    this.camera = camera;
  }

  /** In device pixels. */
  resize({ width, height }: Size): void {
    Object.assign(this.pen.canvas, { width, height });
  }

  /** Clears the canvas and returns true, or hides it if it is not needed, which spares the browser a layer. */
  start(isNeeded: boolean): boolean {
    const { pen } = this;
    if (pen.canvas.hidden === isNeeded) pen.canvas.hidden = !isNeeded;
    if (!isNeeded) return false;
    const { width, height } = this.camera.stage;
    pen.setTransform(pen.canvas.width / width, 0, 0, pen.canvas.height / height, 0, 0);
    pen.clearRect(0, 0, width, height);
    pen.lineJoin = pen.lineCap = 'round';
    return true;
  }

  /** Draws into each of the camera's panes in turn. */
  inPanes(draw: (index: number) => void): void {
    const { pen, camera } = this;
    camera.panes.forEach(({ x, y }, index) => {
      pen.save();
      pen.translate(x, y);
      pen.beginPath();
      pen.rect(0, 0, camera.viewport.width, camera.viewport.height);
      pen.clip();
      draw(index);
      pen.restore();
    });
  }

  drawDrags({ box, line }: Pick<PointerControls, 'box' | 'line'>): void {
    if (line) this.drawFormation(line);
    if (box) this.drawShapes({ rects: [box] }, PALETTE.selection, '22');
  }

  drawPaths(paths: readonly (readonly Point[])[], colour: string, width: number, dashes: number[] = []): void {
    const { pen, camera } = this;
    pen.beginPath();
    for (const path of paths) {
      path.forEach((point, i) => {
        const { x, y } = camera.toScreen(point);
        if (i === 0) pen.moveTo(x, y);
        else pen.lineTo(x, y);
      });
    }
    pen.setLineDash(dashes.map((length) => length * camera.magnification));
    this.outline(colour, width);
    pen.setLineDash([]);
  }

  /** Joins the two ends of each teleporter. */
  drawLinks(teleporters: readonly Teleporter[] = []): void {
    const links = teleporters.map(({ from, to }) => [from, to].map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 })));
    this.drawPaths(links, `${PALETTE.teleporter}a0`, 1.25);
  }

  drawDots(points: readonly Point[], colour: string, radius: number): void {
    const discs = points.map(({ x, y }) => ({
      x,
      y,
      radius: (radius * this.camera.magnification) / this.camera.scale,
    }));
    this.drawShapes({ discs }, colour, 'ff');
  }

  drawFormation([from, to]: readonly Point[]): void {
    const { scale, magnification } = this.camera;
    const gaps = Math.ceil((distanceBetween(from, to) * scale) / (LINE_DOT_GAP * magnification));
    const dots = Array.from({ length: gaps + 1 }, (_, dot) => pointBetween(from, to, dot / gaps));
    this.drawPaths([[from, to]], PALETTE.selection, 2);
    this.drawDots(dots, PALETTE.selection, 2);
  }

  /** `fillAlpha` is two hex digits. */
  drawShapes({ rects = [], discs = [] }: Shapes, colour: string, fillAlpha: string): void {
    const { pen, camera } = this;
    pen.beginPath();
    for (const rect of rects) {
      const { x, y } = camera.toScreen(rect);
      pen.rect(x, y, rect.width * camera.scale, rect.height * camera.scale);
    }
    for (const disc of discs) {
      const { x, y } = camera.toScreen(disc);
      pen.moveTo(x + disc.radius * camera.scale, y);
      pen.arc(x, y, disc.radius * camera.scale, 0, Math.PI * 2);
    }
    pen.fillStyle = colour + fillAlpha;
    pen.fill();
    this.outline(colour, 1.5);
  }

  erase(disc: Disc): void {
    this.pen.globalCompositeOperation = 'destination-out';
    this.drawShapes({ discs: [disc] }, PALETTE.ink, 'ff');
    this.pen.globalCompositeOperation = 'source-over';
  }

  drawBadge(point: Point, text: string, colour: string): void {
    this.drawAt(this.camera.toScreen(point), (pen) => {
      pen.arc(0, 0, BADGE_RADIUS, 0, Math.PI * 2);
      pen.fillStyle = PALETTE.ink;
      pen.fill();
      this.outline(colour, 1.5, 1);
      pen.font = `700 14px ${FONT}`;
      pen.textAlign = 'center';
      pen.fillStyle = colour;
      pen.fillText(text, 0, 4);
    });
  }

  drawFlag(point: Point, colour: string): void {
    this.drawAt(this.camera.toScreen(point), (pen) => {
      pen.moveTo(0, 0);
      pen.lineTo(0, -26);
      pen.lineTo(17, -20);
      pen.lineTo(0, -14);
      pen.fillStyle = colour;
      pen.fill();
      this.outline(PALETTE.coarseRoute, 2, 1);
    });
  }

  /** Four arrowheads close on the point while a ring spreads from it. */
  drawMarker(marker: Marker): void {
    const left = 1 - marker.ageMs / MARKER_MS;
    const gap = 5 + 18 * left ** 3;
    this.drawAt(this.camera.toScreen(marker), (pen) => {
      pen.arc(0, 0, 3 + 17 * (1 - left ** 2), 0, Math.PI * 2);
      for (const dx of [-1, 1]) {
        for (const dy of [-1, 1]) {
          pen.moveTo(dx * (gap + 7), dy * gap);
          pen.lineTo(dx * gap, dy * gap);
          pen.lineTo(dx * gap, dy * (gap + 7));
        }
      }
      pen.globalAlpha = Math.min(1, left * 2.5);
      this.outline(marker.colour, 2.5, 1);
    });
  }

  /** Beside the pointer, which is at a screen point. */
  drawLabel(text: string, pointer: Point, isProblem: boolean): void {
    const { viewport, magnification } = this.camera;
    this.drawAt(pointer, (pen) => {
      pen.font = `700 15px ${FONT}`;
      const width = pen.measureText(text).width + 16;
      const left = Math.min(16, (viewport.width - pointer.x) / magnification - width);
      pen.fillStyle = `${PALETTE.ink}e0`;
      pen.fillRect(left, 18, width, 24);
      pen.fillStyle = isProblem ? '#ffd9d2' : '#eee5cf';
      pen.fillText(text, left + 8, 35);
    });
  }

  private drawAt({ x, y }: Point, draw: (pen: CanvasRenderingContext2D) => void): void {
    const { pen, camera } = this;
    pen.save();
    pen.transform(camera.magnification, 0, 0, camera.magnification, x, y);
    pen.beginPath();
    draw(pen);
    pen.restore();
  }

  /** Strokes the path over a dark edge, so that it shows on any ground. */
  private outline(colour: string, width: number, magnification: number = this.camera.magnification): void {
    const { pen } = this;
    pen.strokeStyle = `${PALETTE.ink}60`;
    pen.lineWidth = (width + 2) * magnification;
    pen.stroke();
    pen.strokeStyle = colour;
    pen.lineWidth = width * magnification;
    pen.stroke();
  }
}
