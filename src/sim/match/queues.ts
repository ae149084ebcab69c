import { PRODUCTS, QUEUE_LENGTH, type UnitRule, type UpgradeRule } from '../rules/index.ts';
import type { MatchWorld } from './state/match-world.ts';
import { pay, refund } from './treasury.ts';

type Product = UnitRule | UpgradeRule;

export function productAt({ queues }: MatchWorld, row: number, place: number): Product {
  return PRODUCTS[queues.product[row * QUEUE_LENGTH + place]];
}

export function queueOf(world: MatchWorld, row: number): Product[] {
  const queue: Product[] = [];
  while (queue.length < world.structures.queued[row]) queue.push(productAt(world, row, queue.length));
  return queue;
}

export function enqueue(world: MatchWorld, row: number, product: Product): void {
  const { queues, structures } = world;
  pay(world, structures.player[row], product.cost);
  queues.product[row * QUEUE_LENGTH + structures.queued[row]++] = PRODUCTS.indexOf(product);
}

export function dequeue({ queues, structures }: MatchWorld, row: number, place: number): void {
  const first = row * QUEUE_LENGTH;
  queues.product.copyWithin(first + place, first + place + 1, first + structures.queued[row]--);
  if (place > 0) return;
  structures.progress[row] = 0;
  structures.holdup[row] = 0;
}

export function cancelQueued(world: MatchWorld, row: number, place: number): void {
  refund(world, world.structures.player[row], productAt(world, row, place).cost);
  dequeue(world, row, place);
}

export function emptyQueue(world: MatchWorld, row: number): void {
  while (world.structures.queued[row] > 0) cancelQueued(world, row, 0);
}
