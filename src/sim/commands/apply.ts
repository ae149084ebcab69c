import { clamp, type Point } from '../../nav/geometry.ts';
import { addObstacle, clearGround, type LayoutChange, placeBuilding, removeObstacle } from '../layout.ts';
import { orderFollow, orderFormation, orderMove, orderPatrol } from '../orders/group-orders.ts';
import { dismiss, halt } from '../orders/orders.ts';
import { createUnits, findPlaces } from '../placement.ts';
import { Mode } from '../state/components.ts';
import type { World } from '../state/world.ts';
import type { CheckedCommand } from './schema.ts';

/** Each once, in order of creation, less any that an earlier command of this tick removed. */
export function entitiesOf({ entityOfId }: World, ids: readonly number[]): number[] {
  const entities: number[] = [];
  for (const id of ids.toSorted((a, b) => a - b)) {
    const entity = entityOfId.get(id);
    if (entity !== undefined && entity !== entities[entities.length - 1]) entities.push(entity);
  }
  return entities;
}

/** A click past the edge means the edge. */
export function ontoMap({ navigator }: World, { x, y }: Point): Point {
  return { x: clamp(x, 0, navigator.ground.width), y: clamp(y, 0, navigator.ground.height) };
}

export function applyToUnits(world: World, command: Extract<CheckedCommand, { units: number[] }>): void {
  const units = entitiesOf(world, command.units);
  if (units.length === 0) return;
  switch (command.type) {
    case 'move':
      orderMove(world, units, ontoMap(world, command), command.queue);
      break;
    case 'patrol':
      orderPatrol(world, units, ontoMap(world, command), command.queue);
      break;
    case 'follow':
      for (const target of entitiesOf(world, [command.target])) orderFollow(world, units, target, command.queue);
      break;
    case 'formation':
      orderFormation(
        world,
        units,
        command.line.map((point) => ontoMap(world, point)),
        command.queue,
      );
      break;
    case 'stop':
    case 'hold':
      for (const unit of units) halt(world, unit, command.type === 'hold' ? Mode.holding : Mode.idle);
      break;
    case 'dismiss':
      for (const unit of units) dismiss(world, unit);
      world.neighbours.invalidate();
  }
}

function apply(world: World, command: CheckedCommand): LayoutChange | undefined {
  switch (command.type) {
    case 'block':
      return placeBuilding(world, command);
    case 'unblock':
      return clearGround(world, command);
    case 'add-obstacle':
      return addObstacle(world, command);
    case 'remove-obstacle':
      return removeObstacle(world, command.id);
    case 'spawn': {
      const setups = Array.from({ length: command.count }, () => command);
      createUnits(world, setups, findPlaces(world, setups));
      return undefined;
    }
    default:
      applyToUnits(world, command);
      return undefined;
  }
}

export function applyCommands(world: World): LayoutChange[] {
  return world.commands.splice(0).flatMap((command) => apply(world, command) ?? []);
}
