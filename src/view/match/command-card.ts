import {
  BUILDINGS,
  type BuildingName,
  type Cost,
  PRODUCTS,
  type ProductName,
  QUEUE_LENGTH,
  UNIT,
  UNITS,
  type Ware,
} from '../../sim/rules/index.ts';
import { capitalised } from '../wording.ts';
import type { Readout } from './readout.ts';
import type { Building } from './things.ts';

export const CARD_COLUMNS: number = 5;
export const CARD_PLACES: number = 3 * CARD_COLUMNS;

export type OrderName = 'attack' | 'move' | 'stop' | 'hold' | 'patrol' | 'repair' | 'rally' | 'unqueue' | 'remove';

/** Its `id` also names its key in the bindings. */
export type CardButton = {
  /** Counted along the rows. A button is always in the same place. */
  place: number;
  label: string;
  about: string;
  /** Why it cannot be used now. */
  refusal?: string;
} & (
  | { type: 'order'; id: OrderName }
  | { type: 'build'; id: BuildingName; ware: Ware<BuildingName> }
  | { type: 'train'; id: ProductName; ware: Ware<ProductName> }
);

function order(id: OrderName, place: number, label: string, about: string): CardButton {
  return { type: 'order', id, place, label, about };
}

const UNIT_ORDERS: readonly CardButton[] = [
  order('attack', 0, 'Attack', 'Click an enemy, or click the ground to march there and fight whatever is met.'),
  order('move', 1, 'Move', 'Go somewhere without stopping to fight, or follow a friend.'),
  order('stop', 2, 'Stop', 'Drop all orders.'),
  order('hold', 3, 'Hold', 'Stand fast, and fight only what comes in range.'),
  order('patrol', 4, 'Patrol', 'Walk to a place and back, fighting whatever is met.'),
];
const REPAIR = order('repair', CARD_PLACES - 2, 'Repair', 'Mend a building, or help to finish it.');
const DISMISS = order('remove', CARD_PLACES - 1, 'Dismiss', 'Send these units away for good.');
const RALLY = order('rally', CARD_PLACES - 5, 'Rally', 'Where new units go. Workers gather if it is a mine or a tree.');
const UNQUEUE = order('unqueue', CARD_PLACES - 2, 'Cancel', 'Take the last out of the queue, and get its price back.');
const DEMOLISH = order(
  'remove',
  CARD_PLACES - 1,
  'Demolish',
  'Pull it down. What is queued or not yet built is paid back.',
);

/** What the selection can be told. Units come before buildings, and `turn` steps through the kinds of building. */
export function commandCard(readout: Readout, turn: number): CardButton[] {
  const { isOwn, kinds, buildings } = readout.selection;
  if (!isOwn) return [];
  const units = UNITS.filter(({ name }) => kinds.some(({ kind }) => kind === name));
  if (units.length === 0) return buildingCard(readout, leadingBuildings(buildings, turn));
  if (!units.some(({ works }) => works)) return [...UNIT_ORDERS, DISMISS];
  const wares = BUILDINGS.map(
    (ware, i): CardButton => ({
      type: 'build',
      id: ware.name,
      ...describe(ware, CARD_COLUMNS + i),
      refusal: wareRefusal(ware, readout),
    }),
  );
  return [...UNIT_ORDERS, ...wares, REPAIR, DISMISS];
}

/** Those of the selected buildings that the card is for. */
export function leadingBuildings(buildings: readonly Building[], turn: number): Building[] {
  const kinds = [...new Set(buildings.map(({ kind }) => kind))];
  return buildings.filter(({ kind }) => kind === kinds[turn % kinds.length]);
}

export function queueOf({ structure }: Building): readonly ProductName[] {
  return structure.production?.queue ?? [];
}

export function makesUnits(kind: BuildingName): boolean {
  return UNITS.some(({ madeAt }) => madeAt === kind);
}

function buildingCard(readout: Readout, buildings: readonly Building[]): CardButton[] {
  const { kind } = buildings[0];
  const wares = PRODUCTS.filter(({ madeAt }) => madeAt === kind).map(
    (ware, place): CardButton => ({
      type: 'train',
      id: ware.name,
      ...describe(ware, place),
      refusal: productRefusal(ware, buildings, readout),
    }),
  );
  const isBusy = buildings.some((building) => queueOf(building).length > 0);
  return [...wares, ...(makesUnits(kind) ? [RALLY] : []), ...(isBusy ? [UNQUEUE] : []), DEMOLISH];
}

function describe<W extends Ware<string>>(
  ware: W,
  place: number,
): { ware: W; place: number; label: string; about: string } {
  return { ware, place, label: capitalised(ware.name), about: ware.about };
}

function productRefusal(ware: Ware<ProductName>, buildings: readonly Building[], readout: Readout): string | undefined {
  const finished = buildings.filter(({ structure }) => structure.built === 1);
  if (readout.stock.upgrades.some((name) => name === ware.name)) return 'Already researched';
  if (!(ware.name in UNIT) && readout.queued.has(ware.name)) return 'Being researched';
  if (finished.length === 0) return `The ${buildings[0].kind} is not finished`;
  if (finished.every((building) => queueOf(building).length >= QUEUE_LENGTH)) return 'The queue is full';
  return wareRefusal(ware, readout);
}

function wareRefusal({ needs, cost }: Ware<string>, { standing, stock }: Readout): string | undefined {
  return needs && !standing.has(needs) ? `Needs a ${needs}` : shortfall(cost, stock);
}

export function shortfall(cost: Cost, stock: Cost): string | undefined {
  const lacks = (['gold', 'wood'] as const).filter((resource) => cost[resource] > stock[resource]);
  if (lacks.length === 0) return undefined;
  return `Needs ${lacks.map((resource) => `${Math.ceil(cost[resource] - stock[resource])} more ${resource}`).join(' and ')}`;
}
