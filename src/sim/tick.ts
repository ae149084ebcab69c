import { applyCommands } from './commands/apply.ts';
import type { Crowd } from './crowd/crowd.ts';
import type { LayoutChange } from './layout.ts';
import { compactRoutes } from './routes/route-store.ts';
import type { World } from './state/world.ts';
import { settleArrivals } from './systems/arrival.ts';
import { checkBlockages } from './systems/blockage-check.ts';
import { chaseTargets } from './systems/chase.ts';
import { planRoutes } from './systems/plan-routes.ts';
import { reviewRoutes } from './systems/review-routes.ts';
import { steer } from './systems/steer.ts';
import { useTeleporters } from './systems/teleport.ts';
import { passWaypoints } from './systems/waypoints.ts';

/** One twentieth of a second. */
export function runTick(world: World, crowd: Crowd): void {
  moveUnits(world, crowd, applyCommands(world));
  world.globals.tick[0]++;
}

export function moveUnits(world: World, crowd: Crowd, layoutChanges: readonly LayoutChange[]): void {
  reviewRoutes(world, layoutChanges);
  chaseTargets(world);
  planRoutes(world);
  steer(world);
  crowd.move();
  settleArrivals(world);
  passWaypoints(world);
  checkBlockages(world);
  useTeleporters(world);
  compactRoutes(world);
}
