import { type Cell, centreOf, distanceBetween, distanceToLeg, type Point, type Rect } from '../../nav/geometry.ts';
import { grownWithin } from '../../nav/grid/rects.ts';
import type { GridMap } from '../../nav/grid-map.ts';
import { MINE_MARGIN } from '../rules/index.ts';
import { bestOf } from './best.ts';
import { HOME_STEPS } from './flaws.ts';
import { gapBetween, holdsTree, keepAt, MINE_GAP, mineAt, squareAt, WOOD_GAP } from './footprints.ts';
import { cellAt, cellsOf, indexOfCell, isOpen, mightCut, walkFrom } from './ground.ts';

const MINES_PER_BASE = 2;
/** The ground that stays open round a keep and a mine. */
const APRON = MINE_MARGIN + 1;
/** Woods grow by squares of this side, whose trees touch those of the squares beside them. */
const STAND = 2;
/** Half the width of the way that is kept clear from a keep to its mine. */
const ROAD_RADIUS = 3;

export function withTeleportersBlocked(grid: GridMap): GridMap {
  const blocked = grid.blocked.slice();
  for (const { from, to } of grid.teleporters ?? []) for (const end of [from, to]) blocked[indexOfCell(grid, end)] = 1;
  return { width: grid.width, height: grid.height, blocked };
}

/** Puts keeps, mines and woods on terrain, never where they would close a way that is up to `lane` cells wide. */
export class Settlement {
  readonly mines: Cell[] = [];
  /** By the index of their cells. */
  readonly trees: number[] = [];
  private readonly ground: GridMap;
  private readonly lane: number;
  /** 1 on ground that must stay open. */
  private readonly reserved: Uint8Array;
  private readonly keeps: Rect[] = [];

  constructor(grid: GridMap, lane: number) {
    this.ground = withTeleportersBlocked(grid);
    this.lane = lane;
    this.reserved = new Uint8Array(grid.blocked.length);
    for (const { from, to } of grid.teleporters ?? []) for (const end of [from, to]) this.reserve(squareAt(end), lane);
  }

  addKeep(start: Cell): void {
    this.block(keepAt(start));
    this.reserve(keepAt(start), APRON);
  }

  /** No wood will narrow this way. */
  keepOpen(way: readonly Cell[]): void {
    for (const cell of way) this.reserve(squareAt(cell, this.lane), ROAD_RADIUS - 1);
  }

  /** `keep` is where one stands, or could be built. The mines go on the side away from the rival. */
  addMines(keep: Rect, rival: Point): void {
    this.keeps.push(keep);
    this.reserve(keep, APRON);
    const { cells, steps } = walkFrom(this.ground, keep, HOME_STEPS / 2);
    for (let count = 0; count < MINES_PER_BASE; count++) {
      const best = bestOf(cells, (cell) => {
        const mine = mineAt(cellAt(this.ground, cell));
        if (!this.canTake(mine)) return -Infinity;
        const gap = gapBetween(mine, keep);
        const detour = Math.max(steps[cell] - 2 * gap, 0);
        const isCramped = !isOpen(this.ground, squareAt({ x: mine.x - 1, y: mine.y - 1 }, mine.width + 2));
        return (
          distanceBetween(centreOf(mine), rival) / 10 - 4 * Math.abs(gap - MINE_GAP) - detour - (isCramped ? 5 : 0)
        );
      });
      if (best === undefined) return;
      const cell = cellAt(this.ground, best);
      this.mines.push(cell);
      this.block(mineAt(cell));
      this.reserve(mineAt(cell), APRON);
      this.reserveRoad(keep, centreOf(mineAt(cell)));
    }
  }

  /** Grows one wood from where there is most room, and more of them until there are enough trees or no room is left. */
  addWood(keep: Rect, rival: Point, trees: number): void {
    const enough = this.trees.length + trees;
    const stands = Array.from(walkFrom(this.ground, keep, HOME_STEPS).cells, (cell) => cellAt(this.ground, cell))
      .filter(({ x, y }) => x % STAND === 0 && y % STAND === 0)
      .map((cell) => squareAt(cell, STAND))
      .filter((stand) => this.keeps.every((other) => gapBetween(stand, other) >= WOOD_GAP) && this.isFree(stand));
    const merits = new Map(
      stands.map((stand) => {
        const room = stands.filter((other) => distanceBetween(stand, other) < 10).length;
        return [stand, room / 4 - 3 * gapBetween(stand, keep) + distanceBetween(stand, rival) / 2];
      }),
    );
    const left = new Set(stands);
    while (this.trees.length < enough && left.size > 0) {
      const seed = bestOf(left, (stand) => merits.get(stand) as number) as Rect;
      const edge = new Set([seed]);
      left.delete(seed);
      while (this.trees.length < enough) {
        const next = bestOf(edge, (stand) =>
          this.canTake(stand) && !this.leavesCrack(stand) ? -distanceBetween(stand, seed) : -Infinity,
        );
        if (!next) break;
        this.plant(next);
        edge.delete(next);
        left.delete(next);
        for (const stand of left) if (distanceBetween(stand, next) === STAND) edge.add(stand);
      }
    }
  }

  private plant(stand: Rect): void {
    this.block(stand);
    this.trees.push(...cellsOf(this.ground, stand).filter((cell) => holdsTree(cellAt(this.ground, cell))));
  }

  private isFree(rect: Rect): boolean {
    return isOpen(this.ground, rect) && cellsOf(this.ground, rect).every((cell) => this.reserved[cell] === 0);
  }

  private canTake(rect: Rect): boolean {
    if (!this.isFree(rect)) return false;
    for (let side = 1; side <= this.lane; side++) if (mightCut(this.ground, rect, side)) return false;
    return true;
  }

  /** A tree bulges out of its cell, so no unit fits through a gap of one cell beside it. */
  private leavesCrack({ x, y }: Rect): boolean {
    const isGround = (dx: number, dy: number): boolean => isOpen(this.ground, squareAt({ x: x + dx, y: y + dy }));
    for (let along = 0; along < STAND; along++) {
      for (const [near, far] of [
        [-1, -2],
        [STAND, STAND + 1],
      ]) {
        if (isGround(near, along) && !isGround(far, along)) return true;
        if (isGround(along, near) && !isGround(along, far)) return true;
      }
    }
    return false;
  }

  private block(rect: Rect): void {
    for (const cell of cellsOf(this.ground, rect)) this.ground.blocked[cell] = 1;
  }

  private reserve(rect: Rect, margin: number): void {
    for (const cell of cellsOf(this.ground, grownWithin(rect, margin, this.ground))) this.reserved[cell] = 1;
  }

  private reserveRoad(keep: Rect, to: Point): void {
    for (const cell of cellsOf(this.ground, grownWithin(keep, HOME_STEPS / 2, this.ground))) {
      const middle = centreOf(squareAt(cellAt(this.ground, cell)));
      if (distanceToLeg(middle, centreOf(keep), to) < ROAD_RADIUS) this.reserved[cell] = 1;
    }
  }
}
