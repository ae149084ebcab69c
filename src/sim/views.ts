import type { GridMap } from '../nav/index.ts';
import { hasUnfinishedMove } from './orders/orders.ts';
import { lineEnd, lineStart, liveRoutes, readCoarse, readPoints } from './routes/route-store.ts';
import { Mode } from './state/components.ts';
import { ROUTE_CAUSES } from './state/tables.ts';
import type { World } from './state/world.ts';
import type { RouteView, UnitColumns, UnitView } from './types.ts';

export function viewUnits(world: World): UnitView[] {
  const { units, body, position, task, steering } = world;
  const views: UnitView[] = [];
  for (const unit of units) {
    views.push({
      id: body.id[unit],
      x: position.x[unit],
      y: position.y[unit],
      moving: hasUnfinishedMove(world, unit),
      holding: task.mode[unit] === Mode.holding,
      player: body.player[unit],
      radius: body.radius[unit],
      speed: body.speed[unit],
      facingX: steering.facingX[unit],
      facingY: steering.facingY[unit],
    });
  }
  return views;
}

export function viewUnitIds({ units, body }: World, player?: number): number[] {
  const ids: number[] = [];
  for (const unit of units) if (player === undefined || body.player[unit] === player) ids.push(body.id[unit]);
  return ids;
}

export function viewUnitColumns(world: World, units: Int32Array = world.units): UnitColumns {
  const { body, position, task, steering } = world;
  const count = units.length;
  const floatsOf = (field: Float64Array): Float32Array => {
    const column = new Float32Array(count);
    for (let i = 0; i < count; i++) column[i] = field[units[i]];
    return column;
  };
  const id = new Uint32Array(count);
  const player = new Uint8Array(count);
  const moving = new Uint8Array(count);
  const holding = new Uint8Array(count);
  for (let i = 0; i < count; i++) {
    id[i] = body.id[units[i]];
    player[i] = body.player[units[i]];
    moving[i] = +hasUnfinishedMove(world, units[i]);
    holding[i] = +(task.mode[units[i]] === Mode.holding);
  }
  return {
    count,
    id,
    player,
    x: floatsOf(position.x),
    y: floatsOf(position.y),
    radius: floatsOf(body.radius),
    facingX: floatsOf(steering.facingX),
    facingY: floatsOf(steering.facingY),
    moving,
    holding,
  };
}

export function viewRoutes(world: World): RouteView[] {
  const { routes } = world;
  return liveRoutes(world).map((route) => ({
    id: routes.serial[route],
    coarse: readCoarse(world, route),
    refined: readPoints(world, lineStart(world, route), lineEnd(world, route)),
    followers: routes.users[route],
    plannedTick: routes.plannedTick[route],
    cause: ROUTE_CAUSES[routes.cause[route]],
  }));
}

export function viewTerrain({ navigator, terrain }: World): GridMap {
  const { width, height, costs, teleporters } = navigator.ground;
  return {
    width,
    height,
    blocked: terrain.blocked.slice(0, width * height),
    costs: costs?.slice(),
    teleporters: teleporters.map(({ from, to }) => ({ from: { ...from }, to: { ...to } })),
  };
}
