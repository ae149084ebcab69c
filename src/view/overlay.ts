import { distanceBetween, pointBetween } from '../nav/geometry.ts';
import type { Point, Rect, Teleporter } from '../nav/index.ts';
import type { Army } from './army.ts';
import type { Camera, Size } from './camera.ts';
import type { TravelOrder } from './orders.ts';
import { PALETTE } from './palette.ts';
import type { PointerControls } from './pointer-controls.ts';
import { drawRoutes } from './route-overlay.ts';
import type { Marker, Sandbox } from './sandbox.ts';
import type { Plan } from './tools.ts';

const MARKER_MS: number = 900;
/** In CSS pixels. */
const BADGE_RADIUS: number = 10;
const LINE_DOT_GAP: number = 14;

/** Lines and labels above the world. They are on a 2D canvas because WebGL runs without antialiasing here. */
export class Overlay {
  private readonly pen: CanvasRenderingContext2D;
  private readonly sandbox: Sandbox;
  private readonly camera: Camera;

  constructor(sandbox: Sandbox, parent: HTMLElement) {
    const pen = parent.appendChild(document.createElement('canvas')).getContext('2d');
    if (!pen) throw new Error('the browser gave no 2D canvas');
    this.pen = pen;
    this.sandbox = sandbox;
    this.camera = sandbox.camera;
  }

  /** In device pixels. */
  resize({ width, height }: Size): void {
    Object.assign(this.pen.canvas, { width, height });
  }

  draw({ box, line, position }: PointerControls, plan: Plan | undefined): void {
    const { pen, camera } = this;
    const { game, itinerary, marker, showRoutes, speed, tool } = this.sandbox;
    const liveMarker = marker && marker.ageMs < MARKER_MS ? marker : undefined;
    const orders = itinerary.shown;
    pen.canvas.hidden = !(showRoutes.value || orders.length > 0 || line || liveMarker || box || plan);
    if (pen.canvas.hidden || !game.value) return;

    const { width, height } = camera.viewport;
    pen.setTransform(pen.canvas.width / width, 0, 0, pen.canvas.height / height, 0, 0);
    pen.clearRect(0, 0, width, height);
    pen.lineJoin = pen.lineCap = 'round';
    if (showRoutes.value) {
      this.drawLinks(game.value.map.teleporters ?? []);
      drawRoutes(pen, camera, game.value.frame, speed.value);
    }
    this.drawOrders(orders, game.value.army);
    if (line) this.drawLine(line);
    if (liveMarker) this.drawMarker(liveMarker);
    if (box) this.drawShapes({ rects: [box], discs: [] }, PALETTE.selection, '22');
    if (plan?.refusal || tool.value === 'remove') this.drawShapes(plan, PALETTE.refusal, '70');
    else this.drawShapes(plan, PALETTE.selection, '28');
    if (plan?.refusal && position) this.drawLabel(plan.refusal, position);
  }

  /** A badge for each order, numbered and joined in turn. A followed unit carries its badge with it. */
  private drawOrders(orders: readonly TravelOrder[], army: Army): void {
    const { pen, camera } = this;
    const places = orders.map((order) => {
      const unit = order.type === 'follow' ? army.latest.id.indexOf(order.target) : -1;
      if (unit < 0) return camera.toScreen(order);
      const { x, y } = camera.toScreen({ x: army.x[unit], y: army.y[unit] - army.latest.radius[unit] });
      return { x, y: y - BADGE_RADIUS - 4 };
    });
    pen.beginPath();
    for (const { x, y } of places) pen.lineTo(x, y);
    pen.setLineDash([6, 7]);
    this.outline(PALETTE.selection, 1.5);
    pen.setLineDash([]);
    pen.font = '700 14px "Alegreya Sans", sans-serif';
    pen.textAlign = 'center';
    orders.forEach((order, i) => {
      if (order.type === 'formation') this.drawLine(order.line);
      if (order.type === 'formation' && orders.length === 1) return;
      const { x, y } = places[i];
      const colour = order.type === 'patrol' ? PALETTE.patrol : PALETTE.selection;
      pen.beginPath();
      pen.arc(x, y, BADGE_RADIUS, 0, Math.PI * 2);
      pen.fillStyle = PALETTE.ink;
      pen.fill();
      this.outline(colour, 1.5);
      pen.fillStyle = colour;
      pen.fillText(orders.length > 1 ? String(i + 1) : order.type[0].toUpperCase(), x, y + 4);
    });
    pen.textAlign = 'start';
  }

