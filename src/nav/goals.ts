import { checkCell, checkLength, checkRect } from './checks.ts';
import type { Cell, Rect } from './geometry.ts';
import type { Footprint } from './grid/clearance.ts';
import type { Ground } from './grid/ground.ts';
import { grownWithin } from './grid/rects.ts';

/** A cell; any cell within `range` of one, in a straight line and through walls; or any cell that touches a rectangle. */
export type Goal = Cell | { near: Cell; range: number } | { beside: Rect };

/** The cells that satisfy a goal. */
export interface GoalArea {
  /** Where none can be reached, the path ends as close to this as it can. */
  centre: Rect;
  isOneCell: boolean;
  contains(x: number, y: number): boolean;
  /** Visits at least each cell of the area that can be walked into from outside. */
  forEachEdgeCell(visit: (x: number, y: number) => void): void;
}

/** The goal of most queries, so it makes no closures and takes no roots. */
class CellArea implements GoalArea {
  readonly centre: Rect;
  readonly isOneCell: boolean = true;

  constructor({ x, y }: Cell) {
    this.centre = { x, y, width: 1, height: 1 };
  }

  contains(x: number, y: number): boolean {
    return x === this.centre.x && y === this.centre.y;
  }

  forEachEdgeCell(visit: (x: number, y: number) => void): void {
    visit(this.centre.x, this.centre.y);
  }
}

function rangeArea({ x, y }: Cell, range: number, ground: Ground): GoalArea {
  const reach = Math.min(Math.floor(range), ground.width + ground.height);
  const halfWidth = (dy: number): number =>
    Math.abs(dy) > reach ? -1 : Math.min(Math.floor(Math.sqrt(range * range - dy * dy)), reach);
  return {
    centre: { x, y, width: 1, height: 1 },
    isOneCell: false,
    contains: (cellX, cellY) => Math.abs(cellX - x) <= halfWidth(cellY - y),
    forEachEdgeCell(visit): void {
      for (let row = Math.max(y - reach, 0); row <= Math.min(y + reach, ground.height - 1); row++) {
        for (let dx = Math.max(halfWidth(Math.abs(row - y) + 1), 0); dx <= halfWidth(row - y); dx++) {
          if (x + dx < ground.width) visit(x + dx, row);
          if (dx > 0 && x - dx >= 0) visit(x - dx, row);
        }
      }
    },
  };
}

/** The ring round a rectangle, as thick as it must be for a unit of this size to stand on it. */
function besideArea(rect: Rect, { reach, even }: Footprint, ground: Ground): GoalArea {
  const right = rect.x + rect.width;
  const bottom = rect.y + rect.height;
  const thickness = reach.length;
  const contains = (x: number, y: number): boolean =>
    x >= rect.x - thickness - even &&
    x < right + thickness &&
    y >= rect.y - thickness - even &&
    y < bottom + thickness &&
    (x < rect.x || x >= right || y < rect.y || y >= bottom);
  return {
    centre: rect,
    isOneCell: false,
    contains,
    forEachEdgeCell(visit): void {
      const outer = grownWithin(rect, thickness + even, ground);
      for (let y = outer.y; y < outer.y + outer.height; y++) {
        for (let x = outer.x; x < outer.x + outer.width; x++) {
          if (contains(x, y)) visit(x, y);
          else if (x === rect.x) x = right - 1;
        }
      }
    },
  };
}

export function areaOf(goal: Goal, footprint: Footprint, ground: Ground): GoalArea {
  if (typeof goal === 'object' && goal !== null) {
    if ('near' in goal) {
      checkCell(goal.near, ground, 'the target');
      checkLength(goal.range, 'the range');
      return goal.range < 1 ? new CellArea(goal.near) : rangeArea(goal.near, goal.range, ground);
    }
    if ('beside' in goal) {
      checkRect(goal.beside, ground, 'the rectangle');
      return besideArea(goal.beside, footprint, ground);
    }
  }
  checkCell(goal, ground, 'the goal');
  return new CellArea(goal);
}
