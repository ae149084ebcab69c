import { grown } from '../buffers.ts';
import type { Cell } from '../geometry.ts';
import type { BitGrid } from '../grid/bit-grid.ts';
import { RayGrid } from '../grid/ray-grid.ts';
import { Regions } from '../grid/regions.ts';
import { addTo } from '../lists.ts';
import type { BestFirst } from './best-first.ts';
import { CornerGraph } from './corner-graph.ts';
import { JumpDistances, measureJumpDistances } from './jump-distances.ts';
import { JumpScanner } from './jump-scanner.ts';
import { FAR, measureLandmarks } from './landmark-table.ts';
import { lesser, openDistance } from './metric.ts';
import type { NodeIndex } from './node-index.ts';

/**
 * Landmark distances for jump searches, measured on a frozen copy of the grid. Only corners are measured; any other cell
 * gets its distances from the jump points that it sees. They stay a true lower bound while no wall of the copy is opened.
 */
export class CornerLandmarks {
  readonly columns: number;
  /** `columns` distances for each node. */
  table: Int32Array;
  /** For `JumpDistances`. */
  readonly jumpDistances: Uint8Array;

  private readonly blocked: BitGrid;
  private readonly nodes: NodeIndex;
  private readonly diagonal: number;
  private readonly scanner: JumpScanner;
  private readonly regions: Regions;
  private readonly landmarksOfRegion: Map<number, Cell[]> = new Map();
  private costs: Int32Array = new Int32Array(256);
  private covered: number;

  constructor(blocked: BitGrid, nodes: NodeIndex, diagonal: number, core: BestFirst) {
    this.blocked = blocked;
    this.nodes = nodes;
    this.diagonal = diagonal;
    this.regions = new Regions(blocked);
    // Eight directions serve for four too: at the price of two steps, a diagonal changes no distance.
    this.scanner = new JumpScanner(new RayGrid(blocked, 'jump-points'), nodes, 8);
    this.jumpDistances = measureJumpDistances(this.scanner.rays);
    this.scanner.skips = new JumpDistances(this.jumpDistances, blocked.width, blocked.height);

    const graph = new CornerGraph(blocked, nodes, diagonal, core);
    const { corners, columns } = graph;
    this.columns = columns;
    this.table = new Int32Array(nodes.count * columns).fill(-1);
    for (const node of corners) this.table.fill(FAR, node * columns, (node + 1) * columns);
    measureLandmarks(graph, this.table, columns, core, (corner) => this.addLandmark(corners[corner]));
    this.covered = nodes.count;
    for (let node = 0; node < this.covered; node++) if (this.table[node * columns] < 0) this.measureNode(node);
  }

  /** Buildings bring corners that the frozen grid does not have. */
  coverNewNodes(): void {
    while (this.covered < this.nodes.count) this.measureNode(this.covered++);
  }

  /** The way to a landmark is either one jump, or leads through a jump point in sight. */
  measureCell(x: number, y: number, into: Int32Array, at: number): void {
    const { scanner, table, columns } = this;
    scanner.scanAround(x, y);
    const { jumps, end } = scanner;
    const landmarks = this.landmarksOfRegion.get(this.regions.at(x, y));
    this.costs = grown(this.costs, end);
    const { costs } = this;
    for (let i = 0; i < end; i++) costs[i] = this.nodes.distanceTo(jumps[i] >> 2, x, y, this.diagonal);
    for (let k = 0; k < columns; k++) {
      let least = FAR;
      for (let i = 0; i < end; i++) least = lesser(least, (table[(jumps[i] >> 2) * columns + k] + costs[i]) | 0);
      if (landmarks !== undefined) {
        const landmark = landmarks[k];
        if (scanner.maySee(landmark.x - x, landmark.y - y) && scanner.sees(x, y, landmark.x, landmark.y)) {
          least = openDistance(landmark.x - x, landmark.y - y, this.diagonal);
        }
      }
      into[at + k] = least;
    }
  }

  private addLandmark(node: number): void {
    const cell = { x: this.nodes.xOf(node), y: this.nodes.yOf(node) };
    const region = this.regions.at(cell.x, cell.y);
    addTo(this.landmarksOfRegion, region, cell);
  }

  private measureNode(node: number): void {
    const x = this.nodes.xOf(node);
    const y = this.nodes.yOf(node);
    this.table = grown(this.table, this.nodes.count * this.columns);
    if (!this.blocked.has(x, y)) this.measureCell(x, y, this.table, node * this.columns);
  }
}
