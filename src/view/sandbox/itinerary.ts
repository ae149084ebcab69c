import type { Army } from '../army.ts';
import { selectedIds } from '../selection.ts';
import type { TravelOrder } from './orders.ts';

/** Frames this soon after an order may have been on their way before it. */
const GRACE_TICKS: number = 10;

/** The orders last given to a selection, as they were given. The simulation keeps the real queues. */
export class Itinerary {
  private orders: TravelOrder[] = [];
  private units: number[] = [];
  private givenTick: number = 0;
  private isSelected: boolean = false;

  /** Empty while other units are selected, and for a lone move, whose marker says it all. */
  get shown(): readonly TravelOrder[] {
    const { orders } = this;
    return this.isSelected && (orders.length > 1 || orders[0]?.type !== 'move') ? orders : [];
  }

  add(order: TravelOrder, queue: boolean, army: Army, tick: number): void {
    this.orders = queue && this.isFor(army) ? [...this.orders, order] : [order];
    this.units = selectedIds(army);
    this.givenTick = tick;
    this.isSelected = true;
  }

  /** Follows the selection, and forgets the orders once they are carried out. Patrolling and following never end. */
  refresh(army: Army, tick: number): void {
    if (this.orders.length === 0) return;
    this.isSelected = this.isFor(army);
    if (!this.isSelected || tick < this.givenTick + GRACE_TICKS) return;
    if (this.orders.some(({ type }) => type === 'patrol' || type === 'follow')) return;
    if (!army.latest.moving.some((moving, i) => moving && army.selected[i])) this.clear();
  }

  clear(): void {
    this.orders = [];
  }

  private isFor(army: Army): boolean {
    const ids = selectedIds(army);
    return ids.length === this.units.length && ids.every((id, i) => id === this.units[i]);
  }
}
