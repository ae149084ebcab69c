import { type Cell, distanceBetween, type Point, polylineLength } from './geometry.ts';
import type { GridNavigator } from './grid-navigator.ts';
import type { Layer } from './layer.ts';
import type { PathOptions } from './path.ts';
import type { PathCell } from './search/types.ts';
import { barrierPoints } from './space/barriers.ts';
import type { Obstacle } from './space/obstacle-set.ts';
import { restingPoint } from './space/outline-walker.ts';
import { refine } from './space/refinement.ts';
import { backOutOfRooted } from './space/rooted.ts';
import type { Space } from './space/space.ts';

export interface RoutePoint extends Point {
  /** It is reached from the point before by teleporter. */
  teleport?: true;
}

export interface RouteOptions extends PathOptions {
  /** False keeps the grid's own turns: a few per cent longer, and several times quicker to plan. Default true. */
  smooth?: boolean;
  /** True adds `stages` to the route. Default false. */
  stages?: boolean;
}

export interface Route {
  /** `nearest`: the goal cannot be reached, and the route ends as close to it as it can. */
  status: 'found' | 'nearest';
  /** From the start to the end. The disc can walk each leg in a straight line. */
  points: RoutePoint[];
  /** The line of the grid search that `points` refines. Empty where no search was needed. */
  coarse: RoutePoint[];
  /** What lies between `coarse` and `points`: the line pulled taut past walls, and that traced round obstacles. */
  stages?: { smoothed: RoutePoint[]; traced: RoutePoint[] };
}

/** An outline that is longer than this, in cells, is left to a new search with its gaps closed. */
const SHORT_TRACE = 16;
/** Where searching fails too, tracing goes this far to find a lane that the grid cannot show. */
const LONG_TRACE = 1500;
const MOST_SEARCHES = 12;
/** One node of a search takes about as long as this many rows of a sweep. */
const WORK_PER_NODE = 8;

interface Attempt extends Route {
  /** Tracing gave up, and the obstacle that it could not get round, if it was one. */
  isStopped: boolean;
  stoppedBy: Obstacle | undefined;
}

/** A line cut at its teleports. */
export function stretchesOf(points: readonly RoutePoint[]): RoutePoint[][] {
  const stretches: RoutePoint[][] = [];
  for (const point of points) {
    if (point.teleport || stretches.length === 0) stretches.push([point]);
    else stretches[stretches.length - 1].push(point);
  }
  return stretches;
}

/** Plans one route in continuous space: a coarse grid search, then refinement. */
class RoutePlanner {
  private readonly navigator: GridNavigator;
  private readonly space: Space;
  private readonly walls: Space;
  private readonly layer: Layer;
  private readonly from: Point;
  private readonly to: Point;
  private readonly radius: number;
  private readonly options: RouteOptions;

  constructor(navigator: GridNavigator, space: Space, from: Point, to: Point, radius: number, options: RouteOptions) {
    this.navigator = navigator;
    this.space = space;
    this.walls = space.withoutObstacles();
    this.layer = navigator.layerFor(radius);
    this.from = from;
    this.to = to;
    this.radius = radius;
    this.options = options;
  }

  plan(): Route {
    const coarse = this.search(this.walls);
    const first = this.refineAll(coarse, SHORT_TRACE);
    if (!first.isStopped) return first;

    const searched = this.searchRound(first);
    const limit =
      searched.status === 'found' ? polylineLength(searched.points) - polylineLength(first.points) : LONG_TRACE;
    const traced = this.refineAll(coarse, Math.min(limit, LONG_TRACE));
    return this.shortfallOf(traced) < this.shortfallOf(searched) ? traced : searched;
  }

  /** Getting nearer to the goal counts for far more than getting there by a shorter way. */
  private shortfallOf({ points }: Route): number {
    return 1000 * Math.ceil(2 * distanceBetween(points[points.length - 1], this.to)) + polylineLength(points) / 100;
  }

  /** Closes each cluster of obstacles that stops the route, and searches again. */
  private searchRound(first: Attempt): Attempt {
    const { space, layer, radius } = this;
    const closed = new Set<Obstacle>();
    let attempt = first;
    while (attempt.stoppedBy !== undefined && !closed.has(attempt.stoppedBy) && closed.size < MOST_SEARCHES) {
      closed.add(attempt.stoppedBy);
      const cells = barrierPoints(space, attempt.stoppedBy, radius).map((point) => layer.cellAt(point));
      space.meter.work += cells.length;
      layer.closeForNow(cells);
      attempt = this.refineAll(this.search(space), SHORT_TRACE);
    }
    layer.repair();
    return attempt;
  }

