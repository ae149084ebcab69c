// Slow, plain answers that share no code with the product.
import TinyQueue from 'tinyqueue';
import { isOpen } from './maps.ts';

/** The cost from a start to every cell: no corner cutting, a cell's cost paid on entering it, a teleport at 1. */
export function dijkstra(map, start, { directions = 8, countSteps = false } = {}) {
  const best = new Float64Array(map.width * map.height).fill(Infinity);
  const queue = new TinyQueue([], (a, b) => a.cost - b.cost);
  const reach = (x, y, cost) => {
    if (cost >= best[y * map.width + x]) return;
    best[y * map.width + x] = cost;
    queue.push({ x, y, cost });
  };
  reach(start.x, start.y, 0);
  while (queue.length > 0) {
    const { x, y, cost } = queue.pop();
    if (cost > best[y * map.width + x]) continue;
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        if (!(dx || dy) || (dx && dy && directions === 4)) continue;
        if (!isOpen(map, x + dx, y + dy) || !isOpen(map, x + dx, y) || !isOpen(map, x, y + dy)) continue;
        const price = Math.hypot(dx, dy) * (map.costs?.[(y + dy) * map.width + x + dx] ?? 1);
        reach(x + dx, y + dy, cost + (countSteps ? 1 : price));
      }
    }
    for (const { from, to } of map.teleporters ?? []) {
      if (from.x === x && from.y === y && isOpen(map, to.x, to.y)) reach(to.x, to.y, cost + 1);
    }
  }
  return best;
}

/** Walks a path cell by cell. Throws on an illegal step. */
export function walk(map, cells, directions = 8) {
  let cost = 0;
  let steps = 0;
  let { x, y } = cells[0];
  for (const to of cells.slice(1)) {
    if (to.teleport) {
      if (!map.teleporters.some((t) => t.from.x === x && t.from.y === y && t.to.x === to.x && t.to.y === to.y)) {
        throw new Error(`no teleporter from ${x},${y}`);
      }
      ({ x, y } = to);
      cost++;
      steps++;
    }
    const dx = Math.sign(to.x - x);
    const dy = Math.sign(to.y - y);
    if (dx && dy && (directions === 4 || Math.abs(to.x - x) !== Math.abs(to.y - y)))
      throw new Error(`crooked leg at ${x},${y}`);
    for (; x !== to.x || y !== to.y; x += dx, y += dy, steps++) {
      if (!isOpen(map, x + dx, y + dy) || !isOpen(map, x + dx, y) || !isOpen(map, x, y + dy))
        throw new Error(`wall at ${x},${y}`);
      cost += Math.hypot(dx, dy) * (map.costs?.[(y + dy) * map.width + x + dx] ?? 1);
    }
  }
  return { cost, steps };
}

/** How deep a disc reaches into a wall, the map's edge or an obstacle; 0 or less where it is clear. */
export function depthAt(map, obstacles, x, y, radius) {
  let depth = -Infinity;
  for (let cy = Math.floor(y - radius); cy <= y + radius; cy++) {
    for (let cx = Math.floor(x - radius); cx <= x + radius; cx++) {
      if (!isOpen(map, cx, cy))
        depth = Math.max(depth, radius - Math.hypot(Math.max(cx - x, 0, x - cx - 1), Math.max(cy - y, 0, y - cy - 1)));
    }
  }
  for (const o of obstacles) {
    const reach = radius + o.radius;
    if (Math.abs(o.x - x) < reach) depth = Math.max(depth, reach - Math.hypot(o.x - x, o.y - y));
  }
  return depth;
}

/** The deepest that a disc goes into anything along a line, sampled every fiftieth of a cell. */
export function depthAlong(map, obstacles, points, radius) {
  let depth = -Infinity;
  points.forEach((to, i) => {
    const from = i === 0 || to.teleport ? to : points[i - 1];
    const samples = Math.ceil(50 * Math.hypot(to.x - from.x, to.y - from.y)) || 1;
    for (let s = 0; s <= samples; s++) {
      depth = Math.max(
        depth,
        depthAt(
          map,
          obstacles,
          from.x + ((to.x - from.x) * s) / samples,
          from.y + ((to.y - from.y) * s) / samples,
          radius,
        ),
      );
    }
  });
  return depth;
}

export function lengthOfLine(points) {
  return points.reduce(
    (sum, to, i) => sum + (i === 0 ? 0 : to.teleport ? 1 : Math.hypot(to.x - points[i - 1].x, to.y - points[i - 1].y)),
    0,
  );
}

const FINE = 4;

/** How far a disc must walk from `origin`, on a lattice of quarter cells. Infinity where it cannot get there. */
export function walkingDistances(map, obstacles, radius, origin) {
  const lattice = { width: map.width * FINE + 1, height: map.height * FINE + 1 };
  lattice.blocked = Uint8Array.from({ length: lattice.width * lattice.height }, (_, i) =>
    Number(depthAt(map, obstacles, (i % lattice.width) / FINE, Math.floor(i / lattice.width) / FINE, radius) > 0),
  );
  const node = ({ x, y }) => ({ x: Math.round(x * FINE), y: Math.round(y * FINE) });
  const start = node(origin);
  const all = isOpen(lattice, start.x, start.y) ? dijkstra(lattice, start).map((steps) => steps / FINE) : undefined;
  return {
    to(point) {
      const { x, y } = node(point);
      let least = Infinity;
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++)
          if (all && isOpen(lattice, x + dx, y + dy)) least = Math.min(least, all[(y + dy) * lattice.width + x + dx]);
      }
      return least;
    },
    /** The ground, in square cells, that lies nearer than a distance. */
    areaWithin: (distance) => all.filter((other) => other < distance).length / FINE ** 2,
  };
}
