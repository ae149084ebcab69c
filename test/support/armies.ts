import { expect } from 'vitest';

export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const idsOf = (units) => units.map(({ id }) => id);
export const centreOf = (units) => ({
  x: units.reduce((sum, { x }) => sum + x, 0) / units.length,
  y: units.reduce((sum, { y }) => sum + y, 0) / units.length,
});
export const spreadOf = (units) => Math.max(...units.map((unit) => apart(unit, centreOf(units))));

/** Units in rows and columns a cell apart, with the first at x, y. */
export function block(x, y, columns, rows, rest = {}) {
  return Array.from({ length: columns * rows }, (_, i) => ({
    x: x + (i % columns),
    y: y + Math.floor(i / columns),
    ...rest,
  }));
}

export function order(sim, type, units, rest = {}) {
  expect(sim.issue({ type, player: units[0].player, units: idsOf(units), ...rest })).toEqual({ accepted: true });
}

export function run(sim, ticks, watch = (_units) => {}) {
  for (let tick = 0; tick < ticks; tick++) {
    sim.step();
    watch(sim.units());
  }
  return sim.units();
}

/** Steps until no unit has a move to finish, and returns the seconds that took. */
export function finish(sim, deadline, watch = (_units) => {}) {
  for (let tick = 1; tick <= deadline * 20; tick++) {
    if (run(sim, 1, watch).every(({ moving }) => !moving)) return tick / 20;
  }
  throw new Error(`${sim.units().filter(({ moving }) => moving).length} units are still under way after ${deadline} s`);
}

export function worstOverlap(units) {
  return Math.max(0, ...units.flatMap((a, i) => units.slice(0, i).map((b) => 1 - apart(a, b) / (a.radius + b.radius))));
}

export function expectAtRest(sim) {
  const settled = run(sim, 80);
  expect(run(sim, 20)).toEqual(settled);
  expect(worstOverlap(settled)).toBeLessThan(0.1);
}
