import type { RouteStage } from '../../host/lab/scene.ts';
import type { TableView } from '../../host/lab/survey.ts';
import type { Method } from '../../host/methods.ts';
import { PALETTE } from '../palette.ts';

export const METHOD_NAMES: Readonly<Record<Method, string>> = {
  bfs: 'Breadth-first',
  dijkstra: 'Dijkstra',
  astar: 'A*',
  jps: 'JPS',
  'jps+': 'JPS+',
  tracing: 'Wall tracing alone',
};

export const SEARCH_COLOURS = {
  open: '#c8f25a',
  closed: '#3a63d8',
  scan: '#ffffff',
  jump: '#ffb13d',
  left: '#ff5a4a',
  right: '#ff9df0',
  start: PALETTE.selection,
  goal: PALETTE.refusal,
} as const;

interface StageLook {
  name: string;
  colour: string;
  /** Each is narrower than the one before, so that all show where they run together. */
  width: number;
  dashes?: number[];
}

export const STAGE_LOOKS: Readonly<Record<RouteStage, StageLook>> = {
  coarse: { name: 'Coarse route', colour: PALETTE.coarseRoute, width: 3, dashes: [7, 8] },
  smoothed: { name: 'Smoothed', colour: '#ff8a3d', width: 7 },
  traced: { name: 'Traced', colour: '#9a5cff', width: 5 },
  filtered: { name: 'Turn-filtered', colour: '#17b6d6', width: 4 },
  rounded: { name: 'Rounded', colour: '#ffffff', width: 2.5 },
};

/** By a cell's value, less one. */
export const TABLE_COLOURS: Readonly<Record<TableView['name'], readonly string[]>> = {
  clearance: ['#4b2a86', '#2f6db5', '#21a8a0', '#8fd65a', '#fdf07a', '#ff3b30'],
  regions: ['#2f8fc4', '#d9534f', '#e8c35a', '#b07be0', '#4fd1a5', '#f08fc0', '#f28e2b'],
  jumps: [SEARCH_COLOURS.jump],
};
