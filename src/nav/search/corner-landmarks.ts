import { grown } from '../buffers.ts';
import type { BitGrid } from '../grid/bit-grid.ts';
import { RayGrid } from '../grid/ray-grid.ts';
import type { BestFirst } from './best-first.ts';
import { FAR, measureLandmarks } from './landmark-table.ts';
import { STRAIGHT } from './metric.ts';
import type { NodeIndex } from './node-index.ts';

export const CORNER_LANDMARKS: number = 16;

/** Lists the corner cells that a cell sees with no other corner in the way: its edges in a subgoal graph. */
class CornerScan {
  /** Pairs of node and cost, up to `end`. */
  edges: Int32Array = new Int32Array(256);
  end: number = 0;

  readonly rays: RayGrid;
  private readonly nodes: NodeIndex;
  private readonly diagonal: number;

  constructor(blocked: BitGrid, nodes: NodeIndex, diagonal: number) {
    this.rays = new RayGrid(blocked, 'corners');
    this.nodes = nodes;
    this.diagonal = diagonal;
  }

  isCorner(x: number, y: number): boolean {
    return this.rays.rows.forward.has(x, y) && !this.rays.blocked.has(x, y);
  }

  around(x: number, y: number): void {
    const west = this.across(x, y, -1, 0, FAR);
    const east = this.across(x, y, 1, 0, FAR);
    const north = this.down(x, y, -1, 0, FAR);
    const south = this.down(x, y, 1, 0, FAR);
    this.fanOut(x, y, -1, -1, west, north);
    this.fanOut(x, y, 1, -1, east, north);
    this.fanOut(x, y, -1, 1, west, south);
    this.fanOut(x, y, 1, 1, east, south);
  }

  /** No ray counts past the length of the one before it: whatever lies there is reached by way of a nearer corner. */
  private fanOut(fromX: number, fromY: number, dx: number, dy: number, acrossLimit: number, downLimit: number): void {
    let x = fromX;
    let y = fromY;
    let across = acrossLimit;
    let down = downLimit;
    for (let cost = this.diagonal; this.rays.canStep(x, y, dx, dy); cost += this.diagonal) {
      x += dx;
      y += dy;
      if (this.rays.rows.forward.has(x, y)) {
        this.add(x, y, cost);
        return;
      }
      if (across > 0) across = this.across(x, y, dx, cost, across);
      if (down > 0) down = this.down(x, y, dy, cost, down);
    }
  }

  private across(x: number, y: number, step: number, cost: number, limit: number): number {
    const distance = this.rays.rows.cast(x, y, step);
    if (distance > 0 && distance <= limit) this.add(x + step * distance, y, cost + distance * STRAIGHT);
    return Math.min(limit, distance > 0 ? distance - 1 : 0 - distance);
  }

  private down(x: number, y: number, step: number, cost: number, limit: number): number {
    const distance = this.rays.columns.cast(y, x, step);
    if (distance > 0 && distance <= limit) this.add(x, y + step * distance, cost + distance * STRAIGHT);
    return Math.min(limit, distance > 0 ? distance - 1 : 0 - distance);
  }

  private add(x: number, y: number, cost: number): void {
    if (this.end + 2 > this.edges.length) this.edges = grown(this.edges, this.end + 2);
    this.edges[this.end++] = this.nodes.nodeAt(x, y);
    this.edges[this.end++] = cost;
  }
}

/**
 * Landmark distances for jump searches, measured on a frozen copy of the grid. Shortest paths bend only at corners, so
 * only corners are measured; any other cell gets its distances from the corners that it sees. They stay a true lower
 * bound for as long as no cell of the copy is opened.
 */
export class CornerLandmarks {
  /** `CORNER_LANDMARKS` distances for each node. */
  table: Int32Array = new Int32Array(0);

  private readonly nodes: NodeIndex;
  private readonly scan: CornerScan;
  private measured: number = 0;

  constructor(blocked: BitGrid, nodes: NodeIndex, diagonal: number, core: BestFirst) {
    this.nodes = nodes;
    this.scan = new CornerScan(blocked, nodes, diagonal);
    const corners = this.listCorners();
    const table = this.measureCorners(corners, core);
    this.table = new Int32Array(nodes.count * CORNER_LANDMARKS);
    corners.forEach((node, i) => {
      for (let k = 0; k < CORNER_LANDMARKS; k++)
        this.table[node * CORNER_LANDMARKS + k] = table[i * CORNER_LANDMARKS + k];
    });
    this.scan.edges = new Int32Array(256);
    this.coverNewNodes();
  }

  /** Buildings bring corners that the frozen grid does not have. */
  coverNewNodes(): void {
    const { nodes } = this;
    for (; this.measured < nodes.count; this.measured++) {
      const x = nodes.xOf(this.measured);
      const y = nodes.yOf(this.measured);
      if (this.scan.rays.rows.forward.has(x, y)) continue;
      this.table = grown(this.table, nodes.count * CORNER_LANDMARKS);
      this.measureCell(x, y, this.table, this.measured * CORNER_LANDMARKS);
    }
  }

  measureCell(x: number, y: number, into: Int32Array, at: number): void {
    const { scan, table } = this;
    scan.end = 0;
    if (scan.isCorner(x, y)) {
      scan.edges[scan.end++] = this.nodes.nodeAt(x, y);
      scan.edges[scan.end++] = 0;
    } else {
      scan.around(x, y);
    }
    const { edges, end } = scan;
    for (let k = 0; k < CORNER_LANDMARKS; k++) {
      let least = FAR;
      for (let i = 0; i < end; i += 2) least = Math.min(least, table[edges[i] * CORNER_LANDMARKS + k] + edges[i + 1]);
      into[at + k] = least;
    }
  }

  /** In reading order, so that the landmarks chosen do not depend on how earlier searches numbered the nodes. */
  private listCorners(): number[] {
    const { rays } = this.scan;
    const corners: number[] = [];
    for (let y = 0; y < rays.blocked.height; y++) {
      rays.blocked.forEachRun(false, 0, rays.blocked.width - 1, y, (from, to) => {
        for (let x = rays.rows.forward.nextSet(from, y); x < to; x = rays.rows.forward.nextSet(x + 1, y)) {
          corners.push(this.nodes.nodeAt(x, y));
        }
      });
    }
    return corners;
  }

  private measureCorners(corners: readonly number[], core: BestFirst): Int32Array {
    const { nodes, scan } = this;
    const cornerOfNode = new Int32Array(nodes.count);
    const firstEdge = new Int32Array(corners.length + 1);
    corners.forEach((node, i) => {
      cornerOfNode[node] = i;
      scan.around(nodes.xOf(node), nodes.yOf(node));
      firstEdge[i + 1] = scan.end;
    });
    const { edges } = scan;
    for (let i = 0; i < scan.end; i += 2) edges[i] = cornerOfNode[edges[i]];
    const relax = (corner: number, cost: number): void => {
      for (let i = firstEdge[corner], end = firstEdge[corner + 1]; i < end; i += 2) {
        const total = cost + edges[i + 1];
        if (core.improves(edges[i], total)) core.open(edges[i], total, total, 0);
      }
    };
    return measureLandmarks({ nodeCount: corners.length, isNode: () => true, relax }, CORNER_LANDMARKS, core);
  }
}
