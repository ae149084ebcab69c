import type { Obstacle } from '../../nav/space/obstacle-set.ts';
import { NONE } from '../state/components.ts';
import { STRUCTURE_IDS } from './quarry.ts';
import { WALL } from './state/kinds.ts';
import type { MatchWorld } from './state/match-world.ts';
import { isKnown } from './structures.ts';

// A building counts as this many cells farther off than it is, so that whatever fights back is fought first.
const ARMED_HANDICAP = 7;
const UNARMED_HANDICAP = 16;
const WALL_HANDICAP = 30;

/**
 * The id of the best thing for a unit to attack within `range`, or `NONE`. Walls count only for one that is
 * `barred` from where it was sent.
 */
export function chooseTarget(world: MatchWorld, unit: number, range: number, isBarred: boolean): number {
  const { targets, quarry, structures, buildingsOf } = world;
  const team = world.body.team[unit];
  quarry.seekFromUnit(unit);
  const enemy = targets.nearestEnemy(world, team, range, world.profileOf(unit).leastRange);
  let best = enemy === NONE ? NONE : world.body.id[enemy];
  let least = enemy === NONE ? Infinity : targets.score;
  if (least < ARMED_HANDICAP || world.standing.length === 0) return best;
  const near: Obstacle[] = [];
  for (let other = 0; other < buildingsOf.length; other++)
    if (other !== team) buildingsOf[other].collectNear(quarry.fromX, quarry.fromY, range + quarry.fromRadius, near);
  for (const { id: row } of near) {
    const kind = structures.kind[row];
    if ((kind === WALL && !isBarred) || !isKnown(world, row, team)) continue;
    quarry.locateStructure(row);
    const isArmed = world.profiles[0][kind].weapon !== undefined;
    const score = quarry.gap + (kind === WALL ? WALL_HANDICAP : isArmed ? ARMED_HANDICAP : UNARMED_HANDICAP);
    if (quarry.gap > range || score >= least) continue;
    least = score;
    best = STRUCTURE_IDS + row;
  }
  return best;
}

/** Whether a team can see the quarry, or for a structure, knows of it. */
export function isQuarryKnown(world: MatchWorld, team: number): boolean {
  const { quarry, fog } = world;
  return quarry.row === NONE ? fog.sees(team, quarry.x | 0, quarry.y | 0) : isKnown(world, quarry.row, team);
}
