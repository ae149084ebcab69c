import seedrandom from 'seedrandom';
import { clamp, distanceBetween, distanceToLeg, type Point, pointBetween, type Rect } from '../../nav/geometry.ts';
import { grownWithin } from '../../nav/grid/rects.ts';
import { bestOf } from './best.ts';
import { checkPlayerCount, LONGEST_TEXT } from './check.ts';
import { findFlaws, surveyOf } from './flaws.ts';
import { gapBetween, KEEP_SIZE, keepAt, mineAt, squareAt } from './footprints.ts';
import { cellAt, cellsOf } from './ground.ts';
import { type Border, directionOf, findBorders, type Province, scatterProvinces } from './provinces.ts';
import { Sketch, stepFrom } from './sketch.ts';
import type { SkirmishMap } from './skirmish-map.ts';
import type { Symmetry } from './symmetry.ts';
import { Tile } from './tidy.ts';
import { hasCracks, hasOpenWays } from './ways.ts';

// The land is split into provinces round scattered points. Each border becomes a ridge with a gate, a closed ridge, a
// wood or nothing, and some provinces get mines. A draft that would play badly is thrown away for the next.

const DUEL = { symmetries: ['half-turn', 'half-turn', 'mirror', 'diagonal'], sides: [131, 155], mines: 10 } as const;
const MELEE = { symmetries: ['quarter-turn', 'two-mirrors'], sides: [173, 191], mines: 20 } as const;
const CLIFF_SHARE = { least: 0.15, most: 0.3 };
const TREES = { least: 1000, most: 3000, atHome: 160, atMine: 25 };
const NEAR = 22;
const CLOSEST_RIVAL = 85;
const SHORTEST_GATED_BORDER = 14;
const COMPASS: Point[] = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0)
  .map((point) => directionOf({ x: 0, y: 0 }, point));

export interface GenerateOptions {
  seed: number | string;
  /** From 2 to 4. Three get a map with four starts. */
  players: number;
}

class Draft {
  private readonly random: () => number;
  private readonly sketch: Sketch;
  private readonly provinces: Province[];
  /** Drawn last, so that nothing closes them. */
  private readonly roads: { radius: number; points: Point[] }[] = [];

  constructor({ symmetries, sides }: typeof DUEL | typeof MELEE, random: () => number) {
    this.random = random;
    const symmetry: Symmetry = symmetries[Math.floor(random() * symmetries.length)];
    const side = Math.floor(this.between(sides[0], sides[1])) | 1;
    this.sketch = new Sketch(side, symmetry, random);
    const slide = symmetry === 'two-mirrors' || symmetry === 'diagonal' ? 12 : side / 3;
    const home = { x: 28, y: 28 + Math.floor(random() * random() * slide) };
    this.provinces = scatterProvinces(this.sketch, home, this.between(28, 33), random);
  }

  draw(name: string): SkirmishMap {
    const { sketch, provinces } = this;
    sketch.rim(this.between(3.5, 4.5));
    for (const x of [0, sketch.side]) sketch.paint(Tile.cliff, this.between(10, 18), { x, y: sketch.side - x });
    const borders = findBorders(sketch, provinces);
    for (const border of borders) this.drawBorder(border);
    const [home, ...others] = provinces;
    // The middle of the map is the front, and is left free.
    const front = directionOf(home, { x: sketch.side / 2, y: sketch.side / 2 });
    const toWood = this.quietDirection(
      home,
      [front],
      COMPASS.filter(({ x, y }) => x * y === 0),
    );
    sketch.addStart(home, this.quietDirection(home, [front, toWood]), toWood);

    const homes = sketch.imagesOf(home);
    const distances = (province: Point): number[] =>
      homes.map((start) => distanceBetween(start, province)).sort((a, b) => a - b);
    const nearest = bestOf(others, (province) => -distances(province)[0]);
    const contested = bestOf(others, (province) => distances(province)[0] - distances(province)[1]);
    for (const province of others) {
      const mines = province === nearest ? 2 : province === contested || this.random() < 0.45 ? 1 : 0;
      this.drawProvince(province, mines);
    }
    for (const { radius, points } of this.roads) sketch.paint(Tile.ground, radius, ...points);
    return sketch.finish(name, 'Ridges, gates and woods, the same for every player and new for every seed.');
  }

  private between(low: number, high: number): number {
    return low + this.random() * (high - low);
  }

