import { kindIndexOf, UNIT_KINDS } from '../host/unit-kinds.ts';
import { clamp, lengthOf } from '../nav/geometry.ts';
import type { Point } from '../nav/index.ts';
import type { UnitColumns } from '../sim/index.ts';
import type { MatchUnits } from '../sim/match/types.ts';
import { UNITS } from '../sim/rules/index.ts';
import { headingOf } from './unit-motion.ts';

const TURN: number = Math.PI * 2;
/** In cells: about how far the head of any unit is above the top of its disc. */
const FIGURE_RISE: number = 0.5;
/** The place in `UNITS` of each of the sandbox's kinds. */
const SANDBOX_KINDS: readonly number[] = UNIT_KINDS.map(({ name }) => UNITS.findIndex((rule) => rule.name === name));

/**
 * The units as they are shown: gliding from where they were last drawn to where the newest frame has them.
 * Every column runs parallel to those of `latest`.
 */
export class Army<Units extends UnitColumns & Partial<MatchUnits> = UnitColumns & Partial<MatchUnits>> {
  latest: Units;
  x!: Float32Array;
  y!: Float32Array;
  /** In radians. */
  angle!: Float32Array;
  /** Which way it is drawn facing: see `headingOf`. */
  heading!: Uint8Array;
  /** Cells walked, which drives the legs. */
  walked!: Float32Array;
  /** 1 if it moved since the frame before. */
  walking!: Uint8Array;
  /** An index into `UNITS`. A sandbox's unit is known by its radius. */
  kind!: Uint8Array;
  selected!: Uint8Array;
  /** What `clockMs` said when it was last hurt. */
  hurtAtMs!: Float32Array;
  clockMs: number = 0;
  private targetAngle!: Float32Array;
  private remainingMs: number = 0;

  constructor(units: Units) {
    this.latest = units;
    this.startColumns(units);
  }

  get count(): number {
    return this.latest.count;
  }

  /** Starts a glide that ends on `units` after `durationMs`. A unit that went further than `longestWalk` jumps. */
  accept(units: Units, durationMs: number, longestWalk: number = Infinity): void {
    const { latest, x, y, angle, heading, walked, selected, hurtAtMs } = this;
    this.latest = units;
    this.startColumns(units);
    // Ids ascend in both frames, so one pass pairs them.
    for (let i = 0, old = 0; i < units.count; i++) {
      while (old < latest.count && latest.id[old] < units.id[i]) old++;
      if (old === latest.count || latest.id[old] !== units.id[i]) continue;
      const moved = lengthOf(units.x[i] - latest.x[old], units.y[i] - latest.y[old]);
      if (moved <= longestWalk) {
        this.x[i] = x[old];
        this.y[i] = y[old];
      }
      this.angle[i] = angle[old] + Math.round((this.targetAngle[i] - angle[old]) / TURN) * TURN;
      this.heading[i] = headingOf(this.targetAngle[i], heading[old]);
      this.walked[i] = walked[old];
      this.walking[i] = moved > 0.02 ? 1 : 0;
      this.selected[i] = selected[old];
      const isHurt = units.health && latest.health && units.health[i] < latest.health[old];
      this.hurtAtMs[i] = isHurt ? this.clockMs : hurtAtMs[old];
    }
    this.remainingMs = durationMs;
  }

  /** In cells, from a point to a unit's figure, which stands up from its disc. Negative on it. For picking. */
  gapTo(index: number, point: Point): number {
    const radius = this.latest.radius[index];
    const below = point.y - this.y[index];
    return lengthOf(point.x - this.x[index], below - clamp(below, -FIGURE_RISE, 0)) - radius;
  }

  glide(elapsedMs: number): void {
    this.clockMs += elapsedMs;
    if (this.remainingMs <= 0) return;
    const share = Math.min(elapsedMs / this.remainingMs, 1);
    this.remainingMs -= elapsedMs;
    const { latest, x, y, angle, targetAngle, walked } = this;
    for (let i = 0; i < latest.count; i++) {
      const dx = (latest.x[i] - x[i]) * share;
      const dy = (latest.y[i] - y[i]) * share;
      x[i] += dx;
      y[i] += dy;
      angle[i] += (targetAngle[i] - angle[i]) * share;
      walked[i] += lengthOf(dx, dy);
    }
  }

  private startColumns(units: Units): void {
    const { count } = units;
    this.x = units.x.slice();
    this.y = units.y.slice();
    this.targetAngle = new Float32Array(count);
    this.heading = new Uint8Array(count);
    this.walked = new Float32Array(count);
    this.walking = new Uint8Array(count);
    this.kind = new Uint8Array(count);
    this.selected = new Uint8Array(count);
    this.hurtAtMs = new Float32Array(count).fill(-Infinity);
    for (let i = 0; i < count; i++) {
      this.targetAngle[i] = Math.atan2(units.facingY[i], units.facingX[i]);
      this.heading[i] = headingOf(this.targetAngle[i]);
      this.kind[i] = units.kind ? units.kind[i] : SANDBOX_KINDS[kindIndexOf(units.radius[i])];
      // So that a company does not march in lockstep.
      this.walked[i] = (units.id[i] % 97) * 0.37;
    }
    this.angle = this.targetAngle.slice();
  }
}
