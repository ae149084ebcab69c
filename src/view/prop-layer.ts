import type Phaser from 'phaser';
import type { Disc, Rect } from '../nav/index.ts';
import type { Atlas } from './atlas.ts';
import { buildingKindOf, type Site } from './placement.ts';
import { SpriteBatch } from './sprite-batch.ts';
import type { Plan } from './tools.ts';

/** A drawing is this much larger than its footprint, to leave room for the shadow. */
const MARGIN: number = 1.25;
/** In cells. Wider than the one that it takes up, or a single unit would hide it. */
const TELEPORTER_SIDE: number = 2.5;
const GHOST_ALPHA: number = 0.7;
const BOULDER_DRAWINGS: readonly string[] = ['boulder-cracked', 'boulder-mossy'];

/** Buildings, walls, boulders and teleporters, and the ghost of whatever is about to be placed. */
export class PropLayer {
  private readonly batch: SpriteBatch;

  constructor(scene: Phaser.Scene, atlas: Atlas) {
    this.batch = new SpriteBatch(scene, 'props', atlas);
  }

  draw({ map, layout }: Site, plan: Plan | undefined, time: number): void {
    const { batch } = this;
    for (const { from, to } of map.teleporters ?? []) {
      batch.add(batch.frameOf('teleporter-exit'), to.x + 0.5, to.y + 0.5, TELEPORTER_SIDE);
      batch.add(batch.frameOf('teleporter'), from.x + 0.5, from.y + 0.5, TELEPORTER_SIDE, time / 600);
    }
    for (const building of layout.buildings) this.addBuilding(building, 1);
    for (const boulder of layout.obstacles) this.addBoulder(boulder, boulder.id, 1);
    for (const command of plan?.commands ?? []) {
      if (command.type === 'block') this.addBuilding(command, GHOST_ALPHA);
      if (command.type === 'add-obstacle') this.addBoulder(command, 0, GHOST_ALPHA);
    }
    batch.flush();
  }

  private addBoulder({ x, y, radius }: Disc, variant: number, alpha: number): void {
    const frame = this.batch.frameOf(BOULDER_DRAWINGS[variant % BOULDER_DRAWINGS.length]);
    // Turned only a little, so that the light still comes from one side.
    this.batch.add(frame, x, y, radius * 2 * MARGIN, Math.sin(variant * 2.4) * 0.5, alpha);
  }

  private addBuilding(rect: Rect, alpha: number): void {
    const { batch } = this;
    const { x, y, width, height } = rect;
    const kind = buildingKindOf(rect);
    if (kind) {
      batch.add(batch.frameOf(kind.name), x + width / 2, y + height / 2, Math.max(width, height) * MARGIN, 0, alpha);
      return;
    }
    for (let row = 0; row < height; row++) {
      const frame = batch.frameOf(row === height - 1 ? 'wall-front' : 'wall-top');
      for (let column = 0; column < width; column++)
        batch.add(frame, x + column + 0.5, y + row + 0.5, MARGIN, 0, alpha);
    }
  }
}
