import { distanceBetween, type Point } from '../../../nav/geometry.ts';
import { addTo } from '../../../nav/lists.ts';
import { orderMove } from '../../orders/group-orders.ts';
import { centreOf } from '../../routes/party.ts';
import { OrderKind } from '../../state/tables.ts';
import type { MatchWorld } from '../state/match-world.ts';

/** In cells. A company draws together as it goes, so a narrower one keeps the line more even and costs more routes. */
const FRONTAGE = 12;
/** Fewer than this all get at the enemy anyway. */
const LEAST_HOST = 250;
const LEAST_COMPANY = 15;

/**
 * An attack-move. A great host that drew together on one point would be enveloped with most of it idle, so over open
 * ground each part of its front goes straight ahead, and turns in only once it is level with the goal.
 */
export function orderAssault(world: MatchWorld, units: readonly number[], goal: Point, isQueued: boolean): void {
  const { position, surroundings } = world;
  const centre = centreOf(world, units);
  const distance = distanceBetween(centre, goal);
  if (isQueued || units.length < LEAST_HOST || distance < FRONTAGE) {
    orderMove(world, units, goal, isQueued, OrderKind.attackMove);
    return;
  }
  const across = { x: (centre.y - goal.y) / distance, y: (goal.x - centre.x) / distance };
  const companies = new Map<number, number[]>();
  for (const unit of units) {
    const file = Math.round(
      ((position.x[unit] - centre.x) * across.x + (position.y[unit] - centre.y) * across.y) / FRONTAGE,
    );
    addTo(companies, file, unit);
  }
  const [abreast, direct]: number[][] = [[], []];
  for (const [file, company] of companies) {
    const ahead = { x: goal.x + across.x * file * FRONTAGE, y: goal.y + across.y * file * FRONTAGE };
    const goesAhead = company.length >= LEAST_COMPANY && surroundings.walls.isClear(centreOf(world, company), ahead, 0);
    if (goesAhead) orderMove(world, company, ahead, false, OrderKind.attackMove);
    for (const unit of company) (goesAhead ? abreast : direct).push(unit);
  }
  if (abreast.length > 0) orderMove(world, abreast, goal, true, OrderKind.attackMove);
  if (direct.length > 0) orderMove(world, direct, goal, false, OrderKind.attackMove);
}
