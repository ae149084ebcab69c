import type Phaser from 'phaser';
import { lengthOf } from '../../../nav/geometry.ts';
import type { Point, Rect } from '../../../nav/index.ts';
import { Activity } from '../../../sim/match/types.ts';
import type { Atlas } from '../../atlas.ts';
import type { Camera } from '../../camera.ts';
import { isNear } from '../../culling.ts';
import { SpriteBatch } from '../../sprite-batch.ts';
import { REACHES, ticksSinceBlow } from '../../unit-motion.ts';
import type { MatchPicture } from '../picture.ts';
import { type Effect, effectFrames } from './atlases.ts';
import { Particles } from './particles.ts';
import { scatter } from './scatter.ts';
import { woundsOf } from './structures.ts';

/** The top of a flight, as a share of its length. */
const ARROW_ARC: number = 0.13;
const STONE_ARC: number = 0.33;
/** In CSS pixels a cell. From further off, sparks and chips are only flicker. */
const DETAIL_SCALE: number = 13;
/** In cells. */
const HAND_HEIGHT: number = 0.3;
const SPARK_TICKS: number = 3;
const CHIP_TICKS: number = 7;
const SMOKE_TICKS: number = 60;
const SMOKE_PUFFS: number = 5;

/** What is above the heads of the units: arrows and stones, sparks, dust, smoke and fire. */
export class AirLayer {
  private readonly batch: SpriteBatch;
  private readonly frames: Record<Effect, number>;
  private readonly particles: Particles;

  constructor(scene: Phaser.Scene, atlas: Atlas) {
    this.batch = new SpriteBatch(scene, atlas);
    this.frames = effectFrames(this.batch);
    this.particles = new Particles(this.batch);
  }

  draw(picture: MatchPicture, { view, scale }: Camera): void {
    if (scale >= DETAIL_SCALE) this.addStrokes(picture, view);
    this.addFires(picture, view);
    this.particles.draw(picture, view);
    this.addProjectiles(picture, view, scale);
    this.batch.flush();
  }

  /** A spark where a blow lands, and chips from a tool. */
  private addStrokes({ army, view: newest, tick }: MatchPicture, view: Rect): void {
    const { batch, frames } = this;
    const { x, y, angle, kind } = army;
    const { count, id, activity } = newest.units;
    const wholeTick = Math.floor(tick);
    for (let i = 0; i < count; i++) {
      const ticks = ticksSinceBlow(newest.units, i, wholeTick, newest.tick - wholeTick);
      const isWork = activity[i] >= Activity.mining;
      const age = (ticks + tick - wholeTick) / (isWork ? CHIP_TICKS : SPARK_TICKS);
      if (ticks < 0 || age >= 1 || !isNear(view, x[i], y[i], 2)) continue;
      const atX = x[i] + Math.cos(angle[i]) * REACHES[kind[i]];
      const atY = y[i] + Math.sin(angle[i]) * REACHES[kind[i]] * 0.8 - HAND_HEIGHT;
      if (!isWork) {
        batch
          .add(frames.spark, atX, atY, 0.35 + age * 0.35, 0xffefb0)
          .turn(id[i])
          .fade(1 - age * age);
        continue;
      }
      for (let chip = 0; chip < 3; chip++) {
        const aside = (scatter(id[i] + chip, wholeTick - ticks) - 0.5) * age * 1.3;
        const height = age * (1 - age) * (1.2 + chip * 0.6);
        const colour = activity[i] === Activity.mining ? 0xffd43b : 0xf0d49c;
        batch
          .add(frames.chip, atX + aside, atY - height, 0.2, colour)
          .turn(aside * 9)
          .fade(Math.min(1, 3 - age * 3));
      }
    }
  }

  /** The first hole only smokes. A remembered building does neither, since it may have been mended or be gone. */
  private addFires({ view: { structures }, tick }: MatchPicture, view: Rect): void {
    for (const structure of structures) {
      const { x, y, width, inSight } = structure;
      if (!inSight || width === 1 || !isNear(view, x, y, width + 6)) continue;
      const wounds = woundsOf(structure);
      const side = 0.5 + width * 0.1 + wounds.length * 0.16;
      for (const wound of wounds) {
        const time = tick + wound.x * 37 + wound.y * 11;
        this.addSmoke(wound, side, time, wounds.length > 1 ? 0x2e2b29 : 0x8f8c88);
        if (wounds.length > 1) this.addFlames(wound, side, time);
      }
    }
  }

  private addSmoke({ x, y }: Point, side: number, time: number, colour: number): void {
    for (let puff = 0; puff < SMOKE_PUFFS; puff++) {
      const age = (time / SMOKE_TICKS + puff / SMOKE_PUFFS) % 1;
      this.batch.add(
        this.frames.puff,
        x + age * age * side * 1.3,
        y - age * side * 2.8,
        side * (0.6 + age * 1.5),
        colour,
      );
      this.batch.turn(puff + age).fade(Math.min(age * 6, 1 - age) * 0.7);
    }
  }

  private addFlames({ x, y }: Point, side: number, time: number): void {
    for (const tongue of [-1, 1, 0]) {
      const flicker = Math.sin(time * 0.8 + tongue * 2.1) + Math.sin(time * 1.37 + tongue);
      this.batch.add(this.frames.flame, x + tongue * side * 0.2, y + 0.1, side * (tongue === 0 ? 0.95 : 0.65));
      this.batch.turn(tongue * 0.22 + Math.sin(time * 0.5 + tongue) * 0.1).stretch(1 + flicker * 0.11);
    }
  }

  /** The view is ahead of the picture, so each is taken back along its way. */
  private addProjectiles({ view: newest, tick }: MatchPicture, view: Rect, scale: number): void {
    const { batch, frames } = this;
    const lag = newest.tick - tick;
    // From far off, they are enlarged to stay in sight.
    const size = Math.max(1, 7 / scale);
    for (const shot of newest.projectiles) {
      const back = lag / Math.max(shot.ticksLeft, 1);
      const share = shot.share - (1 - shot.share) * back;
      if (share < 0 || share >= 1 || !isNear(view, shot.x, shot.y, 6)) continue;
      const dx = shot.toX - shot.x;
      const dy = shot.toY - shot.y;
      const x = shot.x - dx * back;
      const y = shot.y - dy * back;
      const ahead = lengthOf(dx, dy);
      const isStone = shot.type === 'stone';
      const arc = 4 * (isStone ? STONE_ARC : ARROW_ARC);
      const height = (arc * share * (1 - share) * ahead) / Math.max(1 - shot.share, 0.01);
      if (isStone) {
        batch.add(frames.puff, x, y, size, 0x000000).fade(0.45);
        batch.add(frames.stone, x, y - height - (1 - share) * 1.4, size * (0.6 + height * 0.1)).turn(share * 9);
      } else {
        if (scale >= DETAIL_SCALE)
          batch.add(frames.block, x, y, 0.8, 0x000000).stretch(0.08).turn(Math.atan2(dy, dx)).fade(0.22);
        batch
          .add(frames.arrow, x, y - height - HAND_HEIGHT, size * 0.95)
          .turn(Math.atan2(dy - arc * (1 - 2 * share) * ahead, dx));
      }
    }
  }
}
