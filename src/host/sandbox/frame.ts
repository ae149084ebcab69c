import type { GridMap, Point, Rect } from '../../nav/index.ts';
import type { Command, ObstacleView, RouteView, UnitColumns } from '../../sim/index.ts';
import type { BaseFrame, Opening, Pacing } from '../runner.ts';

export interface SandboxOpening extends Opening {
  /** Where to look first. */
  start: Point;
}

export interface Layout {
  buildings: Rect[];
  obstacles: ObstacleView[];
}

/** The state after a tick, as the page needs it. */
export interface Frame extends BaseFrame {
  units: UnitColumns;
  /** Empty unless routes were asked for. */
  routes: RouteView[];
  /** Present in the first frame and after a change. */
  layout?: Layout;
  /** Present in the first frame and after a change. */
  terrain?: GridMap;
}

export interface SandboxProtocol {
  command: Command;
  frame: Frame;
  settings: Pacing & { showRoutes: boolean };
}
