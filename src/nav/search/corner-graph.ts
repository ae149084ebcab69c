import { grown } from '../buffers.ts';
import type { BitGrid } from '../grid/bit-grid.ts';
import { RayGrid } from '../grid/ray-grid.ts';
import type { BestFirst } from './best-first.ts';
import { FAR, type LandmarkGraph } from './landmark-table.ts';
import type { NodeIndex } from './node-index.ts';

export const MOST_LANDMARKS: number = 16;

/** More landmarks save expansions and make each dearer. That pays on maps with many corners, until memory runs short. */
export function landmarksFor(corners: number): number {
  return corners < 12_000 || corners > 150_000 ? 8 : MOST_LANDMARKS;
}

/** Lists the corner cells that a cell sees with no other corner in the way: its edges in a subgoal graph. */
class CornerScan {
  /** Nodes, up to `end`. */
  edges: Int32Array = new Int32Array(256);
  end: number = 0;

  readonly rays: RayGrid;
  private readonly nodes: NodeIndex;

  constructor(blocked: BitGrid, nodes: NodeIndex) {
    this.rays = new RayGrid(blocked, 'corners');
    this.nodes = nodes;
  }

  around(x: number, y: number): void {
    const west = this.across(x, y, -1, FAR);
    const east = this.across(x, y, 1, FAR);
    const north = this.down(x, y, -1, FAR);
    const south = this.down(x, y, 1, FAR);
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
    while (this.rays.canStep(x, y, dx, dy)) {
      x += dx;
      y += dy;
      if (this.rays.rows.forward.has(x, y)) {
        this.add(x, y);
        return;
      }
      if (across > 0) across = this.across(x, y, dx, across);
      if (down > 0) down = this.down(x, y, dy, down);
    }
  }

  private across(x: number, y: number, step: number, limit: number): number {
    const distance = this.rays.rows.cast(x, y, step);
    if (distance > 0 && distance <= limit) this.add(x + step * distance, y);
    return Math.min(limit, distance > 0 ? distance - 1 : 0 - distance);
  }

  private down(x: number, y: number, step: number, limit: number): number {
    const distance = this.rays.columns.cast(y, x, step);
    if (distance > 0 && distance <= limit) this.add(x, y + step * distance);
    return Math.min(limit, distance > 0 ? distance - 1 : 0 - distance);
  }

  private add(x: number, y: number): void {
    if (this.end === this.edges.length) this.edges = grown(this.edges, 2 * this.end);
    this.edges[this.end++] = this.nodes.nodeAt(x, y);
  }
}

/** In reading order, so that the landmarks chosen do not depend on how earlier searches numbered the nodes. */
function listCorners({ blocked, rows }: RayGrid, nodes: NodeIndex): number[] {
  const corners: number[] = [];
  for (let y = 0; y < blocked.height; y++) {
    blocked.forEachRun(false, 0, blocked.width - 1, y, (from, to) => {
      for (let x = rows.forward.nextSet(from, y); x < to; x = rows.forward.nextSet(x + 1, y))
        corners.push(nodes.nodeAt(x, y));
    });
  }
  return corners;
}

/** The cells at outer corners, where shortest paths bend. A flood of it gives the true distance to every one. */
export class CornerGraph implements LandmarkGraph {
  /** The node of the index that each corner is. */
  readonly corners: readonly number[];
  readonly nodeCount: number;
  readonly columns: number;

  private readonly core: BestFirst;
  private readonly nodes: NodeIndex;
  private readonly diagonal: number;
  private readonly firstEdge: Int32Array;
  private readonly edges: Int32Array;

  constructor(blocked: BitGrid, nodes: NodeIndex, diagonal: number, core: BestFirst) {
    const scan = new CornerScan(blocked, nodes);
    this.core = core;
    this.nodes = nodes;
    this.diagonal = diagonal;
    this.corners = listCorners(scan.rays, nodes);
    this.nodeCount = this.corners.length;
    this.columns = landmarksFor(this.nodeCount);
    this.firstEdge = new Int32Array(this.nodeCount + 1);
    const cornerOfNode = new Int32Array(nodes.count);
    this.corners.forEach((node, corner) => {
      cornerOfNode[node] = corner;
      scan.around(nodes.xOf(node), nodes.yOf(node));
      this.firstEdge[corner + 1] = scan.end;
    });
    this.edges = scan.edges;
    for (let i = 0; i < scan.end; i++) this.edges[i] = cornerOfNode[this.edges[i]];
  }

  entryOf(corner: number, column: number): number {
    return this.corners[corner] * this.columns + column;
  }

  isNode(): boolean {
    return true;
  }

  relax(corner: number, cost: number): void {
    const { core, edges, nodes, corners } = this;
    const x = nodes.xOf(corners[corner]);
    const y = nodes.yOf(corners[corner]);
    for (let i = this.firstEdge[corner], end = this.firstEdge[corner + 1]; i < end; i++) {
      const total = cost + nodes.distanceTo(corners[edges[i]], x, y, this.diagonal);
      if (core.improves(edges[i], total)) core.open(edges[i], total, total, 0);
    }
  }
}
