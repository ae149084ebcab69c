import { lengthOf, pointBetween } from '../../nav/geometry.ts';
import { NONE } from '../state/components.ts';
import { TICKS_PER_SECOND } from '../types.ts';
import { STRUCTURE_IDS } from './quarry.ts';
import { SIZES } from './state/kinds.ts';
import type { MatchWorld } from './state/match-world.ts';
import { middleOf, teamOf } from './structures.ts';

/** In cells a second. */
const FLIGHT_SPEEDS = { arrow: 18, stone: 9 } as const;
/** An attacker can be seen by its victim's team for this long. */
const REVEALED_TICKS = 50;
/** A team is told of an attack this often, or of one this many cells from the last after `SHORTEST_ALERT_TICKS`. */
const ALERT_TICKS = 200;
const ALERT_RANGE = 25;
const SHORTEST_ALERT_TICKS = 40;
/** A tower with nothing to shoot looks again this much later. */
const WATCH_TICKS = 5;

/** Whoever deals a hit. It may be dead by the time that the hit lands. */
export interface Attacker {
  id: number;
  kind: number;
  player: number;
}

function alert(world: MatchWorld, player: number): void {
  const { teams, quarry, tick } = world;
  const team = world.terms.teams[player];
  const since = teams.alertedAt[team] === 0 ? ALERT_TICKS : tick - teams.alertedAt[team];
  if (since < SHORTEST_ALERT_TICKS) return;
  if (since < ALERT_TICKS && lengthOf(quarry.x - teams.alertX[team], quarry.y - teams.alertY[team]) < ALERT_RANGE)
    return;
  teams.alertedAt[team] = tick;
  teams.alertX[team] = quarry.x;
  teams.alertY[team] = quarry.y;
  const at = quarry.row === NONE ? { x: quarry.x, y: quarry.y } : middleOf(world, quarry.row);
  world.events.push({ seenBy: 1 << team, event: { type: 'attacked', player, isBuilding: quarry.row !== NONE, ...at } });
}

function reveal({ entityOfId, soldier, tick }: MatchWorld, id: number, team: number): void {
  const unit = entityOfId.get(id);
  if (unit === undefined) return;
  soldier.revealedTo[unit] = (soldier.revealedUntil[unit] > tick ? soldier.revealedTo[unit] : 0) | (1 << team);
  soldier.revealedUntil[unit] = tick + REVEALED_TICKS;
}

/** Hurts the quarry, by a share of the attacker's damage. What it kills is removed at the end of the fighting. */
export function hit(world: MatchWorld, attacker: Attacker, share: number = 1): void {
  const { quarry, soldier, structures, profiles, body } = world;
  const { unit, row, kind } = quarry;
  const player = row === NONE ? body.player[unit] : structures.player[row];
  const { damage, weapon } = profiles[attacker.player][attacker.kind];
  const { arrowArmour, blowArmour } = profiles[player][kind];
  const harm = Math.max(Math.round(damage[kind] * share) - (weapon === 'arrow' ? arrowArmour : blowArmour), 1);
  const healths = row === NONE ? soldier.health : structures.health;
  const at = row === NONE ? unit : row;
  if (healths[at] <= 0) return;
  healths[at] -= harm;
  alert(world, player);
  if (weapon !== 'blow') reveal(world, attacker.id, world.terms.teams[player]);
  if (healths[at] > 0) return;
  world.casualties.push(row === NONE ? body.id[unit] : STRUCTURE_IDS + row);
  if (row === NONE) world.players.killed[attacker.player]++;
}

/** Looses an arrow or a stone from the quarry's seeker at the quarry. */
function shoot(world: MatchWorld, { id, kind, player }: Attacker, weapon: 'arrow' | 'stone'): void {
  const { projectiles, quarry, tick } = world;
  const row = world.matchTables.projectiles.append(1);
  const to = quarry.row === NONE ? quarry : pointBetween(quarry, middleOf(world, quarry.row), 0.5);
  projectiles.kind[row] = kind;
  projectiles.player[row] = player;
  projectiles.shooter[row] = id;
  projectiles.target[row] = quarry.row === NONE ? world.body.id[quarry.unit] : STRUCTURE_IDS + quarry.row;
  projectiles.fromX[row] = quarry.fromX;
  projectiles.fromY[row] = quarry.fromY;
  projectiles.toX[row] = to.x;
  projectiles.toY[row] = to.y;
  projectiles.shotAt[row] = tick;
  projectiles.landsAt[row] = tick + 1 + Math.floor((quarry.distance * TICKS_PER_SECOND) / FLIGHT_SPEEDS[weapon]);
  world.announce({ type: 'shot', weapon, x: quarry.fromX, y: quarry.fromY });
}

/** A unit's attack on the quarry, at the end of its wind-up. */
export function strike(world: MatchWorld, unit: number): void {
  const { body, soldier } = world;
  const { weapon } = world.profileOf(unit);
  const attacker = { id: body.id[unit], kind: soldier.kind[unit], player: body.player[unit] };
  world.teams.lastBlow[body.team[unit]] = world.tick;
  if (weapon === 'arrow' || weapon === 'stone') shoot(world, attacker, weapon);
  else hit(world, attacker);
}

/** Keeps and towers shoot at units. */
export function runTowers(world: MatchWorld): void {
  const { structures, quarry, targets, tick } = world;
  for (const row of world.standing) {
    const kind = structures.kind[row];
    const player = structures.player[row];
    const { weapon, range, reloadTicks } = world.profiles[player][kind];
    if (weapon !== 'arrow' || structures.built[row] < 1 || tick < structures.readyAt[row]) continue;
    const { x, y } = middleOf(world, row);
    quarry.seekFrom(x, y, SIZES[kind] / 2);
    const unit = targets.nearestEnemy(world, teamOf(world, row) as number, range);
    structures.readyAt[row] = tick + (unit === NONE ? WATCH_TICKS : reloadTicks);
    if (unit === NONE) continue;
    quarry.locateUnit(unit);
    shoot(world, { id: STRUCTURE_IDS + row, kind, player }, weapon);
  }
}
