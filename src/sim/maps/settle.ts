import { type Cell, distanceBetween } from '../../nav/geometry.ts';
import { checkMap, type GridMap, MapError } from '../../nav/grid-map.ts';
import { bestOf } from './best.ts';
import { checkPlayerCount, LONGEST_TEXT } from './check.ts';
import { findFlaws } from './flaws.ts';
import { KEEP_SIZE, keepAt, squareAt, WIDEST_UNIT } from './footprints.ts';
import { cellAt, groundForSquare, indexOfCell, largestRegion, walkFrom } from './ground.ts';
import { Settlement } from './settlement.ts';
import { findSites, type Site } from './sites.ts';
import type { SkirmishMap } from './skirmish-map.ts';

/** Distances here are in straight steps. Past this, a match would be mostly marching. */
const FAR_ENOUGH = 600;
/** Starts this far apart are not moved to tighter ground to part them further. */
const WELL_APART = 100;
/** In a straight line. Any closer, and the keeps would fight each other from the start. */
const CLOSEST_STARTS = 20;
/** Starts are tried on sites with these shares of the most room, in turn. */
const ROOM_SHARES = [0.8, 0.6, 0.3];
const EXPANSION_STEPS = [55, 130];
const BASE_SPACING = 32;
const HOME_TREES = 170;
const EXPANSION_TREES = 70;
/** On small maps, the woods of the starts take no more than a quarter of the ground. */
const CELLS_PER_TREE = 8;

export interface SettleOptions {
  name: string;
  players: number;
}

interface Start extends Cell {
  stepsTo: (cell: Cell) => number;
}

/** Puts each start as far from the rest as it can be, then moves each again now that the rest are known. */
function spreadStarts(lanes: GridMap, sites: readonly Site[], players: number): Start[] {
  const startAt = ({ x, y }: Cell): Start => {
    const { steps } = walkFrom(lanes, squareAt({ x, y }));
    return { x, y, stepsTo: (cell) => steps[indexOfCell(lanes, cell)] };
  };
  const starts = [startAt(sites[0])];
  for (let turn = 1; turn < 2 * players; turn++) {
    const others = starts.filter((_, player) => player !== turn % players);
    const site = bestOf(sites, (site) => -Math.abs(stepsToNearest(others, site) - FAR_ENOUGH)) as Site;
    starts[turn % players] = startAt(site);
  }
  // The second is the farthest from the first, and the third is its neighbour.
  const [first, ...rest] = starts;
  const ranked = rest.map((start, i) => ({ start, i, steps: first.stepsTo(start) }));
  const byDistance = ranked.sort((a, b) => a.steps - b.steps || a.i - b.i).map(({ start }) => start);
  return [first, ...byDistance.slice(-1), ...byDistance.slice(0, -1)];
}

function othersOf(starts: readonly Start[], start: Start | undefined): Start[] {
  return starts.filter((other) => other !== start);
}

function stepsToNearest(starts: readonly Start[], cell: Cell): number {
  return starts.reduce((least, start) => Math.min(least, start.stepsTo(cell)), Infinity);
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

function furnish(settlement: Settlement, starts: readonly Start[], expansions: readonly Cell[], trees: number): void {
  for (const start of starts) settlement.addKeep(start);
  const bases = [...starts, ...expansions].map((base, i) => {
    const isHome = i < starts.length;
    const rival = bestOf(othersOf(starts, starts[i]), (other) => -other.stepsTo(base)) as Start;
    return { keep: keepAt(base), isHome, rival };
  });
  for (const { keep, rival } of bases) settlement.addMines(keep, rival);
  for (const { keep, isHome, rival } of bases)
    settlement.addWood(keep, rival, Math.min(trees, isHome ? HOME_TREES : EXPANSION_TREES));
}

/** Gives bare terrain starts, mines and woods, or throws a `MapError` that says why it has no place for them. */
export function settleMap(grid: GridMap, { name, players }: SettleOptions): SkirmishMap {
  checkMap(grid);
  checkPlayerCount(players);
  const area = largestRegion(grid).length;
  const about = `An imported map of ${grid.width} × ${grid.height} cells.`;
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
      if (!isLast && starts.some((start) => stepsToNearest(othersOf(starts, start), start) < WELL_APART)) continue;
      if (!starts.every((start) => isApart(start, othersOf(starts, start), CLOSEST_STARTS))) {
        cause = `its largest stretch of ground, of ${area} cells, has no room for ${players} keeps ${CLOSEST_STARTS} cells apart`;
        continue;
      }
      const settlement = new Settlement(grid, lane);
      furnish(settlement, starts, chooseExpansions(sites, starts), area / players / CELLS_PER_TREE);
      const map = {
        name: name.slice(0, LONGEST_TEXT),
        about,
        grid,
        starts: starts.map(({ x, y }) => ({ x, y })),
        mines: settlement.mines,
        trees: Array.from(Int32Array.from(settlement.trees).sort(), (cell) => cellAt(grid, cell)),
        boulders: [],
      };
      const [flaw] = findFlaws(map);
      if (!flaw) return map;
      cause = `the ground is too tight. ${flaw.message}`;
    }
  }
  throw new MapError(`${players} players cannot play on this map: ${cause}`);
}
