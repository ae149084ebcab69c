import type { Cell, Point, Rect } from '../../nav/index.ts';
import type { SkirmishMap } from '../maps/skirmish-map.ts';
import type { BuildingName, Cost, PopulationCap, ProductName, UnitName, UpgradeName } from '../rules/index.ts';
import type { CommandResult, RouteView, UnitColumns } from '../types.ts';

export interface PlayerSetup {
  /** 0 to 3. Players of one team share their sight and win together. By default each has its own. */
  team?: number;
  /** Its place among the map's starts. By default its own number. */
  start?: number;
}

export interface Recruit extends Point {
  kind: UnitName;
  player: number;
}

export interface MatchSetup {
  map: SkirmishMap;
  /** Two to four. */
  players: readonly PlayerSetup[];
  /** Default 0. */
  seed?: number | string;
  /** Default 200. */
  populationCap?: PopulationCap;
  /** A skirmish, the default, is lost with the last building. A battle has no bases, and is lost with the last unit. */
  mode?: 'skirmish' | 'battle';
  /** Units to begin with, besides a skirmish's workers. */
  units?: readonly Recruit[];
  /** Finished buildings to begin with, by their top left cells, besides a skirmish's keeps. */
  buildings?: readonly (Cell & { kind: BuildingName; player: number })[];
  /** What each player begins with, if not the usual. */
  stock?: Cost;
}

interface UnitOrder {
  units: readonly number[];
  /** After what the units have to do already, instead of in its place. Default false. */
  queue?: boolean;
}

/** Units, buildings, mines and trees share one range of ids, so a `target` may be any of them. */
export type MatchCommand = { player: number } & (
  | ({ type: 'move' | 'attack-move' | 'patrol' } & UnitOrder & Point)
  | ({ type: 'formation'; line: readonly Point[] } & UnitOrder)
  /** `follow` takes a friend; `gather` a mine, a tree, or a drop-off to unload at; `repair` also finishes a site. */
  | ({ type: 'follow' | 'attack' | 'gather' | 'repair'; target: number } & UnitOrder)
  | { type: 'stop' | 'hold' | 'dismiss'; units: readonly number[] }
  /** Pays for a site at a top left cell. A wall runs from there to `to`, as far as the wood lasts, skipping what is taken. */
  | ({ type: 'build'; kind: BuildingName; to?: Cell } & UnitOrder & Cell)
  /** Pays for a unit or an upgrade, in the shortest queue of the buildings that can make it. */
  | { type: 'train'; buildings: readonly number[]; product: ProductName }
  /** Takes one place out of a queue, and pays it back. */
  | { type: 'cancel'; building: number; place: number }
  /** Where new units go. New workers gather there if `target` is a mine or a tree. */
  | ({ type: 'rally'; buildings: readonly number[]; target?: number } & Point)
  /** Pays back whatever is queued, and the part of a site that is not yet built. */
  | { type: 'demolish'; buildings: readonly number[] }
  | { type: 'surrender' }
);

export const Activity = { idle: 0, walking: 1, fighting: 2, mining: 3, chopping: 4, building: 5 } as const;
export const Carrying = { nothing: 0, gold: 1, wood: 2 } as const;

/** The units that a player can see, ids ascending. `moving` is 1 for a friend with any order unfinished, and 0 for enemies. */
export interface MatchUnits extends UnitColumns {
  /** An index into `UNITS`. */
  kind: Uint8Array;
  health: Uint16Array;
  /** What it is seen doing: one of `Activity`. */
  activity: Uint8Array;
  /** Ticks since its last attack began, up to 255. The blow falls after its weapon's wind-up. */
  swing: Uint8Array;
  /** One of `Carrying`. */
  carrying: Uint8Array;
  /** For friends: the id of what it is attacking, gathering from or building, or 0. */
  target: Int32Array;
}

/** Why the first thing in a queue is not getting on. */
export type Holdup = 'population' | 'exit';

