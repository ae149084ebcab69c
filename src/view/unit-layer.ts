import type Phaser from 'phaser';
import { kindIndexOf, UNIT_KINDS } from '../host/unit-kinds.ts';
import type { Army } from './army.ts';
import { type Atlas, STRIDES, unitFrameName } from './atlas.ts';
import type { Camera } from './camera.ts';
import { TEAMS } from './palette.ts';
import { SpriteBatch } from './sprite-batch.ts';

/** A drawing spans four radii, and the unit is shown a little larger than it is so that a crowd looks dense. */
const SIDE_IN_RADII: number = 4.3;
/** Indices into `STRIDES` for a step with each foot. */
const WALK_CYCLE: readonly number[] = [0, 1, 2, 1, 0, 3, 4, 3];
const CYCLE_IN_RADII: number = 4.5;
/** In CSS pixels. A drawing with a smaller radius is a smudge, so a plain pip stands in for it. */
const SMALLEST_DRAWN_RADIUS: number = 3.8;
/** Below this, units are shown too large and overlap; they lose their outlines, which would add up to grey. */
const SMALLEST_PIP_RADIUS: number = 1.8;

/** Every team, unselected and then selected. */
const LOOKS: readonly [team: number, selected: boolean][] = TEAMS.slice(0, 2).flatMap(
  (_, team): [number, boolean][] => [
    [team, false],
    [team, true],
  ],
);

export class UnitLayer {
  private readonly batch: SpriteBatch;
  /** By kind, then look, then pose. */
  private readonly frames: number[];
  private readonly pips: number[];
  private readonly specks: number[];
  private readonly holding: number;

  constructor(scene: Phaser.Scene, atlas: Atlas) {
    const batch = new SpriteBatch(scene, 'units', atlas);
    this.batch = batch;
    this.frames = UNIT_KINDS.flatMap(({ name }) =>
      LOOKS.flatMap((look) => STRIDES.map((_, pose) => batch.frameOf(unitFrameName(name, ...look, pose)))),
    );
    this.pips = LOOKS.map((look) => batch.frameOf(unitFrameName('pip', ...look)));
    this.specks = LOOKS.map((look) => batch.frameOf(unitFrameName('speck', ...look)));
    this.holding = batch.frameOf('holding');
  }

  draw(army: Army, { view, scale }: Camera): void {
    const { batch, frames, pips, specks } = this;
    const { x, y, angle, selected, walked, walking } = army;
    const { count, radius, holding, player } = army.latest;
    for (let i = 0; i < count; i++) {
      const side = Math.max(radius[i], SMALLEST_PIP_RADIUS / scale) * SIDE_IN_RADII;
      if (x[i] < view.x - side || x[i] > view.x + view.width + side) continue;
      if (y[i] < view.y - side || y[i] > view.y + view.height + side) continue;
      const look = (player[i] % 2) * 2 + selected[i];
      if (radius[i] * scale < SMALLEST_DRAWN_RADIUS) {
        const marks = radius[i] * scale < SMALLEST_PIP_RADIUS ? specks : pips;
        batch.add(marks[look], x[i], y[i], side, angle[i]);
        continue;
      }
      const phase = Math.floor((walked[i] / (radius[i] * CYCLE_IN_RADII)) * WALK_CYCLE.length);
      const pose = walking[i] ? WALK_CYCLE[phase % WALK_CYCLE.length] : 0;
      batch.add(
        frames[(kindIndexOf(radius[i]) * LOOKS.length + look) * STRIDES.length + pose],
        x[i],
        y[i],
        side,
        angle[i],
      );
      if (holding[i]) batch.add(this.holding, x[i], y[i], side);
    }
    batch.flush();
  }
}
