import * as v from 'valibot';
import { placeBuilding } from '../layout.ts';
import { UNITS } from '../rules/index.ts';
import { type Loader, stillValid } from '../state/snapshot.ts';
import { shapeBody } from '../units.ts';
import { matchCommandSchema, savedMatchSchema } from './commands/schema.ts';
import { MINE, NAMES, TREE } from './state/kinds.ts';
import { MATCH_FORMAT, MatchWorld } from './state/match-world.ts';
import { makeTargetable, rectOf, ruleOf } from './structures.ts';

/** Today's number for each of a save's. */
function renumbering(then: readonly string[], now: readonly string[]): number[] {
  return then.map((name) => {
    if (!now.includes(name)) throw new Error(`it has a ${name}, which these rules lack`);
    return now.indexOf(name);
  });
}

function adapt(world: MatchWorld, loose: unknown): void {
  const { soldier, structures, projectiles, queues, players, body, matchTables } = world;
  const { names } = v.parse(savedMatchSchema, loose);
  const kinds = renumbering(names.kinds, NAMES.kinds);
  const products = renumbering(names.products, NAMES.products);
  const upgrades = renumbering(names.upgrades, NAMES.upgrades);
  for (const numbers of [soldier.kind, structures.kind, projectiles.kind])
    numbers.set(numbers.map((kind) => kinds[kind]));
  queues.product.set(queues.product.map((product) => products[product]));
  players.upgrades.set(
    players.upgrades.map((bits) => upgrades.reduce((all, now, then) => all | (((bits >> then) & 1) << now), 0)),
  );
  players.population.fill(0);
  for (const unit of world.units) {
    const rule = UNITS[soldier.kind[unit]];
    shapeBody(world, unit, rule);
    soldier.health[unit] = Math.min(soldier.health[unit], rule.health);
    soldier.strikesAt[unit] = 0;
    players.population[body.player[unit]] += rule.population;
  }
  for (let row = 1; row < matchTables.structures.count; row++)
    if (structures.kind[row] < MINE)
      structures.health[row] = Math.min(structures.health[row], ruleOf(world, row).health);
  // A building may have changed its size, so each takes its ground anew.
  world.tables.buildings.count = 0;
}

function rebuild(world: MatchWorld, isExact: boolean): void {
  const { kind, health, built } = world.structures;
  for (const player of world.terms.teams.keys()) world.outfit(player);
  for (let row = 1; row < world.matchTables.structures.count; row++) {
    if (health[row] <= 0) {
      world.unnoticed.push(row);
    } else if (kind[row] === TREE) {
      world.navigator.setBlocked(rectOf(world, row), true);
    } else {
      if (kind[row] !== MINE) world.standing.push(row);
      if (kind[row] !== MINE && built[row] > 0) makeTargetable(world, row);
      if (!isExact && built[row] > 0) placeBuilding(world, rectOf(world, row));
    }
  }
}

export const MATCH_LOADER: Loader<MatchWorld> = {
  format: MATCH_FORMAT,
  create(map, loose): MatchWorld {
    const { terms, issued } = v.parse(savedMatchSchema, loose);
    return Object.assign(new MatchWorld(map, '', terms), { issued: stillValid(matchCommandSchema, issued) });
  },
  adapt,
  rebuild,
};
