import type { Cell } from '../geometry.ts';
import type { Ground } from '../grid/ground.ts';
import { STRAIGHT } from './metric.ts';

const MOST_STEPS = 0xffff;

/** One end of every teleporter. */
interface Ends {
  /** The far ends, by the index of the cell at this end. */
  leadTo: Map<number, Cell[]>;
  /** For each cell, the fewest steps to one of these ends if there were no walls. 0 on the ends themselves. */
  steps: Uint16Array;
}

/** Two sweeps, each from the neighbours already passed, give the chessboard distance. */
function countSteps(width: number, height: number, ends: Iterable<number>): Uint16Array {
  const steps = new Uint16Array(width * height).fill(MOST_STEPS);
  for (const end of ends) steps[end] = 0;
  for (let sweep = 0; sweep < 2; sweep++) {
    for (let y = 0, i = 0; y < height; y++) {
      for (let x = 0; x < width; x++, i++) {
        let least = x > 0 ? steps[i - 1] : MOST_STEPS;
        if (y > 0)
          least = Math.min(least, steps[i - width], steps[i - width - +(x > 0)], steps[i - width + +(x < width - 1)]);
        steps[i] = Math.min(steps[i], least + 1);
      }
    }
    steps.reverse();
  }
  return steps;
}

/** Teleporters as a search sees them: extra edges, and a bound on any way that uses one. */
export class TeleporterNetwork {
  private readonly ground: Ground;
  private readonly entrances: Ends;
  private exits: Ends | undefined = undefined;
  private aimed: Ends;
  private afterEntering: number = 0;

  constructor(ground: Ground) {
    this.ground = ground;
    this.entrances = this.listEnds('from', 'to');
    this.aimed = this.entrances;
  }

  jumpsFrom(node: number, backwards: boolean): readonly Cell[] | undefined {
    const ends = this.endsFor(backwards);
    return ends.steps[node] === 0 ? ends.leadTo.get(node) : undefined;
  }

  /** Call before a search. */
  aim(target: Cell, backwards: boolean, heuristic: (dx: number, dy: number) => number): void {
    this.aimed = this.endsFor(backwards);
    let lastLeg = Infinity;
    for (const teleporter of this.ground.teleporters) {
      const { x, y } = backwards ? teleporter.from : teleporter.to;
      lastLeg = Math.min(lastLeg, heuristic(x - target.x, y - target.y));
    }
    this.afterEntering = STRAIGHT + lastLeg * this.ground.leastCost;
  }

  /** No way to the target by teleporter costs less. */
  estimateFrom(node: number): number {
    return this.aimed.steps[node] * STRAIGHT * this.ground.leastCost + this.afterEntering;
  }

  private endsFor(backwards: boolean): Ends {
    if (!backwards) return this.entrances;
    this.exits ??= this.listEnds('to', 'from');
    return this.exits;
  }

  private listEnds(near: 'from' | 'to', far: 'from' | 'to'): Ends {
    const { ground } = this;
    const leadTo = new Map<number, Cell[]>();
    for (const teleporter of ground.teleporters) {
      const index = ground.indexOf(teleporter[near]);
      leadTo.set(index, [...(leadTo.get(index) ?? []), teleporter[far]]);
    }
    return { leadTo, steps: countSteps(ground.width, ground.height, leadTo.keys()) };
  }
}
