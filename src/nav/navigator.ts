import { checkLength, checkPoint, checkPositive } from './checks.ts';
import type { Disc, Point } from './geometry.ts';
import type { GridMap } from './grid-map.ts';
import { GridNavigator, type NavigatorOptions } from './grid-navigator.ts';
import type { PathOptions, SizeOptions } from './path.ts';
import { planRoute, type Route } from './route-planner.ts';
import { ObstacleSet } from './space/obstacle-set.ts';
import { Space } from './space/space.ts';

const DEFAULT_RADIUS = 0.5;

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
  findRoute(from: Point, to: Point, options: PathOptions = {}): Route {
    return planRoute(this, this.space, from, to, this.checkLine([from, to], options), options);
  }

  /** Whether a disc can move in a straight line from one point to the other without touching anything. */
  hasLineOfSight(from: Point, to: Point, options: SizeOptions = {}): boolean {
    const radius = this.checkLine([from, to], options);
    return this.space.isClear(from, to, radius) && this.space.fits(from.x, from.y, radius);
  }

  /** Returns the radius. */
  private checkLine(points: readonly Point[], { radius = DEFAULT_RADIUS }: SizeOptions): number {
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
