import { Crowd } from '../crowd/crowd.ts';
import { UNITS } from '../rules/index.ts';
import { hashWorld } from '../state/sections.ts';
import { loadWorld } from '../state/snapshot.ts';
import { saveWorld } from '../state/stored-state.ts';
import { viewRoutes } from '../views.ts';
import { issueMatchCommand } from './commands/apply.ts';
import { MATCH_LOADER } from './loading.ts';
import { viewOrderLegs } from './order-legs.ts';
import { setUpMatch } from './setup.ts';
import type { MatchWorld } from './state/match-world.ts';
import { talliesOf, winnerOf } from './systems/outcome.ts';
import { runMatchTick } from './tick.ts';
import type { Match, MatchEvent, MatchSetup, Tally } from './types.ts';
import { teamOfViewer, viewMatch, viewStock, viewTrees, viewUnits } from './views.ts';

function viewHistory(world: MatchWorld): Tally[][] {
  const { tick, army, workers, gathered, killed, lost } = world.history;
  return talliesOf(world).map((now, player, { length }) => {
    const tallies: Tally[] = [];
    for (let row = player; row < world.matchTables.history.count; row += length)
      tallies.push({
        tick: tick[row],
        army: army[row],
        workers: workers[row],
        gathered: gathered[row],
        killed: killed[row],
        lost: lost[row],
      });
    return [...tallies, now];
  });
}

function matchOf(world: MatchWorld): Match {
  const crowd = new Crowd(world);
  // Measuring landmarks takes a moment, which is better spent here than when the first knight rides out.
  for (const { radius } of UNITS) world.navigator.prepare({ radius });
  return {
    get tick(): number {
      return world.tick;
    },
    get winner(): number | null | undefined {
      return winnerOf(world);
    },
    teams: Object.freeze([...world.terms.teams]),
    issue: (command) => issueMatchCommand(world, command),
    step: () => runMatchTick(world, crowd),
    view: (player) => viewMatch(world, player),
    units: (player) => viewUnits(world, teamOfViewer(world, player)),
    stock: (player) => viewStock(world, player),
    trees: (player) => viewTrees(world, player),
    fog: (player) => world.fog.viewOf(teamOfViewer(world, player)),
    events(viewer): MatchEvent[] {
      const team = teamOfViewer(world, viewer);
      const told: MatchEvent[] = [];
      for (const { seenBy, player, event } of world.events)
        if (team === undefined || player === viewer || (seenBy >> team) & 1) told.push(event);
      return told;
    },
    orders: (player, units) => viewOrderLegs(world, player, units),
    routes: () => viewRoutes(world),
    history: () => viewHistory(world),
    hash: () => hashWorld(world),
    save: () => saveWorld(world),
  };
}

/** The simulation with the rules of the game added. */
export function createMatch(setup: MatchSetup): Match {
  return matchOf(setUpMatch(setup));
}

/** The copy stays equal to the original on every later tick, given the same commands and rules version. */
export function loadMatch(saved: Uint8Array): Match {
  return matchOf(loadWorld(saved, MATCH_LOADER));
}
