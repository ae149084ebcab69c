import { applyCommands } from './commands/apply.ts';
import type { Crowd } from './crowd/crowd.ts';
import { compactRoutes } from './routes/route-store.ts';
import type { World } from './state/world.ts';
import { settleArrivals } from './systems/arrival.ts';
import { checkBlockages } from './systems/blockage-check.ts';
import { planRoutes } from './systems/plan-routes.ts';
import { reviewRoutes } from './systems/review-routes.ts';
import { steer } from './systems/steer.ts';

/** One twentieth of a second. */
export function runTick(world: World, crowd: Crowd): void {
  const layoutChanges = applyCommands(world);
  reviewRoutes(world, layoutChanges);
  planRoutes(world);
  steer(world);
  crowd.move();
  settleArrivals(world);
  checkBlockages(world);
  compactRoutes(world);
  world.globals.tick[0]++;
}
