import { centreOf, distanceToRect, lengthOf } from '../../nav/geometry.ts';
import type { Point } from '../../nav/index.ts';
import type { MatchUnits, MatchView, StructureView, TreeView } from '../../sim/match/types.ts';
import { type BuildingName, TREE_RADIUS, UNITS, type UnitName } from '../../sim/rules/index.ts';
import type { Army } from '../army.ts';
import { unitNear } from '../selection.ts';

/** What the page knows of a match. All that can be pointed at is in here, so nothing hidden can be. */
export interface Field {
  readonly view: MatchView;
  readonly army: Army<MatchUnits>;
  readonly trees: readonly TreeView[];
  /** By player. */
  readonly teams: readonly number[];
}

/** Anything that can be pointed at, by its middle. The player of a mine or a tree is -1. */
export type Thing = Point & { id: number; player: number } & (
    | { type: 'unit'; kind: UnitName; index: number; health: number; activity: number; carrying: number }
    | { type: 'building'; kind: BuildingName; structure: StructureView }
    | { type: 'mine'; kind: 'mine'; structure: StructureView }
    | { type: 'tree'; kind: 'tree' }
  );
export type Building = Extract<Thing, { type: 'building' }>;

export type Relation = 'own' | 'ally' | 'enemy' | 'neutral';

/** A crown is wider than the trunk that bars the way. */
const CROWN_RADIUS: number = TREE_RADIUS * 1.4;

export function relationTo({ view, teams }: Pick<Field, 'view' | 'teams'>, player: number): Relation {
  if (player < 0) return 'neutral';
  if (player === view.player) return 'own';
  return teams[player] === teams[view.player] ? 'ally' : 'enemy';
}

export function unitThing({ latest, x, y }: Army<MatchUnits>, index: number): Thing {
  return {
    type: 'unit',
    index,
    id: latest.id[index],
    kind: UNITS[latest.kind[index]].name,
    player: latest.player[index],
    x: x[index],
    y: y[index],
    health: latest.health[index],
    activity: latest.activity[index],
    carrying: latest.carrying[index],
  };
}

export function structureThing(structure: StructureView): Thing {
  const { id, kind, player } = structure;
  const common = { id, player, structure, ...centreOf(structure) };
  return kind === 'mine' ? { type: 'mine', kind, ...common } : { type: 'building', kind, ...common };
}

export function treeThing({ id, x, y }: TreeView): Thing {
  return { type: 'tree', kind: 'tree', id, player: -1, x: x + 0.5, y: y + 0.5 };
}

/** A unit that is hit squarely comes first, then whatever stands there, then a unit within `reach` cells. */
export function thingAt(field: Field, point: Point, reach: number): Thing | undefined {
  const index = unitNear(field.army, point, reach);
  const unit = index === undefined ? undefined : unitThing(field.army, index);
  const isSquare = index !== undefined && field.army.gapTo(index, point) < 0;
  return isSquare ? unit : (fixtureAt(field, point) ?? unit);
}

/** A building, a mine or a tree. */
export function fixtureAt({ view, trees }: Field, { x, y }: Point): Thing | undefined {
  const structure = view.structures.find((rect) => distanceToRect(x, y, rect) === 0);
  if (structure) return structureThing(structure);
  let nearest: TreeView | undefined;
  let least = CROWN_RADIUS;
  for (const tree of trees) {
    const gap = lengthOf(tree.x + 0.5 - x, tree.y + 0.5 - y);
    if (gap >= least) continue;
    least = gap;
    nearest = tree;
  }
  return nearest && treeThing(nearest);
}
