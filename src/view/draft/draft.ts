import { type Signal, signal } from '@preact/signals';
import { addDirtyArea, grownWithin } from '../../nav/grid/rects.ts';
import type { GridMap, Rect, Teleporter } from '../../nav/index.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';

/** What a cell is: a wall, or else the cost of entering it. */
export const GROUND = { wall: 0, plain: 1, slow: 2 } as const;
const MOST_STEPS: number = 200;

/** All of a map but its cells. */
export type Things = Omit<SkirmishMap, 'grid'> & { teleporters: readonly Teleporter[] };

/** How to go back: the map that was, and the cells painted over as triples of first cell, length and ground. */
interface Step {
  map: SkirmishMap;
  runs: number[];
}

/**
 * A map that is being edited. Cells change in place, so that a stroke costs the same on a map of any size; any other
 * change gives `map` another object.
 */
export class Draft {
  /** Grows with every change. */
  readonly revision: Signal<number> = signal(0);
  map: SkirmishMap;
  private readonly past: Step[] = [];
  private future: Step[] = [];
  private unfinished: Step | undefined;
  private readonly watchers: Rect[][] = [];

  constructor(map: SkirmishMap) {
    this.map = copyOf(map);
  }

  get canUndo(): boolean {
    return this.past.length > 0 || this.unfinished !== undefined;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The map as it is now, which later edits leave alone. */
  snapshot(): SkirmishMap {
    return copyOf(this.map);
  }

  /** Returns a function that hands over the areas painted since it was last called. */
  watchGround(): () => Rect[] {
    const areas: Rect[] = [];
    this.watchers.push(areas);
    return () => areas.splice(0);
  }

  /** `ground` is one of `GROUND`. What lies off the map is left out. */
  paint(rects: Iterable<Rect>, ground: number): void {
    const before = this.map;
    const runs = this.unfinished?.runs ?? [];
    const known = runs.length;
    for (const rect of rects) {
      const { x, y, width, height } = grownWithin(rect, 0, before.grid);
      for (let row = y; row < y + height; row++) this.paintRun(row * before.grid.width + x, width, ground, runs);
    }
    if (runs.length > known) this.note({ map: before, runs });
  }

  change({ teleporters, ...things }: Partial<Things>): void {
    const before = this.map;
    this.map = { ...before, ...things, grid: teleporters ? { ...before.grid, teleporters } : before.grid };
    this.note({ map: before, runs: [] });
  }

  /** Takes a copy of another map, of any size, as a step of its own. */
  replace(map: SkirmishMap): void {
    this.finishStep();
    const before = this.map;
    this.map = copyOf(map);
    this.note({ map: before, runs: [] });
    this.finishStep();
  }

  /** All changes since the last call are undone as one. */
  finishStep(): void {
    if (this.unfinished && this.past.push(this.unfinished) > MOST_STEPS) this.past.shift();
    this.unfinished = undefined;
  }

  undo(): void {
    this.finishStep();
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private note(step: Step): void {
    this.unfinished ??= step;
    this.future = [];
    this.revision.value++;
  }

  private travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    const back: Step = { map: this.map, runs: [] };
    const { runs } = step;
    for (let at = runs.length - 3; at >= 0; at -= 3) this.paintRun(runs[at], runs[at + 1], runs[at + 2], back.runs);
    // Costs that were added since then belong to the same cells.
    const { blocked, costs } = this.map.grid;
    const isSameGround = costs && blocked === step.map.grid.blocked;
    this.map = isSameGround ? { ...step.map, grid: { ...step.map.grid, costs } } : step.map;
    to.push(back);
    this.revision.value++;
  }

  private paintRun(first: number, length: number, ground: number, undoing: number[]): void {
    if (ground !== GROUND.wall && ground !== GROUND.plain) this.allowCosts();
    const { grid } = this.map;
    const known = undoing.length;
    for (let cell = first, end = first + length; cell < end; ) {
      const [start, old] = [cell, groundAt(grid, cell)];
      while (cell < end && groundAt(grid, cell) === old) cell++;
      if (old === ground) continue;
      undoing.push(start, cell - start, old);
      grid.blocked.fill(Number(ground === GROUND.wall), start, cell);
      grid.costs?.fill(ground || GROUND.plain, start, cell);
    }
    if (undoing.length === known) return;
    const area = { x: first % grid.width, y: Math.floor(first / grid.width), width: length, height: 1 };
    for (const areas of this.watchers) addDirtyArea(areas, area);
  }

  private allowCosts(): void {
    const { grid } = this.map;
    if (!grid.costs)
      this.map = { ...this.map, grid: { ...grid, costs: new Float64Array(grid.blocked.length).fill(1) } };
  }
}

export function groundAt({ blocked, costs }: GridMap, cell: number): number {
  if (blocked[cell]) return GROUND.wall;
  return costs ? costs[cell] : GROUND.plain;
}

function copyOf(map: SkirmishMap): SkirmishMap {
  const { width, height, blocked, costs, teleporters } = map.grid;
  const grid = {
    width,
    height,
    blocked: blocked.slice(),
    ...(costs?.some((cost) => cost !== 1) && { costs: costs.slice() }),
    ...(teleporters?.length && { teleporters }),
  };
  return { ...map, grid };
}
