import type { Cell, Rect } from './geometry.ts';
import type { GoalArea } from './goals.ts';
import type { Ground } from './grid/ground.ts';
import type { Layer } from './layer.ts';

/** A cell where a search may end. */
export interface End extends Cell {
  goalIndex: number;
  /** The goal cell itself, where the unit covers it from one of its other corners. */
  covers?: Cell;
}

/** A unit that stands on corners covers a cell from any of the four, so it can start or end beside any wall. */
function otherCornerOf({ x, y }: Cell, isReachable: (x: number, y: number) => boolean): Cell | undefined {
  if (isReachable(x - 1, y)) return { x: x - 1, y };
  if (isReachable(x, y - 1)) return { x, y: y - 1 };
  return isReachable(x - 1, y - 1) ? { x: x - 1, y: y - 1 } : undefined;
}

/** Every cell where a walk from `start` can first meet a goal. */
export function reachableEnds(start: Cell, areas: readonly GoalArea[], layer: Layer, ground: Ground): End[] {
  const startedIn = areas.findIndex((area) => area.contains(start.x, start.y));
  if (startedIn >= 0) return [{ x: start.x, y: start.y, goalIndex: startedIn }];
  const region = layer.regions.at(start.x, start.y);
  const isReachable = (x: number, y: number): boolean => layer.leadsTo(region, layer.regions.at(x, y));
  const ends: End[] = [];
  areas.forEach((area, goalIndex) => {
    const add = (x: number, y: number): void => {
      if (isReachable(x, y)) ends.push({ x, y, goalIndex });
    };
    area.forEachEdgeCell(add);
    const { x, y } = area.centre;
    if (!area.isOneCell) {
      for (const { to } of ground.teleporters) if (area.contains(to.x, to.y)) add(to.x, to.y);
    } else if (layer.footprint.even === 1 && !isReachable(x, y)) {
      const corner = otherCornerOf(area.centre, isReachable);
      if (corner !== undefined) ends.push({ x: corner.x, y: corner.y, goalIndex, covers: { x, y } });
    }
  });
  return ends;
}

function squaredDistance(cell: Cell, { x, y, width, height }: Rect): number {
  const dx = Math.max(x - cell.x, cell.x - (x + width - 1), 0);
  const dy = Math.max(y - cell.y, cell.y - (y + height - 1), 0);
  return dx * dx + dy * dy;
}

/** The cell that can be reached from `start` and lies closest to any goal. */
export function nearestEnd(start: Cell, areas: readonly GoalArea[], layer: Layer): End {
  const region = layer.regions.at(start.x, start.y);
  const isReachable = (other: number): boolean => layer.leadsTo(region, other);
  let best: End = { x: start.x, y: start.y, goalIndex: 0 };
  areas.forEach(({ centre }, goalIndex) => {
    const bestDistance = squaredDistance(best, areas[best.goalIndex].centre);
    const cell = layer.regions.nearest(centre, isReachable, bestDistance);
    if (cell !== undefined) best = { x: cell.x, y: cell.y, goalIndex };
  });
  return best;
}
