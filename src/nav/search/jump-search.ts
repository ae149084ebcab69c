import type { Cell, Rect } from '../geometry.ts';
import type { BitGrid } from '../grid/bit-grid.ts';
import { RayGrid } from '../grid/ray-grid.ts';
import { type BestFirst, NO_NODE } from './best-first.ts';
import { CORNER_LANDMARKS, CornerLandmarks } from './corner-landmarks.ts';
import { FIRST_JUMP, JumpTable } from './jump-table.ts';
import { type LandmarkGround, LandmarkKeeper } from './landmark-keeper.ts';
import { type Directions, diagonalCost, openDistance, STRAIGHT } from './metric.ts';
import { NodeIndex } from './node-index.ts';
import { extendPath, type PathCell, type Query, type Recorder } from './types.ts';

/** Past this many corners, landmarks would take more than about 200 MB and several seconds. */
const MOST_LANDMARK_CORNERS = 1_000_000;

/**
 * JPS and JPS+ on ground of one cost. Both go from jump point to jump point; JPS scans the grid each time, while JPS+
 * keeps the scans in a table and adds landmarks to its estimate.
 *
 * In the search, the sources are the first nodes and the jump points follow. A link is `parent * 4 + heading`.
 */
export class JumpSearch {
  readonly keeper: LandmarkKeeper<CornerLandmarks>;
  readonly table: JumpTable;

  private readonly core: BestFirst;
  private readonly directions: Directions;
  private readonly diagonal: number;
  private readonly rays: RayGrid;
  private readonly nodes: NodeIndex;
  private readonly targetDistances: Int32Array = new Int32Array(CORNER_LANDMARKS);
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
    this.table = new JumpTable(this.rays, this.nodes, directions);
    this.keeper = new LandmarkKeeper(ground, {
      price: (grid: BitGrid) => {
        const corners = (grid === blocked ? this.rays : new RayGrid(grid, 'jump-points')).countCorners();
        return corners > MOST_LANDMARK_CORNERS ? Infinity : (corners + 8) * CORNER_LANDMARKS;
      },
      measure: (grid: BitGrid) => new CornerLandmarks(grid, this.nodes, this.diagonal, core),
    });
  }

  repair(area: Rect): void {
    this.rays.repair(area);
    this.table.invalidate(area);
    this.keeper.noteEdit(area);
  }

  /** The path from a source to the target. */
  run({ sources, target, algorithm, recorder }: Query): PathCell[] {
    const { core, nodes, table } = this;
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
      let list: number;
      if (node < first) {
        const { x, y } = sources[node];
        if (this.seesTarget(x, y)) return this.pathThrough(node);
        if (core.expanded === 1) this.landmarks?.measureCell(target.x, target.y, this.targetDistances, 0);
        list = table.scanAround(x, y);
      } else {
        const point = node - first;
        const arrival = point * 4 + (core.link[node] & 3);
        list = usesTable ? table.lookUp(arrival) : table.scanAfter(arrival);
        if (table.mayCover(list, target.x, target.y) && this.seesTarget(nodes.xOf(point), nodes.yOf(point))) {
          return this.pathThrough(node);
        }
      }
      core.reserve(first + nodes.count);
      this.landmarks?.coverNewNodes();
      this.openJumps(node, list, recorder);
    }
    throw new Error('the target is not connected to any source');
  }

  private openJumps(from: number, list: number, recorder: Recorder | undefined): void {
    const { core } = this;
    const { entries } = this.table;
    const first = this.sources.length;
    const costSoFar = core.cost[from];
    for (let i = list + FIRST_JUMP, end = entries[list]; i < end; i += 2) {
      const point = entries[i] >> 2;
      const cost = costSoFar + entries[i + 1];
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
    const { table } = landmarks;
    for (let k = 0; k < CORNER_LANDMARKS; k++) {
      best = Math.max(best, Math.abs(table[point * CORNER_LANDMARKS + k] - targetDistances[k]));
    }
    return best;
  }

  /** Whether one jump reaches the target. Nothing can then be shorter than the way through this cell. */
  private seesTarget(fromX: number, fromY: number): boolean {
    const { rays, targetX, targetY } = this;
    const dx = Math.sign(targetX - fromX);
    const dy = Math.sign(targetY - fromY);
    let x = fromX;
    let y = fromY;
    if (this.directions === 8) {
      for (; x !== targetX && y !== targetY; x += dx, y += dy) if (!rays.canStep(x, y, dx, dy)) return false;
    }
    return (
      rays.rows.blocked.nextSet(Math.min(x, targetX), y) > Math.max(x, targetX) &&
      rays.columns.blocked.nextSet(Math.min(y, targetY), targetX) > Math.max(y, targetY)
    );
  }

  private cellOf(node: number): Cell {
    const point = node - this.sources.length;
    return point < 0
      ? { x: this.sources[node].x, y: this.sources[node].y }
      : { x: this.nodes.xOf(point), y: this.nodes.yOf(point) };
  }

  /** Built from the target backwards, with the bend of each jump put in. */
  private pathThrough(last: number): PathCell[] {
    const { nodes, sources, core } = this;
    this.keeper.spend(core.expanded);
    let x = this.targetX;
    let y = this.targetY;
    const cells: PathCell[] = [{ x, y }];
    for (let node = last; node !== NO_NODE; node = core.link[node] >> 2) {
      const point = node - sources.length;
      const fromX = point < 0 ? sources[node].x : nodes.xOf(point);
      const fromY = point < 0 ? sources[node].y : nodes.yOf(point);
      const steps = Math.min(Math.abs(x - fromX), Math.abs(y - fromY));
      if (this.directions === 4) extendPath(cells, x, fromY);
      else extendPath(cells, x < fromX ? fromX - steps : fromX + steps, y < fromY ? fromY - steps : fromY + steps);
      extendPath(cells, fromX, fromY);
      x = fromX;
      y = fromY;
    }
    return cells.reverse();
  }
}
