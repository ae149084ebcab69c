import { clamp, distanceBetween, type Point, pointBetween, polylineLength } from '../nav/geometry.ts';
import { createNavigator, type Navigator } from '../nav/index.ts';
import { BUILDING, MINE_SIZE, type SkirmishMap } from '../sim/index.ts';
import { bestOf } from '../sim/maps/best.ts';

/** In cells: between places to search, which is less than two sights. */
const PLACE_SPACING = 15;
/** A flanking way keeps this far from the main one where it can, and is at most this many times as long. */
const FLANK_GAP = 12;
const LONGEST_FLANK = 1.8;
const MOST_FLANKS_TRIED = 30;

/** Points along a line, `spacing` apart. The last is its end. */
export function pointsAlong(line: readonly Point[], spacing: number): Point[] {
  const points: Point[] = [];
  let due = spacing;
  for (let i = 1; i < line.length; i++) {
    const length = distanceBetween(line[i - 1], line[i]);
    for (; due < length; due += spacing) points.push(pointBetween(line[i - 1], line[i], due / length));
    due -= length;
  }
  return [...points, line[line.length - 1]];
}

/** What anyone can tell from the map before a match begins. It never changes, so all computer players share one. */
export class Land {
  readonly map: SkirmishMap;
  readonly middle: Point;
  /** The middle of each start's keep. */
  readonly starts: Point[];
  /** Where an enemy could be: the starts, then the mines, then all over. */
  readonly places: Point[];

  /** The cliffs alone, and the cliffs with the first woods. */
  private readonly terrain: Navigator;
  private readonly wooded: Navigator;

  constructor(map: SkirmishMap) {
    const { width, height } = map.grid;
    const blocked = map.grid.blocked.slice();
    for (const { x, y } of map.trees) blocked[y * width + x] = 1;
    this.map = map;
    this.middle = { x: width / 2, y: height / 2 };
    this.terrain = createNavigator(map.grid);
    this.wooded = createNavigator({ ...map.grid, blocked }, { reproducible: true });
    this.starts = map.starts.map(({ x, y }) => ({ x: x + BUILDING.keep.size / 2, y: y + BUILDING.keep.size / 2 }));
    this.places = [...this.starts, ...map.mines.map(({ x, y }) => ({ x: x + MINE_SIZE / 2, y: y + MINE_SIZE / 2 }))];
    // Counted from the middle, so that they lie alike round every start.
    for (let y = (height / 2) % PLACE_SPACING; y < height; y += PLACE_SPACING) {
      for (let x = (width / 2) % PLACE_SPACING; x < width; x += PLACE_SPACING) {
        const way = this.roadBetween(this.starts[0], { x, y });
        if (distanceBetween(way[way.length - 1], { x, y }) < PLACE_SPACING / 2) this.places.push(way[way.length - 1]);
      }
    }
  }

  /** Whether no cliff lies between two points. */
  isInLine(from: Point, to: Point): boolean {
    return this.terrain.hasLineOfSight(from, to, { radius: 0 });
  }

  /** As if there were no buildings. It ends as near as it can. */
  wayBetween(from: Point, to: Point, radius?: number): Point[] {
    const { cells, offset } = this.wooded.findPath(this.cellOf(from), this.cellOf(to), { radius });
    return cells.map(({ x, y }) => ({ x: x + offset, y: y + offset }));
  }

  /** Infinity if there is no way. */
  walkBetween(from: Point, to: Point): number {
    const way = this.wayBetween(from, to);
    return distanceBetween(way[way.length - 1], to) > MINE_SIZE ? Infinity : polylineLength(way);
  }

  /** A way with room for an army, if there is one. */
  roadBetween(from: Point, to: Point): Point[] {
    const road = this.wayBetween(from, to, 1.4);
    return distanceBetween(road[road.length - 1], to) < 2 * MINE_SIZE ? road : this.wayBetween(from, to);
  }

  /** The best way that keeps apart from the shortest, if there is one. */
  flankBetween(from: Point, to: Point): Point[] | undefined {
    const main = this.roadBetween(from, to);
    const longest = LONGEST_FLANK * polylineLength(main);
    const step = Math.max(FLANK_GAP / 2, longest / 100);
    const marks = pointsAlong(main, step);
    const gapOf = (point: Point): number => Math.min(...marks.map((mark) => distanceBetween(mark, point)));
    const detourOf = (place: Point): number => distanceBetween(from, place) + distanceBetween(place, to);
    const turns = this.places
      .filter((place) => detourOf(place) < longest && gapOf(place) > 2 * FLANK_GAP)
      .sort((a, b) => detourOf(a) - detourOf(b) || a.y - b.y || a.x - b.x);
    const ways = turns
      .slice(0, MOST_FLANKS_TRIED)
      .map((turn) => [...this.roadBetween(from, turn), ...this.roadBetween(turn, to)]);
    return bestOf(ways, (way) => {
      const shared = pointsAlong(way, step).filter((point) => gapOf(point) < FLANK_GAP).length * step;
      return polylineLength(way) > longest ? -Infinity : -polylineLength(way) - 2 * shared;
    });
  }

  private cellOf({ x, y }: Point): Point {
    const { width, height } = this.map.grid;
    return { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
  }
}
