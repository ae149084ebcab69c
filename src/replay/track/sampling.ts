import { BUILDINGS, type Match, type MatchUnits, type Simulation, UNITS, type UnitColumns } from '../../sim/index.ts';
import type { Sample, Sheet } from './codec.ts';

/** Lengths are kept in these parts of a cell, a facing's two parts in these of 1, and construction in these of a whole. */
export const PARTS_OF_A_CELL: number = 16;
const PARTS_OF_A_FACING: number = 3;
export const PARTS_OF_A_BUILDING: number = 100;
/** A radius has to come back closely enough to tell the kind of a sandbox unit. */
export const PARTS_OF_A_RADIUS: number = 1000;

/** Units first, in the order of `UNITS`. */
export const TRACK_KINDS: readonly string[] = [
  ...UNITS.map(({ name }) => name),
  ...BUILDINGS.map(({ name }) => name),
  'mine',
];

function inParts(values: Float32Array, parts: number): Int32Array {
  const whole = new Int32Array(values.length);
  for (let i = 0; i < values.length; i++) whole[i] = Math.floor(values[i] * parts + 0.5);
  return whole;
}

function unitSheet({ id, player, x, y, radius, facingX, facingY }: UnitColumns): Sheet {
  return {
    id: new Int32Array(id),
    player: new Int32Array(player),
    x: inParts(x, PARTS_OF_A_CELL),
    y: inParts(y, PARTS_OF_A_CELL),
    radius: inParts(radius, PARTS_OF_A_RADIUS),
    facingX: inParts(facingX, PARTS_OF_A_FACING),
    facingY: inParts(facingY, PARTS_OF_A_FACING),
  };
}

function sheetOf<Thing>(things: readonly Thing[], columns: Record<string, (thing: Thing, i: number) => number>): Sheet {
  const sheet: Record<string, Int32Array> = {};
  for (const [name, pick] of Object.entries(columns)) {
    sheet[name] = new Int32Array(things.length);
    for (let i = 0; i < things.length; i++) sheet[name][i] = Math.round(pick(things[i], i));
  }
  return sheet as Sheet;
}

function soldierSheet(units: MatchUnits): Sheet {
  return Object.assign(unitSheet(units), {
    kind: new Int32Array(units.kind),
    health: new Int32Array(units.health),
    activity: new Int32Array(units.activity),
    carrying: new Int32Array(units.carrying),
  });
}

/** Buildings and stocks are left out unless they are wanted. */
export function sampleMatch(match: Match, isAllWanted: boolean): Sample {
  if (!isAllWanted) return { tick: match.tick, sheets: { units: soldierSheet(match.units()) } };
  const { units, structures, defeated } = match.view();
  const stocks = defeated.map((_, player) => match.stock(player));
  return {
    tick: match.tick,
    sheets: {
      units: soldierSheet(units),
      structures: sheetOf(structures, {
        id: ({ id }) => id,
        kind: ({ kind }) => TRACK_KINDS.indexOf(kind),
        player: ({ player }) => player,
        x: ({ x }) => x,
        y: ({ y }) => y,
        size: ({ width }) => width,
        health: ({ health }) => health,
        built: ({ built }) => Math.max(Math.floor(built * PARTS_OF_A_BUILDING), +(built > 0)),
      }),
      players: sheetOf(stocks, {
        id: (_, player) => player,
        gold: ({ gold }) => gold,
        wood: ({ wood }) => wood,
        population: ({ population }) => population,
        room: ({ room }) => room,
        isDefeated: (_, player) => +defeated[player],
      }),
    },
  };
}

/** The layout is left out unless it is wanted. */
export function sampleSimulation(simulation: Simulation, isLayoutWanted: boolean): Sample {
  const columns = simulation.unitColumns();
  const units = {
    ...unitSheet(columns),
    moving: new Int32Array(columns.moving),
    holding: new Int32Array(columns.holding),
  };
  if (!isLayoutWanted) return { tick: simulation.tick, sheets: { units } };
  const buildings = sheetOf(simulation.buildings(), {
    id: (_, i) => i,
    x: ({ x }) => x,
    y: ({ y }) => y,
    width: ({ width }) => width,
    height: ({ height }) => height,
  });
  const obstacles = sheetOf(simulation.obstacles(), {
    id: ({ id }) => id,
    x: ({ x }) => x * PARTS_OF_A_CELL,
    y: ({ y }) => y * PARTS_OF_A_CELL,
    radius: ({ radius }) => radius * PARTS_OF_A_CELL,
  });
  return { tick: simulation.tick, sheets: { units, buildings, obstacles } };
}
