import { type Cell, clamp, distanceBetween } from '../../nav/geometry.ts';
import { checkMap, type GridMap, MapError } from '../../nav/grid-map.ts';
import { bestOf } from './best.ts';
import { checkPlayerCount, LONGEST_TEXT } from './check.ts';
import { findFlaws } from './flaws.ts';
import { KEEP_SIZE, keepAt, squareAt, WIDEST_UNIT } from './footprints.ts';
import { cellAt, groundForSquare, indexOfCell, largestRegion, walkFrom, wayBack } from './ground.ts';
import { Settlement } from './settlement.ts';
import { findSites, type Site } from './sites.ts';
import type { SkirmishMap } from './skirmish-map.ts';

/** Past this distance, a match would be mostly marching. */
const FAR_ENOUGH = 700;
/** In a straight line. Any closer, and the keeps would fight each other from the start. */
const CLOSEST_STARTS = 20;
/** Starts are tried on sites with these shares of the most room, in turn. */
const ROOM_SHARES = [0.8, 0.6, 0.3];
/** In straight steps from home. */
const EXPANSION_STEPS = [55, 130];
const BASE_SPACING = 32;
const HOME_TREES = 170;
const EXPANSION_WOOD_SHARE = 0.4;
/** On small maps, the woods of the starts take no more than a quarter of the ground. */
const CELLS_PER_TREE = 8;

export interface SettleOptions {
  name: string;
  players: number;
}

interface Start extends Cell {
  stepsTo: (cell: Cell) => number;
  wayFrom: (cell: Cell) => Cell[];
}

/** Puts each start as far from the rest as it can be, then moves each again now that the rest are known. */
function spreadStarts(lanes: GridMap, sites: readonly Site[], players: number): Start[] {
  const startAt = ({ x, y }: Cell): Start => {
    const { steps } = walkFrom(lanes, squareAt({ x, y }));
    return {
      x,
      y,
      stepsTo: (cell) => steps[indexOfCell(lanes, cell)],
      wayFrom: (cell) => wayBack(lanes, steps, cell, { x, y }),
    };
  };
  const starts = [startAt(sites[0])];
  for (let turn = 1; turn < 2 * players; turn++) {
    const others = starts.filter((_, player) => player !== turn % players);
    const site = bestOf(sites, (site) => -Math.abs(distanceToNearest(others, site) - FAR_ENOUGH)) as Site;
    starts[turn % players] = startAt(site);
  }
  // The second is the farthest from the first, and the third is its neighbour.
  const [first, ...rest] = starts;
  const ranked = rest.map((start, i) => ({ start, i, steps: distanceToNearest([first], start) }));
  const byDistance = ranked.sort((a, b) => a.steps - b.steps || a.i - b.i).map(({ start }) => start);
  return [first, ...byDistance.slice(-1), ...byDistance.slice(0, -1)];
}

function othersOf(starts: readonly Start[], start: Start | undefined): Start[] {
  return starts.filter((other) => other !== start);
}

function stepsToNearest(starts: readonly Start[], cell: Cell): number {
  return starts.reduce((least, start) => Math.min(least, start.stepsTo(cell)), Infinity);
}

/** Straight steps alone overstate diagonals, and would put a fourth start in the middle of a square. */
function distanceToNearest(starts: readonly Start[], cell: Cell): number {
  return starts.reduce(
    (least, start) => Math.min(least, (start.stepsTo(cell) + distanceBetween(start, cell)) / 2),
    Infinity,
  );
}

function isApart(cell: Cell, others: readonly Cell[], distance: number): boolean {
  return others.every((other) => distanceBetween(cell, other) >= distance);
}

