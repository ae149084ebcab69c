import { distanceBetween } from '../../../nav/geometry.ts';
import { ontoMap } from '../../commands/apply.ts';
import { centreOf } from '../../routes/party.ts';
import { BUILDING, PRODUCT, QUEUE_LENGTH, type UnitRule, type UpgradeRule, type Ware } from '../../rules/index.ts';
import { NONE } from '../../state/components.ts';
import { OrderKind } from '../../state/tables.ts';
import { orderWork } from '../jobs.ts';
import { STRUCTURE_IDS } from '../quarry.ts';
import { cancelQueued, enqueue, queueOf } from '../queues.ts';
import { kindOf, MINE, upgradesIn } from '../state/kinds.ts';
import type { MatchWorld } from '../state/match-world.ts';
import { finishedOf, middleOf, ruleOf, stakeOut } from '../structures.ts';
import { footprintOf, wallCells } from '../survey.ts';
import { raze } from '../systems/casualties.ts';
import { pay, refund, shortageOf } from '../treasury.ts';
import { surveyOf } from '../views.ts';
import type { Resolution } from './resolve.ts';
import type { CheckedMatchCommand } from './schema.ts';

/** In cells along each axis. */
const LONGEST_WALL = 256;

function whyNotBuy(world: MatchWorld, player: number, { needs, cost }: Ware<string>): string | undefined {
  if (needs !== undefined && !finishedOf(world, player).some((row) => ruleOf(world, row).name === needs))
    return `Build a ${needs} first`;
  return shortageOf(world, player, cost);
}

export function resolveBuild(
  world: MatchWorld,
  { player, kind, x, y, to = { x, y }, queue }: Extract<CheckedMatchCommand, { type: 'build' }>,
  workers: readonly number[],
): Resolution {
  const rule = BUILDING[kind];
  if (workers.length === 0) return 'Only workers can build';
  if (kind === 'wall' && Math.max(Math.abs(to.x - x), Math.abs(to.y - y)) > LONGEST_WALL)
    return `A wall can be at most ${LONGEST_WALL} cells long`;
  const survey = surveyOf(world, player);
  const cells = (kind === 'wall' ? wallCells({ x, y }, to) : [{ x, y }]).filter(
    (cell) => survey.refusal(footprintOf(kind, cell)) === undefined,
  );
  const refusal = cells.length === 0 ? survey.refusal(footprintOf(kind, { x, y })) : whyNotBuy(world, player, rule);
  if (refusal !== undefined) return refusal;
  return () => {
    const rows: number[] = [];
    for (const cell of cells) {
      if (shortageOf(world, player, rule.cost) !== undefined) break;
      pay(world, player, rule.cost);
      rows.push(stakeOut(world, kindOf(kind), player, cell));
    }
    const from = centreOf(world, workers);
    const [first, last] = [rows[0], rows[rows.length - 1]];
    const isLastNearer = distanceBetween(middleOf(world, last), from) < distanceBetween(middleOf(world, first), from);
    orderWork(world, workers, OrderKind.build, STRUCTURE_IDS + (isLastNearer ? last : first), queue);
  };
}

function resolveTrain(
  world: MatchWorld,
  player: number,
  rows: readonly number[],
  product: UnitRule | UpgradeRule,
): Resolution {
  const { queued, built } = world.structures;
  const makers = rows.filter((row) => ruleOf(world, row).name === product.madeAt && built[row] === 1);
  if (makers.length === 0) return `That takes a finished ${product.madeAt}`;
  if ('adds' in product) {
    if (upgradesIn(world.players.upgrades[player]).includes(product.name)) return 'That is researched already';
    if (finishedOf(world, player).some((row) => queueOf(world, row).includes(product)))
      return 'That is being researched';
  }
  const maker = makers.reduce((best, row) => (queued[row] < queued[best] ? row : best));
  if (queued[maker] === QUEUE_LENGTH) return 'The queue is full';
  return whyNotBuy(world, player, product) ?? (() => enqueue(world, maker, product));
}

export function resolveForBuildings(
  world: MatchWorld,
  command: Extract<CheckedMatchCommand, { type: 'train' | 'cancel' | 'rally' | 'demolish' }>,
): Resolution {
  const { structures } = world;
  const { player } = command;
  const ids = new Set(command.type === 'cancel' ? [command.building] : command.buildings);
  const rows = world.standing.filter((row) => structures.player[row] === player && ids.has(STRUCTURE_IDS + row));
  if (rows.length === 0) return 'None of those buildings is yours';
  switch (command.type) {
    case 'train':
      return resolveTrain(world, player, rows, PRODUCT[command.product]);
    case 'cancel':
      if (command.place >= structures.queued[rows[0]]) return 'There is nothing at that place in the queue';
      return () => cancelQueued(world, rows[0], command.place);
    case 'rally':
      return () => {
        const { x, y } = ontoMap(world, command);
        const { target = NONE } = command;
        for (const row of rows) {
          structures.hasRally[row] = 1;
          structures.rallyX[row] = x;
          structures.rallyY[row] = y;
          structures.rallyTarget[row] = structures.kind[target - STRUCTURE_IDS] >= MINE ? target : NONE;
        }
      };
    case 'demolish':
      return () => {
        for (const row of rows) {
          refund(world, player, ruleOf(world, row).cost, 1 - structures.built[row]);
          raze(world, row);
        }
      };
  }
}
