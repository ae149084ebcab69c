import { distanceBetween, type Point } from '../../nav/geometry.ts';
import type { Obstacle } from '../../nav/space/obstacle-set.ts';
import { positionOf } from '../routes/party.ts';
import { MINE_CREW } from '../rules/index.ts';
import { NONE } from '../state/components.ts';
import { OrderKind } from '../state/tables.ts';
import { pathToNearest } from './jobs.ts';
import { MINE } from './state/kinds.ts';
import type { MatchWorld } from './state/match-world.ts';
import { finishedOf, isKnown, middleOf, ruleOf } from './structures.ts';

/** In cells: how far a worker looks for another tree or mine when its own is gone. */
const TREE_SEARCHES: readonly number[] = [9, 18];
const MINE_SEARCH = 22;
const NEXT_MINE = 14;
/** It compares the walks to this many trees. */
const MOST_TREES = 4;
/** Each worker that is at a tree already makes it seem this many cells farther off. */
const CROWDING = 6;

function nearestOnFoot(world: MatchWorld, unit: number, rows: readonly number[]): number {
  if (rows.length === 0) return NONE;
  const { status, goalIndex } = pathToNearest(world, unit, rows);
  return status === 'found' ? rows[goalIndex] : NONE;
}

export function nearestDropOff(world: MatchWorld, unit: number): number {
  const rows = finishedOf(world, world.body.player[unit]).filter((row) => ruleOf(world, row).isDropOff);
  return nearestOnFoot(world, unit, rows);
}

/** How many workers other than `unit` gather from each mine and tree. */
function crewsBeside(world: MatchWorld, unit: number): Map<number, number> {
  const { units, labour, orders, task } = world;
  const crews = new Map<number, number>();
  for (let i = 0; i < units.length; i++) {
    const row = units[i] === unit ? NONE : labour.source[units[i]];
    if (row !== NONE && orders.kind[task.order[units[i]]] === OrderKind.gather)
      crews.set(row, (crews.get(row) ?? 0) + 1);
  }
  return crews;
}

/** Those that the worker's team does not know to be empty. */
function minesNear(world: MatchWorld, unit: number, near: Point, range: number): number[] {
  const rows: number[] = [];
  for (let row = world.terms.treeCount + 1; world.structures.kind[row] === MINE; row++)
    if (isKnown(world, row, world.body.team[unit]) && distanceBetween(middleOf(world, row), near) < range)
      rows.push(row);
  return rows;
}

export function findMine(world: MatchWorld, unit: number, near: Point, range: number = MINE_SEARCH): number {
  return nearestOnFoot(world, unit, minesNear(world, unit, near, range));
}

/** The mine itself, unless it has all the workers that it can use and one beside it has not. */
export function spillOver(world: MatchWorld, unit: number, mine: number): number {
  const crews = crewsBeside(world, unit);
  const hasRoom = (row: number): boolean => (crews.get(row) ?? 0) < MINE_CREW;
  if (hasRoom(mine)) return mine;
  return nearestOnFoot(world, unit, minesNear(world, unit, middleOf(world, mine), NEXT_MINE).filter(hasRoom)) || mine;
}

/** Whether a tree has a side that a worker can walk up to. */
function isOnTheEdge({ navigator }: MatchWorld, { x, y }: Point, region: number): boolean {
  const layer = navigator.layerFor();
  const isOpen = (dx: number, dy: number): boolean =>
    layer.leadsTo(region, layer.regions.at((x | 0) + dx, (y | 0) + dy));
  return isOpen(1, 0) || isOpen(-1, 0) || isOpen(0, 1) || isOpen(0, -1);
}

/** A tree on the edge of a wood near a point, other than `except`, with few others at it. */
export function findTree(world: MatchWorld, unit: number, near: Point, except: number = NONE): number {
  const { navigator, surroundings, terms } = world;
  const here = positionOf(world, unit);
  const layer = navigator.layerFor();
  const start = navigator.wayOut(layer.cellAt(here), layer, 8)?.at(-1);
  if (start === undefined) return NONE;
  const region = layer.regions.at(start.x, start.y);
  const choppers = crewsBeside(world, unit);
  const scoreOf = (tree: Obstacle): number =>
    distanceBetween(tree, near) + distanceBetween(tree, here) / 2 + CROWDING * (choppers.get(tree.id) ?? 0);
  for (const range of TREE_SEARCHES) {
    const around: Obstacle[] = [];
    surroundings.boulders.collectNear(near.x, near.y, range, around);
    const trees = around
      .filter((tree) => tree.id <= terms.treeCount && tree.id !== except && isOnTheEdge(world, tree, region))
      .map((tree) => ({ id: tree.id, score: scoreOf(tree) }))
      .sort((a, b) => a.score - b.score || a.id - b.id);
    const best = trees.slice(0, MOST_TREES).filter(({ score }) => score < trees[0].score + CROWDING / 3);
    const tree = nearestOnFoot(
      world,
      unit,
      best.map(({ id }) => id),
    );
    if (tree !== NONE) return tree;
  }
  return NONE;
}

/** Any tree that a worker could chop from where it stands, or `NONE`. */
export function treeAtHand({ surroundings, position, body, terms }: MatchWorld, unit: number, reach: number): number {
  const around: Obstacle[] = [];
  surroundings.boulders.collectNear(position.x[unit], position.y[unit], body.radius[unit] + reach, around);
  return around.find(({ id }) => id <= terms.treeCount)?.id ?? NONE;
}
