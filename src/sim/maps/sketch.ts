import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import {
  type Cell,
  centreOf,
  type Disc,
  distanceBetween,
  distanceToLeg,
  type Point,
  type Rect,
} from '../../nav/geometry.ts';
import { grownWithin } from '../../nav/grid/rects.ts';
import type { GridMap } from '../../nav/grid-map.ts';
import { MINE_MARGIN, MINE_SIZE } from '../rules/index.ts';
import {
  cellsUnder,
  gapBetween,
  holdsTree,
  KEEP_SIZE,
  keepAt,
  MINE_GAP,
  mineAt,
  squareAt,
  WOOD_GAP,
} from './footprints.ts';
import { cellAt, cellsOf, indexOfCell } from './ground.ts';
import type { SkirmishMap } from './skirmish-map.ts';
import { imagesOf, type Symmetry } from './symmetry.ts';
import { Tile, tidy } from './tidy.ts';

/** How far an outline strays from its stroke, in cells. Ground strays little, so that gates keep their width. */
const ROUGHNESS = { [Tile.ground]: 0.6, [Tile.cliff]: 2, [Tile.wood]: 1.8 };
/** The ground that is kept open round a mine and a boulder. */
const MINE_APRON = MINE_MARGIN + 2;
const BOULDER_APRON = 4;

/** From a point along a direction of length 1, and then to the right of that. */
export function stepFrom(from: Point, direction: Point, ahead: number, aside: number = 0): Point {
  return {
    x: from.x + direction.x * ahead - direction.y * aside,
    y: from.y + direction.y * ahead + direction.x * aside,
  };
}

function squareRound({ x, y }: Point, side: number): Rect {
  return squareAt({ x: Math.round(x - side / 2), y: Math.round(y - side / 2) }, side);
}

/** A square map in the making. Whatever is drawn for the first player is drawn for all. */
export class Sketch {
  readonly side: number;
  private readonly symmetry: Symmetry;
  private readonly noise: NoiseFunction2D;
  private readonly tiles: GridMap;
  private readonly starts: Cell[] = [];
  private readonly mines: Cell[] = [];
  private readonly stones: Disc[] = [];

  /** The side must be odd: only then do turns and mirrors keep the trees on one checkerboard. */
  constructor(side: number, symmetry: Symmetry, random: () => number) {
    this.side = side;
    this.symmetry = symmetry;
    this.noise = createNoise2D(random);
    this.tiles = { width: side, height: side, blocked: new Uint8Array(side * side) };
  }

  imagesOf(point: Point): Point[] {
    return imagesOf(point, this.symmetry, this.side);
  }

  /** A rough stroke through the points, or a patch round just one. It covers what was drawn before. */
  paint(tile: Tile, radius: number, ...points: Point[]): void {
    const roughness = ROUGHNESS[tile];
    for (let i = Math.min(1, points.length - 1); i < points.length; i++) {
      const [from, to] = [points[Math.max(i - 1, 0)], points[i]];
      const corner = { x: Math.floor(Math.min(from.x, to.x)), y: Math.floor(Math.min(from.y, to.y)) };
      const box = { ...corner, width: Math.ceil(Math.abs(from.x - to.x)), height: Math.ceil(Math.abs(from.y - to.y)) };
      this.fill(tile, box, radius + 3 * roughness, ({ x, y }) => {
        const sway = (layer: number): number => roughness * this.noise(x / 22 + layer, y / 22);
        const swell = 0.6 * this.noise(x / 12, y / 12 + 50) + 0.35 * this.noise(x / 4.5, y / 4.5 + 100);
        return distanceToLeg({ x: x + sway(50), y: y + sway(100) }, from, to) < radius + roughness * swell;
      });
    }
  }

  /** Cliffs along the edge of the map. */
  rim(depth: number): void {
    const [low, high] = [0, this.side];
    const corners = [low, high].flatMap((x) => [low, high].map((y) => ({ x, y })));
    this.paint(Tile.cliff, depth, corners[0], corners[1], corners[3], corners[2], corners[0]);
    // Spurs, so that it does not look ruled.
    for (let along = 8; along < high; along += 17) {
      const spots = [
        { x: along, y: low },
        { x: low, y: along },
        { x: along, y: high },
      ];
      for (const spot of spots) this.paint(Tile.cliff, depth + 4 * this.noise(spot.x, spot.y), spot);
    }
  }

