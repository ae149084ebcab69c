import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { clamp } from '../../nav/geometry.ts';

export const PLAY_SPEEDS: readonly number[] = [0.1, 0.25, 0.5, 1, 2, 4];
/** At speed 1 a search takes this long, unless that would be slower than `LEAST_STEPS_A_SECOND`. */
const PLAY_SECONDS: number = 8;
const LEAST_STEPS_A_SECOND: number = 3;

/** Which step of the searches is shown. At their end it stays at the end, however they change. */
export class Playhead {
  readonly length: ReadonlySignal<number>;
  readonly step: ReadonlySignal<number> = computed(() => Math.floor(Math.min(this.place.value, this.length.value)));
  readonly isPlaying: Signal<boolean> = signal(false);
  readonly speed: Signal<number> = signal(1);
  private readonly place: Signal<number> = signal(Infinity);

  constructor(length: ReadonlySignal<number>) {
    this.length = length;
  }

  togglePlay(): void {
    if (this.step.value >= this.length.value) this.place.value = 0;
    this.isPlaying.value = !this.isPlaying.value;
  }

  /** It stops there. */
  seek(step: number): void {
    this.isPlaying.value = false;
    this.place.value = step >= this.length.value ? Infinity : clamp(step, 0, this.length.value);
  }

  /** From the end, a step forward begins again. */
  stepBy(steps: number): void {
    this.seek(steps > 0 && this.step.value >= this.length.value ? 0 : this.step.value + steps);
  }

  update(elapsedMs: number): void {
    if (!this.isPlaying.value) return;
    const rate = Math.max(this.length.value / PLAY_SECONDS, LEAST_STEPS_A_SECOND) * this.speed.value;
    this.place.value += (rate * elapsedMs) / 1000;
    if (this.place.value >= this.length.value) this.seek(Infinity);
  }
}
