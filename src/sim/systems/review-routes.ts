import { distanceToRect, lengthOf, type Rect } from '../../nav/geometry.ts';
import type { LayoutChange } from '../layout.ts';
import { remainingOf, requestRoute } from '../routes/following.ts';
import { lineEnd, lineRowAhead, lineStart, liveRoutes } from '../routes/route-store.ts';
import { Need, NONE } from '../state/components.ts';
import { Cause } from '../state/tables.ts';
import type { World } from '../state/world.ts';

/** An opening is worth a search only if a straight line through it would save this many cells. */
const LEAST_SAVING = 3;

/** The end of the last leg of a route's line that the area now blocks, as a row of the gates, or 0. */
function lastBlockedRow(world: World, route: number, area: Rect): number {
  const { routes, gates, surroundings } = world;
  const { x, y } = gates;
  const radius = routes.radius[route];
  const first = lineStart(world, route);
  const left = area.x - radius;
  const right = area.x + area.width + radius;
  const top = area.y - radius;
  const bottom = area.y + area.height + radius;
  for (let row = lineEnd(world, route) - 1; row > first; row--) {
    const from = gates.teleport[row] === 1 ? row : row - 1;
    if ((x[from] < left && x[row] < left) || (x[from] > right && x[row] > right)) continue;
    if ((y[from] < top && y[row] < top) || (y[from] > bottom && y[row] > bottom)) continue;
    const { scenery } = surroundings;
    if (scenery.sweep(x[from], y[from], x[row], y[row], radius) !== Infinity || !scenery.fits(x[row], y[row], radius))
      return row;
  }
  return 0;
}

function replaceBlockedRoutes(world: World, areas: readonly Rect[]): void {
  const { path, routes } = world;
  const blockedUpTo = new Int32Array(world.tables.routes.count);
  for (const route of liveRoutes(world)) {
    if (routes.cause[route] === Cause.detour) continue;
    for (const area of areas) blockedUpTo[route] = Math.max(blockedUpTo[route], lastBlockedRow(world, route, area));
  }
  for (const unit of world.units) {
    const blocked = blockedUpTo[path.route[unit]];
    if (blocked > 0 && lineRowAhead(world, unit, remainingOf(world, unit)) <= blocked)
      requestRoute(world, unit, Need.repair);
  }
}

function distanceBetweenEnds(world: World, route: number): number {
  const { x, y } = world.gates;
  const first = lineStart(world, route);
  const last = lineEnd(world, route) - 1;
  return lengthOf(x[last] - x[first], y[last] - y[first]);
}

function seekShortcuts(world: World, areas: readonly Rect[]): void {
  const { path, pathRequest, routes, gates, position, task, navigator } = world;
  const { x, y } = position;
  const [unseen, gains, gainsNothing] = [0, 1, 2];
  const verdicts = new Uint8Array(world.tables.routes.count);
  for (const unit of world.units) {
    const route = path.route[unit];
    if (route === NONE || pathRequest.need[unit] !== Need.nothing) continue;
    if (verdicts[route] === unseen) {
      // One follower speaks for the route, as if it stood at the rear of the longest likely column.
      const remaining = remainingOf(world, unit);
      const slack = LEAST_SAVING - 4 * routes.gatherRange[route];
      const isStraight = gates.toGo[lineStart(world, route)] < distanceBetweenEnds(world, route) + LEAST_SAVING;
      const saves = (area: Rect): boolean =>
        distanceToRect(x[unit], y[unit], area) + distanceToRect(task.goalX[unit], task.goalY[unit], area) + slack <
        remaining;
      verdicts[route] =
        routes.endsShort[route] === 1 || !navigator.ground.isUniform || (!isStraight && areas.some(saves))
          ? gains
          : gainsNothing;
    }
    if (verdicts[route] === gains) requestRoute(world, unit, Need.shortcut);
  }
}

/** Asks for new routes for just those units whose way a change has closed, or may have shortened. */
export function reviewRoutes(world: World, changes: readonly LayoutChange[]): void {
  const closed = changes.filter(({ isOpened }) => !isOpened).map(({ area }) => area);
  const opened = changes.filter(({ isOpened }) => isOpened).map(({ area }) => area);
  if (closed.length > 0) replaceBlockedRoutes(world, closed);
  if (opened.length > 0) seekShortcuts(world, opened);
}
