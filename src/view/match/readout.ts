import type { Stock } from '../../sim/match/types.ts';
import { type BuildingName, type ProductName, type Resource, UNITS } from '../../sim/rules/index.ts';
import { countSelectedByKind } from '../selection.ts';
import type { MatchSelection } from './match-selection.ts';
import { type Building, type Field, type Thing, unitThing } from './things.ts';

/** More than this are shown by kind instead of one by one. */
export const MOST_LISTED: number = 24;

interface Count {
  kind: Thing['kind'];
  count: number;
}

interface GroupSummary extends Count {
  digit: number;
  /** It is exactly what is selected. */
  isSelected: boolean;
}

/** All that the HUD shows, at one moment. */
export interface Readout {
  tick: number;
  player: number;
  stock: Stock;
  soldiers: number;
  idleWorkers: number;
  gatherers: Record<Resource, number>;
  /** The kinds of which the player has a finished one. */
  standing: ReadonlySet<BuildingName>;
  /** What is in any of the player's queues. */
  queued: ReadonlySet<ProductName>;
  groups: GroupSummary[];
  selection: {
    total: number;
    kinds: Count[];
    /** The first `MOST_LISTED`. */
    listed: Thing[];
    /** The player's own, all of them. */
    buildings: Building[];
    isOwn: boolean;
  };
}

export function readoutOf(field: Field, selection: MatchSelection): Readout {
  const { tick, player, stock, structures } = field.view;
  const own = structures.filter((structure) => structure.player === player);
  const selected = describeSelection(field, selection);
  return {
    tick,
    player,
    stock,
    soldiers: selection.soldiers().length,
    idleWorkers: selection.idleWorkers().length,
    gatherers: countGatherers(field),
    standing: new Set(own.flatMap(({ kind, built }) => (built === 1 && kind !== 'mine' ? [kind] : []))),
    queued: new Set(own.flatMap(({ production }) => production?.queue ?? [])),
    groups: describeGroups(field, selection, selected.total),
    selection: selected,
  };
}

function describeSelection({ army, view }: Field, selection: MatchSelection): Readout['selection'] {
  const fixtures = selection.selectedFixtures();
  const units: Thing[] = [];
  for (let i = army.selected.indexOf(1); i >= 0 && units.length < MOST_LISTED; i = army.selected.indexOf(1, i + 1))
    units.push(unitThing(army, i));
  const kinds: Count[] = [
    ...countSelectedByKind(army).map((count, kind) => ({ kind: UNITS[kind].name, count })),
    ...[...new Set(fixtures.map(({ kind }) => kind))].map((kind) => ({
      kind,
      count: fixtures.filter((thing) => thing.kind === kind).length,
    })),
  ].filter(({ count }) => count > 0);
  const listed = [...units.sort((a, b) => a.kind.localeCompare(b.kind)), ...fixtures].slice(0, MOST_LISTED);
  const isOwn = listed[0]?.player === view.player;
  return {
    total: kinds.reduce((sum, { count }) => sum + count, 0),
    kinds,
    listed,
    buildings: isOwn ? fixtures.filter((thing) => thing.type === 'building') : [],
    isOwn,
  };
}

function describeGroups({ army, view }: Field, selection: MatchSelection, selectedCount: number): GroupSummary[] {
  // In the order of the keys, where 0 comes last.
  const digits = [...selection.groups.keys()].sort((a, b) => (a || 10) - (b || 10));
  return digits.flatMap((digit) => {
    const { units, fixtures } = selection.group(digit);
    const count = units.length + fixtures.length;
    const byKind = UNITS.map(() => 0);
    for (const i of units) byKind[army.kind[i]]++;
    const commonest = UNITS[byKind.indexOf(Math.max(...byKind))].name;
    const kind = units.length > 0 ? commonest : view.structures.find(({ id }) => id === fixtures[0])?.kind;
    const isSelected =
      count === selectedCount &&
      units.every((i) => army.selected[i]) &&
      fixtures.every((id) => selection.fixtures.has(id));
    return kind ? [{ digit, kind, count, isSelected }] : [];
  });
}

function countGatherers({ view, trees }: Field): Record<Resource, number> {
  const { count, player, target } = view.units;
  const mines = new Set(view.structures.filter((structure) => structure.kind === 'mine').map(({ id }) => id));
  const woods = treeIdsOf(trees);
  const gatherers = { gold: 0, wood: 0 };
  for (let i = 0; i < count; i++) {
    if (target[i] === 0 || player[i] !== view.player) continue;
    if (mines.has(target[i])) gatherers.gold++;
    else if (woods.has(target[i])) gatherers.wood++;
  }
  return gatherers;
}

const TREE_IDS: WeakMap<Field['trees'], ReadonlySet<number>> = new WeakMap();

function treeIdsOf(trees: Field['trees']): ReadonlySet<number> {
  const ids = TREE_IDS.get(trees) ?? new Set(trees.map(({ id }) => id));
  TREE_IDS.set(trees, ids);
  return ids;
}
