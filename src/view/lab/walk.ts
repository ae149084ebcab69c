import { distanceBetween, pointBetween, polylineLength } from '../../nav/geometry.ts';
import { followRoute, type MoveStep, type RoutePoint } from '../../nav/index.ts';
import type { UnitColumns } from '../../sim/index.ts';
import { Army } from '../army.ts';

/** In cells a second. On a long route units go faster, so as to arrive within `MOST_SECONDS`. */
const USUAL_SPEED: number = 6;
const MOST_SECONDS: number = 12;
/** The army glides between samples this far apart, as it does between a game's ticks. */
const SAMPLE_MS: number = 50;

/** One unit on its way down a route, by the steps that `followRoute` gives. */
export class Walk {
  readonly army: Army;
  private readonly steps: MoveStep[];
  private readonly start: RoutePoint;
  private readonly radius: number;
  private clockMs: number = 0;
  private sampledMs: number = 0;

  /** At one speed, so that the shortest route wins. */
  static alongAll(routes: readonly (readonly RoutePoint[])[], radius: number): Walk[] {
    const speed = Math.max(USUAL_SPEED, ...routes.map((route) => polylineLength(route) / MOST_SECONDS));
    return routes.map((route) => new Walk(route, radius, speed));
  }

  private constructor(route: readonly RoutePoint[], radius: number, speed: number) {
    this.steps = followRoute(route, { speed });
    this.start = route[0];
    this.radius = radius;
    this.army = new Army(this.columnsAt(0));
    this.army.selected[0] = 1;
  }

  update(elapsedMs: number): void {
    this.clockMs += elapsedMs;
    if (this.clockMs >= this.sampledMs) {
      this.sampledMs = this.clockMs + SAMPLE_MS;
      this.army.accept(this.columnsAt(this.sampledMs / 1000), SAMPLE_MS);
    }
    this.army.glide(elapsedMs);
  }

  private columnsAt(seconds: number): UnitColumns {
    const step = this.steps.findLast(({ start }) => start <= seconds);
    const { from, to, start, duration, teleport } = step ?? {
      from: this.start,
      to: this.start,
      start: 0,
      duration: 1,
      teleport: false,
    };
    const share = Math.min(1, (seconds - start) / duration);
    const { x, y } = pointBetween(from, to, teleport ? Math.floor(share) : share);
    const length = distanceBetween(from, to) || 1;
    return {
      count: 1,
      id: Uint32Array.of(1),
      player: Uint8Array.of(0),
      x: Float32Array.of(x),
      y: Float32Array.of(y),
      radius: Float32Array.of(this.radius),
      facingX: Float32Array.of((to.x - from.x) / length),
      facingY: Float32Array.of((to.y - from.y) / length),
      moving: Uint8Array.of(Number(share < 1)),
      holding: Uint8Array.of(0),
    };
  }
}
