import * as v from 'valibot';
import { checkPoint } from '../nav/checks.ts';
import { MapError } from '../nav/grid-map.ts';
import { issueCommand } from './commands/issue.ts';
import { describeIssue, setupSchema } from './commands/schema.ts';
import { Crowd } from './crowd/crowd.ts';
import { addObstacle, listBuildings, listObstacles } from './layout.ts';
import { createUnits, findPlaces } from './placement.ts';
import { rehearse } from './rehearsal.ts';
import { hashWorld } from './state/sections.ts';
import { loadWorld } from './state/snapshot.ts';
import { saveWorld } from './state/stored-state.ts';
import { SIMULATION_FORMAT, World } from './state/world.ts';
import { runTick } from './tick.ts';
import type { Simulation, SimulationSetup } from './types.ts';
import { viewRoutes, viewTerrain, viewUnitColumns, viewUnitIds, viewUnits } from './views.ts';

/** From this many units on, a slow first tick would show. */
const LARGE_ARMY = 2000;

function simulationOf(world: World): Simulation {
  const crowd = new Crowd(world);
  return {
    get tick(): number {
      return world.tick;
    },
    get layoutVersion(): number {
      return world.globals.layoutVersion[0];
    },
    get terrainVersion(): number {
      return world.globals.terrainVersion[0];
    },
    issue: (command) => issueCommand(world, command),
    step: () => runTick(world, crowd),
    units: () => viewUnits(world),
    unitColumns: () => viewUnitColumns(world),
    unitIds: (player) => viewUnitIds(world, player),
    terrain: () => viewTerrain(world),
    buildings: () => listBuildings(world),
    obstacles: () => listObstacles(world),
    routes: () => viewRoutes(world),
    hash: () => hashWorld(world),
    save: () => saveWorld(world),
  };
}

/** A unit that is set in a wall, or on top of another, starts on the nearest free ground instead. */
export function createSimulation(setup: SimulationSetup): Simulation {
  if (setup?.map?.blocked === undefined)
    throw new MapError(
      'this is not a map: createSimulation takes { map }, from parseMap, mapFromArray or mapFromTiles',
    );
  const parsed = v.safeParse(setupSchema, setup, { abortEarly: true });
  if (!parsed.success) throw new RangeError(describeIssue(parsed.issues[0]));
  const { seed, obstacles, units } = parsed.output;
  if (units.length >= LARGE_ARMY) rehearse(createSimulation);
  const world = new World(setup.map, String(seed));
  for (const obstacle of obstacles) addObstacle(world, obstacle);
  for (const [i, unit] of units.entries()) checkPoint(unit, setup.map, `unit ${i}`);
  const places = findPlaces(world, units);
  if (places.includes(undefined))
    throw new RangeError(`there is no room on the map for unit ${places.indexOf(undefined)}`);
  createUnits(world, units, places);
  return simulationOf(world);
}

/** The copy stays equal to the original on every later tick, given the same commands and rules version. */
export function loadSimulation(saved: Uint8Array): Simulation {
  return simulationOf(loadWorld(saved, { format: SIMULATION_FORMAT, create: (map) => new World(map, '') }));
}
