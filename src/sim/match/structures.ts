import type { Cell, Point, Rect } from '../../nav/geometry.ts';
import { addObstacle, clearGround, type LayoutChange, placeBuilding, removeObstacle } from '../layout.ts';
import { MOST_PLAYERS } from '../maps/skirmish-map.ts';
import { type BuildingRule, PLENTY, QUEUE_LENGTH, TREE_RADIUS, TREE_WOOD } from '../rules/index.ts';
import { KINDS, MINE, SIZES, TREE } from './state/kinds.ts';
import type { MatchWorld } from './state/match-world.ts';

/** Whose a mine or a tree is. */
const NOBODY: number = 255;

export function rectOf({ structures }: MatchWorld, row: number): Rect {
  const size = SIZES[structures.kind[row]];
  return { x: structures.x[row], y: structures.y[row], width: size, height: size };
}

export function middleOf({ structures }: MatchWorld, row: number): Point {
  const half = SIZES[structures.kind[row]] / 2;
  return { x: structures.x[row] + half, y: structures.y[row] + half };
}

export function ruleOf({ structures }: MatchWorld, row: number): BuildingRule {
  return KINDS[structures.kind[row]] as BuildingRule;
}

/** Undefined for a mine or a tree. */
export function teamOf({ structures, terms }: MatchWorld, row: number): number | undefined {
  return structures.kind[row] < MINE ? terms.teams[structures.player[row]] : undefined;
}

/** The rows of a player's finished buildings. */
export function finishedOf({ standing, structures }: MatchWorld, player: number): number[] {
  return standing.filter((row) => structures.player[row] === player && structures.built[row] === 1);
}

export function roomOf(world: MatchWorld, player: number): number {
  const { populationCap } = world.terms;
  const room = finishedOf(world, player).reduce((sum, row) => sum + (ruleOf(world, row).room ?? 0), 0);
  return Math.min(room * PLENTY[populationCap], populationCap);
}

export function isInSight(world: MatchWorld, row: number, team: number): boolean {
  if (teamOf(world, row) === team) return true;
  return world.structures.built[row] > 0 && world.fog.seesAnyOf(team, rectOf(world, row));
}

/** Whether a team believes that a structure stands. */
export function isKnown({ sightings }: MatchWorld, row: number, team: number): boolean {
  return sightings.health[row * MOST_PLAYERS + team] > 0;
}

/** Brings a team's knowledge of a structure up to date. */
export function notice({ sightings, structures, teams }: MatchWorld, row: number, team: number): void {
  const sighting = row * MOST_PLAYERS + team;
  if (structures.kind[row] === TREE && sightings.health[sighting] > 0) teams.treesVersion[team]++;
  sightings.health[sighting] = Math.max(Math.ceil(structures.health[row]), 0);
  sightings.built[sighting] = Math.max(100 * structures.built[row], +(structures.built[row] > 0));
}

function addRow(world: MatchWorld, kind: number, player: number, { x, y }: Cell, health: number): number {
  const { structures, matchTables } = world;
  const row = matchTables.structures.append(1);
  matchTables.queues.append((row + 1) * QUEUE_LENGTH - matchTables.queues.count);
  matchTables.sightings.append((row + 1) * MOST_PLAYERS - matchTables.sightings.count);
  structures.kind[row] = kind;
  structures.player[row] = player;
  structures.x[row] = x;
  structures.y[row] = y;
  structures.health[row] = health;
  structures.built[row] = +(player === NOBODY);
  for (const team of world.terms.teams) if (player === NOBODY || teamOf(world, row) === team) notice(world, row, team);
  return row;
}

export function plantTree(world: MatchWorld, cell: Cell): void {
  const row = addRow(world, TREE, NOBODY, cell, TREE_WOOD);
  addObstacle(world, { ...middleOf(world, row), radius: TREE_RADIUS });
  world.navigator.setBlocked(rectOf(world, row), true);
}

export function openMine(world: MatchWorld, cell: Cell, gold: number): void {
  placeBuilding(world, rectOf(world, addRow(world, MINE, NOBODY, cell, gold)));
}

/** A site, which bars nobody until its ground is broken. */
export function stakeOut(world: MatchWorld, kind: number, player: number, cell: Cell): number {
  const row = addRow(world, kind, player, cell, 1);
  world.standing.push(row);
  return row;
}

export function makeTargetable(world: MatchWorld, row: number): void {
  const radius = SIZES[world.structures.kind[row]] / Math.SQRT2;
  world.buildingsOf[teamOf(world, row) as number].add({ id: row, ...middleOf(world, row), radius });
}

export function breakGround(world: MatchWorld, row: number): void {
  world.layoutChanges.push(placeBuilding(world, rectOf(world, row)));
  makeTargetable(world, row);
}

export function removeStructure(world: MatchWorld, row: number): void {
  const { structures, standing, layoutChanges } = world;
  structures.health[row] = 0;
  if (structures.kind[row] < MINE) {
    standing.splice(standing.indexOf(row), 1);
    world.buildingsOf[teamOf(world, row) as number].remove(row);
  }
  if (structures.kind[row] === TREE) {
    world.navigator.setBlocked(rectOf(world, row), false);
    layoutChanges.push(removeObstacle(world, row) as LayoutChange);
  } else if (structures.built[row] > 0) {
    layoutChanges.push(clearGround(world, rectOf(world, row)));
  }
  for (const team of world.terms.teams) if (isInSight(world, row, team)) notice(world, row, team);
  world.unnoticed.push(row);
}
