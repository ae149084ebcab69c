import seedrandom from 'seedrandom';
import { clamp, distanceBetween, distanceToLeg, type Point, pointBetween } from '../../nav/geometry.ts';
import { bestOf } from './best.ts';
import { checkPlayerCount, LONGEST_TEXT } from './check.ts';
import { findFlaws } from './flaws.ts';
import { gapBetween, keepAt, squareAt } from './footprints.ts';
import { type Border, directionOf, findBorders, type Province, scatterProvinces } from './provinces.ts';
import { Sketch, stepFrom } from './sketch.ts';
import type { SkirmishMap } from './skirmish-map.ts';
import type { Symmetry } from './symmetry.ts';
import { Tile } from './tidy.ts';
import { hasOpenWays } from './ways.ts';

// The land is split into provinces round scattered points. Each border becomes a ridge with a gate, a closed ridge, a
// wood or nothing, and some provinces get mines. A draft that would play badly is thrown away for the next.

const DUEL = { symmetries: ['half-turn', 'half-turn', 'mirror', 'diagonal'], sides: [125, 149], mines: 10 } as const;
const MELEE = { symmetries: ['quarter-turn', 'two-mirrors'], sides: [169, 191], mines: 20 } as const;
const CLIFF_SHARE = { least: 0.15, most: 0.3 };
const TREES = { least: 1000, most: 3000, atHome: 160 };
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
    const home = { x: 26, y: 26 + Math.floor(random() * random() * slide) };
    this.provinces = scatterProvinces(this.sketch, home, this.between(29, 37), random);
  }

  draw(name: string): SkirmishMap {
    const { sketch, provinces } = this;
    sketch.rim(this.between(1.5, 3));
    const borders = findBorders(sketch, provinces);
    for (const border of borders) this.drawBorder(border);
    const [home, ...others] = provinces;
    const toWood = this.quietDirection(home, []);
    sketch.addStart(home, this.quietDirection(home, [toWood]), toWood);

    const homes = sketch.imagesOf(home);
    const distances = (province: Point): number[] =>
      homes.map((start) => distanceBetween(start, province)).sort((a, b) => a - b);
    const nearest = bestOf(others, (province) => -distances(province)[0]);
    const contested = bestOf(others, (province) => distances(province)[0] - distances(province)[1]);
    for (const province of others) {
      const mines = province === nearest ? 2 : province === contested || this.random() < 0.5 ? 1 : 0;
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
    const thickness = this.between(2.2, isHome ? 3.2 : 4.5);
    const share = clamp(this.between(0.3, 0.7), 7 / length, 1 - 7 / length);
    const gate = pointBetween(from, to, length < SHORTEST_GATED_BORDER ? 0.5 : share);
    const across = directionOf(inside, outside);

    if (!isHome && roll < 0.25) {
      // Open country, with a crag at each end.
      for (const end of [from, to]) if (this.random() < 0.6) sketch.paint(Tile.cliff, thickness + 1, end);
      this.addGate(gate);
      return;
    }
    sketch.paint(!isHome && roll < 0.4 ? Tile.wood : Tile.cliff, thickness, from, to);
    if (length < SHORTEST_GATED_BORDER) return;
    const through = [stepFrom(gate, across, -thickness - 3), stepFrom(gate, across, thickness + 3)];
    if (joinsHomes || roll > 0.8) {
      // A short cut for whoever fells it.
      sketch.paint(Tile.wood, 5, stepFrom(gate, across, -2), stepFrom(gate, across, 2));
      return;
    }
    this.addGate(gate);
    this.roads.push({ radius: this.between(3.3, 4.6), points: through });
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
  private quietDirection(province: Province, used: readonly Point[]): Point {
    return bestOf(COMPASS, (direction) => {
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
    sketch.paint(Tile.wood, this.between(4, 6), stepFrom(grove, toWood, 0, -4), stepFrom(grove, toWood, 0, 4));
    for (const gate of province.gates) this.roads.push({ radius: 3, points: [province, gate] });
    if (mines > 0) this.roads.push({ radius: 7, points: [province] });
    for (const aside of [[], [0], [-3.5, 3.5]][mines]) sketch.addMine(stepFrom(province, toMines, 8, aside));
    for (let i = 0; i < 2; i++) {
      const spot = { x: province.x + this.between(-9, 9), y: province.y + this.between(-9, 9) };
      sketch.addBoulder(spot, Math.round(this.between(8, 15)) / 10);
    }
  }
}

function playsWell(map: SkirmishMap, fewestMines: number): boolean {
  const { grid, starts, mines, trees } = map;
  const cliffs = grid.blocked.reduce((sum, wall) => sum + wall, 0) / grid.blocked.length;
  const atHome = trees.filter((tree) => gapBetween(squareAt(tree), keepAt(starts[0])) < 22);
  return (
    cliffs >= CLIFF_SHARE.least &&
    cliffs <= CLIFF_SHARE.most &&
    trees.length >= TREES.least &&
    trees.length <= TREES.most &&
    atHome.length >= TREES.atHome &&
    mines.length >= fewestMines &&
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
