import { bytes, float64s, int32s } from './components.ts';

/** One row: what belongs to the whole simulation. */
export class Globals {
  tick: Int32Array = int32s();
  lastUnitId: Int32Array = int32s();
  lastObstacleId: Int32Array = int32s();
  lastOrderSerial: Int32Array = int32s();
  lastRouteSerial: Int32Array = int32s();
  layoutVersion: Int32Array = int32s();
  terrainVersion: Int32Array = int32s();
  /** The tick at which a unit that stood in others' way last left its place. */
  lastDeparture: Int32Array = int32s();
  /** Rows of `Gates` that no route uses any more. */
  deadGates: Int32Array = int32s();
}

/**
 * Nobody gives an `errand`, by which a unit gets out of the way, or a `guard`, which leads it back to its place after a
 * fight. Those from `attack` on do not end on arrival, but when their job is done.
 */
export const OrderKind = {
  move: 0,
  patrol: 1,
  follow: 2,
  errand: 3,
  guard: 4,
  attackMove: 5,
  attack: 6,
  gather: 7,
  build: 8,
} as const;
export type OrderKind = (typeof OrderKind)[keyof typeof OrderKind];

/** One command to a group. */
export class Orders {
  kind: Uint8Array = bytes();
  /** Counts up, so the lower of two is the older. */
  serial: Int32Array = int32s();
  x: Float64Array = float64s();
  y: Float64Array = float64s();
  /** The units that have it. The row is freed with the last. */
  members: Int32Array = int32s();
  arrived: Int32Array = int32s();
  /** The ground that its members cover, in square cells, and the part of that which has arrived. */
  area: Float64Array = float64s();
  arrivedArea: Float64Array = float64s();
  /** How often it has searched again for a goal that seemed out of reach. */
  retries: Int32Array = int32s();
  /** The id of what to follow, attack or work at. */
  target: Int32Array = int32s();
  /** In cells a second. */
  topSpeed: Float64Array = float64s();
  /** The tick at which a member last arrived. */
  lastArrival: Int32Array = int32s();
  /** Until this tick, its members that are caught in a deadlock walk backwards. */
  retreatsUntil: Int32Array = int32s();
  /** 1 for the leg of a patrol that leads back to where it began. */
  isHome: Uint8Array = bytes();
}

/** Each unit's orders to come, as a linked list. */
export class Waypoints {
  order: Int32Array = int32s();
  next: Int32Array = int32s();
}

export const ROUTE_CAUSES = ['order', 'replan', 'detour'] as const;
export const Cause = { order: 0, replan: 1, detour: 2 } as const;

export class Routes {
  serial: Int32Array = int32s();
  /** Its rows of `Gates`: the gates of its column, then its refined line, then its coarse one. */
  firstGate: Int32Array = int32s();
  gateCount: Int32Array = int32s();
  /** 0 for a route that is one unit wide: its gates are its line. */
  lineCount: Int32Array = int32s();
  coarseCount: Int32Array = int32s();
  /** The row is freed with the last. */
  users: Int32Array = int32s();
  /** Of the largest unit that it was planned for. */
  radius: Float64Array = float64s();
  /** The walking distance from its end within which the whole order has room to stand. */
  gatherRange: Float64Array = float64s();
  /** 1 if it ends short of a goal that could not be reached. */
  endsShort: Uint8Array = bytes();
  plannedTick: Int32Array = int32s();
  cause: Uint8Array = bytes();
}

/** The points of all routes. A gate is a point on the route and a line across it, which a column passes abreast. */
export class Gates {
  x: Float64Array = float64s();
  y: Float64Array = float64s();
  /** The left end of the line, and the vector from there to its right end. */
  leftX: Float64Array = float64s();
  leftY: Float64Array = float64s();
  acrossX: Float64Array = float64s();
  acrossY: Float64Array = float64s();
  /** How far the free ground reaches along that vector: 1 at the right end, and up to 1.5. */
  rightmost: Float64Array = float64s();
  /** The length of the route from here on. */
  toGo: Float64Array = float64s();
  /** 1 if it is reached by teleporter. */
  teleport: Uint8Array = bytes();
  /** Until this tick there is oncoming traffic, and units keep to the right half. */
  keepRightUntil: Int32Array = int32s();
}

export class Buildings {
  x: Int32Array = int32s();
  y: Int32Array = int32s();
  width: Int32Array = int32s();
  height: Int32Array = int32s();
}

export class Obstacles {
  id: Int32Array = int32s();
  x: Float64Array = float64s();
  y: Float64Array = float64s();
  radius: Float64Array = float64s();
}

/** A row for each cell of the map, without the buildings. */
export class Terrain {
  blocked: Uint8Array = bytes();
}
