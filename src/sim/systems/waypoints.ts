import { goOn } from '../orders/orders.ts';
import { Mode, NONE } from '../state/components.ts';
import { OrderKind } from '../state/tables.ts';
import type { World } from '../state/world.ts';

/** Those at a waypoint stop waiting for the rest when nobody has come for this many ticks. */
const PATIENCE_TICKS = 25;
/** A patrol's leg lasts at least this long, so that one with nowhere to go does not search on every tick. */
const LEAST_PATROL_TICKS = 10;

/** A group gathers at each waypoint and leaves it together, so that it never thins to a file or runs into its own tail. */
export function passWaypoints(world: World): void {
  const { units, task, orders, path, tables, tick } = world;
  if (tables.waypoints.count - 1 === tables.waypoints.freeRows.length) return;
  const ready = units.filter((unit) => {
    const order = task.order[unit];
    if (task.waypoint[unit] === NONE || task.mode[unit] !== Mode.idle || orders.kind[order] >= OrderKind.attack)
      return false;
    if (orders.kind[order] === OrderKind.patrol && tick < path.setOutAt[unit] + LEAST_PATROL_TICKS) return false;
    return orders.arrived[order] === orders.members[order] || tick > orders.lastArrival[order] + PATIENCE_TICKS;
  });
  for (const unit of ready) goOn(world, unit);
}
