import { pointBetween } from '../../nav/geometry.ts';
import { listObstacles } from '../layout.ts';
import { MOST_PLAYERS } from '../maps/skirmish-map.ts';
import { Mode, NONE } from '../state/components.ts';
import { OrderKind } from '../state/tables.ts';
import { viewTerrain, viewUnitColumns } from '../views.ts';
import { workplaceOf } from './jobs.ts';
import { STRUCTURE_IDS } from './quarry.ts';
import { queueOf } from './queues.ts';
import { MINE, TREE, ticksOf, upgradesIn } from './state/kinds.ts';
import type { MatchWorld } from './state/match-world.ts';
import { HOLDUPS } from './state/tables.ts';
import { isInSight, isKnown, rectOf, roomOf, ruleOf } from './structures.ts';
import { Survey } from './survey.ts';
import { winnerOf } from './systems/outcome.ts';
import {
  Activity,
  type MatchUnits,
  type MatchView,
  type ProjectileView,
  type Stock,
  type StructureView,
  type TreeView,
} from './types.ts';

// An undefined player or team is an observer, who sees everything.

export function teamOfViewer({ terms }: MatchWorld, player: number | undefined): number | undefined {
  if (player === undefined) return undefined;
  if (terms.teams[player] === undefined) throw new RangeError(`there is no player ${player}`);
  return terms.teams[player];
}

function activityOf(world: MatchWorld, unit: number): number {
  const { task, orders, structures } = world;
  const mode = task.mode[unit];
  if (mode === Mode.moving) return Activity.walking;
  if (mode === Mode.waiting || task.target[unit] === NONE) return Activity.idle;
  const kind = orders.kind[task.order[unit]];
  if (kind === OrderKind.build) return Activity.building;
  if (kind !== OrderKind.gather) return Activity.fighting;
  if (world.labour.toil[unit] === 0) return Activity.idle;
  return structures.kind[workplaceOf(world, unit)] === TREE ? Activity.chopping : Activity.mining;
}

export function viewUnits(world: MatchWorld, team: number | undefined): MatchUnits {
  const { body, position, soldier, labour, task, fog, tick } = world;
  const seen = new Int32Array(world.units.length);
  let count = 0;
  for (let i = 0, { units } = world; i < units.length; i++) {
    const unit = units[i];
    if (team === undefined || body.team[unit] === team || fog.sees(team, position.x[unit] | 0, position.y[unit] | 0))
      seen[count++] = unit;
  }
  const view: MatchUnits = Object.assign(viewUnitColumns(world, seen.subarray(0, count)), {
    kind: new Uint8Array(count),
    health: new Uint16Array(count),
    activity: new Uint8Array(count),
    swing: new Uint8Array(count),
    carrying: new Uint8Array(count),
    target: new Int32Array(count),
  });
  for (let i = 0; i < count; i++) {
    const unit = seen[i];
    const readyAt = soldier.readyAt[unit];
    view.kind[i] = soldier.kind[unit];
    view.health[i] = soldier.health[unit];
    view.activity[i] = activityOf(world, unit);
    view.swing[i] = readyAt === 0 ? 255 : Math.min(tick - 1 - readyAt + world.profileOf(unit).reloadTicks, 255);
    view.carrying[i] = labour.carrying[unit];
    if (team === undefined || body.team[unit] === team) {
      const isGathering = world.orders.kind[task.order[unit]] === OrderKind.gather && labour.source[unit] !== NONE;
      view.target[i] = isGathering ? STRUCTURE_IDS + labour.source[unit] : task.target[unit];
    } else {
      view.moving[i] = 0;
      view.holding[i] = 0;
    }
  }
  return view;
}

function viewProduction(world: MatchWorld, row: number): StructureView['production'] {
  const { structures } = world;
  const queue = queueOf(world, row);
  return {
    queue: queue.map(({ name }) => name),
    progress: queue.length === 0 ? 0 : structures.progress[row] / ticksOf(queue[0].seconds),
    holdup: HOLDUPS[structures.holdup[row]],
    rally: structures.hasRally[row] === 1 ? { x: structures.rallyX[row], y: structures.rallyY[row] } : undefined,
  };
}

