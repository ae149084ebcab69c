import type Phaser from 'phaser';
import { centreOf, clamp, distanceBetween, pointBetween } from '../../../nav/geometry.ts';
import type { Point, Rect } from '../../../nav/index.ts';
import type { StructureView } from '../../../sim/match/types.ts';
import { BUILDING, UNITS } from '../../../sim/rules/index.ts';
import type { Camera } from '../../camera.ts';
import { isNear } from '../../culling.ts';
import { PALETTE, TEAM_TINTS, tintOf } from '../../palette.ts';
import { GHOST_ALPHA, PropBatch, WallPlan } from '../../prop-batch.ts';
import { SpriteBatch } from '../../sprite-batch.ts';
import type { MatchPicture } from '../picture.ts';
import { type Atlases, type Effect, effectFrames } from './atlases.ts';
import { healthShare } from './structures.ts';

const INK: number = tintOf(PALETTE.ink);
const ALLOWED: number = tintOf(PALETTE.selection);
const REFUSED: number = tintOf(PALETTE.refusal);
const PROGRESS: number = tintOf(PALETTE.patrol);
/** In a larger selection only the hurt have bars, or the army would be hidden under them. */
const LARGEST_SQUAD: number = 24;
/** In CSS pixels a cell. From further off, a battle would be nothing but bars. */
const UNIT_BAR_SCALE: number = 12;
/** By kind. */
const FULL_HEALTH: readonly number[] = UNITS.map(({ health }) => health);

/** What is there only to inform: bars, rally flags, and the ghosts of buildings that are about to be placed. */
export class SignLayer {
  private readonly ghosts: PropBatch;
  private readonly batch: SpriteBatch;
  private readonly frames: Record<Effect, number>;
  /** In cells: one CSS pixel, and the height of a bar. */
  private pixel: number = 0.5;
  private thickness: number = 0.5;

  constructor(scene: Phaser.Scene, atlases: Atlases) {
    this.ghosts = new PropBatch(scene, atlases.props);
    this.batch = new SpriteBatch(scene, atlases.effects);
    this.frames = effectFrames(this.batch);
  }

  draw(picture: MatchPicture, { view, scale }: Camera): void {
    this.pixel = 1 / scale;
    this.thickness = clamp(Math.round(scale / 12), 2, 4) / scale;
    this.addUnitBars(picture, view, scale);
    this.thickness += this.pixel * (scale > 10 ? 2 : 0);
    for (const structure of picture.view.structures) {
      const rally = picture.selectedStructures.has(structure.id) && structure.production?.rally;
      if (rally) this.addRally(structure, rally, picture.tick);
      if (isNear(view, structure.x, structure.y, structure.width + 2)) this.addStructureBars(structure, picture);
    }
    this.batch.flush();
    this.drawGhosts(picture);
  }

  private addUnitBars(
    { army, view: { units }, hovered = -1, healthBars }: MatchPicture,
    view: Rect,
    scale: number,
  ): void {
    const { x, y, selected } = army;
    const { count, id, kind, health, radius, player } = units;
    if (scale < UNIT_BAR_SCALE) return;
    const isAlways = healthBars === 'always';
    const isSquad = selected.reduce((sum, one) => sum + one, 0) <= LARGEST_SQUAD;
    for (let i = 0; i < count; i++) {
      const share = health[i] / FULL_HEALTH[kind[i]];
      if (!(isAlways || share < 1 || (selected[i] && isSquad) || id[i] === hovered)) continue;
      if (!isNear(view, x[i], y[i], 3)) continue;
      this.addBar(
        x[i],
        y[i] - Math.min(radius[i] * 1.3, 1.3) - 0.5,
        0.25 + radius[i] * 1.2,
        share,
        TEAM_TINTS[player[i]],
      );
    }
  }

  private addStructureBars(structure: StructureView, { selectedStructures, hovered, healthBars }: MatchPicture): void {
    const { id, kind, player, built, width, production, inSight } = structure;
    if (kind === 'mine' || built === 0) return;
    const share = healthShare(structure);
    const isPicked = selectedStructures.has(id) || id === hovered;
    const isHurt = inSight && share < built - 0.02;
    const { x } = centreOf(structure);
    const y = structure.y - 0.4 - width * 0.12;
    const length = Math.max(0.9, width * 0.7);
    const isAlways = healthBars === 'always' && inSight && width > 1;
    if (isPicked || isHurt || isAlways) this.addBar(x, y, length, share, TEAM_TINTS[player]);
    const below = y + this.thickness + 2 * this.pixel;
    if (built < 1 && inSight) this.addBar(x, below, length, built, PROGRESS);
    else if (production?.queue.length) this.addBar(x, below, length, production.progress, PROGRESS);
  }

  private addBar(x: number, y: number, length: number, share: number, colour: number): void {
    const { batch, frames, pixel, thickness } = this;
    const outer = length + 2 * pixel;
    const filled = clamp(share * length, pixel, length);
    batch
      .add(frames.block, x, y, outer, INK)
      .stretch((thickness + 2 * pixel) / outer)
      .fade(0.62);
    batch
      .add(frames.block, x - (length - filled) / 2, y, filled, colour)
      .stretch(thickness / filled)
      .light(0.15);
  }

  /** Dashes creep from the building to its flag. */
  private addRally(structure: StructureView, rally: Point, tick: number): void {
    const { batch, frames, pixel } = this;
    const from = centreOf(structure);
    const length = distanceBetween(from, rally);
    const angle = Math.atan2(rally.y - from.y, rally.x - from.x);
    const gap = 14 * pixel;
    for (let along = structure.width * 0.6 + ((tick / 16) % 1) * gap; along < length; along += gap) {
      const { x, y } = pointBetween(from, rally, along / length);
      batch
        .add(frames.block, x, y, gap / 2, ALLOWED)
        .stretch(0.3)
        .turn(angle)
        .fade(0.7);
    }
    batch.add(frames.flag, rally.x, rally.y, Math.max(2, 28 * pixel), TEAM_TINTS[structure.player]);
  }

  private drawGhosts({ ghosts, view: { player } }: MatchPicture): void {
    const batch = this.ghosts;
    const walls = new WallPlan();
    for (const { x, y } of ghosts) walls.add(x, y);
    for (const { kind, x, y, isRefused } of ghosts.toSorted((a, b) => a.y - b.y)) {
      const { size } = BUILDING[kind];
      const colour = TEAM_TINTS[player];
      const [middleX, middleY] = [x + size / 2, y + size / 2];
      if (!isRefused) batch.add(batch.frameOf('plot'), middleX, middleY, size, ALLOWED);
      if (kind === 'wall') batch.addWall(walls, x, y, colour);
      else batch.add(batch.frameOf(kind), middleX, middleY, size, colour);
      batch.fade(GHOST_ALPHA).light(isRefused ? -0.8 : 0);
      if (isRefused) batch.add(batch.frameOf('barred'), middleX, middleY, size, REFUSED);
    }
    batch.flush();
  }
}