  /** A keep with two mines in one direction and its wood in another. */
  addStart(centre: Point, toMines: Point, toWood: Point): void {
    const keep = squareRound(centre, KEEP_SIZE);
    const middle = centreOf(keep);
    this.starts.push(...this.cornersOf(keep));
    this.paint(Tile.wood, 8.5, stepFrom(middle, toWood, 17, -3), stepFrom(middle, toWood, 17, 3));
    this.paint(Tile.wood, 5, ...[-14, 0, 14].map((aside) => stepFrom(middle, toWood, 21 - Math.abs(aside) / 4, aside)));
    for (const aside of [-4, 4]) {
      let ahead = 0;
      const mineAhead = (): Rect => squareRound(stepFrom(middle, toMines, ahead, aside), MINE_SIZE);
      while (gapBetween(mineAhead(), keep) < MINE_GAP - 0.5) ahead += 0.25;
      this.addMine(centreOf(mineAhead()));
    }
  }

  /** Says whether there was room for it among the other mines, its own images included. */
  addMine(centre: Point): boolean {
    const mine = squareRound(centre, MINE_SIZE);
    const images = this.cornersOf(mine);
    const crowds = (other: Cell): boolean => gapBetween(mine, mineAt(other)) < MINE_APRON - 1;
    if (this.mines.some(crowds) || images.slice(1).some(crowds)) return false;
    this.mines.push(...images);
    return true;
  }

  /** It is left out if it ends up near anything else. */
  addBoulder({ x, y }: Point, radius: number): void {
    this.stones.push({ x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5, radius });
  }

  finish(name: string, about: string): SkirmishMap {
    const { tiles, starts, mines } = this;
    // Tidying may take a cell back.
    for (const start of starts) this.clearRound(keepAt(start), WOOD_GAP + 1);
    for (const mine of mines) this.clearRound(mineAt(mine), MINE_APRON);
    tidy(tiles);
    const trees: Cell[] = [];
    tiles.blocked.forEach((tile, cell) => {
      if (tile === Tile.wood && holdsTree(cellAt(tiles, cell))) trees.push(cellAt(tiles, cell));
    });
    const grid = { ...tiles, blocked: tiles.blocked.map((tile) => (tile === Tile.cliff ? 1 : 0)) };
    return { name, about, grid, starts, mines, trees, boulders: this.bouldersInTheOpen() };
  }

  private bouldersInTheOpen(): Disc[] {
    const boulders: Disc[] = [];
    const spots = [...this.starts.map(keepAt), ...this.mines.map(mineAt)].map(centreOf);
    for (const stone of this.stones) {
      const { radius } = stone;
      const [, ...images] = this.imagesOf(stone);
      const isLone =
        cellsUnder(this.tiles, { ...stone, radius: radius + BOULDER_APRON }).every(
          (cell) => !this.tiles.blocked[cell],
        ) &&
        spots.every((spot) => distanceBetween(spot, stone) > KEEP_SIZE + 2 * BOULDER_APRON) &&
        [...images, ...boulders].every((other) => distanceBetween(other, stone) > 2 * BOULDER_APRON);
      if (isLone) boulders.push(stone, ...images.map((image) => ({ ...image, radius })));
    }
    return boulders;
  }

  /** The top left cells of a square's images. One that lies on a seam counts once. */
  private cornersOf(square: Rect): Cell[] {
    return this.imagesOf(centreOf(square))
      .filter((image, i, all) => all.findIndex((other) => distanceBetween(other, image) === 0) === i)
      .map(({ x, y }) => ({ x: x - square.width / 2, y: y - square.width / 2 }));
  }

  private clearRound(rect: Rect, gap: number): void {
    this.fill(Tile.ground, rect, gap, (middle) => gapBetween(rect, squareRound(middle, 1)) < gap);
  }

  private fill(tile: Tile, box: Rect, margin: number, covers: (middle: Point) => boolean): void {
    const { tiles } = this;
    for (const cell of cellsOf(tiles, grownWithin(box, Math.ceil(margin), tiles))) {
      const middle = centreOf(squareAt(cellAt(tiles, cell)));
      if (tiles.blocked[cell] === tile || !covers(middle)) continue;
      for (const { x, y } of this.imagesOf(middle))
        tiles.blocked[indexOfCell(tiles, { x: x - 0.5, y: y - 0.5 })] = tile;
    }
  }
}
