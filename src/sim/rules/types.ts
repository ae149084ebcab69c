import type { UNIT_ROWS } from './units.ts';

export type UnitName = (typeof UNIT_ROWS)[number]['name'];
export type BuildingName = 'keep' | 'house' | 'store' | 'barracks' | 'stable' | 'workshop' | 'tower' | 'wall';
export type UpgradeName = 'handcarts' | 'forging' | 'fletching' | 'mail' | 'masonry';
/** What a building can have in its queue. */
export type ProductName = UnitName | UpgradeName;

export interface Cost {
  gold: number;
  wood: number;
}

/** Taken off each hit, down to 1. A stone counts as a blow. */
export interface Armour {
  blows: number;
  arrows: number;
}

export interface Weapon {
  /** An arrow follows its target. A stone lands where the target stood. */
  type: 'blow' | 'arrow' | 'stone';
  damage: number;
  /** Added to the damage against these. */
  bonus?: Partial<Record<UnitName | 'building', number>>;
  /** In cells, from edge to edge. */
  range: number;
  /** It cannot aim at a unit that is nearer than this. */
  leastRange?: number;
  /** Seconds from the start of an attack to its blow or shot, and to the start of the next. */
  windUp: number;
  reload: number;
  /** The radius, in cells, within which it hurts every enemy. */
  splash?: number;
}

/** Anything that can be bought. */
export interface Ware<Name> {
  /** Also names its drawing in `assets`. */
  name: Name;
  /** One sentence for a tooltip. */
  about: string;
  cost: Cost;
  /** To train, to research, or for one worker to build. */
  seconds: number;
  /** A building of this kind must stand first. */
  needs?: BuildingName;
}

interface Combatant {
  health: number;
  armour: Armour;
  /** In cells. */
  sight: number;
  /** Those that help it. */
  upgrades?: readonly UpgradeName[];
}

export interface UnitRule extends Ware<UnitName>, Combatant {
  madeAt: BuildingName;
  population: number;
  /** In cells. */
  radius: number;
  /** In cells a second. */
  speed: number;
  weapon: Weapon;
  /** It gathers, builds and repairs, and fights only when told to. */
  works?: true;
  /** What the computer spends on it, against the others' shares, before it has seen the enemy. Without one, nothing. */
  share?: number;
}

export interface BuildingRule extends Ware<BuildingName>, Combatant {
  /** The side of its square, in cells. */
  size: number;
  /** The population that it houses under the smallest cap. */
  room?: number;
  isDropOff?: true;
  weapon?: Weapon;
}

export interface UpgradeRule extends Ware<UpgradeName> {
  madeAt: BuildingName;
  /** Those whose rows name it. */
  helps: readonly (UnitName | BuildingName)[];
  /** What it adds to each of those. `load` is what a worker carries, gathered in the same time. */
  adds: { damage?: number; range?: number; armour?: number; load?: number };
}
