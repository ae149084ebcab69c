import { grown } from '../buffers.ts';
import type { Rect } from '../geometry.ts';
import type { RayGrid } from '../grid/ray-grid.ts';
import { DIAGONAL, type Directions, STRAIGHT } from './metric.ts';
import type { NodeIndex } from './node-index.ts';

const EAST = 0;
const WEST = 1;
const SOUTH = 2;
const NORTH = 3;

/** A list in `entries` is its end, the box of cells that its scan looked at, then pairs of arrival and cost. */
const LEFT = 1;
const TOP = 2;
const RIGHT = 3;
const BOTTOM = 4;
export const FIRST_JUMP: number = 5;

const CHUNK_SHIFT = 5;
/** Below this many dead entries, starting afresh costs more than the memory is worth. */
const LEAST_GARBAGE: number = 1 << 16;

/** The stored lists that start in one square of the map, and the box that they reach. */
interface Chunk {
  arrivals: number[];
  box: Int32Array;
}

function boxTouches(box: Int32Array, at: number, { x, y, width, height }: Rect): boolean {
  return (
    box[at + LEFT] <= x + width && box[at + RIGHT] >= x - 1 && box[at + TOP] <= y + height && box[at + BOTTOM] >= y - 1
  );
}

/**
 * The table of JPS+: for each arrival (a jump point and a heading, as `node * 4 + heading`), the jump points that come
 * next. Diagonal jump points are passed through, so one jump is a diagonal and then a straight leg. A list is scanned
 * when first asked for, and forgotten when an edit touches the cells that its scan looked at.
 */
export class JumpTable {
  entries: Int32Array = new Int32Array(1024);

  private readonly rays: RayGrid;
  private readonly nodes: NodeIndex;
  private readonly directions: Directions;
  private listOfArrival: Int32Array = new Int32Array(0);
  private readonly chunks: Map<number, Chunk> = new Map();
  /** Stored lists end here, and the list being scanned starts here. Entry 0 is unused: it stands for "no list". */
  private stored: number = 1;
  private garbage: number = 0;
  private end: number = 0;
  private left: number = 0;
  private top: number = 0;
  private right: number = 0;
  private bottom: number = 0;

  constructor(rays: RayGrid, nodes: NodeIndex, directions: Directions) {
    this.rays = rays;
    this.nodes = nodes;
    this.directions = directions;
  }

  /** Where in `entries` the jumps after `arrival` are. */
  lookUp(arrival: number): number {
    const list = arrival < this.listOfArrival.length ? this.listOfArrival[arrival] : 0;
    return list !== 0 ? list : this.store(arrival, this.scanAfter(arrival));
  }

  /** As `lookUp`, but from the grid. The list lasts until the next scan. */
  scanAfter(arrival: number): number {
    const x = this.nodes.xOf(arrival >> 2);
    const y = this.nodes.yOf(arrival >> 2);
    const heading = arrival & 3;
    const step = heading === EAST || heading === SOUTH ? 1 : -1;
    const { blocked } = this.rays;
    this.beginList(x, y);
    if (heading <= WEST) this.castAcross(x, y, step, 0);
    else this.castDown(x, y, step, 0);
    for (let side = -1; side <= 1; side += 2) {
      if (heading <= WEST) {
        if (!blocked.has(x - step, y + side)) continue;
        this.castDown(x, y, side, 0);
        this.fanOut(x, y, step, side);
      } else if (blocked.has(x + side, y - step)) {
        this.turnAcross(x, y, side);
        if (this.directions === 8) this.fanOut(x, y, side, step);
      }
    }
    return this.endList();
  }

  /** The jumps in every direction from where a search starts. The list lasts until the next scan. */
  scanAround(x: number, y: number): number {
    this.beginList(x, y);
    for (let step = -1; step <= 1; step += 2) {
      this.castDown(x, y, step, 0);
      this.turnAcross(x, y, step);
      if (this.directions === 4) continue;
      this.fanOut(x, y, step, -1);
      this.fanOut(x, y, step, 1);
    }
    return this.endList();
  }

  /** False where the scan of `list` cannot have passed over the cell. */
  mayCover(list: number, x: number, y: number): boolean {
    const { entries } = this;
    return (
      x >= entries[list + LEFT] && x <= entries[list + RIGHT] && y >= entries[list + TOP] && y <= entries[list + BOTTOM]
    );
  }

