import { applyToUnits, entitiesOf, ontoMap } from '../../commands/apply.ts';
import { createOrder, giveOrder } from '../../orders/orders.ts';
import { centreOf } from '../../routes/party.ts';
import { NONE } from '../../state/components.ts';
import { OrderKind } from '../../state/tables.ts';
import { orderWork } from '../jobs.ts';
import { STRUCTURE_IDS } from '../quarry.ts';
import { MINE } from '../state/kinds.ts';
import type { MatchWorld } from '../state/match-world.ts';
import { isKnown, ruleOf, teamOf } from '../structures.ts';
import { kill } from '../systems/casualties.ts';
import { defeat, winnerOf } from '../systems/outcome.ts';
import { isQuarryKnown } from '../targeting.ts';
import { orderAssault } from './assault.ts';
import { resolveBuild, resolveForBuildings } from './buildings.ts';
import type { CheckedMatchCommand } from './schema.ts';

/** Why a command is refused, or else what carries it out. Resolving changes nothing, so it serves as the check too. */
export type Resolution = string | (() => void);

type CommandOf<Field extends string> = Extract<CheckedMatchCommand, Record<Field, unknown>>;
type TargetOrder = Extract<CommandOf<'units'>, { target: number }>;

/** Locates a target, if the team knows of it. One that is hidden and one that does not exist are alike. */
function isInView(world: MatchWorld, id: number, team: number): boolean {
  if (id <= STRUCTURE_IDS)
    return world.quarry.locate(id) && (world.body.team[world.quarry.unit] === team || isQuarryKnown(world, team));
  if (id - STRUCTURE_IDS >= world.matchTables.structures.count) return false;
  world.quarry.locate(id);
  return isKnown(world, id - STRUCTURE_IDS, team);
}

function resolveWork(world: MatchWorld, { type, player, target, queue }: TargetOrder, workers: number[]): Resolution {
  const { structures, quarry } = world;
  const { row, kind } = quarry;
  if (workers.length === 0) return `Only workers can ${type}`;
  if (type === 'gather') {
    const isDropOff =
      row !== NONE && structures.player[row] === player && structures.built[row] === 1 && ruleOf(world, row).isDropOff;
    if (kind < MINE && !isDropOff) return 'There is nothing to gather there';
    return () => orderWork(world, workers, OrderKind.gather, target, queue);
  }
  if (row === NONE || teamOf(world, row) !== world.terms.teams[player])
    return 'Only friendly buildings can be repaired';
  return () => orderWork(world, workers, OrderKind.build, target, queue);
}

function resolveAtTarget(world: MatchWorld, command: TargetOrder, units: number[]): Resolution {
  const { quarry, body, task } = world;
  const team = world.terms.teams[command.player];
  const centre = centreOf(world, units);
  quarry.seekFrom(centre.x, centre.y, 0);
  if (!isInView(world, command.target, team)) return 'There is no such target in sight';
  const owner = quarry.row === NONE ? body.team[quarry.unit] : teamOf(world, quarry.row);
  if (command.type === 'follow') {
    if (quarry.unit === NONE || owner !== team) return 'Only friendly units can be followed';
    return () => applyToUnits(world, { ...command, units: units.map((unit) => body.id[unit]) });
  }
  if (command.type !== 'attack') return resolveWork(world, command, workersAmong(world, units));
  if (owner === undefined || owner === team) return 'Only enemies can be attacked';
  const at = { x: quarry.x, y: quarry.y };
  // Saying it again must not break off a blow that has begun.
  const isNews = (unit: number): boolean =>
    command.queue ||
    task.waypoint[unit] !== NONE ||
    world.orders.kind[task.order[unit]] !== OrderKind.attack ||
    world.orders.target[task.order[unit]] !== command.target;
  return () => {
    const told = units.filter(isNews);
    if (told.length === 0) return;
    const order = createOrder(world, OrderKind.attack, at);
    world.orders.target[order] = command.target;
    for (const unit of told) giveOrder(world, unit, order, command.queue);
  };
}

function workersAmong(world: MatchWorld, units: readonly number[]): number[] {
  return units.filter((unit) => world.profileOf(unit).works);
}

function resolveForUnits(world: MatchWorld, command: CommandOf<'units'>): Resolution {
  const { body } = world;
  // Units die between a click and its tick, so those that are not the player's are passed over.
  const units = entitiesOf(world, command.units).filter((unit) => body.player[unit] === command.player);
  if (units.length === 0) return 'None of those units is yours';
  if ('target' in command) return resolveAtTarget(world, command, units);
  switch (command.type) {
    case 'build':
      return resolveBuild(world, command, workersAmong(world, units));
    case 'attack-move':
      return () => orderAssault(world, units, ontoMap(world, command), command.queue);
    case 'dismiss':
      return () => {
        for (const unit of units) kill(world, unit);
      };
    default:
      return () => applyToUnits(world, { ...command, units: units.map((unit) => body.id[unit]) });
  }
}

export function resolve(world: MatchWorld, command: CheckedMatchCommand): Resolution {
  const { player } = command;
  if (player >= world.terms.teams.length) return `There is no player ${player}`;
  if (winnerOf(world) !== undefined) return 'The match is over';
  if (world.players.isDefeated[player] === 1) return 'That player is out of the match';
  if (command.type === 'surrender') return () => defeat(world, player);
  return 'units' in command ? resolveForUnits(world, command) : resolveForBuildings(world, command);
}
