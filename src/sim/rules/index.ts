import { BUILDINGS } from './buildings.ts';
import { LOAD } from './economy.ts';
import type { BuildingName, BuildingRule, ProductName, UnitName, UnitRule, UpgradeName, UpgradeRule } from './types.ts';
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

/** A unit's or a building's rule as it stands for a player who has these upgrades. */
export function withUpgrades<Rule extends UnitRule | BuildingRule>(
  rule: Rule,
  upgrades: readonly UpgradeName[],
): Rule & { load: number } {
  const added = (to: keyof UpgradeRule['adds']): number =>
    UPGRADES.filter(({ name, helps }) => upgrades.includes(name) && helps.includes(rule.name)).reduce(
      (sum, { adds }) => sum + (adds[to] ?? 0),
      0,
    );
  const { armour, weapon } = rule;
  return Object.assign({ load: LOAD + added('load') }, rule, {
    armour: { blows: armour.blows + added('armour'), arrows: armour.arrows + added('armour') },
    weapon: weapon && { ...weapon, damage: weapon.damage + added('damage'), range: weapon.range + added('range') },
  });
}
