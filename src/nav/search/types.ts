import type { Cell, Point } from '../geometry.ts';
import type { Directions, Heuristic } from './metric.ts';

export type Algorithm = 'bfs' | 'dijkstra' | 'astar' | 'jps' | 'jps+';
export const ALGORITHMS: readonly Algorithm[] = ['bfs', 'dijkstra', 'astar', 'jps', 'jps+'];

/** A cell on the open list. `g` is the cost so far and `h` the estimate of the rest. */
export interface RecordedNode extends Cell {
  g: number;
  h: number;
  parent: Cell | undefined;
}

/** Watches a search or a trace step by step. Every method is optional. */
export interface Recorder {
  open?(node: RecordedNode): void;
  close?(cell: Cell): void;
  /** A straight or diagonal run of cells that a jump search looked along. JPS+ looks most of its runs up instead. */
  scan?(from: Cell, to: Cell): void;
  /** One step along an outline. Both sides are tried in turn. */
  trace?(from: Point, to: Point, side: 'left' | 'right'): void;
}

/** A search from any of `sources` to `target`. At least one of them must be connected to it. */
export interface Query {
  sources: readonly Cell[];
  target: Cell;
  /** The unit walks from the target to a source. This is how one search serves many goals. */
  backwards: boolean;
  algorithm: Algorithm;
  heuristic: Heuristic;
  recorder: Recorder | undefined;
}

/** A cell of a path. */
export interface PathCell extends Cell {
  /** It is reached from the cell before by teleporter. */
  teleport?: true;
}

/** A path from a source to the target, in the order in which it was searched, and how many nodes were closed. */
export interface Found {
  cells: PathCell[];
  expanded: number;
}

/** Adds a cell to a path, in place of the last one where the path runs straight on. */
export function extendPath(cells: PathCell[], x: number, y: number): void {
  const count = cells.length;
  if (count > 0) {
    const last = cells[count - 1];
    const dx = x - last.x;
    const dy = y - last.y;
    if (dx === 0 && dy === 0) return;
    if (count > 1 && last.teleport === undefined) {
      const before = cells[count - 2];
      if (Math.sign(last.x - before.x) === Math.sign(dx) && Math.sign(last.y - before.y) === Math.sign(dy)) {
        last.x = x;
        last.y = y;
        return;
      }
    }
  }
  cells.push({ x, y });
}

export function appendPath(cells: PathCell[], more: readonly PathCell[]): PathCell[] {
  for (const cell of more) {
    if (cell.teleport) cells.push(cell);
    else extendPath(cells, cell.x, cell.y);
  }
  return cells;
}

/** Adds the one bend of a jump: after its diagonal leg, or with four directions after its leg along the row. */
export function addBend(
  cells: PathCell[],
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  directions: Directions,
): void {
  const steps = Math.min(Math.abs(toX - fromX), Math.abs(toY - fromY));
  if (directions === 4) extendPath(cells, toX, fromY);
  else extendPath(cells, toX < fromX ? fromX - steps : fromX + steps, toY < fromY ? fromY - steps : fromY + steps);
}
