import { PLAYER, type UnitKind } from '../host/unit-kinds.ts';
import { distanceBetween } from '../nav/geometry.ts';
import type { Disc, Point, Rect } from '../nav/index.ts';
import type { Command } from '../sim/index.ts';
import {
  type BuildingKind,
  boulderRefusal,
  buildingRefusal,
  contains,
  footprintAt,
  type Site,
  wallRuns,
} from './placement.ts';

export type ToolName = 'select' | 'spawn' | 'building' | 'wall' | 'boulder' | 'remove';

export interface ToolOptions {
  unitKind: UnitKind;
  unitCount: number;
  buildingKind: BuildingKind;
  boulderRadius: number;
}

/** What a tool would do. The preview draws it and the click issues it, so the two cannot disagree. */
export interface Plan {
  commands: Command[];
  rects: Rect[];
  discs: Disc[];
  /** Why the commands must not be issued. */
  refusal?: string;
}

/** About how much of the ground a fresh crowd covers. */
const CROWD_DENSITY: number = 0.7;

/** `from` is where the button went down, and `at` is where the pointer is. */
export function planEdit(
  tool: Exclude<ToolName, 'select'>,
  options: ToolOptions,
  site: Site,
  from: Point,
  at: Point,
): Plan {
  switch (tool) {
    case 'spawn':
      return planSpawn(options, site, at);
    case 'building': {
      const rect = footprintAt(options.buildingKind, at);
      return planBuildings([rect], buildingRefusal(site, rect));
    }
    case 'wall': {
      const runs = wallRuns(site, from, at);
      if (runs.length > 0) return planBuildings(runs, undefined);
      const cell = footprintAt({ width: 1, height: 1 }, from);
      return planBuildings([cell], buildingRefusal(site, cell));
    }
    case 'boulder': {
      const disc = { ...at, radius: options.boulderRadius };
      const refusal = boulderRefusal(site, at);
      return { commands: [{ type: 'add-obstacle', ...disc }], rects: [], discs: [disc], refusal };
    }
    case 'remove':
      return planRemoval(site, at);
  }
}

function planSpawn({ unitKind: { radius, speed }, unitCount: count }: ToolOptions, site: Site, at: Point): Plan {
  return {
    commands: [{ type: 'spawn', ...at, radius, speed, count, player: PLAYER }],
    rects: [],
    discs: [{ ...at, radius: radius * Math.sqrt(count / CROWD_DENSITY) }],
    refusal: boulderRefusal(site, at),
  };
}

function planBuildings(rects: Rect[], refusal: string | undefined): Plan {
  return { commands: rects.map((rect) => ({ type: 'block', ...rect })), rects, discs: [], refusal };
}

function planRemoval({ layout }: Site, at: Point): Plan {
  const boulder = layout.obstacles.findLast((disc) => distanceBetween(disc, at) <= disc.radius);
  if (boulder) return { commands: [{ type: 'remove-obstacle', id: boulder.id }], rects: [], discs: [boulder] };
  const building = layout.buildings.find((rect) => contains(rect, at));
  if (building) return { commands: [{ type: 'unblock', ...building }], rects: [building], discs: [] };
  return { commands: [], rects: [], discs: [], refusal: 'Point at a building, a wall or a boulder' };
}
