import { finishOrder } from '../../orders/orders.ts';
import { GATHER_SECONDS, MINE_DIGGERS } from '../../rules/index.ts';
import { NONE } from '../../state/components.ts';
import { OrderKind } from '../../state/tables.ts';
import { staysWaiting } from '../approach.ts';
import { giveUp, setOutFor, TREE_REACH, Trip, travel, workplaceOf } from '../jobs.ts';
import { STRUCTURE_IDS } from '../quarry.ts';
import { findMine, findTree, nearestDropOff, spillOver, treeAtHand } from '../sources.ts';
import { MINE, TREE, ticksOf } from '../state/kinds.ts';
import type { MatchWorld } from '../state/match-world.ts';
import { isKnown, middleOf, removeStructure } from '../structures.ts';
import { Carrying } from '../types.ts';

const MINING_TICKS: number = ticksOf(GATHER_SECONDS.gold);
const CHOPPING_TICKS: number = ticksOf(GATHER_SECONDS.wood);
/** A worker that has waited this often for room at a tree picks another. */
const WAITS_AT_A_TREE = 2;

function goUnload(world: MatchWorld, unit: number): void {
  const dropOff = nearestDropOff(world, unit);
  if (dropOff === NONE) giveUp(world, unit, 'A worker has no keep or store to bring its load to');
  else setOutFor(world, unit, dropOff);
}

/** Goes to a mine or a tree, or to the like nearby if that one is gone or `isNoGood`. */
function goGather(world: MatchWorld, unit: number, wanted: number, isNoGood: boolean = false): void {
  const { structures, labour } = world;
  const isTree = structures.kind[wanted] === TREE;
  const near = middleOf(world, wanted);
  const isThere = isKnown(world, wanted, world.body.team[unit]) && !isNoGood;
  const isNew = isTree && labour.source[unit] !== wanted;
  let source = wanted;
  if (isTree && (isNew || !isThere)) source = findTree(world, unit, near, isNoGood ? wanted : NONE);
  else if (!isThere) source = isNoGood ? NONE : findMine(world, unit, near);
  else if (!isTree) source = spillOver(world, unit, wanted);
  if (source === NONE) {
    giveUp(
      world,
      unit,
      isTree ? 'A worker can reach no more trees there' : 'A worker can reach no more gold there',
      isThere || isNoGood ? wanted : NONE,
    );
    return;
  }
  if (!isTree || structures.kind[labour.source[unit]] !== TREE) labour.toil[unit] = 0;
  labour.source[unit] = source;
  setOutFor(world, unit, source);
}

function begin(world: MatchWorld, unit: number): void {
  const { structures, labour } = world;
  const row = world.orders.target[world.task.order[unit]] - STRUCTURE_IDS;
  if (structures.kind[row] < MINE) {
    setOutFor(world, unit, row);
  } else if (labour.carrying[unit] === Carrying.nothing) {
    goGather(world, unit, row);
  } else {
    labour.source[unit] = row;
    goUnload(world, unit);
  }
}

function unload(world: MatchWorld, unit: number): void {
  const { labour, players, task } = world;
  const player = world.body.player[unit];
  (labour.carrying[unit] === Carrying.gold ? players.gold : players.wood)[player] += labour.load[unit];
  players.gathered[player] += labour.load[unit];
  labour.carrying[unit] = Carrying.nothing;
  labour.load[unit] = 0;
  // Gathering never ends by itself, so whatever is queued behind it comes after the next load.
  if (task.waypoint[unit] !== NONE || labour.source[unit] === NONE) finishOrder(world, unit);
  else goGather(world, unit, labour.source[unit]);
}

function toil(world: MatchWorld, unit: number, row: number, diggers: Map<number, number>): void {
  const { structures, labour } = world;
  const isMine = structures.kind[row] === MINE;
  if (isMine && labour.toil[unit] === 0) {
    if ((diggers.get(row) ?? 0) >= MINE_DIGGERS) return;
    diggers.set(row, (diggers.get(row) ?? 0) + 1);
  }
  if (++labour.toil[unit] < (isMine ? MINING_TICKS : CHOPPING_TICKS)) return;
  labour.toil[unit] = 0;
  labour.carrying[unit] = isMine ? Carrying.gold : Carrying.wood;
  labour.load[unit] = Math.min(world.profileOf(unit).load, structures.health[row]);
  structures.health[row] -= labour.load[unit];
  if (structures.health[row] === 0) {
    world.announce({ type: isMine ? 'mined-out' : 'felled', ...middleOf(world, row) });
    removeStructure(world, row);
  }
  goUnload(world, unit);
}

/** A woodcutter that others keep from its tree takes one that is at hand, or in the end one elsewhere. */
function makeDo(world: MatchWorld, unit: number, tree: number): void {
  const atHand = treeAtHand(world, unit, TREE_REACH);
  if (atHand !== NONE) {
    world.labour.source[unit] = atHand;
    setOutFor(world, unit, atHand);
  } else if (world.approach.setbacks[unit] + world.path.stalls[unit] >= WAITS_AT_A_TREE) {
    goGather(world, unit, tree, true);
  }
}

function gather(world: MatchWorld, unit: number, diggers: Map<number, number>): void {
  const { structures, approach } = world;
  if (workplaceOf(world, unit) === NONE) begin(world, unit);
  const row = workplaceOf(world, unit);
  if (row === NONE || staysWaiting(world, unit)) return;
  const isDropOff = structures.kind[row] < MINE;
  const trip = isKnown(world, row, world.body.team[unit]) ? travel(world, unit) : undefined;
  if (trip === Trip.there && structures.health[row] > 0) {
    if (isDropOff) unload(world, unit);
    else toil(world, unit, row, diggers);
  } else if (isDropOff) {
    if (trip === Trip.failed) giveUp(world, unit, 'A worker cannot get to the keep or store');
    else if (trip === undefined) goUnload(world, unit);
  } else if (trip === undefined) {
    goGather(world, unit, row);
  } else if (trip === Trip.failed) {
    goGather(world, unit, row, true);
  } else if (structures.kind[row] === TREE && (approach.setbacks[unit] > 0 || world.path.stalls[unit] > 0)) {
    makeDo(world, unit, row);
  }
}

/** Workers fetch gold and wood, and carry each load to the drop-off that is nearest on foot. */
export function runGathering(world: MatchWorld): void {
  const { units, task, orders, labour, structures } = world;
  const gatherers: number[] = [];
  const diggers = new Map<number, number>();
  for (let i = 0; i < units.length; i++) {
    const unit = units[i];
    if (orders.kind[task.order[unit]] !== OrderKind.gather) continue;
    gatherers.push(unit);
    const row = workplaceOf(world, unit);
    if (labour.toil[unit] > 0 && structures.kind[row] === MINE) diggers.set(row, (diggers.get(row) ?? 0) + 1);
  }
  for (const unit of gatherers) gather(world, unit, diggers);
}
