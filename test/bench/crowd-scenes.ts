import { createNavigator } from 'marchland/nav';
import { createSimulation } from 'marchland/sim';
import { dice, randomOpenCell, walled } from '../support/maps.ts';
import { depthAt } from '../support/oracles.ts';
import { randomQueries } from './maps.ts';

/** Camps of units, each with a goal, as plain positions that another engine can take too. */
function sceneOf(map, camps) {
  const sim = createSimulation({ map });
  const orders = [];
  let first = 0;
  for (const { at, count, goal } of camps) {
    sim.issue({ type: 'spawn', ...at, count });
    orders.push({ ...goal, members: Array.from({ length: count }, (_, i) => first + i) });
    first += count;
  }
  sim.step();
  return { map, units: sim.units().map(({ x, y }) => ({ x, y })), orders };
}

/** Armies on roomy ground well apart; each marches to where another stood. */
export function armies(map, count, size) {
  const roll = dice('armies');
  const navigator = createNavigator(map);
  const [{ from: mainland }] = randomQueries(map, 1);
  const camps = [];
  while (camps.length < count) {
    const cell = randomOpenCell(roll, map);
    const isApart = camps.every(({ x, y }) => Math.hypot(x - cell.x, y - cell.y) > 2.5 * Math.sqrt(size));
    if (isApart && depthAt(map, [], cell.x + 0.5, cell.y + 0.5, 6) <= 0 && navigator.isReachable(mainland, cell))
      camps.push(cell);
  }
  const centres = camps.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
  return sceneOf(
    map,
    centres.map((at, i) => ({ at, count: size, goal: centres[(i + 1) % count] })),
  );
}

export function oneGate() {
  return sceneOf(walled(400, 200, [[198, 0, 4, 200]], [[198, 96, 4, 8]]), [
    { at: { x: 130.5, y: 100.5 }, count: 10_000, goal: { x: 300, y: 100 } },
  ]);
}

export function headOn() {
  const [west, east] = [
    { x: 140.5, y: 100.5 },
    { x: 259.5, y: 100.5 },
  ];
  return sceneOf(walled(400, 200), [
    { at: west, count: 5000, goal: east },
    { at: east, count: 5000, goal: west },
  ]);
}

export function separateGoals(scene) {
  const goals = randomQueries(scene.map, scene.units.length, 'goals');
  return { ...scene, orders: goals.map(({ to }, i) => ({ x: to.x + 0.5, y: to.y + 0.5, members: [i] })) };
}
