// Seeded movement cases, and a judge that sees only what `units()` shows.
import { createSimulation } from '../../src/sim/index.ts';
import { dice, emptyMap, fill, randomRect } from './maps.ts';
import { depthAt, walkingDistances } from './oracles.ts';

const tenths = (value) => Math.round(value * 10) / 10;

function wallWithDoors(roll, size) {
  const flip = roll.chance(0.5);
  const [across, along] = flip ? [size.height, size.width] : [size.width, size.height];
  const at = roll.whole(6, across - 14);
  const thickness = roll.pick([1, 2, 2, 8]);
  const door = roll.whole(0, along - 7);
  const doorEnd = door + roll.pick([1, 2, 2, 3, 4, 6]);
  const end = roll.chance(0.6) ? along : Math.max(doorEnd, along - roll.whole(3, 9));
  return [
    [0, door],
    [doorEnd, end],
  ]
    .filter(([from, to]) => to > from)
    .map(([from, to]) =>
      flip
        ? { x: from, y: at, width: to - from, height: thickness }
        : { x: at, y: from, width: thickness, height: to - from },
    );
}

/** Walls, boulders, groups of mixed sizes and speeds with crossing orders, and buildings that come and go. */
export function generateScenario(seed) {
  const roll = dice(`scenario ${seed}`);
  const size = { width: roll.whole(30, 64), height: roll.whole(24, 48) };
  const some = (most, make) => Array.from({ length: roll.whole(0, most) }, make);
  const point = () => ({ x: tenths(roll.between(1, size.width - 1)), y: tenths(roll.between(1, size.height - 1)) });
  const walls = [...some(2, () => wallWithDoors(roll, size)).flat(), ...some(10, () => randomRect(roll, size, 7))];
  const obstacles = some(roll.pick([0, 8, 40]), () => ({ ...point(), radius: tenths(roll.between(0.3, 1.8)) }));
  const groups = [];
  for (let count = roll.whole(1, 5); count > 0; count--) {
    const radius = roll.pick([0.25, 0.4, 0.4, 0.4, 0.5, 0.7, 0.9, 1.4]);
    const other = roll.chance(0.5) ? groups.at(-1) : undefined;
    const joinsOther = other !== undefined && roll.chance(0.3);
    groups.push({
      at: other === undefined ? point() : joinsOther ? other.at : other.goal,
      goal: other === undefined ? point() : joinsOther ? other.goal : other.at,
      count: roll.chance(0.2) ? 1 : roll.whole(2, Math.round(Math.min(45, 9 / radius ** 2))),
      radius,
      speed: roll.pick([2, 2.5, 4, 4, 5, 8]),
      player: joinsOther ? other.player : +roll.chance(0.1),
      // Groups with one number are sent by one command. A group with no tick stays idle.
      command: joinsOther ? other.command : count,
      tick: joinsOther ? other.tick : roll.chance(0.1) ? null : roll.pick([0, 0, roll.whole(0, 100)]),
    });
  }
  const buildings = some(4, () => {
    const from = roll.whole(1, 200);
    return { ...randomRect(roll, size, 5), from, until: roll.chance(0.5) ? from + roll.whole(1, 200) : null };
  });
  return { ...size, walls, obstacles, groups, buildings };
}

const LONGEST_TICKS = 240 * 20;
const STILL_TICKS = 40;
/** The judge calls a goal reachable only with this much room to spare. */
const SPARE_ROOM = 0.15;

function worstOverlap(units, skips) {
  let worst = 0;
  units.forEach((a, i) => {
    for (let j = 0; j < i; j++) {
      const b = units[j];
      const reach = a.radius + b.radius;
      if (Math.abs(a.x - b.x) < reach && !skips(a) && !skips(b))
        worst = Math.max(worst, 1 - Math.hypot(a.x - b.x, a.y - b.y) / reach);
    }
  });
  return worst;
}

/** Whether a unit that has just stopped is where it should be, or could not have got there. */
function stoppedRightly(unit, { goal, mates }, { map, obstacles, units, fieldOf }) {
  const distance = Math.hypot(unit.x - goal.x, unit.y - goal.y);
  if (distance <= 0.25) return true;
  if (mates > 1) {
    const open = fieldOf(0.2, goal);
    const walked = open.to(unit);
    const crowd = units.filter((other) => open.to(other) <= walked + 3 || other.command === unit.command);
    const area = crowd.reduce((sum, other) => sum + Math.PI * other.radius ** 2, 0);
    if (walked < Infinity && open.areaWithin(walked - 1.5 - unit.radius) <= 4 * area) return true;
  }
  const enemies = units.filter((other) => other.player !== unit.player && !other.moving);
  const radius = unit.radius + SPARE_ROOM;
  const field =
    enemies.length > 0 ? walkingDistances(map, [...obstacles, ...enemies], radius, goal) : fieldOf(radius, goal);
  return field.to(unit) === Infinity;
}

