import { type Cell, distanceBetween, distanceToLeg, type Point } from '../nav/geometry.ts';
import { grownWithin } from '../nav/grid/rects.ts';
import { BUILDING, type BuildingName, footprintOf } from '../sim/index.ts';
import { within } from './forces.ts';
import { isInDanger } from './labour.ts';
import { pointsAlong } from './land.ts';
import type { Turn } from './turn.ts';

/**
 * In cells: the free lane round a building, and how far from a town it may stand, from the best to what will do on
 * cramped ground. A lane of 3 lets a catapult through.
 */
const PLOTS: readonly { lane: number; range: number }[] = [
  { lane: 3, range: 18 },
  { lane: 3, range: 30 },
  { lane: 2, range: 18 },
  { lane: 2, range: 30 },
  { lane: 1, range: 32 },
];
/** Nothing is built this near to the line from a mine to its keep, or to the army's way out. */
const HAUL_ROAD = 3;
const ARMY_ROAD = 5;
/** How much chance has to say, in cells, so that no start always gets the better of a tie. */
const WHIM = 1.5;
const CRAMPED_TICKS = 400;

/** The site near `anchor`, on its side of every cliff unless room is short, whose middle has the least `costOf`. */
function findSite(
  turn: Turn,
  kind: BuildingName,
  anchor: Point,
  range: number,
  lane: number,
  costOf: (middle: Point) => number,
  isInTheWay?: (middle: Point) => boolean,
): Cell | undefined {
  const { land, survey } = turn;
  const half = BUILDING[kind].size / 2;
  let best: Cell | undefined;
  let least = Infinity;
  for (let y = Math.ceil(anchor.y - half - range); y <= anchor.y - half + range; y++) {
    for (let x = Math.ceil(anchor.x - half - range); x <= anchor.x - half + range; x++) {
      const middle = { x: x + half, y: y + half };
      const cost = costOf(middle);
      if (cost >= least) continue;
      const rect = footprintOf(kind, { x, y });
      if (survey.refusal(rect) !== undefined || !survey.isPassable(grownWithin(rect, lane, land.map.grid))) continue;
      // A tree is wider than its cell, and would narrow the lane.
      if (lane > 1 && survey.hasTreeOn(grownWithin(rect, lane + 1, land.map.grid))) continue;
      // Armies hug cliffs, so a factory leaves them more room there.
      if (lane > 2 && kind !== 'house' && survey.hasCliffOn(grownWithin(rect, lane + 2, land.map.grid))) continue;
      if (isInTheWay?.(middle) || turn.isShunned(middle)) continue;
      if (lane > 1 ? !land.isInLine(anchor, middle) : land.walkBetween(anchor, middle) > 2 * range) continue;
      least = cost;
      best = { x, y };
    }
  }
  return best;
}

/** A site in one of its towns. `forwards` is how many cells it is drawn towards the middle of the map, or away if below 0. */
export function siteInTown(turn: Turn, kind: BuildingName, forwards: number): Cell | undefined {
  const { land, memory, random } = turn;
  if (kind !== 'house' && turn.tick < memory.crampedUntil) return undefined;
  const reach = HAUL_ROAD + BUILDING[kind].size / 2;
  for (const { lane, range } of PLOTS) {
    for (const town of [memory.home, ...turn.finished('keep').slice(1), ...turn.finished('store')]) {
      if (isInDanger(turn, town)) continue;
      const mines = within(turn.mines, 16, town);
      const share = forwards / (distanceBetween(town, land.middle) || 1);
      const wish = {
        x: town.x + (land.middle.x - town.x) * share + WHIM * (2 * random() - 1),
        y: town.y + (land.middle.y - town.y) * share + WHIM * (2 * random() - 1),
      };
      const road =
        lane > 1 ? within(pointsAlong(land.roadBetween(town, land.middle), HAUL_ROAD), range + reach, town) : [];
      const isInTheWay = (middle: Point): boolean =>
        mines.some((mine) => distanceToLeg(middle, town, mine) < reach) ||
        road.some((point) => distanceBetween(middle, point) < reach + ARMY_ROAD - HAUL_ROAD);
      const site = findSite(turn, kind, town, range, lane, (middle) => distanceBetween(middle, wish), isInTheWay);
      if (site !== undefined) return site;
    }
  }
  if (kind !== 'house') memory.crampedUntil = turn.tick + CRAMPED_TICKS;
  return undefined;
}

/** A site for a drop-off with short walks to some mines or trees. */
export function siteBeside(
  turn: Turn,
  kind: BuildingName,
  sources: readonly Point[],
  range: number,
  isUrgent: boolean,
): Cell | undefined {
  const whim = WHIM * turn.random();
  const walkFrom = (middle: Point): number =>
    sources.reduce(
      (sum, source) => sum + distanceBetween(middle, source),
      whim * distanceBetween(middle, turn.memory.home) * 0.01,
    );
  const find = (lane: number): Cell | undefined => findSite(turn, kind, sources[0], range, lane, walkFrom);
  return find(2) ?? (isUrgent ? find(1) : undefined);
}
