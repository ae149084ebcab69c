import { clamp, distanceBetween, distanceToLeg, lengthOf, type Point, pointBetween } from '../../nav/geometry.ts';
import type { RoutePoint } from '../../nav/route-planner.ts';
import { lineCost } from '../../nav/space/leg-cost.ts';
import { isShortcut } from '../../nav/space/smoothing.ts';
import type { Space } from '../../nav/space/space.ts';

/** The room beside a route is measured this often, in cells. More misses thin walls; less costs sweeps. */
const PROBE_SPACING = 1.6;
/** Gates that add nothing are dropped, up to this distance. Longer legs make each unit's blockage check dearer. */
const LONGEST_LEG = 10;
const LEG_TOLERANCE = 0.25;
/** Cells of width gained for each cell walked after a narrow place, or lost before one. Less jams a crowd early. */
const FUNNEL_SLOPE = 0.8;
/** The same for swinging the whole column out round a corner. More makes it weave. */
const SWING_SLOPE = 0.25;
/** A bend whose legs' directions have a lower dot product (about 35°) gets a fan of gates, and no inner lanes. */
const SHARP_BEND = 0.82;
/** Lanes keep this far off walls where there is room, so that a nudge does not hide the next gate. */
const WALL_MARGIN = 0.05;
/** Lanes also keep off ground that is slower than the route's own, which is looked for this often. */
const COST_PROBE = 0.5;
/** A column ignores swerves of its route up to this many cells. More sends lanes into clusters that are hard to trace. */
const WIDEST_SWERVE = 4;

/** A point of a route, and the line across it that a column passes abreast. */
export interface Gate extends RoutePoint {
  /** To the right of the way of travel, of length 1. */
  normalX: number;
  normalY: number;
  /** The ends of the line, as distances along the normal. */
  left: number;
  right: number;
  /** The free ground beyond its right end, for making way. */
  spare: number;
  /** At a sharp bend, 1 if it turns right and -1 if left. */
  bend: number;
  isCorner: boolean;
}

function gateAt({ x, y, teleport }: RoutePoint, heading: Point, bend: number, isCorner: boolean): Gate {
  const length = lengthOf(heading.x, heading.y) || 1;
  return {
    x,
    y,
    teleport,
    normalX: -heading.y / length,
    normalY: heading.x / length,
    left: 0,
    right: 0,
    spare: 0,
    bend,
    isCorner,
  };
}

function headingOf(from: RoutePoint | undefined, to: RoutePoint | undefined): Point | undefined {
  if (from === undefined || to === undefined || to.teleport) return undefined;
  const length = distanceBetween(from, to);
  return length > 0 ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : undefined;
}

/** A route less the small swerves that only obstacles cause. A whole column should not weave for one boulder. */
function straighten(walls: Space, points: readonly RoutePoint[], radius: number): RoutePoint[] {
  const canSkip = (from: number, to: number): boolean =>
    points
      .slice(from + 1, to + 1)
      .every((point) => !point.teleport && distanceToLeg(point, points[from], points[to]) < WIDEST_SWERVE) &&
    isShortcut(walls, points[from], points[to], radius, lineCost(walls.ground, points.slice(from, to + 1)));
  const kept = [points[0]];
  for (let from = 0, to = 1; to < points.length; to++) {
    if (to + 1 < points.length && canSkip(from, to + 1)) continue;
    kept.push(points[to]);
    from = to;
  }
  return kept;
}

function placeGates(points: readonly RoutePoint[]): Gate[] {
  const gates: Gate[] = [];
  points.forEach((point, i) => {
    const before = headingOf(points[i - 1], point);
    const after = headingOf(point, points[i + 1]);
    if (point.teleport || points[i + 1]?.teleport) {
      gates.push(gateAt(point, { x: 0, y: 0 }, 0, true));
    } else if (before === undefined || after === undefined) {
      gates.push(gateAt(point, before ?? after ?? { x: 0, y: 0 }, 0, true));
    } else {
      const middle = { x: before.x + after.x, y: before.y + after.y };
      const isSharp = before.x * after.x + before.y * after.y < SHARP_BEND;
      const bend = isSharp ? Math.sign(before.x * after.y - before.y * after.x) : 0;
      for (const heading of isSharp ? [before, middle, after] : [middle])
        gates.push(gateAt(point, heading, bend, true));
    }
    if (after === undefined) return;
    const pieces = Math.ceil(distanceBetween(point, points[i + 1]) / PROBE_SPACING);
    for (let piece = 1; piece < pieces; piece++)
      gates.push(gateAt(pointBetween(point, points[i + 1], piece / pieces), after, 0, false));
  });
  return gates;
}

