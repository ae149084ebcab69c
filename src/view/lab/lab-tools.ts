import { BOULDER_RADII } from '../../host/lab/scene.ts';
import { standingPoint } from '../../host/methods.ts';
import { clamp, distanceBetween, distanceToLeg } from '../../nav/geometry.ts';
import type { Cell, Disc, Point, Teleporter } from '../../nav/index.ts';
import { squareAt } from '../../sim/maps/footprints.ts';
import { clearCells, removeThings } from '../draft/clearing.ts';
import { GROUND } from '../draft/draft.ts';
import { Stencil } from '../draft/stencil.ts';
import { strokeBetween } from '../draft/strokes.ts';
import type { Click, Drag, Gestures } from '../pointer-controls.ts';
import type { Lab } from './lab.ts';

/** In CSS pixels: how near the pointer must be to take hold of something small. */
const GRIP: number = 12;
const NEW_BOULDER_RADIUS: number = 1;

/** What a press would take hold of. */
export type Handle = { type: 'start' | 'goal' } | { type: 'boulder' | 'rim'; index: number };

/** What the left button does in the lab. The start and the goal can be dragged with any tool in hand. */
export class LabTools implements Gestures {
  readonly hand = 'tool';
  /** The teleporter that is being dragged out. */
  link: Teleporter | undefined;
  private readonly lab: Lab;

  constructor(lab: Lab) {
    this.lab = lab;
  }

  putAway(): void {
    this.lab.tool.value = 'move';
  }

  handleAt(point: Point): Handle | undefined {
    const { question, camera, draft, tool } = this.lab;
    const { radius } = question.value;
    const grip = GRIP / camera.scale;
    const [type] =
      (['goal', 'start'] as const)
        .map((end) => [end, distanceBetween(point, standingPoint(question.value[end], radius))] as const)
        .filter(([, distance]) => distance <= Math.max(grip, radius, 0.6))
        .sort((a, b) => a[1] - b[1])[0] ?? [];
    if (type) return { type };
    if (tool.value !== 'move' && tool.value !== 'boulder') return undefined;
    const { boulders } = draft.map;
    const index = boulders.findLastIndex((boulder) => distanceBetween(point, boulder) <= boulder.radius + grip / 2);
    if (index < 0) return undefined;
    const inner = Math.max(boulders[index].radius - grip / 2, boulders[index].radius * 0.7);
    return { type: distanceBetween(point, boulders[index]) < inner ? 'boulder' : 'rim', index };
  }

  grab(click: Click): Drag {
    const { draft } = this.lab;
    const handle = this.handleAt(click);
    const moveTo = handle ? this.hold(handle, click) : this.useTool(click);
    moveTo(click);
    return {
      moveTo,
      drop: () => {
        this.finishLink(click.shift);
        draft.finishStep();
      },
    };
  }

  private hold(handle: Handle, from: Point): Drag['moveTo'] {
    if (!('index' in handle)) return (point) => this.moveEnd(handle.type, point);
    const held = this.lab.draft.map.boulders[handle.index];
    return (point) => {
      if (point === from) return;
      const moved = this.onMap({ x: held.x + point.x - from.x, y: held.y + point.y - from.y });
      this.changeBoulder(handle.index, handle.type === 'rim' ? { radius: distanceBetween(held, point) } : moved);
    };
  }

  private useTool(from: Point): Drag['moveTo'] {
    const { tool, camera, draft } = this.lab;
    switch (tool.value) {
      case 'move':
        return ({ x, y }) => camera.lookAt({ x: camera.x + from.x - x, y: camera.y + from.y - y });
      case 'teleporter':
        return (point) => {
          this.link = { from: this.cellNear(from), to: this.cellNear(point) };
        };
      case 'boulder': {
        const index = draft.map.boulders.length;
        draft.change({ boulders: [...draft.map.boulders, { ...this.onMap(from), radius: NEW_BOULDER_RADIUS }] });
        return (point) => {
          const radius = distanceBetween(from, point);
          this.changeBoulder(index, { radius: radius * camera.scale < GRIP / 2 ? NEW_BOULDER_RADIUS : radius });
        };
      }
      default:
        return this.paint({ wall: GROUND.wall, slow: GROUND.slow, erase: GROUND.plain }[tool.value], from);
    }
  }

  private moveEnd(end: 'start' | 'goal', { x, y }: Point): void {
    const question = this.lab.question.value;
    const shift = standingPoint({ x: -0.5, y: -0.5 }, question.radius);
    const cell = this.cellNear({ x: x - shift.x, y: y - shift.y });
    if (distanceBetween(cell, question[end]) > 0) this.lab.ask({ [end]: cell });
  }

  private changeBoulder(index: number, changes: Partial<Disc>): void {
    const { draft } = this.lab;
    // An undo in the middle of the drag may have taken it away.
    if (index >= draft.map.boulders.length) return;
    const { x, y, radius } = { ...draft.map.boulders[index], ...changes };
    const short = (value: number): number => Math.round(value * 100) / 100;
    const boulder = { x: short(x), y: short(y), radius: short(clamp(radius, BOULDER_RADII.least, BOULDER_RADII.most)) };
    draft.change({ boulders: draft.map.boulders.with(index, boulder) });
  }

  private paint(ground: number, from: Point): Drag['moveTo'] {
    const { draft, brushSize } = this.lab;
    let last = from;
    return (point) => {
      const rows = strokeBetween(last, point, brushSize.value);
      draft.paint(rows, ground);
      if (ground !== GROUND.slow) clearCells(draft, new Stencil(rows, draft.map.grid));
      if (ground === GROUND.plain)
        removeThings(draft, 'boulders', (disc) => distanceToLeg(disc, last, point) < disc.radius);
      last = point;
    };
  }

  private finishLink(isOneWay: boolean): void {
    const { link, lab } = this;
    this.link = undefined;
    if (!link) return;
    if (distanceBetween(link.from, link.to) === 0) {
      lab.notice.value = { text: 'Drag from one end of the teleporter to the other.', sticky: false };
      return;
    }
    const ends = [squareAt(link.from), squareAt(link.to)];
    clearCells(lab.draft, new Stencil(ends, lab.draft.map.grid));
    lab.draft.paint(ends, GROUND.plain);
    const back = isOneWay ? [] : [{ from: link.to, to: link.from }];
    lab.draft.change({ teleporters: [...(lab.draft.map.grid.teleporters ?? []), link, ...back] });
  }

  private onMap({ x, y }: Point): Point {
    const { width, height } = this.lab.draft.map.grid;
    return { x: clamp(x, 0, width), y: clamp(y, 0, height) };
  }

  private cellNear({ x, y }: Point): Cell {
    const { width, height } = this.lab.draft.map.grid;
    return { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
  }
}
