import { type Signal, signal } from '@preact/signals';
import type { Cell, Point, Rect } from '../../nav/index.ts';
import { squareAt } from '../../sim/maps/footprints.ts';
import { needsSquare, type Symmetry } from '../../sim/maps/symmetry.ts';
import type { Draft } from '../draft/draft.ts';
import { cellAt, strokeBetween } from '../draft/strokes.ts';
import type { Drag } from '../pointer-controls.ts';
import { type Paint, Painter } from './painting.ts';
import { isSamePlace, type Piece, type Placement, Placer, pieceAt, treesBeside } from './placing.ts';
import { floodFrom, Mirrors, outlineOf, rectBetween } from './shapes.ts';

export type Tool = Paint | Piece | 'teleporters';
export type Shape = 'brush' | 'line' | 'rectangle' | 'fill';

export interface ToolOptions {
  tool: Tool;
  shape: Shape;
  /** Of the brush and the line, in cells across. */
  size: number;
  boulderRadius: number;
  isTwoWay: boolean;
  symmetry: Symmetry;
}

/** What is shown under the pointer. */
export interface Preview {
  outlines: Point[][];
  links?: Point[][];
  placement?: Placement;
  label?: string;
}

function isPiece(tool: Tool): tool is Piece {
  return tool === 'starts' || tool === 'mines' || tool === 'boulders';
}

export function isPaint(tool: Tool): tool is Paint {
  return !isPiece(tool) && tool !== 'teleporters';
}

/** One tool at work on one draft. Another is made whenever either changes, which drops what was half done. */
export class Hand {
  readonly options: ToolOptions;
  readonly mirrors: Mirrors;
  /** The left button is held, and went down here. */
  readonly from: Signal<Point | undefined> = signal();
  private readonly draft: Draft;
  private readonly refuse: (reason: string) => void;
  /** Of a teleporter that waits for its exit. */
  private entrance: Cell | undefined;
  private placer: { revision: number; placer: Placer } | undefined;

  constructor(draft: Draft, options: ToolOptions, refuse: (reason: string) => void) {
    const { grid } = draft.map;
    const fits = grid.width === grid.height || !needsSquare(options.symmetry);
    this.draft = draft;
    this.options = fits ? options : { ...options, symmetry: 'none' };
    this.mirrors = new Mirrors(this.options.symmetry, grid);
    this.refuse = refuse;
  }

  grab(from: Point): Drag {
    const { tool, shape, size } = this.options;
    const isFine = size === 1 && (shape === 'brush' || shape === 'line');
    const painter = isPaint(tool) ? new Painter(this.draft, tool, this.mirrors, isFine) : undefined;
    const cover = (shapes: Rect[][]): void => {
      const refusal = painter?.cover(shapes);
      if (refusal) this.refuse(refusal);
    };
    let at = from;
    const moveTo = (next: Point): void => {
      if (this.from.peek() !== from) return;
      if (painter && shape === 'brush') cover(this.mirrors.ofRects(strokeBetween(at, next, size)));
      at = next;
    };
    const drop = (): void => {
      if (this.from.peek() !== from) return;
      if (!painter) this.put(from, at);
      else if (shape === 'fill') cover(this.flood(at));
      else if (shape !== 'brush') cover(this.mirrors.ofRects(this.rowsBetween(from, at)));
      this.letGo();
    };
    this.draft.finishStep();
    this.from.value = from;
    moveTo(from);
    return { moveTo, drop };
  }

  /** Drops what is half done. What the brush has painted stays. */
  cancel(): void {
    this.entrance = undefined;
    this.letGo();
  }

  preview(at: Point): Preview {
    const { tool, shape } = this.options;
    const held = this.from.peek();
    const from = held ?? at;
    if (isPaint(tool)) {
      const rows = this.rowsBetween(shape === 'brush' ? at : from, at);
      const { width, height } = rectBetween(from, at);
      const label = held && (shape === 'line' || shape === 'rectangle') ? `${width} × ${height}` : undefined;
      return { outlines: this.mirrors.ofPath(outlineOf(rows)), label };
    }
    const placement = this.placementFor(from, at);
    if (isPiece(tool)) {
      const canMove = !held && pieceAt(this.draft.map, tool, at) >= 0;
      return { outlines: [], placement, label: canMove ? 'Drag to move' : undefined };
    }
    const ends = [this.entrance ?? cellAt(from), cellAt(at)].map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
    return { outlines: [], placement, links: this.mirrors.ofPath(ends), label: this.entrance && 'Click the other end' };
  }

  private letGo(): void {
    this.draft.finishStep();
    this.from.value = undefined;
  }

  private rowsBetween(from: Point, to: Point): Rect[] {
    const { shape, size } = this.options;
    if (shape === 'fill') return [squareAt(cellAt(to))];
    return shape === 'rectangle' ? [rectBetween(from, to)] : strokeBetween(from, to, size);
  }

  /** A ring of trees holds in a fill of trees. */
  private flood(at: Point): Rect[][] {
    const { grid, trees } = this.draft.map;
    return floodFrom(grid, this.mirrors.ofCell(cellAt(at)), this.options.tool === 'trees' ? trees : []);
  }

  private placementFor(from: Point, at: Point): Placement {
    const { tool, boulderRadius, isTwoWay } = this.options;
    const { map } = this.draft;
    const revision = this.draft.revision.peek();
    if (this.placer?.revision !== revision) this.placer = { revision, placer: new Placer(map, this.mirrors) };
    const { placer } = this.placer;
    if (!isPiece(tool)) return placer.link(this.entrance ?? cellAt(from), cellAt(at), isTwoWay);
    const index = pieceAt(map, tool, from);
    return index < 0
      ? placer.add(tool, at, boulderRadius)
      : placer.move(tool, index, { x: at.x - from.x, y: at.y - from.y });
  }

  private put(from: Point, at: Point): void {
    const { tool } = this.options;
    const { map } = this.draft;
    const placement = this.placementFor(from, at);
    if (isPiece(tool) && placement.things[tool]?.every((thing, i) => thing === map[tool][i])) return;
    if (placement.refusal) {
      this.refuse(placement.refusal);
    } else if (tool === 'teleporters' && isSamePlace(this.entrance ?? cellAt(from), cellAt(at))) {
      this.entrance = cellAt(at);
    } else {
      this.entrance = undefined;
      this.draft.change({ ...placement.things, trees: treesBeside(map, placement) });
    }
  }
}