function roomBeside(walls: Space, gate: Gate, side: number, radius: number, limit: number): number {
  const { x, y, normalX, normalY, bend } = gate;
  if (bend === side || (normalX === 0 && normalY === 0)) return 0;
  const share = walls.sweep(x, y, x + side * normalX * limit, y + side * normalY * limit, radius);
  const room = share === Infinity ? limit : Math.max(share * limit - WALL_MARGIN, 0);
  const { costs, width } = walls.ground;
  if (costs === undefined) return room;
  const costAt = (along: number): number =>
    costs[Math.floor(y + side * normalY * along) * width + Math.floor(x + side * normalX * along)];
  // A taut route grazes the edge of slow ground, so its own cost is the least of those close by.
  const own = Math.min(costAt(0), costAt(-Math.min(radius, COST_PROBE) / 2), costAt(Math.min(radius, COST_PROBE) / 2));
  for (let along = COST_PROBE; along < room; along += COST_PROBE) if (costAt(along) > own) return along - COST_PROBE;
  return room;
}

/** Lowers values until none rises faster than `slope` along the route. */
function limitSlope(values: number[], spacing: readonly number[], slope: number): number[] {
  for (let i = 1; i < values.length; i++) values[i] = Math.min(values[i], values[i - 1] + slope * spacing[i]);
  for (let i = values.length - 1; i > 0; i--) values[i - 1] = Math.min(values[i - 1], values[i] + slope * spacing[i]);
  return values;
}

/** Whether straight lanes from gate `from` to gate `to` stay close to every gate between. */
function canSkipTo(gates: readonly Gate[], from: number, to: number): boolean {
  const first = gates[from];
  const last = gates[to];
  if (gates[to - 1].isCorner || distanceBetween(first, last) > LONGEST_LEG) return false;
  for (let i = from + 1; i < to; i++) {
    const share = (i - from) / (to - from);
    if (first.left + (last.left - first.left) * share < gates[i].left - LEG_TOLERANCE) return false;
    if (first.right + (last.right - first.right) * share > gates[i].right + LEG_TOLERANCE) return false;
  }
  return true;
}

/**
 * Widens a route into a column. A taut route touches each corner, so the column swings outwards there to keep its width,
 * and it narrows only where walls leave no room. Boulders are left to each unit, which flows round them by tracing.
 */
export function columnGates(walls: Space, points: readonly RoutePoint[], radius: number, width: number): Gate[] {
  const gates = placeGates(straighten(walls, points, radius));
  const half = width / 2;
  // A probe at a sharp bend can look down a side passage, so there a gate is no wider than those next to it.
  const spacing = gates.map((gate, i) =>
    i === 0 || gate.teleport || gate.bend !== 0 || gates[i - 1].bend !== 0 ? 0 : distanceBetween(gate, gates[i - 1]),
  );
  const [leftRoom, rightRoom] = [-1, 1].map((side) =>
    limitSlope(
      gates.map((gate) => roomBeside(walls, gate, side, radius, width)),
      spacing,
      FUNNEL_SLOPE,
    ),
  );
  const halves = gates.map((_, i) => Math.min(half, (leftRoom[i] + rightRoom[i]) / 2));
  const [leftSqueeze, rightSqueeze] = [leftRoom, rightRoom].map((room) =>
    limitSlope(
      room.map((free, i) => Math.min(free - halves[i], 0)),
      spacing,
      SWING_SLOPE,
    ),
  );
  gates.forEach((gate, i) => {
    const centre = clamp(rightSqueeze[i] - leftSqueeze[i], halves[i] - leftRoom[i], rightRoom[i] - halves[i]);
    gate.left = centre - halves[i];
    gate.right = centre + halves[i];
    gate.spare = Math.min(rightRoom[i] - gate.right, halves[i]);
  });

  const kept = [gates[0]];
  for (let from = 0, to = 1; to < gates.length; to++) {
    if (to + 1 < gates.length && canSkipTo(gates, from, to + 1)) continue;
    kept.push(gates[to]);
    from = to;
  }
  return kept;
}
