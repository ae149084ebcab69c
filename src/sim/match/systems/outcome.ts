import { UNITS } from '../../rules/index.ts';
import { fieldsOf } from '../../state/table.ts';
import { ticksOf, WALL } from '../state/kinds.ts';
import type { MatchWorld } from '../state/match-world.ts';
import { priceOf } from '../treasury.ts';
import type { Tally } from '../types.ts';
import { kill, raze } from './casualties.ts';

const TALLY_TICKS: number = ticksOf(5);

/** The team that has won, null if none is left, and undefined while several are. */
export function winnerOf({ terms, players }: MatchWorld): number | null | undefined {
  const left = terms.teams.filter((_, player) => players.isDefeated[player] === 0);
  return left.some((team) => team !== left[0]) ? undefined : (left[0] ?? null);
}

/** While the match goes on without a player, all that it had is removed. The last to lose leaves its field as it was. */
export function defeat(world: MatchWorld, player: number): void {
  const { players, structures, body } = world;
  players.isDefeated[player] = 1;
  if (winnerOf(world) !== undefined) return;
  const lost = players.lost[player];
  for (const unit of world.units.filter((one) => body.player[one] === player)) kill(world, unit);
  for (const row of world.standing.filter((one) => structures.player[one] === player)) raze(world, row);
  players.lost[player] = lost;
}

function hasLost({ terms, players, standing, structures }: MatchWorld, player: number): boolean {
  if (terms.mode === 'battle') return players.population[player] === 0;
  return !standing.some(
    (row) => structures.player[row] === player && structures.kind[row] !== WALL && structures.built[row] > 0,
  );
}

export function judge(world: MatchWorld): void {
  if (winnerOf(world) !== undefined) return;
  for (let player = 0; player < world.terms.teams.length; player++)
    if (world.players.isDefeated[player] === 0 && hasLost(world, player)) defeat(world, player);
}

/** By player. */
export function talliesOf({ terms, players, units, body, soldier, tick }: MatchWorld): Tally[] {
  const tallies = terms.teams.map((_, player) => ({
    tick,
    army: 0,
    workers: 0,
    gathered: players.gathered[player],
    killed: players.killed[player],
    lost: players.lost[player],
  }));
  for (const unit of units) {
    const { works, cost } = UNITS[soldier.kind[unit]];
    if (works) tallies[body.player[unit]].workers++;
    else tallies[body.player[unit]].army += priceOf(cost);
  }
  return tallies;
}

export function keepTally(world: MatchWorld): void {
  if (world.tick % TALLY_TICKS !== 0) return;
  for (const tally of talliesOf(world)) {
    const row = world.matchTables.history.append(1);
    for (const [name, value] of Object.entries(tally)) fieldsOf(world.history)[name][row] = value;
  }
}
