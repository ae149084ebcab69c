import type { Cell, Rect } from '../geometry.ts';
import type { BitGrid } from '../grid/bit-grid.ts';
import type { Ground } from '../grid/ground.ts';
import { type BestFirst, NO_NODE } from './best-first.ts';
import { CellLandmarks } from './cell-landmarks.ts';
import { type LandmarkGround, LandmarkKeeper } from './landmark-keeper.ts';
import { FAR, type LandmarkGraph, measureLandmarks } from './landmark-table.ts';
import { DIAGONAL, type Directions, HEURISTICS, STRAIGHT } from './metric.ts';
import { TeleporterNetwork } from './teleporter-network.ts';
import { extendPath, type Found, type PathCell, type Query, type Recorder } from './types.ts';

/** The four straight steps come first. */
const STEP_X: Int32Array = Int32Array.of(1, -1, 0, 0, 1, -1, 1, -1);
const STEP_Y: Int32Array = Int32Array.of(0, 0, 1, -1, 1, 1, -1, -1);
const bitOf = (dx: number, dy: number): number => 1 << (3 * dy + dx + 4);
/** The cells of the 3×3 round a cell that each step needs open. */
const STEP_NEEDS: Int32Array = STEP_X.map((dx, i) => bitOf(dx, STEP_Y[i]) | bitOf(dx, 0) | bitOf(0, STEP_Y[i]));

/** The steps that each pattern of walls round a cell allows, as bits. */
const STEPS_ALLOWED: Uint8Array = Uint8Array.from({ length: 512 }, (_, walls) =>
  STEP_NEEDS.reduce((steps, needs, i) => ((walls & needs) === 0 ? steps | (1 << i) : steps), 0),
);

/** In open ground of one cost, some best path takes its diagonal steps first, so only these need follow each step. */
const STEPS_ONWARD: Uint8Array = Uint8Array.from(STEP_X, (dx, from) =>
  STEP_X.reduce(
    (steps, nextX, i) =>
      (nextX === 0 || nextX === dx) && (STEP_Y[i] === 0 || STEP_Y[i] === STEP_Y[from]) ? steps | (1 << i) : steps,
    0,
  ),
);
const TELEPORT = 8;

/** In each direction. */
const MOST_LANDMARKS = 8;
/** Larger maps get fewer landmarks, to keep their planes at 40 MB. */
const MOST_LANDMARK_ENTRIES: number = 5 << 20;

/** How a search prices a step: all alike, by length on foot, at its cost, or that rounded down for a landmark table. */
type Pricing = 'steps' | 'distance' | 'exact' | 'rounded';

/**
 * Breadth-first search, Dijkstra and A*, cell by cell, with terrain costs and teleporters. It also stands in for the
 * jump searches where those do not apply: it then prunes as they do wherever the ground is even, and for JPS+ it adds
 * landmarks. A link is `parent * 16 + step`.
 */
export class CellSearch {
  readonly keeper: LandmarkKeeper<CellLandmarks>;

  private readonly ground: Ground;
  private readonly layer: LandmarkGround;
  private readonly core: BestFirst;
  private readonly directions: Directions;
  private readonly network: TeleporterNetwork | undefined;

  private blocked: BitGrid;
  private pricing: Pricing = 'exact';
  private backwards: boolean = false;
  private prunes: boolean = false;
  private recorder: Recorder | undefined = undefined;
  private heuristic: ((dx: number, dy: number) => number) | undefined = undefined;
  private landmarks: CellLandmarks | undefined = undefined;
  private target: Cell = { x: 0, y: 0 };

  constructor(ground: Ground, layer: LandmarkGround, directions: Directions, core: BestFirst) {
    const cells = ground.width * ground.height;
    this.ground = ground;
    this.layer = layer;
    this.blocked = layer.blocked;
    this.core = core;
    this.directions = directions;
    this.network = ground.teleporters.length > 0 ? new TeleporterNetwork(ground) : undefined;
    const count = Math.min(MOST_LANDMARKS, Math.floor(MOST_LANDMARK_ENTRIES / cells));
    this.keeper = new LandmarkKeeper(layer, {
      price: () => (count === 0 ? Infinity : cells * count),
      measure: (blocked: BitGrid) =>
        new CellLandmarks(this.measure(blocked, count, false), this.measure(blocked, count, true)),
    });
  }

  repair(area: Rect): void {
    this.keeper.noteEdit(area);
  }

  run({ sources, target, backwards, algorithm, heuristic, recorder }: Query): Found {
    const landmarks = algorithm === 'jps+' ? this.keeper.current() : undefined;
    this.configure(this.layer.blocked, algorithm === 'bfs' ? 'steps' : 'exact');
    this.landmarks = landmarks;
    this.prunes = (algorithm === 'jps+' || algorithm === 'jps') && this.directions === 8;
    this.backwards = backwards;
    this.recorder = recorder;
    this.target = target;
    this.network?.aim(target, backwards, HEURISTICS[heuristic]);
    if (algorithm !== 'bfs' && algorithm !== 'dijkstra') this.heuristic = HEURISTICS[heuristic];
    const goal = this.ground.indexOf(target);
    landmarks?.aim(this.ground.indexOf(sources[0]), goal, backwards);
    const path = this.search(sources, (node) => node === goal);
    if (path === undefined) throw new Error('the target is not connected to any source');
    if (algorithm === 'jps+') this.keeper.spend(this.core.expanded);
    return { cells: path, expanded: this.core.expanded };
  }

