import { MOST_PLAYERS } from '../../maps/skirmish-map.ts';
import { MINE, SIZES } from '../state/kinds.ts';
import type { MatchWorld } from '../state/match-world.ts';
import { isInSight, isKnown, notice, ruleOf, teamOf } from '../structures.ts';

/** In cells: round a building that is not finished, and round an attacker that has given itself away. */
const GLIMPSE = 2;

export function lookAround(world: MatchWorld, team: number): void {
  const { fog, units, body, position, soldier, structures, tick } = world;
  fog.darken(team);
  for (let i = 0; i < units.length; i++) {
    const unit = units[i];
    const isOwn = body.team[unit] === team;
    if (!isOwn && (soldier.revealedUntil[unit] <= tick || ((soldier.revealedTo[unit] >> team) & 1) === 0)) continue;
    fog.light(team, position.x[unit] | 0, position.y[unit] | 0, isOwn ? world.profileOf(unit).sight : GLIMPSE);
  }
  for (const row of world.standing) {
    if (teamOf(world, row) !== team || structures.built[row] === 0) continue;
    const half = SIZES[structures.kind[row]] >> 1;
    const sight = structures.built[row] === 1 ? ruleOf(world, row).sight : half + GLIMPSE;
    fog.light(team, structures.x[row] + half, structures.y[row] + half, sight);
  }
  fog.remember(team);
  world.teams.fogVersion[team]++;

  for (let row = world.terms.treeCount + 1; structures.kind[row] === MINE; row++)
    if (isInSight(world, row, team)) notice(world, row, team);
  for (const row of world.standing) if (isInSight(world, row, team)) notice(world, row, team);
  for (const row of world.unnoticed)
    if (isKnown(world, row, team) && isInSight(world, row, team)) notice(world, row, team);
}

/** One team looks on each tick, so each does five times a second. */
export function updateSight(world: MatchWorld): void {
  const { teams } = world.terms;
  const team = world.tick % MOST_PLAYERS;
  if (teams.includes(team)) lookAround(world, team);
  if (world.tick % 64 === 0)
    world.unnoticed = world.unnoticed.filter((row) => teams.some((one) => isKnown(world, row, one)));
}