function viewStructures(world: MatchWorld, player: number | undefined): StructureView[] {
  const { structures, sightings } = world;
  const team = teamOfViewer(world, player);
  const views: StructureView[] = [];
  for (let row = world.terms.treeCount + 1; row < world.matchTables.structures.count; row++) {
    if (team === undefined ? structures.health[row] <= 0 : !isKnown(world, row, team)) continue;
    const inSight = team === undefined || isInSight(world, row, team);
    const [known, at] = inSight ? [structures, row] : [sightings, row * MOST_PLAYERS + team];
    const isMine = structures.kind[row] === MINE;
    const { x, y, width, height } = rectOf(world, row);
    views.push({
      id: STRUCTURE_IDS + row,
      kind: isMine ? 'mine' : ruleOf(world, row).name,
      player: isMine ? -1 : structures.player[row],
      x,
      y,
      width,
      height,
      health: Math.ceil(known.health[at]),
      built: known.built[at] / (inSight ? 1 : 100),
      inSight,
      production:
        !isMine && structures.player[row] === (player ?? structures.player[row])
          ? viewProduction(world, row)
          : undefined,
    });
  }
  return views;
}

function viewProjectiles(world: MatchWorld, team: number | undefined): ProjectileView[] {
  const { projectiles, fog, tick } = world;
  const views: ProjectileView[] = [];
  for (let row = 0; row < world.matchTables.projectiles.count; row++) {
    const to = { x: projectiles.toX[row], y: projectiles.toY[row] };
    const ticksLeft = projectiles.landsAt[row] + 1 - tick;
    const share = 1 - ticksLeft / (projectiles.landsAt[row] - projectiles.shotAt[row]);
    const { x, y } = pointBetween({ x: projectiles.fromX[row], y: projectiles.fromY[row] }, to, share);
    // Both ends, or an arrow would point to a target that has slipped into the fog.
    if (team !== undefined && !(fog.sees(team, x | 0, y | 0) && fog.sees(team, to.x | 0, to.y | 0))) continue;
    const type = world.profiles[0][projectiles.kind[row]].splash > 0 ? 'stone' : 'arrow';
    views.push({ type, x, y, toX: to.x, toY: to.y, share, ticksLeft });
  }
  return views;
}

export function viewStock(world: MatchWorld, player: number): Stock {
  const { gold, wood, population, upgrades } = world.players;
  return {
    gold: gold[player],
    wood: wood[player],
    population: population[player],
    room: roomOf(world, player),
    upgrades: upgradesIn(upgrades[player]),
  };
}

export function viewMatch(world: MatchWorld, viewer: number | undefined): MatchView {
  const { players, teams, terms } = world;
  const team = teamOfViewer(world, viewer);
  const player = viewer ?? 0;
  return {
    tick: world.tick,
    player,
    stock: viewStock(world, player),
    units: viewUnits(world, team),
    structures: viewStructures(world, viewer),
    projectiles: viewProjectiles(world, team),
    treesVersion: team === undefined ? world.globals.layoutVersion[0] : teams.treesVersion[team],
    fogVersion: team === undefined ? 0 : teams.fogVersion[team],
    defeated: terms.teams.map((_, one) => players.isDefeated[one] === 1),
    winner: winnerOf(world),
  };
}

export function viewTrees(world: MatchWorld, player: number | undefined): TreeView[] {
  const { x, y, health } = world.structures;
  const team = teamOfViewer(world, player);
  const trees: TreeView[] = [];
  for (let row = 1; row <= world.terms.treeCount; row++)
    if (team === undefined ? health[row] > 0 : isKnown(world, row, team))
      trees.push({ id: STRUCTURE_IDS + row, x: x[row], y: y[row] });
  return trees;
}

export function surveyOf(world: MatchWorld, player: number): Survey {
  const boulders = listObstacles(world).filter(({ id }) => id > world.terms.treeCount);
  return new Survey({ grid: viewTerrain(world), boulders }, viewStructures(world, player), viewTrees(world, player));
}