  private drawLine(line: readonly Point[]): void {
    const { pen, camera } = this;
    const [from, to] = line.map((point) => camera.toScreen(point));
    pen.beginPath();
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
    const gaps = Math.ceil(distanceBetween(from, to) / LINE_DOT_GAP);
    for (let dot = 0; dot <= gaps; dot++) {
      const { x, y } = pointBetween(from, to, dot / gaps);
      pen.moveTo(x + 2, y);
      pen.arc(x, y, 2, 0, Math.PI * 2);
    }
    this.outline(PALETTE.selection, 2);
  }

  private drawShapes(shapes: Pick<Plan, 'rects' | 'discs'> | undefined, colour: string, fillAlpha: string): void {
    if (!shapes) return;
    const { pen, camera } = this;
    pen.beginPath();
    for (const rect of shapes.rects) this.traceRect(rect);
    for (const disc of shapes.discs) {
      const { x, y } = camera.toScreen(disc);
      pen.arc(x, y, disc.radius * camera.scale, 0, Math.PI * 2);
    }
    pen.fillStyle = colour + fillAlpha;
    pen.fill();
    this.outline(colour, 1.5);
  }

  private traceRect(rect: Rect): void {
    const { x, y } = this.camera.toScreen(rect);
    this.pen.rect(x, y, rect.width * this.camera.scale, rect.height * this.camera.scale);
  }

  private drawLinks(teleporters: readonly Teleporter[]): void {
    const { pen, camera } = this;
    pen.beginPath();
    for (const link of teleporters) {
      const [from, to] = [link.from, link.to].map(({ x, y }) => camera.toScreen({ x: x + 0.5, y: y + 0.5 }));
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
    }
    this.outline(`${PALETTE.teleporter}80`, 1);
  }

  /** Four arrowheads close on the point while a ring spreads from it. */
  private drawMarker(marker: Marker): void {
    const { pen } = this;
    const { x, y } = this.camera.toScreen(marker);
    const left = 1 - marker.ageMs / MARKER_MS;
    const gap = 5 + 18 * left ** 3;
    pen.beginPath();
    pen.arc(x, y, 3 + 17 * (1 - left ** 2), 0, Math.PI * 2);
    for (const dx of [-1, 1]) {
      for (const dy of [-1, 1]) {
        pen.moveTo(x + dx * (gap + 7), y + dy * gap);
        pen.lineTo(x + dx * gap, y + dy * gap);
        pen.lineTo(x + dx * gap, y + dy * (gap + 7));
      }
    }
    pen.globalAlpha = Math.min(1, left * 2.5);
    this.outline(PALETTE.selection, 2.5);
    pen.globalAlpha = 1;
  }

  private drawLabel(text: string, { x, y }: Point): void {
    const { pen } = this;
    pen.font = '700 15px "Alegreya Sans", sans-serif';
    const width = pen.measureText(text).width + 16;
    const left = Math.min(x + 16, this.camera.viewport.width - width);
    pen.fillStyle = `${PALETTE.ink}e0`;
    pen.fillRect(left, y + 18, width, 24);
    pen.fillStyle = '#ffd9d2';
    pen.fillText(text, left + 8, y + 35);
  }

  /** Strokes the path over a dark edge, so that it shows on any ground. */
  private outline(colour: string, width: number): void {
    const { pen } = this;
    pen.strokeStyle = `${PALETTE.ink}60`;
    pen.lineWidth = width + 2;
    pen.stroke();
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  }
}