  /**
   * Visits cells in order of walking distance from `start`, whatever the ground costs and without teleporting, until
   * `visit` returns true. Returns the path to that cell. `visit` must not search.
   */
  flood(start: Cell, visit: (x: number, y: number, distance: number) => boolean): PathCell[] | undefined {
    const { width } = this.ground;
    this.configure(this.layer.blocked, 'distance');
    return this.search([start], (node) =>
      visit(node % width, Math.floor(node / width), this.core.costOf(node) / STRAIGHT),
    );
  }

  private configure(blocked: BitGrid, pricing: Pricing): void {
    this.blocked = blocked;
    this.pricing = pricing;
    this.prunes = pricing === 'rounded' && this.directions === 8;
    this.backwards = false;
    this.recorder = undefined;
    this.heuristic = undefined;
    this.landmarks = undefined;
  }

  private search(sources: readonly Cell[], isGoal: (node: number) => boolean): PathCell[] | undefined {
    const { core, ground } = this;
    core.begin(ground.width * ground.height);
    for (const source of sources) this.reach(ground.indexOf(source), source.x, source.y, 0, NO_NODE);
    for (let node = core.closeNext(); node !== NO_NODE; node = core.closeNext()) {
      this.recorder?.close?.(this.cellOf(node));
      if (isGoal(node)) return this.pathTo(node);
      this.relax(node, core.costOf(node));
    }
    return undefined;
  }

  private relax(node: number, costSoFar: number): void {
    const { blocked, core, pricing } = this;
    const { width, costs } = this.ground;
    const y = (node / width) | 0;
    const x = node - y * width;
    const walls = blocked.triple(x, y - 1) | (blocked.triple(x, y) << 3) | (blocked.triple(x, y + 1) << 6);
    const step = core.linkOf(node) & 15;
    let steps = STEPS_ALLOWED[walls] & ((1 << this.directions) - 1);
    if (this.prunes && walls === 0 && step < TELEPORT && this.ground.isEvenAround(node)) steps &= STEPS_ONWARD[step];
    for (; steps !== 0; steps &= steps - 1) {
      const i = 31 - Math.clz32(steps & -steps);
      const next = node + STEP_Y[i] * width + STEP_X[i];
      let price = i < 4 || pricing === 'steps' ? STRAIGHT : DIAGONAL;
      if (costs !== undefined && (pricing === 'exact' || pricing === 'rounded')) {
        price *= costs[this.backwards ? node : next];
        if (pricing === 'rounded') price = Math.floor(price);
      }
      if (core.improves(next, costSoFar + price))
        this.reach(next, x + STEP_X[i], y + STEP_Y[i], costSoFar + price, node * 16 + i);
    }
    const jumps = this.network?.jumpsFrom(node, this.backwards);
    if (jumps === undefined || pricing === 'distance') return;
    for (const cell of jumps) {
      const next = this.ground.indexOf(cell);
      if (blocked.has(cell.x, cell.y) || !core.improves(next, costSoFar + STRAIGHT)) continue;
      this.reach(next, cell.x, cell.y, costSoFar + STRAIGHT, node * 16 + TELEPORT);
    }
  }

  private reach(node: number, x: number, y: number, cost: number, link: number): void {
    const estimate = this.estimate(node, x, y);
    this.core.open(node, cost, cost + estimate, link);
    this.recorder?.open?.({
      x,
      y,
      g: cost / STRAIGHT,
      h: estimate / STRAIGHT,
      parent: link === NO_NODE ? undefined : this.cellOf(link >> 4),
    });
  }

  private estimate(node: number, x: number, y: number): number {
    const { heuristic, landmarks, target, network } = this;
    if (heuristic === undefined) return 0;
    const walking = heuristic(x - target.x, y - target.y) * this.ground.leastCost;
    const open = network === undefined ? walking : Math.min(walking, network.estimateFrom(node));
    return landmarks === undefined ? open : Math.max(open, landmarks.boundFrom(node));
  }

  private measure(blocked: BitGrid, count: number, backwards: boolean): Int32Array[] {
    const { width, height } = this.ground;
    this.configure(blocked, 'rounded');
    this.backwards = backwards;
    const nodeCount = width * height;
    const table = new Int32Array(count * nodeCount).fill(FAR);
    const graph: LandmarkGraph = {
      nodeCount,
      isNode: (node) => !blocked.has(node % width, Math.floor(node / width)),
      entryOf: (node, column) => column * nodeCount + node,
      relax: (node, cost) => this.relax(node, cost),
    };
    measureLandmarks(graph, table, count, this.core);
    return Array.from({ length: count }, (_, column) => table.subarray(column * nodeCount, (column + 1) * nodeCount));
  }

  private cellOf(node: number): Cell {
    return { x: node % this.ground.width, y: Math.floor(node / this.ground.width) };
  }

  private pathTo(last: number): PathCell[] {
    const { core } = this;
    const nodes: number[] = [];
    for (let node = last; node !== NO_NODE; node = core.linkOf(node) >> 4) nodes.push(node);
    const cells: PathCell[] = [];
    for (const node of nodes.reverse()) {
      const { x, y } = this.cellOf(node);
      if ((core.linkOf(node) & 15) === TELEPORT) cells.push({ x, y, teleport: true });
      else extendPath(cells, x, y);
    }
    return cells;
  }
}
