import { type Signal, signal } from '@preact/signals';
import type { Pacing } from '../host/runner.ts';
import { clamp } from '../nav/geometry.ts';

/** How fast a game runs. A hidden tab pauses it. */
export class Pace {
  readonly speeds: readonly number[];
  readonly speed: Signal<number> = signal(1);
  readonly paused: Signal<boolean> = signal(false);
  private readonly hidden: Signal<boolean> = signal(document.hidden);

  constructor(speeds: readonly number[], lifetime: AbortSignal) {
    this.speeds = speeds;
    document.addEventListener('visibilitychange', () => (this.hidden.value = document.hidden), { signal: lifetime });
  }

  get pacing(): Pacing {
    return { speed: this.speed.value, paused: this.paused.value || this.hidden.value };
  }

  togglePause(): void {
    this.paused.value = !this.paused.value;
  }

  changeSpeed(steps: number): void {
    const { speeds, speed } = this;
    speed.value = speeds[clamp(speeds.indexOf(speed.value) + steps, 0, speeds.length - 1)];
  }
}
