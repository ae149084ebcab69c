import { distanceBetween } from '../../nav/geometry.ts';
import type { RoutePoint } from '../../nav/route-planner.ts';
import { NONE } from '../state/components.ts';
import { fieldsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import type { Gate } from './column.ts';

/** Below this many dead gates, closing the gaps is not worth a pass. */
const LEAST_DEAD_GATES = 1024;

export interface RouteDraft {
  line: readonly RoutePoint[];
  column?: readonly Gate[];
  coarse: readonly RoutePoint[];
  radius: number;
  gatherRange: number;
  endsShort: boolean;
  cause: number;
}

/** Adds the points as gates of no width, and returns the first row. */
function appendLine(world: World, points: readonly RoutePoint[]): number {
  const first = world.tables.gates.append(points.length);
  const { gates } = world;
  let toGo = 0;
  for (let i = points.length - 1; i >= 0; i--) {
    const { x, y, teleport } = points[i];
    const row = first + i;
    gates.x[row] = x;
    gates.y[row] = y;
    gates.leftX[row] = x;
    gates.leftY[row] = y;
    gates.acrossX[row] = 0;
    gates.acrossY[row] = 0;
    gates.rightmost[row] = 1;
    gates.toGo[row] = toGo;
    gates.teleport[row] = teleport ? 1 : 0;
    gates.keepRightUntil[row] = 0;
    if (i > 0) toGo += teleport ? 1 : distanceBetween(points[i], points[i - 1]);
  }
  return first;
}

function appendColumn(world: World, column: readonly Gate[]): number {
  const first = appendLine(world, column);
  const { gates } = world;
  column.forEach(({ normalX, normalY, left, right, spare }, i) => {
    const row = first + i;
    gates.leftX[row] += normalX * left;
    gates.leftY[row] += normalY * left;
    gates.acrossX[row] = normalX * (right - left);
    gates.acrossY[row] = normalY * (right - left);
    if (right > left) gates.rightmost[row] += spare / (right - left);
  });
  return first;
}

/** The caller holds the new route, and releases it once its followers hold it too. */
export function storeRoute(world: World, draft: RouteDraft): number {
  const route = world.tables.routes.allocate();
  const { routes } = world;
  routes.serial[route] = ++world.globals.lastRouteSerial[0];
  routes.firstGate[route] = appendColumn(world, draft.column ?? []);
  appendLine(world, draft.line);
  appendLine(world, draft.coarse);
  routes.gateCount[route] = (draft.column ?? draft.line).length;
  routes.lineCount[route] = draft.column === undefined ? 0 : draft.line.length;
  routes.coarseCount[route] = draft.coarse.length;
  routes.users[route] = 1;
  routes.radius[route] = draft.radius;
  routes.gatherRange[route] = draft.gatherRange;
  routes.endsShort[route] = draft.endsShort ? 1 : 0;
  routes.plannedTick[route] = world.tick;
  routes.cause[route] = draft.cause;
  return route;
}

export function releaseRoute({ routes, tables, globals }: World, route: number): void {
  if (route === NONE || --routes.users[route] > 0) return;
  globals.deadGates[0] += routes.gateCount[route] + routes.lineCount[route] + routes.coarseCount[route];
  tables.routes.free(route);
}

export function liveRoutes({ routes, tables }: World): number[] {
  const live: number[] = [];
  for (let route = 1; route < tables.routes.count; route++) if (routes.users[route] > 0) live.push(route);
  return live;
}

export function lineStart({ routes }: World, route: number): number {
  return routes.firstGate[route] + (routes.lineCount[route] === 0 ? 0 : routes.gateCount[route]);
}

export function lineEnd({ routes }: World, route: number): number {
  return routes.firstGate[route] + routes.gateCount[route] + routes.lineCount[route];
}

/** The row of the line that a unit has yet to pass, judged by the share of its route that is left. */
export function lineRowAhead(world: World, unit: number, remaining: number): number {
  const { path, routes, gates } = world;
  const route = path.route[unit];
  if (routes.lineCount[route] === 0) return routes.firstGate[route] + path.cursor[unit];
  const first = lineStart(world, route);
  const toGo = (remaining * gates.toGo[first]) / gates.toGo[routes.firstGate[route]];
  let row = first + 1;
  while (row < lineEnd(world, route) - 1 && gates.toGo[row] > toGo) row++;
  return row;
}

export function readPoints({ gates }: World, first: number, end: number): RoutePoint[] {
  const points: RoutePoint[] = [];
  for (let row = first; row < end; row++) {
    const x = gates.x[row];
    const y = gates.y[row];
    points.push(gates.teleport[row] ? { x, y, teleport: true } : { x, y });
  }
  return points;
}

export function readCoarse(world: World, route: number): RoutePoint[] {
  return readPoints(world, lineEnd(world, route), lineEnd(world, route) + world.routes.coarseCount[route]);
}

/** Closes the gaps that dead routes leave, once those make up half of the store, and makes room for more. */
export function compactRoutes(world: World): void {
  const { routes, tables, globals } = world;
  tables.gates.growAhead();
  if (globals.deadGates[0] < Math.max(LEAST_DEAD_GATES, tables.gates.count / 2)) return;
  const fields = Object.values(fieldsOf(world.gates));
  let end = 0;
  for (const route of liveRoutes(world).sort((a, b) => routes.firstGate[a] - routes.firstGate[b])) {
    const first = routes.firstGate[route];
    const count = routes.gateCount[route] + routes.lineCount[route] + routes.coarseCount[route];
    if (first !== end) for (const field of fields) field.copyWithin(end, first, first + count);
    routes.firstGate[route] = end;
    end += count;
  }
  tables.gates.count = end;
  globals.deadGates[0] = 0;
}
