import type { Cell, Directions, GridMap, Heuristic } from '../../nav/index.ts';
import { standingGround } from '../../sim/maps/footprints.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import { type Method, USUAL_RADIUS } from '../methods.ts';

export const MOST_PANES: number = 4;
export const UNIT_RADII = { least: 0.1, most: 3 } as const;
export const BOULDER_RADII = { least: 0.3, most: 16 } as const;

export const STAGES = ['coarse', 'smoothed', 'traced', 'filtered', 'rounded'] as const;
export type RouteStage = (typeof STAGES)[number];
export const OVERLAYS = ['none', 'clearance', 'regions', 'jumps'] as const;
export type OverlayName = (typeof OVERLAYS)[number];

/** What one pane runs. Only A* uses the heuristic. */
export interface Contender {
  method: Method;
  heuristic: Heuristic;
}

/** What is asked of a map. */
export interface Question {
  start: Cell;
  goal: Cell;
  radius: number;
  directions: Directions;
  panes: readonly Contender[];
}

/** What is shown of the answer. */
export interface Display {
  stages: readonly RouteStage[];
  overlay: OverlayName;
}

/** The map's `about` says what to notice. Its trees and boulders are round obstacles, and its starts are only carried along. */
export interface LabScene {
  map: SkirmishMap;
  question: Question;
  display: Display;
}

/** A copy of what the grid searches see: the terrain, with mines as walls. */
export function wallsOf(map: SkirmishMap): GridMap {
  return standingGround({ ...map, trees: [], boulders: [] });
}

export function contender(method: Method, heuristic: Heuristic = 'octile'): Contender {
  return { method, heuristic };
}

export const USUAL_QUESTION: Omit<Question, 'start' | 'goal'> = {
  radius: USUAL_RADIUS,
  directions: 8,
  panes: [contender('astar')],
};
export const USUAL_DISPLAY: Display = { stages: ['coarse', 'rounded'], overlay: 'none' };
