import {
  BUILDINGS,
  type BuildingRule,
  MINE_SIZE,
  PRODUCTS,
  UNITS,
  type UnitRule,
  UPGRADES,
  type UpgradeName,
  type Weapon,
  withUpgrades,
} from '../../rules/index.ts';
import { TICKS_PER_SECOND } from '../../types.ts';

/** Units and buildings in one list, so that a weapon treats them alike. Mines and trees come after. */
export const KINDS: readonly (UnitRule | BuildingRule)[] = [...UNITS, ...BUILDINGS];
export const MINE: number = KINDS.length;
export const TREE: number = MINE + 1;
export const WALL: number = kindOf('wall');

/** The side of each kind's square. */
export const SIZES: Int32Array = Int32Array.of(
  ...UNITS.map(() => 0),
  ...BUILDINGS.map(({ size }) => size),
  MINE_SIZE,
  1,
);

/** What the numbers in the state stand for. A save holds this, so that it outlives changes to the tables. */
export const NAMES: Readonly<Record<'kinds' | 'products' | 'upgrades', readonly string[]>> = {
  kinds: [...KINDS.map(({ name }) => name), 'mine', 'tree'],
  products: PRODUCTS.map(({ name }) => name),
  upgrades: UPGRADES.map(({ name }) => name),
};

export function kindOf(name: string): number {
  return KINDS.findIndex((rule) => rule.name === name);
}

export function ticksOf(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function upgradesIn(bits: number): UpgradeName[] {
  return UPGRADES.filter((_, i) => (bits >> i) & 1).map(({ name }) => name);
}

/** One kind of one player's, with its upgrades, in the form that the tick reads. */
export class Profile {
  readonly weapon: Weapon['type'] | undefined;
  readonly range: number;
  readonly leastRange: number;
  readonly splash: number;
  readonly windUpTicks: number;
  readonly reloadTicks: number;
  /** By the target's kind, before armour. */
  readonly damage: Int32Array;
  readonly blowArmour: number;
  readonly arrowArmour: number;
  readonly sight: number;
  readonly load: number;
  readonly works: boolean;

  constructor(base: UnitRule | BuildingRule, upgrades: readonly UpgradeName[]) {
    const { weapon, armour, sight, load } = withUpgrades(base, upgrades);
    this.weapon = weapon?.type;
    this.range = weapon?.range ?? 0;
    this.leastRange = weapon?.leastRange ?? -Infinity;
    this.splash = weapon?.splash ?? 0;
    this.windUpTicks = ticksOf(weapon?.windUp ?? 0);
    this.reloadTicks = ticksOf(weapon?.reload ?? 0);
    this.damage = Int32Array.from(
      KINDS,
      (target) => (weapon?.damage ?? 0) + (weapon?.bonus?.['size' in target ? 'building' : target.name] ?? 0),
    );
    this.blowArmour = armour.blows;
    this.arrowArmour = armour.arrows;
    this.sight = sight;
    this.load = load;
    this.works = 'works' in base;
  }
}
