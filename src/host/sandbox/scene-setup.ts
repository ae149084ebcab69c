import type { Disc, GridMap, Point, Rect, Teleporter } from '../../nav/index.ts';
import { type Recorder, recordSimulation } from '../../replay/recorder.ts';
import { type Command, type Simulation, TICKS_PER_SECOND } from '../../sim/index.ts';
import { type Company, drawUp } from '../company.ts';
import { PLAYER } from '../unit-kinds.ts';
import type { Cue } from './sandbox-runner.ts';

export interface SceneCompany extends Company {
  /** Where it marches to. Without an order it stands idle. */
  order?: Point | 'hold';
}

/** A hard case for the movement, as plain data. */
export interface Scene {
  name: string;
  /** One sentence on what to look for. */
  watch: string;
  width: number;
  height: number;
  cliffs?: readonly Rect[];
  marshes?: readonly Rect[];
  teleporters?: readonly Teleporter[];
  boulders?: readonly Disc[];
  /** Each appears `after` so many seconds, or stands from the start. */
  buildings?: readonly (Rect & { after?: number })[];
  companies: readonly SceneCompany[];
}

const MARSH_COST: number = 4;
/** A moment to take in who stands where before they set off. */
const MARCH_TICK: number = TICKS_PER_SECOND;

/** The scene one tick in, with the commands that are still to come. */
export function createScene(scene: Scene): { recorder: Recorder<Simulation>; cues: Cue[] } {
  const companies = scene.companies.map(drawUp);
  const recorder = recordSimulation(
    { map: mapOf(scene), obstacles: scene.boulders, units: companies.flat() },
    scene.name,
  );
  const simulation = recorder.game;
  const ids = simulation.units().map(({ id }) => id);
  const cues: Cue[] = [];
  const give = (tick: number, command: Command): void => {
    if (tick === 0) simulation.issue(command);
    else cues.push({ tick, command });
  };
  scene.companies.forEach(({ order, player = PLAYER }, i) => {
    const units = ids.splice(0, companies[i].length);
    if (order === 'hold') give(0, { type: 'hold', player, units });
    else if (order) give(MARCH_TICK, { type: 'move', player, units, ...order });
  });
  for (const { after = 0, ...rect } of scene.buildings ?? [])
    give(after * TICKS_PER_SECOND, { type: 'block', ...rect });
  simulation.step();
  return { recorder, cues };
}

function mapOf({ width, height, cliffs = [], marshes, teleporters }: Scene): GridMap {
  const paint = <Cells extends Uint8Array | Float64Array>(
    cells: Cells,
    rects: readonly Rect[],
    value: number,
  ): Cells => {
    for (const rect of rects) {
      for (let y = rect.y; y < rect.y + rect.height; y++) {
        cells.fill(value, y * width + rect.x, y * width + rect.x + rect.width);
      }
    }
    return cells;
  };
  const blocked = paint(new Uint8Array(width * height), cliffs, 1);
  const costs = marshes && paint(new Float64Array(width * height).fill(1), marshes, MARSH_COST);
  return { width, height, blocked, costs, teleporters };
}
