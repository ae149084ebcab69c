import { grown } from '../../nav/buffers.ts';

const SIZE = 5;
const NORMAL_X = 0;
const NORMAL_Y = 1;
const WISH = 2;
const RULE = 3;
const RANK = 4;
const TOLERANCE = 1e-9;
/** A unit in a wedge backs out of it, unless the way out lies more than this many strides off. */
const SQUEEZE_LIMIT = 8;

export const NO_WISH: number = -1e9;

/**
 * The half-planes that limit one unit's step. Each contact asks that the step along its normal be at least `wish`, and
 * demands that it be at least `rule`. No rule is above 0, so standing still always obeys them all.
 */
export class StepLimits {
  /** The step being shaped. */
  x: number = 0.5;
  y: number = 0.5;

  /** The longest that it may be. */
  stride: number = 0.5;
  /** The limit that `add` takes. Fractions go by field, here and in all that runs for each unit: V8 boxes arguments. */
  normalX: number = 0.5;
  normalY: number = 0.5;
  wish: number = 0.5;
  rule: number = 0.5;
  rank: number = 0.5;

  private planes: Float64Array = new Float64Array(64 * SIZE);
  private end: number = 0;

  clear(): void {
    this.end = 0;
  }

  add(): void {
    const { end } = this;
    if (end === this.planes.length) this.planes = grown(this.planes, 2 * end);
    const { planes } = this;
    planes[end + NORMAL_X] = this.normalX;
    planes[end + NORMAL_Y] = this.normalY;
    planes[end + WISH] = this.wish;
    planes[end + RULE] = this.rule;
    planes[end + RANK] = this.rank;
    this.end = end + SIZE;
  }

  /** Whether the step as it is meets every wish. */
  allowsStep(): boolean {
    const { planes, end, x, y } = this;
    for (let i = 0; i < end; i += SIZE)
      if (x * planes[i + NORMAL_X] + y * planes[i + NORMAL_Y] < planes[i + WISH]) return false;
    return true;
  }

  /** Wishes can contradict each other. That of the lowest rank is then dropped. */
  grantWishes(): void {
    const { stride: longest } = this;
    this.project(WISH);
    const squared = this.x * this.x + this.y * this.y;
    if (squared <= longest * longest) return;
    const scale = longest / Math.sqrt(squared);
    this.x *= scale;
    this.y *= scale;
  }

  obeyRules(): void {
    this.project(RULE);
  }

  /** Moves the step to the nearest within every half-plane. Whenever one is broken, the answer lies on its line. */
  private project(bound: number): void {
    const farthest = SQUEEZE_LIMIT * this.stride;
    const { planes, end, x: wantedX, y: wantedY } = this;
    for (let i = 0; i < end; i += SIZE) {
      const normalX = planes[i + NORMAL_X];
      const normalY = planes[i + NORMAL_Y];
      const least = planes[i + bound];
      const reached = this.x * normalX + this.y * normalY;
      if (reached >= least - TOLERANCE) continue;
      let low = -farthest;
      let high = farthest;
      let lowFrom = i;
      let highFrom = i;
      for (let j = 0; j < i; j += SIZE) {
        const slope = planes[j + NORMAL_Y] * normalX - planes[j + NORMAL_X] * normalY;
        const needed = planes[j + bound] - least * (planes[j + NORMAL_X] * normalX + planes[j + NORMAL_Y] * normalY);
        if (slope > TOLERANCE && needed > low * slope) {
          low = needed / slope;
          lowFrom = j;
        } else if (slope < -TOLERANCE && needed > high * slope) {
          high = needed / slope;
          highFrom = j;
        }
      }
      if (low > high && bound === WISH) {
        const weaker = planes[lowFrom + RANK] < planes[highFrom + RANK] ? lowFrom : highFrom;
        const weakest = planes[weaker + RANK] < planes[i + RANK] ? weaker : i;
        planes[weakest + WISH] = weakest === i ? reached : NO_WISH;
        if (weakest !== i) i -= SIZE;
        continue;
      }
      let along = wantedY * normalX - wantedX * normalY;
      if (low > high) along = 0;
      else if (along < low) along = low;
      else if (along > high) along = high;
      this.x = least * normalX - along * normalY;
      this.y = least * normalY + along * normalX;
    }
  }
}
