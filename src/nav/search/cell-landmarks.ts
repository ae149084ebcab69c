import { greater } from './metric.ts';

/** A search consults only the planes that promise most for its query. More saves few expansions and slows each. */
const ACTIVE_PLANES = 4;

/**
 * Landmark distances for every cell. A cost is paid on entering a cell and teleporters may be one-way, so distances from
 * a landmark and distances to one are separate planes. The second kind is stored negated: in either, the way from a cell
 * to another is then at least the later one's entry less the earlier one's.
 */
export class CellLandmarks {
  private readonly planes: readonly Int32Array[];
  private readonly active: Int32Array[] = [];
  private readonly atTarget: Int32Array = new Int32Array(ACTIVE_PLANES);
  private sign: number = 1;

  constructor(from: readonly Int32Array[], to: readonly Int32Array[]) {
    for (const plane of to) for (let i = 0; i < plane.length; i++) plane[i] = -plane[i];
    this.planes = [...from, ...to];
  }

  /** Call before a search. */
  aim(source: number, target: number, backwards: boolean): void {
    this.sign = backwards ? -1 : 1;
    const promises = this.planes.map((plane) => this.sign * (plane[target] - plane[source]));
    const order = [...promises.keys()].sort((a, b) => promises[b] - promises[a] || a - b);
    for (let k = 0; k < ACTIVE_PLANES; k++) {
      this.active[k] = this.planes[order[k % order.length]];
      this.atTarget[k] = this.active[k][target];
    }
  }

  boundFrom(cell: number): number {
    const { active, atTarget, sign } = this;
    let bound = 0;
    for (let k = 0; k < ACTIVE_PLANES; k++)
      bound = greater(bound, Math.imul(sign, (atTarget[k] - active[k][cell]) | 0));
    return bound;
  }
}
