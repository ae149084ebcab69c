import { type Disc, lengthOf, type Point } from '../nav/geometry.ts';
import { addTo } from '../nav/lists.ts';
import { type Obstacle, ObstacleSet } from '../nav/space/obstacle-set.ts';
import type { World } from './state/world.ts';
import { createUnit, type FullUnitSetup, stir, updateStanding } from './units.ts';

/** A unit keeps the place that it was given unless it overlaps another by more than this share of their radii. */
const TOLERATED_OVERLAP = 0.5;
/** A unit that must make way takes a tight spot nearby before a roomy one far off. */
const EVICTION_OVERLAP = 0.2;
const EVICTION_RANGE = 6;

/** Finds free ground, and remembers what it has given out. */
export class RoomFinder {
  private readonly world: World;
  private readonly given: ObstacleSet;

  constructor(world: World) {
    this.world = world;
    this.given = new ObstacleSet(world.navigator.ground.width, world.navigator.ground.height);
    world.neighbours.update(world);
  }

  take({ x, y }: Point, radius: number): void {
    this.given.add({ id: this.given.size, x, y, radius });
  }

  isVacant(x: number, y: number, radius: number, overlap: number): boolean {
    const { neighbours, position, body } = this.world;
    const crowds = (otherX: number, otherY: number, otherRadius: number): boolean =>
      lengthOf(otherX - x, otherY - y) < (radius + otherRadius) * (1 - overlap);
    for (let i = neighbours.collect(x, y, radius) - 1; i >= 0; i--) {
      const other = neighbours.found[i];
      if (crowds(position.x[other], position.y[other], body.radius[other])) return false;
    }
    const near: Obstacle[] = [];
    this.given.collectNear(x, y, radius, near);
    return !near.some((other) => crowds(other.x, other.y, other.radius));
  }

  /** Visits the places where a disc fits among the scenery, nearest first on foot, until `visit` returns true. */
  search({ x, y, radius }: Disc, visit: (x: number, y: number, distance: number) => boolean): void {
    const { navigator, surroundings } = this.world;
    const layer = navigator.layerFor(radius);
    const { offset } = layer.footprint;
    const cell = layer.cellAt({ x, y });
    const start =
      navigator.wayOut(cell, layer, 8)?.at(-1) ?? layer.regions.nearest({ ...cell, width: 1, height: 1 }, () => true);
    if (start === undefined) return;
    layer
      .cellSearch(8)
      .flood(
        start,
        (cellX, cellY, distance) =>
          surroundings.scenery.fits(cellX + offset, cellY + offset, radius) &&
          visit(cellX + offset, cellY + offset, distance),
      );
  }

  /** The nearest place for one unit that `allows` accepts. Where the ground is full, a crowded one. */
  findSpot(disc: Disc, allows: (x: number, y: number) => boolean): Point | undefined {
    let best: Point | undefined;
    let giveUpAt = Infinity;
    this.search(disc, (x, y, distance) => {
      if (distance > giveUpAt) return true;
      if (!allows(x, y)) return false;
      const isVacant = this.isVacant(x, y, disc.radius, EVICTION_OVERLAP);
      if (isVacant || best === undefined) best = { x, y };
      // Each unit that was crowded in needs a place of its own, or they would all pile on one.
      if (giveUpAt === Infinity && this.isUntaken(x, y)) {
        best = { x, y };
        giveUpAt = distance + EVICTION_RANGE;
      }
      return isVacant;
    });
    if (best !== undefined) this.take(best, disc.radius);
    return best;
  }

  private isUntaken(x: number, y: number): boolean {
    const near: Obstacle[] = [];
    this.given.collectNear(x, y, 0, near);
    return near.length === 0;
  }
}

/** Each unit's own place where that is free, or else the nearest that is, or `undefined` where there is no room. */
export function findPlaces(world: World, discs: readonly Disc[]): (Point | undefined)[] {
  const room = new RoomFinder(world);
  const displaced = new Map<string, number[]>();
  const places = discs.map(({ x, y, radius }, i): Point | undefined => {
    if (world.surroundings.scenery.fits(x, y, radius) && room.isVacant(x, y, radius, TOLERATED_OVERLAP)) {
      room.take({ x, y }, radius);
      return { x, y };
    }
    const key = `${Math.floor(x)},${Math.floor(y)},${radius}`;
    addTo(displaced, key, i);
    return undefined;
  });
  for (const waiting of displaced.values()) {
    const { radius } = discs[waiting[0]];
    let placed = 0;
    room.search(discs[waiting[0]], (x, y) => {
      if (!room.isVacant(x, y, radius, 0)) return false;
      room.take({ x, y }, radius);
      places[waiting[placed++]] = { x, y };
      return placed === waiting.length;
    });
  }
  return places;
}

export function createUnits(
  world: World,
  setups: readonly FullUnitSetup[],
  places: readonly (Point | undefined)[],
): void {
  setups.forEach((setup, i) => {
    const place = places[i];
    if (place !== undefined) createUnit(world, { ...setup, x: place.x, y: place.y });
  });
  // Measuring landmarks takes a moment, which is better spent here than on the first order.
  for (const radius of new Set(setups.map((setup) => setup.radius))) world.navigator.prepare({ radius });
  world.neighbours.invalidate();
}

export function relocate(world: World, unit: number, { x, y }: Point): void {
  world.position.x[unit] = x;
  world.position.y[unit] = y;
  world.scratch.headroom[unit] = 0;
  world.neighbours.invalidate();
  stir(world, unit);
  updateStanding(world, unit);
}
