import { dismiss } from '../../orders/orders.ts';
import { positionOf } from '../../routes/party.ts';
import { UNITS } from '../../rules/index.ts';
import { STRUCTURE_IDS } from '../quarry.ts';
import { emptyQueue } from '../queues.ts';
import { WALL } from '../state/kinds.ts';
import type { MatchWorld } from '../state/match-world.ts';
import { middleOf, removeStructure, ruleOf, teamOf } from '../structures.ts';
import { pressOnAfterBreach } from './combat.ts';

export function kill(world: MatchWorld, unit: number): void {
  const { body, steering, players } = world;
  const player = body.player[unit];
  const { name, population } = UNITS[world.soldier.kind[unit]];
  const facing = { facingX: steering.facingX[unit], facingY: steering.facingY[unit] };
  world.announce({ type: 'died', kind: name, player, ...positionOf(world, unit), ...facing }, body.team[unit]);
  players.population[player] -= population;
  players.lost[player]++;
  dismiss(world, unit);
  world.neighbours.invalidate();
}

export function raze(world: MatchWorld, row: number): void {
  const { player, built } = world.structures;
  if (built[row] > 0) {
    const event = {
      type: 'razed',
      kind: ruleOf(world, row).name,
      player: player[row],
      ...middleOf(world, row),
    } as const;
    world.announce(event, teamOf(world, row));
  }
  emptyQueue(world, row);
  removeStructure(world, row);
  if (world.structures.kind[row] === WALL) pressOnAfterBreach(world);
}

/** It comes after all the blows of a tick, so that those who fall in it have had their turn too. */
export function removeCasualties(world: MatchWorld): void {
  for (const id of world.casualties.splice(0)) {
    if (id > STRUCTURE_IDS) raze(world, id - STRUCTURE_IDS);
    else kill(world, world.entityOfId.get(id) as number);
  }
}
