import type { Disc, GridMap, Point, Rect } from '../nav/index.ts';

export const TICKS_PER_SECOND: number = 20;

export interface UnitSetup extends Point {
  /** In cells. Default 0.4. */
  radius?: number;
  /** In cells a second. Default 4. */
  speed?: number;
  /** Default 0. */
  player?: number;
  /** In degrees a second. By default it turns on a circle of half its radius at full speed. */
  turnRate?: number;
  /** `tracing` never searches: the unit heads for its goal and follows the outline of what it meets. Default `search`. */
  navigation?: 'search' | 'tracing';
}

export interface SimulationSetup {
  map: GridMap;
  /** Default 0. */
  seed?: number | string;
  obstacles?: readonly Disc[];
  units?: readonly UnitSetup[];
}

interface UnitOrder {
  player: number;
  units: readonly number[];
}

interface QueueableOrder extends UnitOrder {
  /** After what the units have to do already, instead of in its place. Default false. */
  queue?: boolean;
}

export type Command =
  | ({ type: 'move' | 'patrol' } & QueueableOrder & Point)
  | ({ type: 'follow'; target: number } & QueueableOrder)
  /** Spreads the units along a line of two or more points, at the speed of the slowest. */
  | ({ type: 'formation'; line: readonly Point[] } & QueueableOrder)
  | ({ type: 'stop' | 'hold' | 'dismiss' } & UnitOrder)
  /** `count` units on the free ground nearest to the point. Fewer appear where there is no room. */
  | ({ type: 'spawn'; count?: number } & UnitSetup)
  /** An instant building. `unblock` opens any cell, terrain included. */
  | ({ type: 'block' | 'unblock' } & Rect)
  | ({ type: 'add-obstacle' } & Disc)
  | { type: 'remove-obstacle'; id: number };

export type CommandResult = { accepted: true } | { accepted: false; reason: string };

export interface UnitView extends Disc {
  id: number;
  player: number;
  speed: number;
  /** It has an unfinished move. */
  moving: boolean;
  holding: boolean;
  /** A vector of length 1. */
  facingX: number;
  facingY: number;
}

/** Every unit as fresh typed arrays in order of creation, so ids ascend. Cheap to make and to transfer. */
export interface UnitColumns {
  count: number;
  id: Uint32Array;
  player: Uint8Array;
  x: Float32Array;
  y: Float32Array;
  radius: Float32Array;
  facingX: Float32Array;
  facingY: Float32Array;
  moving: Uint8Array;
  holding: Uint8Array;
}

export interface ObstacleView extends Disc {
  id: number;
}

/** A route that at least one unit is walking. */
export interface RouteView {
  /** Never reused, and the points of a route never change. */
  id: number;
  /** The grid search's turning points. Empty where no search was needed. */
  coarse: Point[];
  /** What the units walk, after smoothing, tracing and the turn filter. */
  refined: Point[];
  followers: number;
  plannedTick: number;
  /** `replan` replaces a route that was blocked or outdated; `detour` takes one unit round something nearby. */
  cause: 'order' | 'replan' | 'detour';
}

export interface Simulation {
  /** How many steps have been taken. */
  readonly tick: number;
  /** Grows whenever a building, a wall or an obstacle comes or goes. */
  readonly layoutVersion: number;
  /** Queues a command for the next step. A rejected one changes nothing. */
  issue(command: Command): CommandResult;
  /** Applies the issued commands and advances one tick. */
  step(): void;
  /** In order of creation. */
  units(): UnitView[];
  unitColumns(): UnitColumns;
  /** Those of one player, or of all, in order of creation: what an order takes as `units`. */
  unitIds(player?: number): number[];
  /** The ground under the buildings: the starting map, less whatever `unblock` has opened. */
  terrain(): GridMap;
  /** Grows whenever `terrain()` changes. */
  readonly terrainVersion: number;
  buildings(): Rect[];
  obstacles(): ObstacleView[];
  routes(): RouteView[];
  /** Covers all state. */
  hash(): string;
  /** Everything, the map included, for `loadSimulation`. */
  save(): Uint8Array;
}
