import { distanceBetween, type Point, pointBetween } from '../geometry.ts';
import type { Obstacle } from './obstacle-set.ts';
import { restingPoint } from './outline-walker.ts';
import { cutLoops, skipPoints, smooth } from './smoothing.ts';
import type { Space } from './space.ts';
import { filterTurns } from './turn-filter.ts';
import { type Trace, type TraceOptions, traceTo } from './wall-tracing.ts';

/** Tracing aims this far along the route past what it met. Less hugs each obstacle; more strays from the route. */
const AIM_AHEAD = 8;

/** A place on a line: a point on the leg that ends at `line[next]`. */
interface Place {
  point: Point;
  next: number;
}

function advance(line: readonly Point[], from: Place, distance: number): Place {
  let { point, next } = from;
  for (let left = distance; next < line.length; point = line[next++]) {
    const length = distanceBetween(point, line[next]);
    if (length > left) return { point: pointBetween(point, line[next], left / length), next };
    left -= length;
  }
  return { point, next };
}

/** Follows a line, and traces round whatever stands on it to rejoin it further on. */
export function traceAlong(space: Space, line: readonly Point[], options: TraceOptions): Trace {
  const { radius } = options;
  const points = [line[0]];
  let obstacle: Obstacle | undefined;
  let place: Place = { point: line[0], next: 1 };
  while (place.next < line.length) {
    const { point, next } = place;
    const share = space.sweep(point.x, point.y, line[next].x, line[next].y, radius);
    if (share === Infinity) {
      place = { point: line[next], next: next + 1 };
      points.push(place.point);
      continue;
    }
    const met = restingPoint(point, line[next], share);
    obstacle = space.hitObstacle;
    let trace: Trace;
    place = { point: met, next };
    // A pocket that is sealed off says nothing about the line beyond it, so the aim moves on.
    for (let ahead = AIM_AHEAD; ; ahead *= 2) {
      place = advance(line, place, ahead);
      while (place.next < line.length && !space.fits(place.point.x, place.point.y, radius))
        place = advance(line, place, 1);
      trace = traceTo(space, met, place.point, options);
      if (trace.outcome !== 'enclosed' || place.next === line.length) break;
    }
    for (const traced of trace.points) points.push(traced);
    obstacle ??= trace.obstacle;
    if (trace.outcome !== 'reached') return { outcome: trace.outcome, points, obstacle };
  }
  return { outcome: 'reached', points, obstacle };
}

/** A refined line, with what it was on the way. */
export interface Refinement extends Trace {
  smoothed: readonly Point[];
  traced: readonly Point[];
}

/** Turns a coarse line into one that a disc can walk: smoothed past walls, traced round obstacles, and filtered. */
export function refine(
  space: Space,
  coarse: readonly Point[],
  options: TraceOptions,
  smooths: boolean = true,
): Refinement {
  const { radius } = options;
  const taut = smooths ? smooth(space.withoutObstacles(), coarse, radius) : coarse;
  const trace = traceAlong(space, taut, options);
  const wasTraced = trace.points.length !== taut.length || trace.outcome !== 'reached';
  const points = wasTraced
    ? smooth(space, skipPoints(space, cutLoops(space, trace.points, radius), radius), radius)
    : trace.points;
  const { outcome, obstacle } = trace;
  return { outcome, points: filterTurns(space, points, radius), obstacle, smoothed: taut, traced: trace.points };
}
