import { TICKS_PER_SECOND } from './types.ts';

/** Says when ticks fall due. It reads no clock: its owner gives the time, in milliseconds. */
export class FixedStep {
  /** A multiple of the normal tick rate. */
  speed: number = 1;
  private dueAt: number = 0;

  get intervalMs(): number {
    return 1000 / (TICKS_PER_SECOND * this.speed);
  }

  /** Forgets the ticks that are owed, and has the next fall due at `time`. */
  startAt(time: number): void {
    this.dueAt = time;
  }

  /** Negative when the next tick is overdue. */
  msUntilDue(now: number): number {
    return this.dueAt - now;
  }

  /** Whether a tick is due. If so, it counts as taken. */
  take(now: number): boolean {
    if (this.dueAt > now) return false;
    this.dueAt += this.intervalMs;
    return true;
  }
}
