import { cosineOf } from '../nav/geometry.ts';
import { RESTING_RANK } from './crowd/right-of-way.ts';
import { Mode } from './state/components.ts';
import type { World } from './state/world.ts';
import { TICKS_PER_SECOND, type UnitSetup } from './types.ts';

/** A unit that has stopped keeps looking for overlaps for this many ticks. */
const DOZE_TICKS = 2;
/** By default a unit at full speed turns on a circle of this share of its own radius. */
const TURNING_CIRCLE = 0.5;
const DEGREES_PER_RADIAN: number = 180 / Math.PI;

export type FullUnitSetup = UnitSetup & Required<Pick<UnitSetup, 'radius' | 'speed' | 'player'>>;

export function shapeBody(
  { body }: World,
  unit: number,
  setup: Pick<FullUnitSetup, 'radius' | 'speed' | 'turnRate'>,
): void {
  const { radius, speed, turnRate = (speed / (TURNING_CIRCLE * radius)) * DEGREES_PER_RADIAN } = setup;
  body.radius[unit] = radius;
  body.speed[unit] = speed;
  body.turnCosine[unit] = cosineOf(Math.min(turnRate / TICKS_PER_SECOND, 180));
}

export function createUnit(world: World, setup: FullUnitSetup, team: number = setup.player): number {
  const { x, y, player } = setup;
  const unit = world.addUnit(++world.globals.lastUnitId[0]);
  const { body, position, steering, surroundings } = world;
  body.player[unit] = player;
  body.team[unit] = team;
  body.tracesOnly[unit] = +(setup.navigation === 'tracing');
  shapeBody(world, unit, setup);
  position.x[unit] = x;
  position.y[unit] = y;
  steering.facingY[unit] = 1;
  stir(world, unit);
  if (surroundings.noteTeam(team)) for (const other of world.units) updateStanding(world, other);
  else updateStanding(world, unit);
  return unit;
}

/** Wakes a unit, with a full allowance of time to settle. */
export function stir(world: World, unit: number): void {
  wake(world, unit, world.tick);
}

export function wake({ steering, tick }: World, unit: number, stirredAt: number): void {
  steering.awakeUntil[unit] = tick + DOZE_TICKS;
  steering.stirredAt[unit] = Math.max(steering.stirredAt[unit], stirredAt);
}

export function setMode(world: World, unit: number, mode: number): void {
  if (mode === Mode.moving || world.task.mode[unit] === Mode.holding) world.globals.lastDeparture[0] = world.tick;
  world.task.mode[unit] = mode;
  world.steering.touches[unit] = 0;
  world.steering.stepX[unit] = 0;
  world.steering.stepY[unit] = 0;
  world.steering.intentX[unit] = 0;
  world.steering.intentY[unit] = 0;
  world.steering.urgentUntil[unit] = 0;
  world.steering.rank[unit] = RESTING_RANK;
  world.steering.borrowedRank[unit] = RESTING_RANK;
  stir(world, unit);
  updateStanding(world, unit);
}

/** Call when a unit that may be standing has moved or changed its mode, so that others plan round it. */
export function updateStanding({ body, position, task, surroundings }: World, unit: number): void {
  const id = body.id[unit];
  const idle = surroundings.hasEnemies ? surroundings.idle.get(body.team[unit]) : undefined;
  if (surroundings.held.size > 0) surroundings.held.remove(id);
  idle?.remove(id);
  const mode = task.mode[unit];
  const set = mode === Mode.holding ? surroundings.held : mode === Mode.idle || mode === Mode.busy ? idle : undefined;
  set?.add({ id, x: position.x[unit], y: position.y[unit], radius: body.radius[unit] });
}