/** Plays a scenario until all is still. Returns the first fault, or undefined. */
export function playScenario(scenario, watch = (_sim, _groupOf) => {}) {
  const { width, height, walls, obstacles, groups, buildings } = scenario;
  const map = emptyMap(width, height);
  for (const wall of walls) fill(map, wall, 1);
  const sim = createSimulation({ map, obstacles });
  const groupOf = new Map();
  for (const group of groups) {
    const { at, count, radius, speed, player } = group;
    sim.issue({ type: 'spawn', ...at, count, radius, speed, player });
    sim.step();
    for (const { id } of sim.units()) if (!groupOf.has(id)) groupOf.set(id, group);
  }
  const fields = new Map();
  const fieldOf = (radius, goal) => {
    const key = `${radius} ${goal.x} ${goal.y}`;
    if (!fields.has(key)) fields.set(key, walkingDistances(map, obstacles, radius, goal));
    return fields.get(key);
  };
  const lastEvent = Math.max(
    0,
    ...groups.map(({ tick }) => tick ?? 0),
    ...buildings.map(({ from, until }) => until ?? from),
  );
  const underWay = new Map();
  const excusedUntil = new Map();
  let before = sim.units();
  let stillFor = 0;
  let lastMovingTick = 0;
  for (let tick = 0; tick < LONGEST_TICKS; tick++) {
    for (const { from, until, ...rect } of buildings) {
      if (tick !== from && tick !== until) continue;
      sim.issue({ type: tick === from ? 'block' : 'unblock', ...rect });
      fill(map, rect, +(tick === from));
      fields.clear();
      for (const { id, x, y, radius } of before)
        if (depthAt(map, [], x, y, radius) > 0.001) excusedUntil.set(id, tick + 40);
    }
    for (const command of new Set(groups.filter((group) => group.tick === tick).map((group) => group.command))) {
      const units = [...groupOf].filter(([, group]) => group.command === command).map(([id]) => id);
      const { goal, player } = groups.find((group) => group.command === command);
      sim.issue({ type: 'move', player, units, ...goal });
      for (const id of units) underWay.set(id, { goal, mates: units.length });
    }
    sim.step();
    watch(sim, groupOf);

    const units = sim.units().map((unit) => Object.assign(unit, { command: groupOf.get(unit.id).command }));
    const isExcused = ({ id }) => excusedUntil.get(id) >= tick;
    stillFor++;
    for (const [i, unit] of units.entries()) {
      const moved = Math.hypot(unit.x - before[i].x, unit.y - before[i].y);
      const where = `unit ${unit.id} at ${tenths(unit.x)},${tenths(unit.y)} on tick ${tick}`;
      if (moved > 0 || unit.moving) stillFor = 0;
      if (unit.moving) lastMovingTick = tick;
      if (!(depthAt(map, obstacles, unit.x, unit.y, unit.radius) <= 0.001)) return `inside: ${where}`;
      if (moved > unit.speed / 20 + 1e-9 && !isExcused(unit)) return `too fast: ${where}`;
      if (unit.moving || !underWay.has(unit.id)) continue;
      if (!stoppedRightly(unit, underWay.get(unit.id), { map, obstacles, units, fieldOf }))
        return `stopped short: ${where}`;
      underWay.delete(unit.id);
    }
    if (tick % 10 === 0 && worstOverlap(units, isExcused) > 0.5) return `crushed: on tick ${tick}`;
    if (tick > lastEvent && stillFor >= STILL_TICKS) {
      const overlap = worstOverlap(units, () => false);
      return overlap > 0.1 ? `overlapping: by ${overlap.toFixed(2)} at rest on tick ${tick}` : undefined;
    }
    if (stillFor === 0 && tick > Math.max(lastMovingTick, lastEvent) + 8 * 20) return `restless: on tick ${tick}`;
    before = units;
  }
  const [{ id, x, y }] = before.filter((unit) => unit.moving).concat(before);
  return `stuck: ${underWay.size} units, such as ${id} at ${tenths(x)},${tenths(y)}`;
}

export const kindOf = (fault) => fault?.split(':')[0];

/** Takes parts out of a failing scenario for as long as it fails in the same way. */
export function shrinkScenario(scenario) {
  const kind = kindOf(playScenario(scenario));
  let smallest = scenario;
  const attempt = (smaller) => {
    const fails = smaller.groups.length > 0 && kindOf(playScenario(smaller)) === kind;
    if (fails) smallest = smaller;
    return fails;
  };
  for (const part of ['groups', 'buildings', 'obstacles', 'walls']) {
    for (let i = smallest[part].length - 1; i >= 0; i--)
      attempt({ ...smallest, [part]: smallest[part].toSpliced(i, 1) });
  }
  smallest.groups.forEach((_, i) => {
    const halved = () => ({
      ...smallest,
      groups: smallest.groups.with(i, { ...smallest.groups[i], count: smallest.groups[i].count >> 1 }),
    });
    while (smallest.groups[i].count > 1 && attempt(halved()));
  });
  return smallest;
}
