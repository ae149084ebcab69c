import { lengthOf } from '../../nav/geometry.ts';
import { RoomFinder, relocate } from '../placement.ts';
import { gateRow, isAtEntrance, lastCursorOf } from '../routes/following.ts';
import { findWay } from '../routes/way-finding.ts';
import { Mode } from '../state/components.ts';
import type { World } from '../state/world.ts';

/** A unit jumps once its edge is this near to the middle of the entrance. */
const ENTRANCE_RADIUS = 0.3;

/** Moves units that have reached a teleporter on their route to the nearest free ground at its exit. */
export function useTeleporters(world: World): void {
  if (world.navigator.ground.teleporters.length === 0) return;
  const { task, path, gates, position, body } = world;
  const ready = world.units.filter((unit) => {
    if (task.mode[unit] !== Mode.moving || !isAtEntrance(world, unit)) return false;
    const row = gateRow(world, unit, path.cursor[unit]);
    return (
      lengthOf(gates.x[row] - position.x[unit], gates.y[row] - position.y[unit]) < body.radius[unit] + ENTRANCE_RADIUS
    );
  });
  if (ready.length === 0) return;
  const room = new RoomFinder(world);
  for (const unit of ready) {
    const exit = gateRow(world, unit, path.cursor[unit] + 1);
    const spot = room.findSpot({ x: gates.x[exit], y: gates.y[exit], radius: body.radius[unit] }, () => true);
    if (spot === undefined) continue;
    relocate(world, unit, spot);
    path.cursor[unit] = Math.min(path.cursor[unit] + 2, lastCursorOf(world, unit));
    findWay(world, unit);
  }
}
