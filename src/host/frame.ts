import type { GridMap, Rect } from '../nav/index.ts';
import type { ObstacleView, RouteView, UnitColumns } from '../sim/index.ts';

export interface Layout {
  buildings: Rect[];
  obstacles: ObstacleView[];
}

/** The state after a tick, as the page needs it. */
export interface Frame {
  tick: number;
  /** The smoothed cost of one tick. */
  tickMs: number;
  /** Real time from one tick to the next: longer than the speed asks for when the simulation cannot keep up. */
  intervalMs: number;
  units: UnitColumns;
  /** Empty unless routes were asked for. */
  routes: RouteView[];
  /** Present in the first frame and after a change. */
  layout?: Layout;
  /** Present in the first frame and after a change. */
  terrain?: GridMap;
}

export interface RunSettings {
  /** A multiple of the normal tick rate. */
  speed: number;
  paused: boolean;
  showRoutes: boolean;
}
