import { clamp, distanceBetween, type Point, pointBetween, polylineLength } from '../../nav/geometry.ts';

/** Slots are at least this many radii apart. Less leaves no room to walk in between those that have arrived. */
const LEAST_SPACING = 2.4;
/** Pairs that untangling may try in one round. A larger group tries only those that are near each other in the line. */
const PAIRS_A_ROUND = 60_000;
const MOST_ROUNDS = 12;

/** `count` points spread evenly along a line, from end to end. */
function spreadAlong(line: readonly Point[], count: number): Point[] {
  const length = polylineLength(line);
  let leg = 1;
  let passed = 0;
  return Array.from({ length: count }, (_, i) => {
    const along = count === 1 ? length / 2 : (length * i) / (count - 1);
    while (leg < line.length - 1 && passed + distanceBetween(line[leg - 1], line[leg]) < along) {
      passed += distanceBetween(line[leg - 1], line[leg]);
      leg++;
    }
    return pointBetween(line[leg - 1], line[leg], (along - passed) / (distanceBetween(line[leg - 1], line[leg]) || 1));
  });
}

/** A line that is too short for everyone gets more ranks behind it, on the side that the units come from. */
function layOutSlots(starts: readonly Point[], line: readonly Point[], spacing: number, along: Point): Point[] {
  const ranks = Math.ceil(starts.length / (Math.floor(polylineLength(line) / spacing) + 1));
  const side =
    starts.reduce((sum, { x, y }) => sum + (y - line[0].y) * along.x - (x - line[0].x) * along.y, 0) < 0
      ? -spacing
      : spacing;
  return Array.from({ length: ranks }, (_, rank) =>
    spreadAlong(line, Math.ceil((starts.length - rank) / ranks)).map(({ x, y }) => ({
      x: x - along.y * side * rank,
      y: y + along.x * side * rank,
    })),
  ).flat();
}

const squaredDistance = (a: Point, b: Point): number => (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);

/**
 * Swaps slots until no swap gains. By plain distance that uncrosses all ways, since two that cross are longer than the
 * same two swapped. By squared distance it sends the foremost to the far rank, so nobody walks through a standing one.
 */
function untangle(starts: readonly Point[], slots: Point[], costOf: (start: Point, slot: Point) => number): void {
  const window = Math.max(Math.floor(PAIRS_A_ROUND / starts.length), 2);
  const costs = starts.map((start, i) => costOf(start, slots[i]));
  for (let round = 0, swapped = true; swapped && round < MOST_ROUNDS; round++) {
    swapped = false;
    for (let a = 0; a < starts.length; a++) {
      for (let b = a + 1; b < Math.min(a + window, starts.length); b++) {
        const aToB = costOf(starts[a], slots[b]);
        const bToA = costOf(starts[b], slots[a]);
        if (aToB + bToA > costs[a] + costs[b] - 1e-9) continue;
        [slots[a], slots[b]] = [slots[b], slots[a]];
        costs[a] = aToB;
        costs[b] = bToA;
        swapped = true;
      }
    }
  }
}

/** A place along the line for each start, such that the straight ways there do not cross. */
export function assignSlots(
  starts: readonly Point[],
  line: readonly Point[],
  radius: number,
  map: { width: number; height: number },
): Point[] {
  const first = line[0];
  const last = line[line.length - 1];
  const span = distanceBetween(first, last);
  const along = span > 0 ? { x: (last.x - first.x) / span, y: (last.y - first.y) / span } : { x: 1, y: 0 };
  const inLineOrder = (points: readonly Point[]): number[] =>
    [...points.keys()].sort(
      (a, b) => (points[a].x - points[b].x) * along.x + (points[a].y - points[b].y) * along.y || a - b,
    );
  const laidOut = layOutSlots(starts, line, LEAST_SPACING * radius, along);
  const order = inLineOrder(starts);
  const slots = inLineOrder(laidOut).map((i) => ({
    x: clamp(laidOut[i].x, 0, map.width),
    y: clamp(laidOut[i].y, 0, map.height),
  }));
  const isOneRank = polylineLength(line) >= (starts.length - 1) * LEAST_SPACING * radius;
  untangle(
    order.map((i) => starts[i]),
    slots,
    isOneRank ? distanceBetween : squaredDistance,
  );
  const assigned = [...slots];
  order.forEach((unit, i) => {
    assigned[unit] = slots[i];
  });
  return assigned;
}
