import { listBuildings, listObstacles } from '../layout.ts';
import { updateStanding } from '../units.ts';
import type { World } from './world.ts';

/** Fills the navigator and the obstacle sets of a world whose state has just been restored. */
export function rebuildDerivedState(world: World): void {
  for (const radius of new Set(Array.from(world.units, (unit) => world.body.radius[unit])))
    world.navigator.prepare({ radius });
  for (const building of listBuildings(world)) world.navigator.setBlocked(building, true);
  for (const obstacle of listObstacles(world)) world.surroundings.boulders.add(obstacle);
  for (const unit of world.units) world.surroundings.noteTeam(world.body.team[unit]);
  for (const unit of world.units) updateStanding(world, unit);
}
