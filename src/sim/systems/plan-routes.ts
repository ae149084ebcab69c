import { planParty } from '../routes/party-planning.ts';
import { Need, NONE } from '../state/components.ts';
import type { World } from '../state/world.ts';

/**
 * The work that planning may do in a tick, in rows swept (see `Space.meter`): a few milliseconds. More makes the ticks
 * after a mass order slow; less leaves units walking straight at their goal, or on their old route, for longer.
 */
const PLANNING_BUDGET = 80_000;
/** Routes that work and are only being improved get less. */
const SHORTCUT_BUDGET = 15_000;
/** With more orders than this waiting, lone units get their routes unsmoothed, several times faster, and better ones later. */
const LONGEST_BACKLOG = 100;
/** Taking an order is work too, so the tick of a mass order plans less. It still plans this share. */
const WORK_PER_NEW_REQUEST = 6;
const LEAST_SHARE = 0.25;

/** Serves path requests, the oldest first, an order at a time. */
export function planRoutes(world: World): void {
  const { units, pathRequest, task, surroundings } = world;
  const { need, since } = pathRequest;
  const { nextWaiting } = world.scratch;
  let firstWaiting: Int32Array | undefined;
  let oldest = Infinity;
  let backlog = 0;
  let newRequests = 0;
  for (let i = units.length - 1; i >= 0; i--) {
    const unit = units[i];
    if (need[unit] === Need.nothing) continue;
    firstWaiting ??= new Int32Array(world.tables.orders.count);
    if (need[unit] > Need.shortcut && firstWaiting[task.order[unit]] === NONE) backlog++;
    if (since[unit] === world.tick) newRequests++;
    nextWaiting[unit] = firstWaiting[task.order[unit]];
    firstWaiting[task.order[unit]] = unit;
    oldest = Math.min(oldest, since[unit]);
  }
  if (firstWaiting === undefined) return;

  const { meter } = surroundings;
  meter.work = Math.min(WORK_PER_NEW_REQUEST * newRequests, (1 - LEAST_SHARE) * PLANNING_BUDGET);
  while (oldest !== Infinity) {
    const serving = oldest;
    oldest = Infinity;
    for (const unit of units) {
      if (need[unit] === Need.nothing) continue;
      if (since[unit] > serving) {
        oldest = Math.min(oldest, since[unit]);
        continue;
      }
      const mates: number[] = [];
      for (let mate = firstWaiting[task.order[unit]]; mate !== NONE; mate = nextWaiting[mate]) mates.push(mate);
      firstWaiting[task.order[unit]] = NONE;
      for (
        let waiting: readonly number[] = mates;
        waiting.length > 0;
        waiting = planParty(world, waiting, backlog > LONGEST_BACKLOG)
      ) {
        if (meter.work > (need[waiting[0]] === Need.shortcut ? SHORTCUT_BUDGET : PLANNING_BUDGET)) return;
      }
    }
  }
}
