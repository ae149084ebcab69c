import type { Rect } from '../geometry.ts';
import type { BitGrid } from '../grid/bit-grid.ts';

/** Most maps never change, so the first landmarks are measured once searches have done this share of that work. */
const FIRST_PATIENCE = 0.125;
/** After an edit spoils them, searches must do this many times that work first, or a busy map would measure in vain. */
const LATER_PATIENCE = 2;
/** Landmarks that miss newer walls still help, so they are kept for longer. */
const REFRESH_PATIENCE = 8;

export interface LandmarkSource<T> {
  /** What measuring costs, in expansions of a search. Infinity where the table would be too large. */
  price(blocked: BitGrid): number;
  measure(blocked: BitGrid): T;
}

export interface LandmarkGround {
  readonly blocked: BitGrid;
  /** Where paths must not depend on history: the walls that have never been opened. It is replaced when they change. */
  permanent(): BitGrid | undefined;
}

/** Decides when landmarks are worth measuring, and drops them when an edit opens a way that they do not know. */
export class LandmarkKeeper<T> {
  private readonly ground: LandmarkGround;
  private readonly source: LandmarkSource<T>;
  private landmarks: T | undefined = undefined;
  private measuredOn: BitGrid | undefined = undefined;
  private patience: number = FIRST_PATIENCE;
  private price: number | undefined = undefined;
  private spent: number = 0;

  constructor(ground: LandmarkGround, source: LandmarkSource<T>) {
    this.ground = ground;
    this.source = source;
  }

  current(): T | undefined {
    const permanent = this.ground.permanent();
    if (permanent !== undefined) {
      if (permanent !== this.measuredOn) this.measure(permanent);
    } else if (this.patience !== Infinity && this.spent > 0) {
      this.price ??= this.source.price(this.ground.blocked);
      if (this.spent >= this.patience * this.price) this.measure(this.ground.blocked.copy());
    }
    return this.landmarks;
  }

  prepare(): void {
    this.spent = Infinity;
    this.current();
  }

  spend(expansions: number): void {
    this.spent += expansions;
  }

  noteEdit(area: Rect): void {
    if (this.ground.permanent() !== undefined) return;
    this.noteChange(this.measuredOn !== undefined && !this.ground.blocked.covers(this.measuredOn, area));
  }

  noteChange(spoilsLandmarks: boolean): void {
    if (spoilsLandmarks) {
      this.landmarks = undefined;
      this.measuredOn = undefined;
    }
    if (this.patience === Infinity || this.landmarks === undefined) this.spent = 0;
    this.patience = this.landmarks === undefined ? LATER_PATIENCE : REFRESH_PATIENCE;
    this.price = undefined;
  }

  private measure(blocked: BitGrid): void {
    this.landmarks = undefined;
    if (this.source.price(blocked) !== Infinity) this.landmarks = this.source.measure(blocked);
    this.measuredOn = blocked;
    this.patience = Infinity;
  }
}
