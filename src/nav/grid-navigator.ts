import { checkCell, checkChoice, checkLength, checkPositive, checkRect } from './checks.ts';
import { type End, nearestEnd, reachableEnds } from './destination.ts';
import type { Cell, Rect } from './geometry.ts';
import { areaOf, type Goal, type GoalArea } from './goals.ts';
import type { BitGrid } from './grid/bit-grid.ts';
import { footprintOf } from './grid/clearance.ts';
import { Ground } from './grid/ground.ts';
import { checkMap, type GridMap } from './grid-map.ts';
import { Layer } from './layer.ts';
import { costOfPath, type Path, type PathOptions, reversedPath, type SizeOptions } from './path.ts';
import { BestFirst } from './search/best-first.ts';
import { type Directions, HEURISTICS, type Heuristic } from './search/metric.ts';
import { ALGORITHMS, addBend, appendPath, extendPath, type PathCell, type Query } from './search/types.ts';

const HEURISTIC_NAMES = Object.keys(HEURISTICS) as Heuristic[];
const DIRECTIONS: readonly Directions[] = [4, 8];
/** The default radius. */
export const ONE_CELL_RADIUS: number = 0.5;
/** Tables are kept for this many sizes of unit, so that ever new radii cannot fill the memory. */
const MOST_LAYERS = 12;
const MOST_REMEMBERED_RADII = 256;
const NO_OPTIONS: PathOptions = {};

export interface NavigatorOptions {
  /**
   * Choose between equally short paths by the map alone, whatever was asked before, as lockstep games and saves need.
   * The landmarks are then measured on first use, and again whenever one of the map's own walls is opened. Default false.
   */
  reproducible?: boolean;
}

/** Paths from cell to cell, on a map that can be edited. */
export class GridNavigator {
  readonly ground: Ground;

  private readonly core: BestFirst = new BestFirst();
  private readonly permanentWalls: BitGrid | undefined;
  private readonly layers: Layer[] = [];
  private readonly layerOfRadius: Map<number, Layer> = new Map();

  constructor(map: GridMap, { reproducible = false }: NavigatorOptions = {}) {
    checkMap(map);
    this.ground = new Ground(map);
    this.permanentWalls = reproducible ? this.ground.walls.copy() : undefined;
  }

  /** The cheapest path to a goal, or to whichever of several is nearest on foot. */
  findPath(from: Cell, goal: Goal | readonly Goal[], options: PathOptions = NO_OPTIONS): Path {
    checkCell(from, this.ground, 'the start');
    return this.findPathOn(this.layerFor(options.radius), from, goal, options);
  }

  /** Whether `findPath` would say `found`. It compares region labels and does not search. */
  isReachable(from: Cell, goal: Goal | readonly Goal[], { radius }: SizeOptions = NO_OPTIONS): boolean {
    checkCell(from, this.ground, 'the start');
    const layer = this.layerFor(radius);
    const areas = this.areasOf(goal, layer);
    const start = this.wayOut(from, layer, 8)?.at(-1);
    return start !== undefined && reachableEnds(start, areas, layer, this.ground).length > 0;
  }

  /** Whether a cell is a wall, or too tight for a unit of the radius. */
  isBlocked(cell: Cell, { radius }: SizeOptions = NO_OPTIONS): boolean {
    checkCell(cell, this.ground, 'the cell');
    return this.layerFor(radius).blocked.has(cell.x, cell.y);
  }

  /** `false` opens any cell, terrain included. The tables are repaired at the next query. */
  setBlocked(rect: Rect, blocked: boolean): void {
    checkRect(rect, this.ground, 'the rectangle');
    if (typeof blocked !== 'boolean') throw new TypeError('setBlocked takes a rectangle and then true or false');
    if (!this.ground.walls.fill(rect, blocked)) return;
    const openedPermanentWall = !blocked && this.permanentWalls?.fill(rect, false) === true;
    for (const layer of this.layers) layer.noteEdit(rect, openedPermanentWall);
  }

  /** Sets what it costs to enter each cell of a rectangle. Plain ground costs 1. */
  setCost(rect: Rect, cost: number): void {
    checkRect(rect, this.ground, 'the rectangle');
    checkPositive(cost, 'the cost');
    const change = this.ground.setCost(rect, cost);
    if (change !== 'none') for (const layer of this.layers) layer.noteCostChange(change === 'cheaper');
  }

  /** Does now the work that brings searches to full speed, instead of after the first few. */
  prepare({ radius, directions = 8 }: SizeOptions & { directions?: Directions } = NO_OPTIONS): void {
    checkChoice(directions, DIRECTIONS, 'directions');
    const layer = this.layerFor(radius);
    (layer.canJump ? layer.jumpSearch(directions) : layer.cellSearch(directions)).keeper.prepare();
  }

