import { centreOf, distanceBetween } from '../../nav/geometry.ts';
import { rectsOverlap } from '../../nav/grid/rects.ts';
import type { Cell, Disc, Point, Rect, Teleporter } from '../../nav/index.ts';
import { MOST_BOULDERS } from '../../sim/maps/check.ts';
import { surveyOf } from '../../sim/maps/flaws.ts';
import { cellsUnder, KEEP_SIZE, squareAt } from '../../sim/maps/footprints.ts';
import { cellAt, cellsOf, indexOfCell, isOpen } from '../../sim/maps/ground.ts';
import { MOST_PLAYERS, type SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import type { Survey } from '../../sim/match/survey.ts';
import { MINE_SIZE } from '../../sim/rules/index.ts';
import type { Things } from '../draft/draft.ts';
import { contains, footprintAt } from '../placement.ts';
import { formatCount } from '../wording.ts';
import type { Mirrors } from './shapes.ts';

export type Piece = 'starts' | 'mines' | 'boulders';

/** What a click would put down, copies and all. The preview draws it and the click makes it, so the two agree. */
export interface Placement {
  /** The whole of the list that changes. */
  things: Partial<Things>;
  rects: Rect[];
  discs: Disc[];
  refusal: string | undefined;
}

const SIDES = { starts: KEEP_SIZE, mines: MINE_SIZE };
const MOST: Readonly<Record<Piece, number>> = { starts: MOST_PLAYERS, mines: Infinity, boulders: MOST_BOULDERS };
/** Boulders snap to parts of a cell, so that their copies match exactly. */
const BOULDER_STEPS: number = 4;
const ON_ITS_COPY: string = 'Its own copy is in the way';

function distinct<Thing>(things: readonly Thing[]): Thing[] {
  return [...new Map(things.map((thing) => [JSON.stringify(thing), thing])).values()];
}

export function isSamePlace(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The index of the topmost one there, or -1. */
export function pieceAt(map: SkirmishMap, piece: Piece, point: Point): number {
  if (piece === 'boulders') return map.boulders.findLastIndex((disc) => distanceBetween(disc, point) < disc.radius);
  return map[piece].findIndex((cell) => contains(squareAt(cell, SIDES[piece]), point));
}

/** The trees that are left when a placement has cleared its ground. */
export function treesBeside({ grid, trees }: SkirmishMap, { rects, discs }: Placement): Cell[] {
  const cleared = new Set([
    ...rects.flatMap((rect) => cellsOf(grid, rect)),
    ...discs.flatMap((disc) => cellsUnder(grid, disc)),
  ]);
  return trees.filter((tree) => !cleared.has(indexOfCell(grid, tree)));
}

/** Finds out what can be put where, on a map that stays as it is. Trees are never in the way. */
export class Placer {
  private readonly map: SkirmishMap;
  private readonly mirrors: Mirrors;
  private survey: { of: string; survey: Survey } | undefined;

  constructor(map: SkirmishMap, mirrors: Mirrors) {
    this.map = map;
    this.mirrors = mirrors;
  }

  add(piece: Piece, at: Point, radius: number): Placement {
    const places = distinct(this.placesFor(piece, at, radius));
    return this.judge(piece, [...this.map[piece], ...places], places, []);
  }

  /** Those of its copies that are there go along with it. */
  move(piece: Piece, index: number, by: Point): Placement {
    const old: readonly (Cell & { radius?: number })[] = this.map[piece];
    const { radius = 0 } = old[index];
    const from = piece === 'boulders' ? old[index] : centreOf(squareAt(old[index], SIDES[piece]));
    const copies = this.placesFor(piece, from, radius).map((place, image) =>
      image === 0 ? index : old.findIndex((thing) => isSamePlace(thing, place) && thing.radius === old[index].radius),
    );
    const places = this.placesFor(piece, { x: from.x + by.x, y: from.y + by.y }, radius);
    const stays = isSamePlace(by, { x: 0, y: 0 }) || isSamePlace(places[0], old[index]);
    const all = stays ? old : old.map((thing, i) => places[copies.indexOf(i)] ?? thing);
    return this.judge(
      piece,
      all,
      all.filter((_, i) => copies.includes(i)),
      copies,
    );
  }

  /** With both ends in one cell, it says whether an entrance can go there. */
  link(entrance: Cell, exit: Cell, isTwoWay: boolean): Placement {
    const exits = this.mirrors.ofCell(exit);
    const ways = this.mirrors.ofCell(entrance).map((from, image): Teleporter => ({ from, to: exits[image] }));
    const back = ways.map(({ from, to }) => ({ from: to, to: from }));
    const bothWays = distinct([...ways, ...back]);
    const rects = distinct(bothWays.map(({ from }) => squareAt(from)));
    const teleporters = [...(this.map.grid.teleporters ?? []), ...(isTwoWay ? bothWays : distinct(ways))];
    const refusal = this.refusalOf(rects, this.surveyWithout('starts', []));
    return {
      things: { teleporters },
      rects,
      discs: [],
      refusal: refusal ?? (rects.length < bothWays.length ? ON_ITS_COPY : undefined),
    };
  }

  private placesFor(piece: Piece, at: Point, radius: number): (Cell | Disc)[] {
    if (piece !== 'boulders') {
      const rect = footprintAt({ width: SIDES[piece], height: SIDES[piece] }, at);
      // Rounding can give -0, which a file would not give back.
      return this.mirrors.ofRect(rect).map(({ x, y }) => ({ x: x || 0, y: y || 0 }));
    }
    const [x, y] = [at.x, at.y].map((part) => Math.floor(part * BOULDER_STEPS + 0.5) / BOULDER_STEPS);
    return this.mirrors.ofPoint({ x, y }).map((point) => ({ ...point, radius }));
  }

  private judge(piece: Piece, all: readonly Cell[], places: readonly Cell[], lifted: readonly number[]): Placement {
    const rects = piece === 'boulders' ? [] : places.map((cell) => squareAt(cell, SIDES[piece]));
    const discs = piece === 'boulders' ? (places as Disc[]) : [];
    const survey = this.surveyWithout(piece, lifted);
    const refusal =
      all.length > MOST[piece]
        ? `A map has up to ${formatCount(MOST[piece])} ${piece}`
        : (this.refusalOf(rects, survey) ?? discs.map((disc) => this.boulderRefusal(disc, survey)).find(Boolean));
    return { things: { [piece]: all }, rects, discs, refusal };
  }

  private refusalOf(rects: readonly Rect[], survey: Survey): string | undefined {
    const barred = rects.find((rect) => !isOpen(this.map.grid, rect) || !survey.isPassable(rect));
    if (barred) return survey.refusal(barred);
    return rects.some((rect, i) => rects.slice(0, i).some((other) => rectsOverlap(rect, other)))
      ? ON_ITS_COPY
      : undefined;
  }

  /** It may lean on a cliff or on another boulder. */
  private boulderRefusal(disc: Disc, survey: Survey): string | undefined {
    const { grid } = this.map;
    if (!contains({ x: 0, y: 0, width: grid.width, height: grid.height }, disc)) return 'Off the map';
    const cells = cellsUnder(grid, disc).map((cell) => squareAt(cellAt(grid, cell)));
    const barred = cells.find((cell) => !survey.isPassable(cell) && !survey.hasCliffOn(cell));
    return barred && survey.refusal(barred);
  }

  private surveyWithout(piece: Piece, lifted: readonly number[]): Survey {
    const of = `${piece} ${lifted}`;
    if (this.survey?.of !== of) {
      const left = piece === 'boulders' ? [] : this.map[piece].filter((_, i) => !lifted.includes(i));
      this.survey = { of, survey: surveyOf({ ...this.map, trees: [], [piece]: left }) };
    }
    return this.survey.survey;
  }
}
