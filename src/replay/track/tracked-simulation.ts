import * as v from 'valibot';
import { grownWithin } from '../../nav/grid/rects.ts';
import type { GridMap, Rect } from '../../nav/index.ts';
import type { ObstacleView, Simulation, UnitColumns } from '../../sim/index.ts';
import { linesOf, type Replay } from '../read.ts';
import { PARTS_OF_A_CELL } from './sampling.ts';
import type { Track } from './track.ts';

/** The part of a simulation that can be watched. */
export type WatchedSimulation = Pick<
  Simulation,
  'tick' | 'layoutVersion' | 'terrainVersion' | 'unitColumns' | 'terrain' | 'buildings' | 'obstacles' | 'routes'
>;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const clearingSchema = v.object({ type: v.literal('unblock'), x: whole, y: whole, width: whole, height: whole });

/** A sandbox run as its track shows it, which is without routes. */
export class TrackedSimulation implements WatchedSimulation {
  tick: number;

  private readonly replay: Replay;
  private readonly track: Track;
  private readonly clearings: { tick: number; rect: Rect }[];

  constructor(replay: Replay, track: Track) {
    this.replay = replay;
    this.track = track;
    this.tick = replay.firstTick;
    this.clearings = linesOf(replay, 'commands').flatMap(({ tick, commands }) =>
      commands.filter((command) => v.is(clearingSchema, command)).map((rect) => ({ tick, rect })),
    );
  }

  get layoutVersion(): number {
    return this.track.around(this.tick)[0].tick;
  }

  get terrainVersion(): number {
    return this.clearings.findLastIndex(({ tick }) => tick < this.tick) + 1;
  }

  unitColumns(): UnitColumns {
    return this.track.unitsAt(this.tick)[0];
  }

  terrain(): GridMap {
    const { grid } = this.replay.map;
    const blocked = grid.blocked.slice();
    for (const { rect } of this.clearings.slice(0, this.terrainVersion)) {
      const { x, y, width, height } = grownWithin(rect, 0, grid);
      for (let row = y; row < y + height; row++) blocked.fill(0, row * grid.width + x, row * grid.width + x + width);
    }
    return { ...grid, blocked };
  }

  buildings(): Rect[] {
    const { id, x, y, width, height } = this.track.around(this.tick)[0].sheets.buildings;
    return Array.from(id, (_, i) => ({ x: x[i], y: y[i], width: width[i], height: height[i] }));
  }

  obstacles(): ObstacleView[] {
    const { id, x, y, radius } = this.track.around(this.tick)[0].sheets.obstacles;
    return Array.from(id, (_, i) => ({
      id: id[i],
      x: x[i] / PARTS_OF_A_CELL,
      y: y[i] / PARTS_OF_A_CELL,
      radius: radius[i] / PARTS_OF_A_CELL,
    }));
  }

  routes(): [] {
    return [];
  }
}
