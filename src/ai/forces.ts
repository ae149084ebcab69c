import { distanceBetween, type Point } from '../nav/geometry.ts';
import { BUILDING, type MatchUnits, type StructureView, UNITS, type UnitRule } from '../sim/index.ts';
import { bestOf } from '../sim/maps/best.ts';
import { priceOf } from '../sim/match/treasury.ts';

/** A tower or a keep is feared as much as soldiers of this price for each point of damage a second. */
const PRICE_OF_FIREPOWER = 14;

export interface Unit extends Point {
  id: number;
  player: number;
  rule: UnitRule;
  /** Its price, less what it has lost in health. */
  strength: number;
  hasOrders: boolean;
  target: number;
}

/** A structure, by its middle. */
export interface Structure extends Point {
  id: number;
  view: StructureView;
}

export function listUnits(columns: MatchUnits): Unit[] {
  const units: Unit[] = [];
  for (let i = 0; i < columns.count; i++) {
    const rule = UNITS[columns.kind[i]];
    units.push({
      id: columns.id[i],
      x: columns.x[i],
      y: columns.y[i],
      player: columns.player[i],
      rule,
      strength: (priceOf(rule.cost) * (1 + columns.health[i] / rule.health)) / 2,
      hasOrders: columns.moving[i] === 1,
      target: columns.target[i],
    });
  }
  return units;
}

export function strengthOf(units: readonly Unit[]): number {
  return units.reduce((sum, { rule, strength }) => sum + (rule.works ? strength / 4 : strength), 0);
}

export function firepowerOf({ view: { kind, built } }: Structure): number {
  const weapon = kind === 'mine' || built < 1 ? undefined : BUILDING[kind].weapon;
  return weapon === undefined ? 0 : (PRICE_OF_FIREPOWER * weapon.damage) / weapon.reload;
}

export function idsOf(things: readonly { id: number }[]): number[] {
  return things.map(({ id }) => id);
}

export function within<Thing extends Point>(things: readonly Thing[], range: number, of: Point): Thing[] {
  return things.filter((thing) => distanceBetween(thing, of) < range);
}

export function nearest<Thing extends Point>(things: readonly Thing[], to: Point): Thing | undefined {
  return bestOf(things, (thing) => -distanceBetween(thing, to));
}

/** Where the one stands that is nearest to their middle, which may itself be on a cliff. There must be some. */
export function heartOf(things: readonly Point[]): Point {
  const sum = things.reduce((total, { x, y }) => ({ x: total.x + x, y: total.y + y }), { x: 0, y: 0 });
  const { x, y } = nearest(things, { x: sum.x / things.length, y: sum.y / things.length }) as Point;
  return { x, y };
}