  /** The start, the centres of the path's cells, and then as far towards the goal as the walls allow. */
  private search(sight: Space): RoutePoint[] {
    const { navigator, layer, from, to, radius } = this;
    const { offset } = layer.footprint;
    const path = navigator.findPathOn(layer, this.anchorOf(from, sight), this.anchorOf(to, sight), this.options);
    this.space.meter.work += WORK_PER_NODE * (path.expanded + 32);
    const centreOf = ({ x, y, teleport }: PathCell): RoutePoint =>
      teleport ? { x: x + offset, y: y + offset, teleport } : { x: x + offset, y: y + offset };
    const line = [from, ...path.cells.filter(({ x, y }) => !layer.blocked.has(x, y)).map(centreOf)];
    const last = line[line.length - 1];
    const share = this.walls.sweep(last.x, last.y, to.x, to.y, radius);
    line.push(share === Infinity ? to : restingPoint(last, to, share));
    backOutOfRooted(this.space, line, radius);
    return line;
  }

  /** The nearest cell that the unit can walk to from a point in a straight line, or failing that the point's own. */
  private anchorOf(point: Point, sight: Space): Cell {
    const { blocked, footprint } = this.layer;
    const { offset } = footprint;
    const { x, y } = this.layer.cellAt(point);
    let best = { x, y };
    let least = Infinity;
    for (let ring = 0; ring <= 2 && least === Infinity; ring++) {
      for (let row = Math.max(y - ring, 0); row <= Math.min(y + ring, blocked.height - 1); row++) {
        for (let column = Math.max(x - ring, 0); column <= Math.min(x + ring, blocked.width - 1); column++) {
          const centre = { x: column + offset, y: row + offset };
          const distance = distanceBetween(point, centre);
          if (distance >= least || blocked.has(column, row) || !sight.isClear(point, centre, this.radius)) continue;
          least = distance;
          best = { x: column, y: row };
        }
      }
    }
    return best;
  }

  /** Refines each stretch between teleports on its own. */
  private refineAll(coarse: RoutePoint[], limit: number): Attempt {
    const { space, radius, from, to } = this;
    const points: RoutePoint[] = [];
    let isStopped = false;
    let stoppedBy: Obstacle | undefined;
    // A start that overlaps a wall leaves it by the first leg, which no sweep would allow.
    const isInWall = !this.walls.fits(from.x, from.y, radius) && !this.walls.isClear(from, coarse[1], radius);
    if (isInWall) points.push(from);
    const stages = this.options.stages ? { smoothed: [...points], traced: [...points] } : undefined;
    const stretches = stretchesOf(isInWall ? coarse.slice(1) : coarse);
    for (const stretch of stretches) {
      const trace = refine(space, stretch, { radius, limit, recorder: this.options.recorder }, this.options.smooth);
      for (const point of trace.points) points.push(point);
      if (stages !== undefined) {
        stages.smoothed = stages.smoothed.concat(trace.smoothed);
        stages.traced = stages.traced.concat(trace.traced);
      }
      if (trace.outcome === 'reached') continue;
      const isGoalCovered =
        stretch === stretches.at(-1) && trace.outcome === 'enclosed' && !space.fits(to.x, to.y, radius);
      isStopped = !isGoalCovered || !this.isBeside(points[points.length - 1]);
      if (isStopped) stoppedBy = trace.obstacle;
      break;
    }
    const last = points[points.length - 1];
    const status = last.x === to.x && last.y === to.y ? 'found' : 'nearest';
    return { status, points, coarse, stages, isStopped, stoppedBy };
  }

  /** Whether a point touches an obstacle that covers the goal, so that no other route could end much nearer. */
  private isBeside({ x, y }: Point): boolean {
    const { space, radius, to } = this;
    const covering = space.obstaclesNear(to.x, to.y, radius);
    return space.obstaclesNear(x, y, radius + 0.5).some((obstacle) => covering.includes(obstacle));
  }
}

export function planRoute(
  navigator: GridNavigator,
  space: Space,
  from: Point,
  to: Point,
  radius: number,
  options: RouteOptions,
): Route {
  const start = { x: from.x, y: from.y };
  const goal = { x: to.x, y: to.y };
  if (space.ground.isUniform && space.isClear(start, goal, radius) && space.fits(goal.x, goal.y, radius)) {
    const stages = options.stages && { stages: { smoothed: [start, goal], traced: [start, goal] } };
    return { status: 'found', points: [start, goal], coarse: [], ...stages };
  }
  const { status, points, coarse, stages } = new RoutePlanner(navigator, space, start, goal, radius, options).plan();
  return stages === undefined ? { status, points, coarse } : { status, points, coarse, stages };
}
