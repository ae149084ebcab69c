import { expect } from 'vitest';
import { createMatch, UNIT, UNITS } from '../../src/sim/index.ts';
import { walled } from './maps.ts';

/** A small match on open ground. In a skirmish the keeps stand in the top corners, and their workers are gone. */
export function field({ width = 80, height = 60, walls = [], trees = [], mines = [], boulders = [], ...setup } = {}) {
  const starts = [
    { x: 1, y: 1 },
    { x: width - 7, y: 1 },
    { x: 1, y: height - 7 },
    { x: width - 7, y: height - 7 },
  ];
  const map = { name: 'Field', about: '', grid: walled(width, height, walls), starts, trees, mines, boulders };
  const match = createMatch({ map, players: [{}, {}], stock: { gold: 1000, wood: 1000 }, ...setup });
  const workers = unitsOf(match).slice(0, unitsOf(match).length - (setup.units?.length ?? 0));
  for (const { id, player } of workers) match.issue({ type: 'dismiss', player, units: [id] });
  if (workers.length > 0) match.step();
  return match;
}

/** A block of units round a point. */
export function company(kind, player, count, x, y) {
  const spacing = UNIT[kind].radius * 2.3;
  const files = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, i) => ({
    kind,
    player,
    x: x + (Math.floor(i / files) - (files - 1) / 2) * spacing,
    y: y + ((i % files) - (files - 1) / 2) * spacing,
  }));
}

export function unitsIn({ units }) {
  return Array.from({ length: units.count }, (_, i) => ({
    ...Object.fromEntries(Object.entries(units).map(([name, column]) => [name, column[i]])),
    kind: UNITS[units.kind[i]].name,
  }));
}

export const unitsOf = (match, owner) =>
  unitsIn(match.view()).filter(({ player }) => owner === undefined || player === owner);
export const idsOf = (match, owner) => unitsOf(match, owner).map(({ id }) => id);
export const structuresOf = (match, kind, viewer) => match.view(viewer).structures.filter((one) => one.kind === kind);

/** Issues a command that must be accepted. Orders go to all of the player's units unless they name some. */
export function order(match, { player = 0, ...command }) {
  expect(match.issue({ units: idsOf(match, player), player, ...command })).toEqual({ accepted: true });
}

/** Steps until `isDone`, or for all the seconds. Returns what player 0 saw happen. */
export function play(match, seconds, isDone = () => false) {
  const events = [];
  for (let tick = 0; tick < seconds * 20; tick++) {
    match.step();
    events.push(...match.events(0));
    if (isDone(match)) break;
  }
  return events;
}

/** A solid wood: a tree on every other cell. */
export function wood(left, top, width, height) {
  const cells = Array.from({ length: width * height }, (_, i) => ({
    x: left + (i % width),
    y: top + Math.floor(i / width),
  }));
  return cells.filter(({ x, y }) => (x + y) % 2 === 0);
}
