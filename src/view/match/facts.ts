import { Activity, Carrying, type Holdup } from '../../sim/match/types.ts';
import {
  BUILDING,
  type BuildingName,
  type BuildingRule,
  MINE_DIGGERS,
  UNIT,
  type UnitName,
  type UnitRule,
  UPGRADES,
  type UpgradeName,
  type UpgradeRule,
} from '../../sim/rules/index.ts';
import { formatCount, plural } from '../wording.ts';
import type { Thing } from './things.ts';

export const HOLDUPS: Readonly<Record<Holdup, string>> = {
  population: 'Waiting: no room for more people',
  exit: 'Waiting: the way out is blocked',
};

const DOINGS: Readonly<Record<number, string>> = {
  [Activity.idle]: 'Standing',
  [Activity.walking]: 'On the move',
  [Activity.fighting]: 'Fighting',
  [Activity.mining]: 'Mining gold',
  [Activity.chopping]: 'Felling a tree',
  [Activity.building]: 'Building',
};

interface Fact {
  name: 'Damage' | 'Range' | 'Armour' | 'Speed';
  value: string;
  /** What the figure means, where that is not plain. */
  note?: string;
}

function ruleOf(kind: UnitName | BuildingName): UnitRule | BuildingRule {
  return kind in UNIT ? UNIT[kind as UnitName] : BUILDING[kind as BuildingName];
}

/** A resource has none. */
export function healthOf(thing: Thing): { now: number; most: number } | undefined {
  if (thing.type === 'mine' || thing.type === 'tree') return undefined;
  return {
    now: Math.ceil(thing.type === 'unit' ? thing.health : thing.structure.health),
    most: ruleOf(thing.kind).health,
  };
}

/** The figures of its rule, with what the upgrades add to them. */
export function factsOf(kind: UnitName | BuildingName, upgrades: readonly UpgradeName[]): Fact[] {
  const rule = ruleOf(kind);
  const helping = UPGRADES.filter(({ name, helps }) => upgrades.includes(name) && helps.includes(kind));
  const raised = (base: number, field: keyof UpgradeRule['adds']): number =>
    helping.reduce((sum, { adds }) => sum + (adds[field] ?? 0), base);
  const { weapon, armour } = rule;
  const facts: Fact[] = [];
  if (weapon) {
    const bonuses = Object.entries(weapon.bonus ?? {}).map(([foe, bonus]) => `+${bonus} against ${plural(foe)}`);
    facts.push({
      name: 'Damage',
      value: String(raised(weapon.damage, 'damage')),
      note: bonuses.join(', ') || undefined,
    });
    if (weapon.type !== 'blow')
      facts.push({
        name: 'Range',
        value: [weapon.leastRange, raised(weapon.range, 'range')].filter(Boolean).join(' to '),
      });
  }
  const value = `${raised(armour.blows, 'armour')} / ${raised(armour.arrows, 'armour')}`;
  facts.push({ name: 'Armour', value, note: 'blows / arrows' });
  if ('speed' in rule) facts.push({ name: 'Speed', value: String(rule.speed) });
  return facts;
}

export function aboutOf(thing: Thing): string {
  if (thing.type === 'mine')
    return `Select workers and right-click it to mine gold. Only ${MINE_DIGGERS} can dig at once, and the rest wait.`;
  return thing.type === 'tree' ? 'Select workers and right-click it to cut wood.' : ruleOf(thing.kind).about;
}

/** What it is doing, or how it stands. */
export function statusOf(thing: Thing): string | undefined {
  if (thing.type === 'tree') return undefined;
  if (thing.type === 'unit') {
    if (thing.activity !== Activity.walking || thing.carrying === Carrying.nothing) return DOINGS[thing.activity];
    return `Carrying ${thing.carrying === Carrying.gold ? 'gold' : 'wood'}`;
  }
  const { health, built, inSight } = thing.structure;
  if (thing.type === 'mine') return `${formatCount(health)} gold left${inSight ? '' : ' when last seen'}`;
  if (built === 0) return 'Waiting for a worker';
  if (!inSight) return 'As last seen';
  return built < 1 ? `${Math.floor(built * 100)}% built` : undefined;
}
