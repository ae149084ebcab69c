import type { Cell, Rect } from '../geometry.ts';
import type { GridMap, Teleporter } from '../grid-map.ts';
import { BitGrid } from './bit-grid.ts';

const UNKNOWN = 0;
const EVEN = 1;
const UNEVEN = 2;

/** A navigator's own copy of a map, which its layers and searches share. */
export class Ground {
  readonly width: number;
  readonly height: number;
  readonly walls: BitGrid;
  readonly teleporters: readonly Teleporter[];
  /** Absent where every cell costs 1. */
  costs: Float64Array | undefined = undefined;
  /** No cell costs less, so that estimates scaled by it never overshoot. */
  leastCost: number = 1;

  private evenness: Uint8Array | undefined = undefined;

  constructor(map: GridMap) {
    this.width = map.width;
    this.height = map.height;
    this.walls = BitGrid.fromBytes(map.width, map.height, map.blocked);
    this.teleporters = (map.teleporters ?? []).map(({ from, to }) => ({
      from: { x: from.x, y: from.y },
      to: { x: to.x, y: to.y },
    }));
    if (map.costs?.some((cost) => cost !== 1)) {
      this.costs = Float64Array.from(map.costs);
      for (const cost of this.costs) this.leastCost = Math.min(this.leastCost, cost);
    }
  }

  /** Jump searches apply, and a straight line is the cheapest way. */
  get isUniform(): boolean {
    return this.costs === undefined && this.teleporters.length === 0;
  }

  isOpen({ x, y, width, height }: Rect): boolean {
    const last = x + width - 1;
    for (let row = y; row < y + height; row++) if (this.walls.find(true, x, last, row) <= last) return false;
    return true;
  }

  setCost({ x, y, width, height }: Rect, cost: number): 'none' | 'dearer' | 'cheaper' {
    if (this.costs === undefined && cost === 1) return 'none';
    this.costs ??= new Float64Array(this.width * this.height).fill(1);
    this.leastCost = Math.min(this.leastCost, cost);
    let change: 'none' | 'dearer' | 'cheaper' = 'none';
    for (let row = y; row < y + height; row++) {
      for (let i = row * this.width + x, end = i + width; i < end; i++) {
        if (cost < this.costs[i]) change = 'cheaper';
        else if (cost > this.costs[i] && change === 'none') change = 'dearer';
        this.costs[i] = cost;
      }
    }
    const first = (y - 1) * this.width;
    this.evenness?.fill(UNKNOWN, Math.max(first, 0), first + (height + 2) * this.width);
    return change;
  }

  /** Whether the eight cells round one cost what it does. Not for cells at the edge of the map. */
  isEvenAround(cell: number): boolean {
    const { costs, width } = this;
    if (costs === undefined) return true;
    this.evenness ??= new Uint8Array(costs.length);
    if (this.evenness[cell] === UNKNOWN) {
      this.evenness[cell] = EVEN;
      for (let i = 0; i < 9; i++)
        if (costs[cell + (Math.floor(i / 3) - 1) * width + (i % 3) - 1] !== costs[cell]) this.evenness[cell] = UNEVEN;
    }
    return this.evenness[cell] === EVEN;
  }

  indexOf({ x, y }: Cell): number {
    return y * this.width + x;
  }
}
