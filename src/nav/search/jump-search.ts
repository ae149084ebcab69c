import type { Cell, Rect } from '../geometry.ts';
import type { BitGrid } from '../grid/bit-grid.ts';
import { RayGrid } from '../grid/ray-grid.ts';
import { type BestFirst, NO_NODE } from './best-first.ts';
import { landmarksFor, MOST_LANDMARKS } from './corner-graph.ts';
import { CornerLandmarks } from './corner-landmarks.ts';
import { JumpDistances } from './jump-distances.ts';
import { JumpScanner } from './jump-scanner.ts';
import { FIRST_JUMP, JumpTable } from './jump-table.ts';
import { type LandmarkGround, LandmarkKeeper } from './landmark-keeper.ts';
import { type Directions, diagonalCost, greater, magnitude, openDistance, STRAIGHT } from './metric.ts';
import { NodeIndex } from './node-index.ts';
import { addBend, extendPath, type Found, type PathCell, type Query, type Recorder } from './types.ts';

/** Past this many corners, landmarks would take more than about 200 MB and several seconds. */
const MOST_LANDMARK_CORNERS = 1_000_000;
/** Measuring the diagonals of this many cells takes as long as one expansion. */
const CELLS_PER_EXPANSION = 8;
/** The scan round the start of a search that has no diagonals to skip by, in expansions. */
const SCAN_EXPANSIONS = 32;

/**
 * JPS and JPS+ on ground of one cost. Both go from jump point to jump point; JPS scans the grid each time, while JPS+
 * keeps the scans in a table and adds landmarks to its estimate.
 *
 * In the search, the sources are the first nodes and the jump points follow. A link is `parent * 4 + heading`.
 */
export class JumpSearch {
  readonly keeper: LandmarkKeeper<CornerLandmarks>;

  private readonly core: BestFirst;
  private readonly directions: Directions;
  private readonly diagonal: number;
  private readonly rays: RayGrid;
  private readonly nodes: NodeIndex;
  private readonly scanner: JumpScanner;
  private readonly table: JumpTable;
  private readonly targetDistances: Int32Array = new Int32Array(MOST_LANDMARKS);
  private landmarks: CornerLandmarks | undefined = undefined;
  private sources: readonly Cell[] = [];
  private targetX: number = 0;
  private targetY: number = 0;

  constructor(ground: LandmarkGround, directions: Directions, core: BestFirst) {
    const { blocked } = ground;
    this.core = core;
    this.directions = directions;
    this.diagonal = diagonalCost(directions);
    this.rays = new RayGrid(blocked, 'jump-points');
    this.nodes = new NodeIndex(blocked.width, blocked.height);
    this.scanner = new JumpScanner(this.rays, this.nodes, directions);
    this.table = new JumpTable(this.scanner, this.nodes);
    this.keeper = new LandmarkKeeper(ground, {
      price: (grid: BitGrid) => {
        const corners = (grid === blocked ? this.rays : new RayGrid(grid, 'jump-points')).countCorners();
        return corners > MOST_LANDMARK_CORNERS
          ? Infinity
          : corners * landmarksFor(corners) + (grid.width * grid.height) / CELLS_PER_EXPANSION;
      },
      measure: (grid: BitGrid) => this.measure(grid),
    });
  }

  repair(area: Rect): void {
    this.rays.repair(area);
    this.scanner.skips?.noteEdit(area);
    this.table.invalidate(area);
    this.keeper.noteEdit(area);
  }