/** Rounds of one for each player, equally far from home, and then those that two players are equally far from. */
function chooseExpansions(sites: readonly Site[], starts: readonly Start[]): Cell[] {
  const taken: Cell[] = [...starts];
  const take = (among: readonly Site[], score: (site: Site) => number): boolean => {
    const site = bestOf(among, (site) => (isApart(site, taken, BASE_SPACING) ? score(site) : -Infinity));
    if (site) taken.push(site);
    return site !== undefined;
  };
  for (const steps of EXPANSION_STEPS) {
    const before = taken.length;
    const isFair = starts.every((start) => {
      const rivals = othersOf(starts, start);
      const near = sites.filter((site) => Math.abs(start.stepsTo(site) - steps) < steps / 2);
      const own = near.filter((site) => start.stepsTo(site) < stepsToNearest(rivals, site));
      return take(own, (site) => 20 * site.room - Math.abs(start.stepsTo(site) - steps));
    });
    if (!isFair) taken.length = before;
  }
  for (const start of starts) {
    const rivals = othersOf(starts, start);
    const between = sites.filter((site) => Math.abs(start.stepsTo(site) - stepsToNearest(rivals, site)) <= 8);
    take(between, (site) => 60 * site.room - start.stepsTo(site));
  }
  return taken.slice(starts.length);
}

function furnish(
  grid: GridMap,
  lane: number,
  starts: readonly Start[],
  expansions: readonly Cell[],
  homeTrees: number,
): Pick<SkirmishMap, 'starts' | 'mines' | 'trees'> {
  const settlement = new Settlement(grid, lane);
  for (const start of starts) settlement.addKeep(start);
  const bases = [...starts, ...expansions].map((base, i) => {
    const isHome = i < starts.length;
    const rival = bestOf(othersOf(starts, starts[i]), (other) => -other.stepsTo(base)) as Start;
    return { keep: keepAt(base), isHome, rival };
  });
  for (const { keep, rival } of bases) settlement.addMines(keep, rival);
  for (const [i, start] of starts.entries())
    for (const other of starts.slice(0, i)) settlement.keepOpen(start.wayFrom(other));
  for (const { keep, isHome, rival } of bases)
    settlement.addWood(keep, rival, isHome ? homeTrees : homeTrees * EXPANSION_WOOD_SHARE);
  return {
    starts: starts.map(({ x, y }) => ({ x, y })),
    mines: settlement.mines,
    trees: Array.from(Int32Array.from(settlement.trees).sort(), (cell) => cellAt(grid, cell)),
  };
}

/** Gives bare terrain starts, mines and woods, or throws a `MapError` that says why it has no place for them. */
export function settleMap(grid: GridMap, { name, players }: SettleOptions): SkirmishMap {
  checkMap(grid);
  checkPlayerCount(players);
  const area = largestRegion(grid).length;
  const about = `An imported map of ${grid.width} × ${grid.height} cells.`;
  // Starts this far apart are not moved to tighter ground to part them further.
  const wellApart = clamp(Math.sqrt(area) / 2, 2 * CLOSEST_STARTS, 5 * CLOSEST_STARTS);
  let cause = `it has no open ground for a keep, which takes ${KEEP_SIZE} × ${KEEP_SIZE} cells and a way round`;

  // Ground that the widest unit can cross is tried first, unless that is just a corner of the map.
  for (const lane of [WIDEST_UNIT, 1]) {
    const lanes = groundForSquare(grid, lane);
    const region = largestRegion(lanes);
    if (region.length < area / 3) continue;
    const sites = findSites(grid, region, lane);
    if (sites.length === 0) continue;
    for (const share of ROOM_SHARES) {
      const roomy = sites.filter(({ room }) => room >= share);
      const starts = spreadStarts(lanes, roomy, players);
      const isLast = share === ROOM_SHARES.at(-1);
      if (!isLast && starts.some((start) => distanceToNearest(othersOf(starts, start), start) < wellApart)) continue;
      if (!starts.every((start) => isApart(start, othersOf(starts, start), CLOSEST_STARTS))) {
        cause = `its largest stretch of ground, of ${area} cells, has no room for ${players} keeps ${CLOSEST_STARTS} cells apart`;
        continue;
      }
      const expansions = chooseExpansions(sites, starts);
      const plenty = Math.min(area / players / CELLS_PER_TREE, HOME_TREES);
      for (const trees of [plenty, plenty / 4]) {
        const things = furnish(grid, lane, starts, expansions, trees);
        const map = { name: name.slice(0, LONGEST_TEXT), about, grid, ...things, boulders: [] };
        const [flaw] = findFlaws(map);
        if (!flaw) return map;
        cause = `the ground is too tight. ${flaw.message}`;
      }
    }
  }
  throw new MapError(`${players} players cannot play on this map: ${cause}`);
}
