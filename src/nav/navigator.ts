import { checkLength, checkPoint, checkPositive } from './checks.ts';
import type { Disc, Point } from './geometry.ts';
import type { GridMap } from './grid-map.ts';
import { GridNavigator, type NavigatorOptions, ONE_CELL_RADIUS } from './grid-navigator.ts';
import type { SizeOptions } from './path.ts';
import { planRoute, type Route, type RouteOptions, type RoutePoint, stretchesOf } from './route-planner.ts';
import type { Recorder } from './search/types.ts';
import { ObstacleSet } from './space/obstacle-set.ts';
import { traceAlong } from './space/refinement.ts';
import { type Rounding, roundCorners } from './space/rounding.ts';
import { smooth } from './space/smoothing.ts';
import { Space } from './space/space.ts';
import { filterTurns, SHARP_TURN_DEGREES } from './space/turn-filter.ts';
import { traceTo } from './space/wall-tracing.ts';

const DEFAULT_TRACE_LIMIT = 10_000;
const MOST_SEGMENTS = 1000;

export interface TracingOptions extends SizeOptions {
  /** How far to follow outlines before giving up, in cells. Default 10,000. */
  limit?: number;
  recorder?: Recorder;
}

/** Works on each stretch of a line between its teleports, and joins the results. */
function mapStretches(points: readonly RoutePoint[], change: (stretch: RoutePoint[]) => RoutePoint[]): RoutePoint[] {
  const stretches = stretchesOf(points);
  return stretches.length === 1 ? change(stretches[0]) : stretches.flatMap(change);
}

/** Grid paths, and routes in continuous space among walls and round obstacles. */
export class Navigator extends GridNavigator {
  private readonly obstacles: ObstacleSet;
  private readonly space: Space;
  private nextObstacleId: number = 1;

  constructor(map: GridMap, options?: NavigatorOptions) {
    super(map, options);
    this.obstacles = new ObstacleSet(map.width, map.height);
    this.space = new Space(this.ground, [this.obstacles]);
  }

  /** Returns an id for `removeObstacle`. Routes go round obstacles; `findPath` sees walls alone. */
  addObstacle(disc: Disc): number {
    checkPoint(disc, this.ground, 'the obstacle');
    checkPositive(disc.radius, 'the radius of an obstacle');
    this.obstacles.add({ id: this.nextObstacleId, x: disc.x, y: disc.y, radius: disc.radius });
    return this.nextObstacleId++;
  }

  /** Says whether there was such an obstacle. */
  removeObstacle(id: number): boolean {
    return this.obstacles.remove(id) !== undefined;
  }

  /** From two points and a radius to a route that the disc can walk: searched, smoothed, traced and filtered. */
  findRoute(from: Point, to: Point, options: RouteOptions = {}): Route {
    return planRoute(this, this.space, from, to, this.checkLine([from, to], options), options);
  }

  /** Whether a disc can move in a straight line from one point to the other without touching anything. */
  hasLineOfSight(from: Point, to: Point, options: SizeOptions = {}): boolean {
    const radius = this.checkLine([from, to], options);
    return this.space.isClear(from, to, radius) && this.space.fits(from.x, from.y, radius);
  }

  /** Pulls a line taut wherever the disc has line of sight, and never onto dearer ground. */
  smooth(points: readonly RoutePoint[], options: SizeOptions = {}): RoutePoint[] {
    const radius = this.checkLine(points, options);
    return mapStretches(points, (stretch) => smooth(this.space, stretch, radius));
  }

  /**
   * Follows a line, and traces round whatever stands on it. Given just a start and a goal, this is a way there with no
   * search: cheap over short distances, and seldom the shortest.
   */
  traceWalls(points: readonly RoutePoint[], options: TracingOptions = {}): Pick<Route, 'status' | 'points'> {
    const radius = this.checkLine(points, options);
    const { limit = DEFAULT_TRACE_LIMIT, recorder } = options;
    checkLength(limit, 'the limit');
    let status: Route['status'] = 'found';
    const traced = mapStretches(points, (stretch) => {
      if (status === 'nearest') return [];
      const tracing = { radius, limit, recorder };
      const trace =
        stretch.length === 2
          ? traceTo(this.space, stretch[0], stretch[1], tracing)
          : traceAlong(this.space, stretch, tracing);
      if (trace.outcome !== 'reached') status = 'nearest';
      return trace.points;
    });
    return { status, points: traced };
  }

  /** Drops each point whose legs meet at under `angle` degrees, default 60, where the shortcut is clear. */
  filterTurns(points: readonly RoutePoint[], options: SizeOptions & { angle?: number } = {}): RoutePoint[] {
    const radius = this.checkLine(points, options);
    const { angle = SHARP_TURN_DEGREES } = options;
    if (!(angle >= 0 && angle <= 180)) throw new RangeError(`the angle must be from 0 to 180 degrees, not ${angle}`);
    return mapStretches(points, (stretch) => filterTurns(this.space, stretch, radius, angle));
  }

  /** Replaces corners with Bézier curves that stay clear of walls and obstacles. */
  roundCorners(points: readonly RoutePoint[], options: Partial<Rounding> = {}): RoutePoint[] {
    const radius = this.checkLine(points, options);
    const { size = 2, segments = 6 } = options;
    checkPositive(size, 'the size');
    if (!Number.isInteger(segments) || segments < 2 || segments > MOST_SEGMENTS) {
      throw new RangeError(`segments must be a whole number from 2 to ${MOST_SEGMENTS}, not ${segments}`);
    }
    return mapStretches(points, (stretch) => roundCorners(this.space, stretch, { radius, size, segments }));
  }

  /** Returns the radius. */
  private checkLine(points: readonly Point[], { radius = ONE_CELL_RADIUS }: SizeOptions): number {
    if (!Array.isArray(points)) throw new TypeError('the points must be an array of { x, y }');
    for (const point of points) checkPoint(point, this.ground, 'the point');
    checkLength(radius, 'the radius');
    return radius;
  }
}

/** The navigator copies the map, so its edits do not change it. */
export function createNavigator(map: GridMap, options?: NavigatorOptions): Navigator {
  return new Navigator(map, options);
}
