import * as v from 'valibot';
import { checkPoint, checkRect } from '../../nav/checks.ts';
import { type Cell, centreOf, distanceBetween, type Point } from '../../nav/geometry.ts';
import { describeIssue } from '../commands/schema.ts';
import { addObstacle } from '../layout.ts';
import { checkSkirmishMap } from '../maps/check.ts';
import { findPlaces } from '../placement.ts';
import {
  BUILDING,
  type BuildingName,
  MINE_GOLD,
  MINE_SIZE,
  PLENTY,
  STARTING_STOCK,
  STARTING_WORKERS,
  UNIT,
} from '../rules/index.ts';
import { matchSetupSchema } from './commands/schema.ts';
import { doorsOf } from './doors.ts';
import { kindOf } from './state/kinds.ts';
import { MatchWorld } from './state/match-world.ts';
import { breakGround, openMine, plantTree, stakeOut } from './structures.ts';
import { footprintOf } from './survey.ts';
import { enlist } from './systems/production.ts';
import { lookAround } from './systems/sight.ts';
import type { MatchSetup, Recruit } from './types.ts';

const WORKERS_APART = 1.5;

function raise(world: MatchWorld, kind: BuildingName, player: number, cell: Cell): void {
  const rect = footprintOf(kind, cell);
  checkRect(rect, world.navigator.ground, `the ${kind} of player ${player}`);
  if (!world.navigator.ground.isOpen(rect))
    throw new RangeError(`the ${kind} of player ${player} is on ground that is taken`);
  const row = stakeOut(world, kindOf(kind), player, cell);
  world.structures.built[row] = 1;
  world.structures.health[row] = BUILDING[kind].health;
  breakGround(world, row);
}

/** They stand along the keep, on the side of its nearest gold. */
function workersAt(world: MatchWorld, start: Cell, player: number, mines: readonly Cell[]): Recruit[] {
  const rect = footprintOf('keep', start);
  const middle = centreOf(rect);
  const towards = mines
    .map(({ x, y }): Point => ({ x: x + MINE_SIZE / 2, y: y + MINE_SIZE / 2 }))
    .reduce(
      (best, mine) => (best === middle || distanceBetween(mine, middle) < distanceBetween(best, middle) ? mine : best),
      middle,
    );
  // A little way off and apart, so that a newcomer can make them out.
  const yard = { x: rect.x - 1, y: rect.y - 1, width: rect.width + 2, height: rect.height + 2 };
  const doors: Point[] = [];
  for (const door of doorsOf(world, yard, UNIT.worker.radius, towards))
    if (doors.every((taken) => distanceBetween(taken, door) > WORKERS_APART)) doors.push(door);
  return Array.from({ length: STARTING_WORKERS }, (_, i) => ({ ...(doors[i] ?? middle), kind: 'worker', player }));
}

function muster(world: MatchWorld, recruits: readonly Recruit[]): void {
  const { ground } = world.navigator;
  for (const [i, recruit] of recruits.entries()) checkPoint(recruit, ground, `unit ${i}`);
  const places = findPlaces(
    world,
    recruits.map(({ x, y, kind }) => ({ x, y, radius: UNIT[kind].radius })),
  );
  recruits.forEach(({ kind, player }, i) => {
    const place = places[i];
    if (place === undefined) throw new RangeError(`there is no room on the map for unit ${i}`);
    enlist(world, UNIT[kind], player, place);
  });
}

export function setUpMatch(setup: MatchSetup): MatchWorld {
  const parsed = v.safeParse(matchSetupSchema, setup, { abortEarly: true });
  if (!parsed.success) throw new RangeError(describeIssue(parsed.issues[0]));
  const {
    players,
    seed,
    populationCap,
    mode,
    units,
    buildings,
    stock = mode === 'battle' ? { gold: 0, wood: 0 } : STARTING_STOCK,
  } = parsed.output;
  const { map } = setup;
  checkSkirmishMap(map);
  const teams = players.map(({ team }, player) => team ?? player);
  const starts = mode === 'battle' ? [] : players.map(({ start }, player) => map.starts[start ?? player]);
  if (new Set(teams).size < 2) throw new RangeError('a match needs at least two teams');
  if (starts.includes(undefined as never)) throw new RangeError(`${map.name} has only ${map.starts.length} starts`);
  if (new Set(starts).size < starts.length) throw new RangeError('two players cannot share a start');
  const stranger = [...units, ...buildings].find(({ player }) => player >= players.length);
  if (stranger !== undefined) throw new RangeError(`there is no player ${stranger.player}`);

  const world = new MatchWorld(map.grid, String(seed), { teams, populationCap, mode, treeCount: map.trees.length });
  // In reading order, so that their ids are the same after the map has been through a file.
  for (const tree of map.trees.toSorted((a, b) => a.y - b.y || a.x - b.x)) plantTree(world, tree);
  for (const mine of map.mines) openMine(world, mine, MINE_GOLD * PLENTY[populationCap]);
  for (const boulder of map.boulders) addObstacle(world, boulder);
  for (const [player, start] of starts.entries()) raise(world, 'keep', player, start);
  for (const { kind, player, ...cell } of buildings) raise(world, kind, player, cell);
  muster(world, [...starts.flatMap((start, player) => workersAt(world, start, player, map.mines)), ...units]);
  world.layoutChanges = [];
  world.players.gold.fill(stock.gold);
  world.players.wood.fill(stock.wood);
  for (const team of new Set(teams)) lookAround(world, team);
  return world;
}
