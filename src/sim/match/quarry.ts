import { clamp, lengthOf } from '../../nav/geometry.ts';
import { TREE_RADIUS } from '../rules/index.ts';
import { NONE } from '../state/components.ts';
import { SIZES, TREE } from './state/kinds.ts';
import type { MatchWorld } from './state/match-world.ts';

/** A structure's id is this plus its row. Units' ids stay below it. */
export const STRUCTURE_IDS: number = 1 << 29;

/** A target as seen from one place, whether it is a unit or a structure. There is one, and each `locate` reuses it. */
export class Quarry {
  /** Its entity or its row. The other is `NONE`. */
  unit: number = NONE;
  row: number = NONE;
  kind: number = 0;
  /** The middle of a round one, and the nearest point of a square one. */
  x: number = 0.5;
  y: number = 0.5;
  /** From the seeker's middle to that point, and from edge to edge. */
  distance: number = 0.5;
  gap: number = 0.5;
  /** The seeker. */
  fromX: number = 0.5;
  fromY: number = 0.5;
  fromRadius: number = 0.5;

  private readonly world: MatchWorld;

  constructor(world: MatchWorld) {
    this.world = world;
  }

  seekFromUnit(unit: number): void {
    const { position, body } = this.world;
    this.fromX = position.x[unit];
    this.fromY = position.y[unit];
    this.fromRadius = body.radius[unit];
  }

  seekFrom(x: number, y: number, radius: number): void {
    this.fromX = x;
    this.fromY = y;
    this.fromRadius = radius;
  }

  /** False if it is gone. */
  locate(id: number): boolean {
    const { entityOfId, soldier, structures } = this.world;
    if (id > STRUCTURE_IDS) {
      this.locateStructure(id - STRUCTURE_IDS);
      return structures.health[this.row] > 0;
    }
    const unit = entityOfId.get(id);
    if (unit === undefined) return false;
    this.locateUnit(unit);
    return soldier.health[unit] > 0;
  }

  locateUnit(unit: number): void {
    const { position, body, soldier } = this.world;
    this.unit = unit;
    this.row = NONE;
    this.kind = soldier.kind[unit];
    this.x = position.x[unit];
    this.y = position.y[unit];
    this.distance = lengthOf(this.x - this.fromX, this.y - this.fromY);
    this.gap = this.distance - this.fromRadius - body.radius[unit];
  }

  locateStructure(row: number): void {
    const { x, y, kind } = this.world.structures;
    const isTree = kind[row] === TREE;
    this.unit = NONE;
    this.row = row;
    this.kind = kind[row];
    this.x = isTree ? x[row] + 0.5 : clamp(this.fromX, x[row], x[row] + SIZES[this.kind]);
    this.y = isTree ? y[row] + 0.5 : clamp(this.fromY, y[row], y[row] + SIZES[this.kind]);
    this.distance = lengthOf(this.x - this.fromX, this.y - this.fromY);
    this.gap = this.distance - this.fromRadius - (isTree ? TREE_RADIUS : 0);
  }
}