  run({ sources, target, algorithm, recorder }: Query): Found {
    const { core, nodes, table, scanner } = this;
    const usesTable = algorithm === 'jps+';
    const first = sources.length;
    this.landmarks = usesTable ? this.keeper.current() : undefined;
    this.sources = sources;
    this.targetX = target.x;
    this.targetY = target.y;
    core.begin(first + nodes.count);
    for (let i = 0; i < first; i++) {
      const estimate = openDistance(sources[i].x - target.x, sources[i].y - target.y, this.diagonal);
      core.open(i, 0, estimate, NO_NODE);
      recorder?.open?.({ ...this.cellOf(i), g: 0, h: estimate / STRAIGHT, parent: undefined });
    }

    for (let node = core.closeNext(); node !== NO_NODE; node = core.closeNext()) {
      recorder?.close?.(this.cellOf(node));
      const isSource = node < first;
      const x = isSource ? sources[node].x : nodes.xOf(node - first);
      const y = isSource ? sources[node].y : nodes.yOf(node - first);
      const arrival = (node - first) * 4 + (core.linkOf(node) & 3);
      if (usesTable && !isSource) {
        const list = table.lookUp(arrival);
        if (table.mayCover(list, target.x, target.y) && scanner.sees(x, y, target.x, target.y))
          return this.pathThrough(node);
        this.openJumps(node, x, y, table.entries, list + FIRST_JUMP, table.entries[list], recorder);
        continue;
      }
      if (scanner.sees(x, y, target.x, target.y)) return this.pathThrough(node);
      if (core.expanded === 1) this.landmarks?.measureCell(target.x, target.y, this.targetDistances, 0);
      scanner.recorder = recorder;
      if (isSource) scanner.scanAround(x, y);
      else scanner.scanAfter(arrival);
      scanner.recorder = undefined;
      this.openJumps(node, x, y, scanner.jumps, 0, scanner.end, recorder);
    }
    throw new Error('the target is not connected to any source');
  }

  private measure(grid: BitGrid): CornerLandmarks {
    const landmarks = new CornerLandmarks(grid, this.nodes, this.diagonal, this.core);
    const skips = new JumpDistances(landmarks.jumpDistances, grid.width, grid.height);
    this.rays.blocked.forEachDifference(grid, (area) => skips.noteEdit(area));
    this.scanner.skips = skips;
    return landmarks;
  }

  private openJumps(
    from: number,
    x: number,
    y: number,
    entries: Int32Array,
    start: number,
    end: number,
    recorder: Recorder | undefined,
  ): void {
    const { core } = this;
    const first = this.sources.length;
    core.reserve(first + this.nodes.count);
    this.landmarks?.coverNewNodes();
    const costSoFar = core.costOf(from);
    for (let i = start; i < end; i++) {
      const point = entries[i] >> 2;
      const cost = costSoFar + this.nodes.distanceTo(point, x, y, this.diagonal);
      if (!core.improves(first + point, cost)) continue;
      const estimate = this.estimate(point);
      core.open(first + point, cost, cost + estimate, from * 4 + (entries[i] & 3));
      recorder?.open?.({
        ...this.cellOf(first + point),
        g: cost / STRAIGHT,
        h: estimate / STRAIGHT,
        parent: this.cellOf(from),
      });
    }
  }

  private estimate(point: number): number {
    const { nodes, landmarks, targetDistances } = this;
    let best = openDistance(nodes.xOf(point) - this.targetX, nodes.yOf(point) - this.targetY, this.diagonal);
    if (landmarks === undefined) return best;
    const { table, columns } = landmarks;
    for (let k = 0, i = Math.imul(point, columns); k < columns; k = (k + 2) | 0, i = (i + 2) | 0) {
      const one = magnitude((table[i] - targetDistances[k]) | 0);
      const other = magnitude((table[i | 1] - targetDistances[k | 1]) | 0);
      best = greater(best, greater(one, other));
    }
    return best;
  }

  private cellOf(node: number): Cell {
    const point = node - this.sources.length;
    return point < 0
      ? { x: this.sources[node].x, y: this.sources[node].y }
      : { x: this.nodes.xOf(point), y: this.nodes.yOf(point) };
  }

  /** Built from the target backwards, with the bend of each jump put in. */
  private pathThrough(last: number): Found {
    const { nodes, sources, core } = this;
    this.keeper.spend(core.expanded + SCAN_EXPANSIONS);
    let x = this.targetX;
    let y = this.targetY;
    const cells: PathCell[] = [{ x, y }];
    for (let node = last; node !== NO_NODE; node = core.linkOf(node) >> 2) {
      const point = node - sources.length;
      const fromX = point < 0 ? sources[node].x : nodes.xOf(point);
      const fromY = point < 0 ? sources[node].y : nodes.yOf(point);
      addBend(cells, fromX, fromY, x, y, this.directions);
      extendPath(cells, fromX, fromY);
      x = fromX;
      y = fromY;
    }
    return { cells: cells.reverse(), expanded: core.expanded };
  }
}