/** A building or a mine, as it is now if `inSight`, and otherwise as it was when last seen. */
export interface StructureView extends Rect {
  id: number;
  kind: BuildingName | 'mine';
  /** -1 for a mine. */
  player: number;
  /** For a mine, the gold that is left. */
  health: number;
  /** 0 for a site whose ground is not yet broken, which only its team sees and which bars nobody; 1 when finished. */
  built: number;
  inSight: boolean;
  /** Only for the player's own. `progress` is the share of the first in the queue that is done. */
  production?: { queue: ProductName[]; progress: number; holdup?: Holdup; rally?: Point };
}

export interface TreeView extends Cell {
  id: number;
}

/** Only those that are in sight. It reaches `toX`, `toY` after `ticksLeft`; `share` of its flight is behind it. */
export interface ProjectileView extends Point {
  type: 'arrow' | 'stone';
  toX: number;
  toY: number;
  share: number;
  ticksLeft: number;
}

export const FOG_CELL: number = 2;
export const Sight = { unexplored: 0, explored: 1, visible: 2 } as const;

/** One of `Sight` for each square of `FOG_CELL` cells a side, row by row. Terrain is known from the start. */
export interface FogView {
  width: number;
  height: number;
  sight: Uint8Array;
}

export interface Stock extends Cost {
  population: number;
  /** What its buildings house, up to the cap. */
  room: number;
  upgrades: UpgradeName[];
}

/** All that one player may know. */
export interface MatchView {
  tick: number;
  player: number;
  stock: Stock;
  units: MatchUnits;
  structures: StructureView[];
  projectiles: ProjectileView[];
  /** These grow whenever `trees` or `fog` would give something new. */
  treesVersion: number;
  fogVersion: number;
  /** By player. */
  defeated: boolean[];
  /** The team that has won, or null for a draw. Absent while the match goes on. */
  winner?: number | null;
}

export type MatchEvent = Point &
  (
    | { type: 'died'; kind: UnitName; player: number; facingX: number; facingY: number }
    /** The point is its middle. */
    | { type: 'razed' | 'built'; kind: BuildingName; player: number }
    | { type: 'made'; product: ProductName }
    | { type: 'shot' | 'landed'; weapon: 'arrow' | 'stone' }
    | { type: 'felled' | 'mined-out' }
    /** Something of the team's is being hurt. It comes every few seconds at most for one place. */
    | { type: 'attacked'; player: number; isBuilding: boolean }
    /** Work has stopped, and the player should be told why. `workplace` is one that a worker could not get at. */
    | { type: 'hindered'; reason: string; workplace?: Point }
  );

/** A place that some of the units have yet to go to, and the one that they come from. */
export interface OrderLeg {
  type: 'move' | 'attack' | 'patrol' | 'follow' | 'gather' | 'build';
  from: Point;
  to: Point;
}

/** One player's standing at one moment. */
export interface Tally {
  tick: number;
  /** What its living soldiers cost. */
  army: number;
  workers: number;
  /** Gold and wood brought in so far. */
  gathered: number;
  /** Units so far. */
  killed: number;
  lost: number;
}

/** Wherever a `player` is asked for, leaving it out shows everything, as the first player's. */
export interface Match {
  readonly tick: number;
  /** By player. */
  readonly teams: readonly number[];
  /** The team that has won, or null for a draw. Undefined while the match goes on. */
  readonly winner: number | null | undefined;
  /** Queues a command for the next step. It is judged by what its player knows, so a refusal gives nothing away. */
  issue(command: MatchCommand): CommandResult;
  step(): void;
  view(player?: number): MatchView;
  /** These two are parts of `view`, for a caller that needs no more. */
  units(player?: number): MatchUnits;
  stock(player: number): Stock;
  /** Those that the player believes to stand. */
  trees(player?: number): TreeView[];
  fog(player?: number): FogView;
  /** What the player saw happen in the last step. */
  events(player?: number): MatchEvent[];
  /** The orders of those of the units that are the player's, each shared leg once. */
  orders(player: number, units: readonly number[]): OrderLeg[];
  /** Of all players. They give away what is hidden, so they are for observers. */
  routes(): RouteView[];
  /** By player: one every five seconds, and one for now. */
  history(): Tally[][];
  hash(): string;
  save(): Uint8Array;
}