  invalidate(area: Rect): void {
    const { entries, listOfArrival } = this;
    for (const { arrivals, box } of this.chunks.values()) {
      if (!boxTouches(box, 0, area)) continue;
      let kept = 0;
      for (const arrival of arrivals) {
        const list = listOfArrival[arrival];
        if (boxTouches(entries, list, area)) {
          this.garbage += entries[list] - list;
          listOfArrival[arrival] = 0;
        } else {
          arrivals[kept++] = arrival;
        }
      }
      arrivals.length = kept;
    }
    if (this.garbage > LEAST_GARBAGE && this.garbage > 0.75 * this.stored) this.clear();
  }

  private clear(): void {
    this.listOfArrival.fill(0);
    this.chunks.clear();
    this.stored = 1;
    this.garbage = 0;
  }

  private store(arrival: number, list: number): number {
    const { entries, nodes } = this;
    this.listOfArrival = grown(this.listOfArrival, 4 * nodes.count);
    this.listOfArrival[arrival] = list;
    this.stored = this.end;
    const key = (nodes.xOf(arrival >> 2) >> CHUNK_SHIFT) | ((nodes.yOf(arrival >> 2) >> CHUNK_SHIFT) << 12);
    let chunk = this.chunks.get(key);
    if (chunk === undefined) {
      chunk = { arrivals: [], box: entries.slice(list, list + FIRST_JUMP) };
      this.chunks.set(key, chunk);
    }
    const { arrivals, box } = chunk;
    arrivals.push(arrival);
    box[LEFT] = Math.min(box[LEFT], this.left);
    box[TOP] = Math.min(box[TOP], this.top);
    box[RIGHT] = Math.max(box[RIGHT], this.right);
    box[BOTTOM] = Math.max(box[BOTTOM], this.bottom);
    return list;
  }

  private beginList(x: number, y: number): void {
    this.end = this.stored + FIRST_JUMP;
    if (this.end > this.entries.length) this.entries = grown(this.entries, this.end);
    this.left = x;
    this.right = x;
    this.top = y;
    this.bottom = y;
  }

  private endList(): number {
    const { entries, stored } = this;
    entries[stored] = this.end;
    entries[stored + LEFT] = this.left;
    entries[stored + TOP] = this.top;
    entries[stored + RIGHT] = this.right;
    entries[stored + BOTTOM] = this.bottom;
    return stored;
  }

  /** With four directions, a walk along the row plays the part of the diagonal: it branches at every cell. */
  private turnAcross(x: number, y: number, step: number): void {
    if (this.directions === 8) {
      this.castAcross(x, y, step, 0);
      return;
    }
    for (let at = x + step, cost = STRAIGHT; !this.rays.blocked.has(at, y); at += step, cost += STRAIGHT) {
      this.castDown(at, y, -1, cost);
      this.castDown(at, y, 1, cost);
      this.left = Math.min(this.left, at);
      this.right = Math.max(this.right, at);
    }
  }

  private fanOut(fromX: number, fromY: number, dx: number, dy: number): void {
    let x = fromX;
    let y = fromY;
    let sidesAreOpen = this.rays.canStep(x, y, dx, dy);
    for (let cost = DIAGONAL; sidesAreOpen && !this.rays.blocked.has(x + dx, y + dy); cost += DIAGONAL) {
      x += dx;
      y += dy;
      const across = this.castAcross(x, y, dx, cost);
      sidesAreOpen = this.castDown(x, y, dy, cost) && across;
    }
  }

  /** Says whether the first step is open. */
  private castAcross(x: number, y: number, step: number, cost: number): boolean {
    const distance = this.rays.rows.cast(x, y, step);
    const last = x + step * Math.abs(distance);
    this.left = Math.min(this.left, last);
    this.right = Math.max(this.right, last);
    if (distance > 0) this.add(last, y, step > 0 ? EAST : WEST, cost + distance * STRAIGHT);
    return distance !== 0;
  }

  private castDown(x: number, y: number, step: number, cost: number): boolean {
    const distance = this.rays.columns.cast(y, x, step);
    const last = y + step * Math.abs(distance);
    this.top = Math.min(this.top, last);
    this.bottom = Math.max(this.bottom, last);
    if (distance > 0) this.add(x, last, step > 0 ? SOUTH : NORTH, cost + distance * STRAIGHT);
    return distance !== 0;
  }

  private add(x: number, y: number, heading: number, cost: number): void {
    if (this.end + 2 > this.entries.length) this.entries = grown(this.entries, this.end + 2);
    this.entries[this.end++] = this.nodes.nodeAt(x, y) * 4 + heading;
    this.entries[this.end++] = cost;
  }
}
