import { BUILDINGS } from './buildings.ts';
import type { BuildingName, BuildingRule, ProductName, UnitName, UnitRule, UpgradeRule } from './types.ts';
import { UNITS } from './units.ts';
import { UPGRADES } from './upgrades.ts';

export * from './economy.ts';
export type * from './types.ts';
export { BUILDINGS, UNITS, UPGRADES };

export const PRODUCTS: readonly (UnitRule | UpgradeRule)[] = [...UNITS, ...UPGRADES];

function byName<Name extends string, Rule extends { name: Name }>(rules: readonly Rule[]): Record<Name, Rule> {
  return Object.fromEntries(rules.map((rule) => [rule.name, rule])) as Record<Name, Rule>;
}

export const UNIT: Readonly<Record<UnitName, UnitRule>> = byName(UNITS);
export const BUILDING: Readonly<Record<BuildingName, BuildingRule>> = byName(BUILDINGS);
export const PRODUCT: Readonly<Record<ProductName, UnitRule | UpgradeRule>> = byName(PRODUCTS);