  private drawBorder({ from, to, inside, outside }: Border): void {
    const { sketch } = this;
    const length = distanceBetween(from, to);
    const isHome = inside === this.provinces[0];
    const joinsHomes = isHome && sketch.imagesOf(inside).some((image) => distanceBetween(image, outside) === 0);
    const roll = this.random();
    const thickness = this.between(2.8, isHome ? 3.5 : 4.5);
    const share = clamp(this.between(0.3, 0.7), 7 / length, 1 - 7 / length);
    const gate = pointBetween(from, to, length < SHORTEST_GATED_BORDER ? 0.5 : share);
    const across = directionOf(inside, outside);

    for (const end of [from, to]) sketch.paint(Tile.cliff, thickness + this.between(0, 3), end);
    if (!isHome && roll < 0.18) {
      this.addGate(gate);
      return;
    }
    const isWooded = !isHome && roll < 0.33;
    const bend = (end: Point): Point =>
      stepFrom(pointBetween(gate, end, 0.55), across, (this.between(-1, 1) * length) / 12);
    sketch.paint(isWooded ? Tile.wood : Tile.cliff, thickness, from, bend(from), gate, bend(to), to);
    if (length < SHORTEST_GATED_BORDER) return;
    const through = [stepFrom(gate, across, -thickness - 3), stepFrom(gate, across, thickness + 3)];
    if (joinsHomes || roll > 0.8) {
      // A short cut for whoever fells it.
      sketch.paint(Tile.wood, 5, stepFrom(gate, across, -2), stepFrom(gate, across, 2));
      return;
    }
    this.addGate(gate);
    this.roads.push({ radius: this.between(2.9, 3.9), points: through });
  }

  private addGate(gate: Point): void {
    const images = this.sketch.imagesOf(gate);
    for (const image of images) {
      const nearest = Math.min(
        ...this.provinces.flatMap((p) => this.sketch.imagesOf(p)).map((p) => distanceBetween(p, image)),
      );
      for (const province of this.provinces)
        if (distanceBetween(province, image) < nearest + 0.1) province.gates.push(image);
    }
  }

  /** The direction from a province's middle that is farthest from its roads and from directions already in use. */
  private quietDirection(province: Province, used: readonly Point[], among: readonly Point[] = COMPASS): Point {
    return bestOf(among, (direction) => {
      const spot = stepFrom(province, direction, 12);
      const fromRoads = province.gates.map((gate) => distanceToLeg(spot, province, gate));
      const fromUsed = used.map((other) => 0.6 * distanceBetween(spot, stepFrom(province, other, 12)));
      return Math.min(12, ...fromRoads, ...fromUsed) + this.random();
    }) as Point;
  }

  private drawProvince(province: Province, mines: number): void {
    const { sketch } = this;
    const toMines = this.quietDirection(province, []);
    const toWood = this.quietDirection(province, mines > 0 ? [toMines] : []);
    const grove = stepFrom(province, toWood, 12);
    sketch.paint(Tile.wood, this.between(4.5, 6.5), stepFrom(grove, toWood, 0, -4), stepFrom(grove, toWood, 0, 4));
    for (const gate of province.gates) this.roads.push({ radius: 2.7, points: [province, gate] });
    if (mines > 0) this.roads.push({ radius: 8, points: [province] });
    // A province on a seam gets the images of its mines as well.
    const isShared = sketch.imagesOf(province).filter((image) => distanceBetween(image, province) === 0).length > 1;
    const asides = mines > 1 && !isShared ? [-3.5, 3.5] : [0];
    if (mines > 0) for (const aside of asides) sketch.addMine(stepFrom(province, toMines, 8, aside));
    for (let i = 0; i < 2; i++) {
      const spot = { x: province.x + this.between(-9, 9), y: province.y + this.between(-9, 9) };
      sketch.addBoulder(spot, Math.round(this.between(8, 15)) / 10);
    }
  }
}

/** Whether a keep could be built by each mine. */
function hasRoomAtMines(map: SkirmishMap): boolean {
  const { grid } = map;
  const survey = surveyOf(map);
  const takesKeep = (cell: number): boolean => survey.refusal(keepAt(cellAt(grid, cell))) === undefined;
  return map.mines.every((mine) => cellsOf(grid, grownWithin(mineAt(mine), KEEP_SIZE + 5, grid)).some(takesKeep));
}

function playsWell(map: SkirmishMap, fewestMines: number): boolean {
  const { grid, starts, mines, trees } = map;
  const cliffs = grid.blocked.reduce((sum, wall) => sum + wall, 0) / grid.blocked.length;
  const treesNear = (rect: Rect): number => trees.filter((tree) => gapBetween(squareAt(tree), rect) < NEAR).length;
  return (
    cliffs >= CLIFF_SHARE.least &&
    cliffs <= CLIFF_SHARE.most &&
    trees.length >= TREES.least &&
    trees.length <= TREES.most &&
    treesNear(keepAt(starts[0])) >= TREES.atHome &&
    mines.length >= fewestMines &&
    mines.every((mine) => treesNear(mineAt(mine)) >= TREES.atMine) &&
    distanceBetween(starts[0], starts[1]) >= CLOSEST_RIVAL &&
    hasRoomAtMines(map) &&
    !hasCracks(map) &&
    hasOpenWays(map) &&
    findFlaws(map).length === 0
  );
}

/** A map that is the same for every player. A seed always gives the same one. */
export function generateMap({ seed, players }: GenerateOptions): SkirmishMap {
  checkPlayerCount(players);
  const kind = players === 2 ? DUEL : MELEE;
  const random = seedrandom.xor128(`map ${seed}`);
  for (;;) {
    const map = new Draft(kind, random).draw(`Wild march ${seed}`.slice(0, LONGEST_TEXT));
    if (playsWell(map, kind.mines)) return map;
  }
}
