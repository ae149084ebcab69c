import type { Crowd } from '../crowd/crowd.ts';
import { moveUnits } from '../tick.ts';
import { applyMatchCommands } from './commands/apply.ts';
import type { MatchWorld } from './state/match-world.ts';
import { removeCasualties } from './systems/casualties.ts';
import { runCombat } from './systems/combat.ts';
import { runConstruction } from './systems/construction.ts';
import { runGathering } from './systems/gathering.ts';
import { judge, keepTally } from './systems/outcome.ts';
import { runProduction } from './systems/production.ts';
import { flyProjectiles } from './systems/projectiles.ts';
import { updateSight } from './systems/sight.ts';
import { runTowers } from './weapons.ts';

/** One twentieth of a second of a match. */
export function runMatchTick(world: MatchWorld, crowd: Crowd): void {
  world.events = [];
  keepTally(world);
  applyMatchCommands(world);
  runProduction(world);
  runConstruction(world);
  runGathering(world);
  world.targets.update(world);
  runCombat(world);
  runTowers(world);
  flyProjectiles(world);
  removeCasualties(world);
  judge(world);
  moveUnits(world, crowd, world.layoutChanges.splice(0));
  updateSight(world);
  world.globals.tick[0]++;
}