  /** @internal The repaired layer for a unit size. */
  layerFor(radius: number = ONE_CELL_RADIUS): Layer {
    const layer = this.layerOfRadius.get(radius) ?? this.addRadius(radius);
    layer.repair();
    return layer;
  }

  /** @internal */
  findPathOn(layer: Layer, from: Cell, goal: Goal | readonly Goal[], options: PathOptions): Path {
    const { ground } = this;
    const { directions = 8, recorder } = options;
    const { algorithm = options.heuristic === undefined ? 'jps+' : 'astar' } = options;
    const { heuristic = directions === 8 ? 'octile' : 'manhattan' } = options;
    if (options !== NO_OPTIONS) {
      checkChoice(algorithm, ALGORITHMS, 'the algorithm');
      checkChoice(directions, DIRECTIONS, 'directions');
      checkChoice(heuristic, HEURISTIC_NAMES, 'the heuristic');
      if (options.heuristic !== undefined && algorithm !== 'astar')
        throw new RangeError(`only astar takes a heuristic, not ${algorithm}`);
    }
    const areas = this.areasOf(goal, layer);
    const optimal =
      algorithm === 'bfs'
        ? directions === 4 && ground.costs === undefined
        : directions === 4 || heuristic !== 'manhattan';
    const { offset } = layer.footprint;

    let cells = this.wayOut(from, layer, directions);
    if (cells === undefined) {
      return {
        status: 'nearest',
        cells: [{ x: from.x, y: from.y }],
        cost: 0,
        expanded: 0,
        optimal,
        goalIndex: 0,
        offset,
      };
    }
    const start = { x: cells[cells.length - 1].x, y: cells[cells.length - 1].y };
    const ends = reachableEnds(start, areas, layer, ground);
    const status = ends.length > 0 ? 'found' : 'nearest';
    if (status === 'nearest') ends.push(nearestEnd(start, areas, layer));

    const backwards = ends.length > 1;
    const query: Query = {
      sources: backwards ? ends : [start],
      target: backwards ? start : ends[0],
      backwards,
      algorithm,
      heuristic,
      recorder,
    };
    const { cells: searched, expanded } = layer.search(query, directions);
    const walk = backwards ? reversedPath(searched) : searched;
    const end = backwards ? (ends.find(({ x, y }) => x === searched[0].x && y === searched[0].y) as End) : ends[0];

    if (cells.length === 1) cells = walk;
    else appendPath(cells, walk);
    if (end.covers !== undefined) walkStraight(cells, end.covers, directions);
    return {
      status,
      cells,
      cost: costOfPath(cells, ground),
      expanded,
      optimal,
      goalIndex: end.goalIndex,
      offset,
    };
  }

  /** @internal From a cell to the nearest one that the unit fits: out of a wall by its near side, then on foot. */
  wayOut(from: Cell, layer: Layer, directions: Directions): PathCell[] | undefined {
    const cells: PathCell[] = [{ x: from.x, y: from.y }];
    if (!layer.blocked.has(from.x, from.y)) return cells;
    // A borrowed layer must not be repaired, or it would forget what is closed for now.
    const smallest = layer.footprint.offset === 0.5 && layer.footprint.reach.length === 1 ? layer : this.layerFor();
    const outside = smallest.regions.nearest({ x: from.x, y: from.y, width: 1, height: 1 }, () => true);
    if (outside === undefined) return undefined;
    walkStraight(cells, outside, directions);
    if (smallest === layer) return cells;
    const squeeze = smallest.cellSearch(directions).flood(outside, (x, y) => !layer.blocked.has(x, y));
    return squeeze && appendPath(cells, squeeze);
  }

  private areasOf(goal: Goal | readonly Goal[], { footprint }: Layer): GoalArea[] {
    if (!Array.isArray(goal)) return [areaOf(goal as Goal, footprint, this.ground)];
    if (goal.length === 0) throw new RangeError('the list of goals is empty');
    return goal.map((one) => areaOf(one, footprint, this.ground));
  }

  private addRadius(radius: number): Layer {
    checkLength(radius, 'the radius');
    const { ground, layers } = this;
    const footprint = footprintOf(Math.min(radius, ground.width, ground.height));
    let layer = layers.find((other) => other.footprint.key === footprint.key);
    if (layer === undefined) {
      layer = new Layer(ground, footprint, this.core, this.permanentWalls);
      if (layers.push(layer) > MOST_LAYERS) {
        layers.shift();
        this.layerOfRadius.clear();
      }
    }
    if (this.layerOfRadius.size >= MOST_REMEMBERED_RADII) this.layerOfRadius.clear();
    this.layerOfRadius.set(radius, layer);
    return layer;
  }
}

/** Extends a path to a cell whatever lies between. */
function walkStraight(cells: PathCell[], to: Cell, directions: Directions): void {
  const { x, y } = cells[cells.length - 1];
  addBend(cells, x, y, to.x, to.y, directions);
  extendPath(cells, to.x, to.y);
}
