import type { Cell } from '../geometry.ts';
import type { Regions } from '../grid/regions.ts';
import type { Teleporter } from '../grid-map.ts';
import { BestFirst, NO_NODE } from './best-first.ts';
import type { JumpSearch } from './jump-search.ts';
import { type Directions, diagonalCost, openDistance, STRAIGHT } from './metric.ts';
import { appendPath, type Found, type PathCell, type Query } from './types.ts';

/** A query may search a leg to and from each teleporter. Past this many, going cell by cell is quicker. */
export const MOST_LEG_TELEPORTERS: number = 32;

interface Leg extends Found {
  cost: number;
}

/**
 * Jump searches on ground of one cost with a few teleporters. A path is then a chain of legs on foot, and this is A* over
 * those. A leg is queued at its length across open ground, and searched only if that leaves it the best.
 *
 * With n teleporters, places 0 to n - 1 are their far ends, and n is the sources at a leg's start or the target at its
 * end. Node `2 * (from * (n + 1) + to)` is a leg that is yet to be searched, and the next node is that leg once it is.
 */
export class LegSearch {
  private readonly jumps: JumpSearch;
  private readonly regions: Regions;
  private readonly diagonal: number;
  /** As walked forwards, and backwards. */
  private readonly teleporters: readonly (readonly Teleporter[])[];
  private readonly core: BestFirst = new BestFirst();
  /** The legs between teleporters, which serve every query until an edit. */
  private readonly kept: Map<number, Leg> = new Map();

  constructor(jumps: JumpSearch, regions: Regions, teleporters: readonly Teleporter[], directions: Directions) {
    this.jumps = jumps;
    this.regions = regions;
    this.diagonal = diagonalCost(directions);
    this.teleporters = [teleporters, teleporters.map(({ from, to }) => ({ from: to, to: from }))];
  }

  repair(): void {
    this.kept.clear();
  }

  run(query: Query): Found {
    const { core } = this;
    const teleporters = this.teleporters[+query.backwards];
    const outer = teleporters.length;
    const places = outer + 1;
    const ends = [...teleporters.map(({ from }) => from), query.target];
    const regionOfEnd = ends.map(({ x, y }) => this.regions.at(x, y));
    const rest = this.boundsToTarget(teleporters, query.target);
    const legs: Leg[] = [];
    const isLeft = new Uint8Array(places);
    let expanded = 0;

    const startsOf = (from: number, to: number): readonly Cell[] =>
      (from === outer ? query.sources : [teleporters[from].to]).filter(
        ({ x, y }) => regionOfEnd[to] >= 0 && this.regions.at(x, y) === regionOfEnd[to],
      );
    const leave = (from: number, cost: number, link: number): void => {
      for (let to = 0; to < places; to++) {
        let least = Infinity;
        if (isLeft[to] === 0)
          for (const start of startsOf(from, to)) least = Math.min(least, this.bound(start, ends[to]));
        if (least !== Infinity) core.open(2 * (from * places + to), cost, cost + least + rest[to], link);
      }
    };

    core.begin(2 * places * places);
    leave(outer, 0, NO_NODE);
    for (let node = core.closeNext(); node !== NO_NODE; node = core.closeNext()) {
      const pair = node >> 1;
      const from = Math.floor(pair / places);
      const to = pair % places;
      if (isLeft[to] === 1) continue;
      if (node % 2 === 0) {
        const isInner = from !== outer && to !== outer && query.recorder === undefined && query.algorithm === 'jps+';
        const key = 2 * pair + +query.backwards;
        legs[pair] = (isInner && this.kept.get(key)) || this.search(query, startsOf(from, to), ends[to]);
        if (isInner) this.kept.set(key, legs[pair]);
        // Kept legs count too, so that the figure does not depend on earlier queries.
        expanded += legs[pair].expanded;
        const cost = core.costOf(node) + legs[pair].cost;
        core.open(node + 1, cost, cost + rest[to], core.linkOf(node));
      } else if (to === outer) {
        return { cells: this.join(legs, node), expanded };
      } else {
        isLeft[to] = 1;
        leave(to, core.costOf(node) + STRAIGHT, node);
      }
    }
    throw new Error('the target is not connected to any source');
  }

  private bound(from: Cell, to: Cell): number {
    return openDistance(from.x - to.x, from.y - to.y, this.diagonal);
  }

  /** What is left after the end of each leg, if there were no walls. */
  private boundsToTarget(teleporters: readonly Teleporter[], target: Cell): number[] {
    const rest = teleporters.map(({ to }) => STRAIGHT + this.bound(to, target));
    for (let isSettled = false; !isSettled; ) {
      isSettled = true;
      for (let i = 0; i < rest.length; i++) {
        for (let next = 0; next < rest.length; next++) {
          const onwards = STRAIGHT + this.bound(teleporters[i].to, teleporters[next].from) + rest[next];
          isSettled &&= onwards >= rest[i];
          rest[i] = Math.min(rest[i], onwards);
        }
      }
    }
    return [...rest, 0];
  }

  private search(query: Query, sources: readonly Cell[], target: Cell): Leg {
    const { cells, expanded } = this.jumps.run({ ...query, sources, target });
    let cost = 0;
    for (let i = 1; i < cells.length; i++) cost += this.bound(cells[i - 1], cells[i]);
    return { cells, expanded, cost };
  }

  private join(legs: readonly Leg[], node: number): PathCell[] {
    const before = this.core.linkOf(node);
    const { cells } = legs[node >> 1];
    if (before === NO_NODE) return appendPath([], cells);
    return appendPath([...this.join(legs, before), { x: cells[0].x, y: cells[0].y, teleport: true }], cells);
  }
}
