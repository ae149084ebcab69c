import { type Cell, clamp, type Point, type Rect } from './geometry.ts';
import { BitGrid } from './grid/bit-grid.ts';
import { type Footprint, marginOf, markClearance } from './grid/clearance.ts';
import type { Ground } from './grid/ground.ts';
import { addDirtyArea, grownWithin } from './grid/rects.ts';
import { NO_REGION, Regions } from './grid/regions.ts';
import type { BestFirst } from './search/best-first.ts';
import { CellSearch } from './search/cell-search.ts';
import { JumpSearch } from './search/jump-search.ts';
import { LegSearch, MOST_LEG_TELEPORTERS } from './search/leg-search.ts';
import type { Directions } from './search/metric.ts';
import type { Found, Query } from './search/types.ts';

/** The map as units of one size see it, with the regions and search tables for that size. All of it is made on demand. */
export class Layer {
  readonly footprint: Footprint;
  /** Where the unit does not fit. Current after `repair`. */
  readonly blocked: BitGrid;
  readonly regions: Regions;

  private readonly ground: Ground;
  private readonly core: BestFirst;
  private readonly permanentWalls: BitGrid | undefined;
  private permanentBlocked: BitGrid | undefined = undefined;
  private readonly dirtyAreas: Rect[] = [];
  /** By directions / 8, rounded down. */
  private readonly jumpSearches: (JumpSearch | undefined)[] = [undefined, undefined];
  private readonly legSearches: (LegSearch | undefined)[] = [undefined, undefined];
  private readonly cellSearches: (CellSearch | undefined)[] = [undefined, undefined];
  private readonly regionsBeyond: Map<number, Set<number>> = new Map();

  constructor(ground: Ground, footprint: Footprint, core: BestFirst, permanentWalls: BitGrid | undefined) {
    this.ground = ground;
    this.footprint = footprint;
    this.core = core;
    this.permanentWalls = permanentWalls;
    this.blocked = this.clearanceOf(ground.walls);
    this.regions = new Regions(this.blocked);
  }

  noteEdit(edit: Rect, openedPermanentWall: boolean): void {
    addDirtyArea(this.dirtyAreas, edit);
    if (openedPermanentWall) this.permanentBlocked = undefined;
  }

  noteCostChange(isCheaper: boolean): void {
    for (const search of this.cellSearches) search?.keeper.noteChange(isCheaper || this.permanentWalls !== undefined);
  }

  repair(): void {
    if (this.dirtyAreas.length === 0) return;
    const areas = this.dirtyAreas.splice(0).map((edit) => grownWithin(edit, marginOf(this.footprint), this.ground));
    for (const area of areas) markClearance(this.ground.walls, this.footprint, this.blocked, area);
    for (const area of areas) this.repairTables(area);
  }

  /** Blocks more cells until the next `repair`. */
  closeForNow(cells: readonly Cell[]): void {
    for (const { x, y } of cells) {
      if (this.blocked.fillRun(y, x, x + 1, true)) addDirtyArea(this.dirtyAreas, { x, y, width: 1, height: 1 });
    }
    for (const area of this.dirtyAreas) this.repairTables(area);
  }

  /** The cell from which a unit of this size stands nearest to a point. */
  cellAt({ x, y }: Point): Cell {
    const { offset } = this.footprint;
    const { width, height } = this.ground;
    return { x: clamp(Math.round(x - offset), 0, width - 1), y: clamp(Math.round(y - offset), 0, height - 1) };
  }

  permanent(): BitGrid | undefined {
    if (this.permanentWalls !== undefined) this.permanentBlocked ??= this.clearanceOf(this.permanentWalls);
    return this.permanentBlocked;
  }

  get canJump(): boolean {
    return this.ground.costs === undefined && this.ground.teleporters.length <= MOST_LEG_TELEPORTERS;
  }

  search(query: Query, directions: Directions): Found {
    const { teleporters } = this.ground;
    if (!this.canJump || (query.algorithm !== 'jps+' && query.algorithm !== 'jps'))
      return this.cellSearch(directions).run(query);
    const jumps = this.jumpSearch(directions);
    if (teleporters.length === 0) return jumps.run(query);
    const slot = directions >> 3;
    this.legSearches[slot] ??= new LegSearch(jumps, this.regions, teleporters, directions);
    return this.legSearches[slot].run(query);
  }

  jumpSearch(directions: Directions): JumpSearch {
    const slot = directions >> 3;
    this.jumpSearches[slot] ??= new JumpSearch(this, directions, this.core);
    return this.jumpSearches[slot];
  }

  cellSearch(directions: Directions): CellSearch {
    const slot = directions >> 3;
    this.cellSearches[slot] ??= new CellSearch(this.ground, this, directions, this.core);
    return this.cellSearches[slot];
  }

  /** Whether a unit in one region can get to another, on foot or by teleporter. */
  leadsTo(from: number, to: number): boolean {
    if (from === to) return from !== NO_REGION;
    return this.ground.teleporters.length > 0 && this.regionsReachedFrom(from).has(to);
  }

  private regionsReachedFrom(start: number): Set<number> {
    let reached = this.regionsBeyond.get(start);
    if (reached !== undefined) return reached;
    const exits = new Map<number, Set<number>>();
    for (const { from, to } of this.ground.teleporters) {
      const entrance = this.regions.at(from.x, from.y);
      const exit = this.regions.at(to.x, to.y);
      if (entrance !== NO_REGION && exit !== NO_REGION)
        exits.set(entrance, (exits.get(entrance) ?? new Set<number>()).add(exit));
    }
    reached = new Set([start]);
    for (const region of reached) for (const exit of exits.get(region) ?? []) reached.add(exit);
    this.regionsBeyond.set(start, reached);
    return reached;
  }

  private repairTables(area: Rect): void {
    this.regions.invalidate(area);
    this.regionsBeyond.clear();
    for (const search of this.jumpSearches) search?.repair(area);
    for (const search of this.legSearches) search?.repair();
    for (const search of this.cellSearches) search?.repair(area);
  }

  private clearanceOf(walls: BitGrid): BitGrid {
    if (marginOf(this.footprint) === 0) return walls.copy();
    const blocked = new BitGrid(walls.width, walls.height);
    markClearance(walls, this.footprint, blocked, walls.bounds());
    return blocked;
  }
}
