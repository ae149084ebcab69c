/** In bytes. Past this, every other one is dropped and they are taken half as often. */
const MOST_BYTES: number = 160 << 20;
/** In ticks times units, and in ticks: between checkpoints, which is what a seek has to play through. */
const WORK_APART = 120_000;
const MOST_TICKS_APART = 300;

export interface Checkpoint {
  tick: number;
  state: Uint8Array;
}

/** Saved states along a replay, in order of their ticks. */
export class Checkpoints {
  bytes: number = 0;

  private all: Checkpoint[] = [];
  private sparseness: number = 1;
  private dueAt: number = 0;

  isDueAt(tick: number): boolean {
    return tick >= this.dueAt;
  }

  add(checkpoint: Checkpoint, units: number): void {
    this.all.push(checkpoint);
    this.bytes += checkpoint.state.length;
    if (this.bytes > MOST_BYTES) {
      this.all = this.all.filter((_, i) => i % 2 === 0);
      this.bytes = this.all.reduce((sum, { state }) => sum + state.length, 0);
      this.sparseness *= 2;
    }
    this.dueAt = checkpoint.tick + this.sparseness * Math.min(Math.ceil(WORK_APART / units), MOST_TICKS_APART);
  }

  /** There must be one. */
  lastUpTo(tick: number): Checkpoint {
    return this.all.findLast((checkpoint) => checkpoint.tick <= tick) as Checkpoint;
  }
}
