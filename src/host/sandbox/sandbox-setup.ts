import { type Disc, type GridMap, MapError, type Point, parseMap, type Rect } from '../../nav/index.ts';
import { type Recorder, recordSimulation } from '../../replay/recorder.ts';
import type { Simulation, SkirmishMap } from '../../sim/index.ts';
import { mineAt, standingGround, treeAt } from '../../sim/maps/footprints.ts';
import { type Company, drawUp } from '../company.ts';
import { CATAPULT, KNIGHT, PLAYER, SPEARMAN } from '../unit-kinds.ts';
import { findMusterGround, type MusterGround } from './muster-ground.ts';

/** What a bundled map adds to its grid. */
export interface Scenery {
  /** The middle of a free square that holds the parade. */
  start: Point;
  buildings: readonly Rect[];
  boulders: readonly Disc[];
}

/** Placed from its own middle. It faces down the screen, as new units do. */
const PARADE: readonly Company[] = [
  { kind: KNIGHT, x: 0, y: 8.5, ranks: 2, files: 8 },
  { kind: SPEARMAN, x: -5.4, y: -0.5, ranks: 10, files: 9 },
  { kind: SPEARMAN, x: 5.4, y: -0.5, ranks: 10, files: 9 },
  { kind: CATAPULT, x: 0, y: -9, ranks: 1, files: 4 },
];
const PARADE_ROOM: number = 13;
/** More than the parade needs, so that it stands clear of the cliffs and a thousand more can join it. */
const WANTED_ROOM: number = 24;
/** Where the parade does not fit, spearmen gather: this many, but no more than one for each `CELLS_A_UNIT` of ground. */
const MAX_CROWD: number = 120;
const CELLS_A_UNIT: number = 16;

interface Opened {
  recorder: Recorder<Simulation>;
  start: Point;
}

/** Opens a map with an army standing on it. */
export function createSandbox(mapText: string, scenery?: Scenery, name: string = 'Sandbox'): Opened {
  const map = parseMap(mapText);
  const ground = scenery ? { ...scenery.start, room: PARADE_ROOM, area: 0 } : findMusterGround(map, WANTED_ROOM);
  return muster(map, ground, scenery, name);
}

/** The same for a skirmish map, whose trees become round obstacles and whose mines become buildings. */
export function createSandboxOn(map: SkirmishMap): Opened {
  const trees = map.trees.map(treeAt);
  const scenery = { buildings: map.mines.map(mineAt), boulders: [...map.boulders, ...trees] };
  const opened = muster(map.grid, findMusterGround(standingGround(map), WANTED_ROOM), scenery, map.name);
  // Only so that saves and replays can draw them.
  opened.recorder.origin.map.mines = map.mines;
  return opened;
}

function muster(
  map: GridMap,
  ground: MusterGround | undefined,
  scenery: Omit<Scenery, 'start'> | undefined,
  name: string,
): Opened {
  if (!ground) throw new MapError('the map has no ground to stand on');
  const start = { x: ground.x, y: ground.y };
  const paradeFits = ground.room >= PARADE_ROOM;

  const recorder = recordSimulation(
    {
      map,
      obstacles: scenery?.boulders,
      units: paradeFits
        ? PARADE.flatMap(drawUp).map((unit) => ({ ...unit, x: start.x + unit.x, y: start.y + unit.y }))
        : [],
    },
    name,
  );
  const simulation = recorder.game;
  for (const building of scenery?.buildings ?? []) simulation.issue({ type: 'block', ...building });
  if (!paradeFits) {
    const count = Math.min(MAX_CROWD, Math.ceil(ground.area / CELLS_A_UNIT));
    simulation.issue({
      type: 'spawn',
      count,
      ...start,
      radius: SPEARMAN.radius,
      speed: SPEARMAN.speed,
      player: PLAYER,
    });
  }
  simulation.step();
  return { recorder, start };
}
